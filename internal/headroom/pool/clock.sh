# Keeps a pool at the size that its table gives for now. It remembers nothing, so a restart or an outage loses nothing.
# Arguments: the service account's folder, the table, max_pending, and the Deployments that share the size.
# It needs only curl and BusyBox.
account=$1 table=$2 max_pending=$3
shift 3

host=$KUBERNETES_SERVICE_HOST
case $host in *:*) host="[$host]" ;; esac
deployments="https://$host:$KUBERNETES_SERVICE_PORT/apis/apps/v1/namespaces/$(cat "$account/namespace")/deployments"

# The token is read each time, as the kubelet renews it, and kept off the command line.
api() {
	echo "Authorization: Bearer $(cat "$account/token")" |
		curl --silent --show-error --fail --max-time 10 --cacert "$account/ca.crt" --header @- "$@"
}

# Reads a Deployment, and prints how many it asks for and how many it should ask for next.
step() {
	awk -v size="$1" -v window="$2" '
		function after(key, at) { at = index($0, key); return at ? substr($0, at + length(key), 12) + 0 : 0 }
		{
			asked = after("\"spec\":{\"replicas\":")
			room = after("\"availableReplicas\":") + window
			if (room < asked || after("\"observedGeneration\":") < after("\"generation\":")) room = asked
			print asked, (room < size ? room : size)
		}'
}

while :; do
	now=$(date +%s)
	# The size, and the seconds until the next change or the next look. Before the table starts, its first size holds.
	found=$(awk -v now="$now" 'NR > 1 && $1 > now { left = $1 - now; exit } { size = $2 } END { print size, (left && left < 15 ? left : 15) }' "$table")
	size=${found% *} pause=${found#* } later=$#
	for name in "$@"; do
		later=$((later - 1))
		share=$(((size + later) / $#))
		if ! live=$(api "$deployments/$name?pretty=false"); then
			pause=5
			continue
		fi
		found=$(printf '%s\n' "$live" | step "$share" $(((max_pending + later) / $#)))
		asked=${found% *} next=${found#* }
		if [ "$next" != "$asked" ]; then
			echo "$(date -u +%Y-%m-%dT%H:%M:%SZ) $name: from $asked to $next, of $share"
			api --request PATCH --header 'Content-Type: application/merge-patch+json' --data "{\"spec\":{\"replicas\":$next}}" \
				--output /dev/null "$deployments/$name/scale?fieldManager=headroom-clock" || pause=5
		fi
		[ "$next" = "$share" ] || pause=2
	done
	sleep "$pause"
done
