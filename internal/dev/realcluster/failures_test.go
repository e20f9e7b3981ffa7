package realcluster

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool"
)

func TestImagesThatCannotBePulledOrRunAreDiagnosed(t *testing.T) {
	f := start(t)
	smallPool := func(arguments ...string) string {
		return poolBlock(append(arguments, onMainNode, `replicas = 1`, `requests = local.small`)...)
	}
	f.says(f.applyFails(smallPool(`wait = true`, fmt.Sprintf(`image = %q`, cluster.absentImage))), cluster.absentImage)

	// The placeholders' image has no sleep command.
	f.apply(smallPool(fmt.Sprintf(`prepull_images = [%q, %q]`, cluster.absentImage, pool.DefaultImage)))
	puller := "container-stuck: DaemonSet " + f.name + "/pool-prepull: "
	f.says(f.finding(puller+`Container "image-0"`), cluster.absentImage, "Check the image's name", "Affected nodes: "+f.main.Name)
	f.says(f.finding(puller+`Container "image-1"`), "set the pool's prepull_sleep_image")
	f.says(f.mustRun(f.dir, "plan"), "Warning: The image puller "+f.name+"/pool-prepull cannot start")
	const foundSomething = 2
	f.pluginSays(foundSomething, "container-stuck: DaemonSet "+f.name+"/pool-prepull", "diagnose")

	f.apply(smallPool(fmt.Sprintf(`prepull_images = [%q]`, pool.DefaultImage), fmt.Sprintf(`prepull_sleep_image = %q`, busybox)))
	f.awaitPods(pullers, 1, 0)
	if findings := f.diagnose(); len(findings) > 0 {
		t.Errorf("the advice was followed, and the diagnosis still has %q", findings)
	}

	user := f.user(small)
	user.Spec.Containers[0].Image = cluster.absentImage
	user = f.create(user, "cannot pull its image", cannotPull)
	finding := f.finding("container-stuck: ")
	f.says(finding, "of a user's pod cannot start", "Check the image's name")
	if strings.Contains(finding, user.GenerateName) {
		t.Errorf("the finding names a user: %s", finding)
	}
	f.finish()
}

func TestACrashingContainerEndsTheApplyAndItsLogCanBeRead(t *testing.T) {
	f := start(t)
	// The clock's image runs curl, which refuses the scaler's arguments.
	output := f.applyFails(scalerBlock(pool.DefaultClockImage))
	f.says(output, "Error: A container keeps crashing", "exited with code 2")
	f.says(f.advisedLog(output), "curl: option --name=scaler")
	f.says(f.finding("container-crashing: Deployment "+f.name+"/scaler"), "exited with code 2")

	f.apply(scalerBlock(cluster.scalerImage))
	f.awaitPods(scalers, 1, 0)
	f.finish()
}

// advisedLog returns the log that the kubectl command in an error would print.
func (f *fixture) advisedLog(output string) string {
	f.Helper()
	advice := regexp.MustCompile(`kubectl logs --namespace (\S+) (\S+) --container \S+( --previous)?`).FindStringSubmatch(output)
	if advice == nil {
		f.Fatalf("the error has no command for the log:\n%s", output)
	}
	return f.log(advice[1], advice[2], advice[3] != "")
}
