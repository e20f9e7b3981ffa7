version: "2"
linters:
  default: standard
  enable: [depguard, errorlint, misspell, nilnesserr, revive, unconvert, unparam]
  disable: [govet] # make lint runs go vet itself
  exclusions:
    presets: []
  settings:
    depguard:
      rules:
        framework:
          files: [$all, &main "!${base-path}/main.go", "!**/internal/provider/**"]
          deny:
            - {pkg: github.com/hashicorp/terraform-plugin-framework, desc: only package provider knows Terraform}
        test-side:
          files: [$all, "!$test", &testSide "!**/internal/dev/**"]
          deny:
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/dev, desc: the provider never links it}
        helm-internals:
          files: [$all, "!$test", *testSide, "!**/internal/shared/{helm,charts}/**"]
          deny:
            - {pkg: helm.sh/helm/v3/pkg/action, desc: &adapter package helm is the only adapter to Helm's actions}
            - {pkg: helm.sh/helm/v3/pkg/storage, desc: *adapter}
            - {pkg: helm.sh/helm/v3/pkg/kube, desc: *adapter}
        # One rule for each row of the table of packages in docs/architecture.md: only the rows above may import it.
        row-1:
          files: [$all, "!$test", *testSide, *main]
          deny:
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/provider, desc: &down imports point down the table in docs/architecture.md}
        row-2:
          files: [$all, "!$test", *testSide, &row1 "!**/internal/{provider,cmd/kubectl-headroom}/*.go"]
          deny:
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/hub$, desc: *down}
        row-3:
          files: [$all, "!$test", *testSide, *row1, &row2 "!**/internal/hub/*.go"]
          deny:
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/hub/release, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/hub/discover, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scheduler, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler$, desc: *down}
        row-4:
          files: [$all, "!$test", *testSide, *row1, *row2, &row3 "!**/internal/{hub/release,hub/discover,headroom/pool,headroom/scheduler,headroom/scaler}/*.go"]
          deny:
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/headroom/addon, desc: *down}
        row-5:
          files: [$all, "!$test", *testSide, *row1, *row2, *row3, &row4 "!**/internal/headroom/addon/*.go"]
          deny:
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/shared/helm, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/shared/priority, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/shared/await, desc: *down}
        row-6:
          files: [$all, "!$test", *testSide, *row1, *row2, *row3, *row4, &row5 "!**/internal/{shared/helm,shared/priority,shared/await}/*.go"]
          deny:
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/shared/charts, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/shared/manifest, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/shared/diagnose, desc: *down}
        row-7:
          files: [$all, "!$test", *testSide, *row1, *row2, *row3, *row4, *row5, &row6 "!**/internal/{shared/charts,shared/manifest,shared/clusterscope,shared/diagnose}/*.go", "!**/internal/headroom/forecast/*.go"]
          deny:
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/shared/inventory, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/hub/kubespawner, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/headroom/replay, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/headroom/forecast, desc: *down}
        row-8:
          files: [$all, "!$test", *testSide, *row1, *row2, *row3, *row4, *row5, *row6, &row7 "!**/internal/{shared/inventory,hub/kubespawner,headroom/replay,headroom/forecast}/*.go", "!**/internal/shared/kube/**"]
          deny:
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube, desc: *down}
        row-9:
          files: [$all, "!$test", *testSide, *row1, *row2, *row3, *row4, *row5, *row6, *row7, &row8 "!**/internal/shared/kube/**", &program "!**/internal/{cmd,headroom/scaler}/**"]
          deny:
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing, desc: *down}
        row-10:
          files: [$all, "!$test", *testSide, *row1, *row2, *row3, *row4, *row5, *row6, *row7, *row8, "!**/internal/{headroom/scaler/contract,headroom/sizing}/*.go", *program]
          deny:
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/shared/capacity, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/headroom/timetable, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/headroom/stay, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/shared/values, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/shared/buffer, desc: *down}
        # The two halves do not know each other.
        hubs:
          files: ["**/internal/{headroom,shared,cmd/headroom-scaler}/**", "!$test"]
          deny:
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/hub, desc: only the provider and the kubectl plugin join hubs and headroom}
        headroom:
          files: ["**/internal/{hub,shared}/**", "!$test", "!**/internal/shared/diagnose/*.go"]
          deny:
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/headroom, desc: only packages provider and diagnose look at both halves}
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
