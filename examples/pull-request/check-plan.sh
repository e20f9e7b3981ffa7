#!/bin/sh
# Fails if a plan disconnects the users of any hub, or cannot tell. It needs jq.
#
#   terraform plan -out=tfplan
#   terraform show -json tfplan | ./check-plan.sh
set -eu

# "input" fails if there is no JSON, so a plan that could not be shown does not pass.
findings=$(jq --null-input --raw-output '
  input
  | if .errored or .planned_values == null then error("this is not the JSON of a successful plan") else . end
  | .resource_changes[]?
  | select(.type == "headroom_hub" and .change.actions != ["no-op"])
  | .address + (
      .change
      | if .actions | any(. == "delete") then " is destroyed or replaced"
        elif .after_unknown.restarts == true then " may restart its proxy: the plan cannot tell"
        elif .after.restarts // [] | any(. == "proxy" or . == "autohttps") then " restarts its proxy"
        else empty
        end
    )
')

if [ -n "$findings" ]; then
  echo "$findings"
  exit 1
fi
echo "No hub disconnects its users."
