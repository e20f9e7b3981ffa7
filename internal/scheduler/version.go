package scheduler

import (
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
)

// oldest is the first release with the stable configuration format.
var oldest = version.MajorMinor(1, 25)

// ParseVersion reads a release such as 1.34.3, dropping a leading v and any cloud's suffix.
func ParseVersion(text string) (*version.Version, error) {
	parsed, err := version.ParseGeneric(text)
	if err != nil || len(parsed.Components()) != 3 {
		return nil, problem.New("Invalid scheduler version",
			"%q is not a Kubernetes release. Give all three numbers, as in \"1.34.3\", or leave version out to follow the cluster.", text).At("version")
	}
	if parsed.LessThan(oldest) {
		return nil, problem.New("Kubernetes is too old for this scheduler",
			"headroom_scheduler needs Kubernetes %s or newer, and this is %s. Upgrade, or let hubs keep their chart's own scheduler.", oldest, parsed).At("version")
	}
	return parsed, nil
}

// TagFor returns the image tag for a pinned version, or for the server's if none is pinned.
func TagFor(pinned, serverVersion string) (string, error) {
	server, err := ParseVersion(serverVersion)
	if err != nil {
		return "", err
	}
	if pinned == "" {
		return "v" + server.String(), nil
	}
	wanted, err := ParseVersion(pinned)
	if err != nil {
		return "", err
	}
	if wanted.GreaterThan(server) || wanted.Major() != server.Major() || wanted.Minor()+1 < server.Minor() {
		return "", problem.New("Scheduler version does not fit the cluster",
			"version is %s and the API server runs %s. A scheduler may not be newer than the server, or more than one minor release older. "+
				"Remove version to follow the cluster, or set it to %[2]s.", wanted, server).At("version")
	}
	return "v" + wanted.String(), nil
}
