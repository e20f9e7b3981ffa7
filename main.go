// Command terraform-provider-headroom is the Terraform plugin.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/providerserver"

	"github.com/headroom-tf/terraform-provider-headroom/internal/provider"
)

// version is set when a release is built.
var version = "dev"

// scalerImage is the default image of a headroom_scaler. It is also set when a release is built, and is otherwise empty.
var scalerImage string

func main() {
	debug := flag.Bool("debug", false, "run on its own, for a debugger to attach to")
	flag.Parse()

	// Helm writes warnings that quote values to the standard logger.
	log.SetOutput(io.Discard)

	quietenFramework()

	// The garbage collector waits until the heap has doubled. While the heap is small, that would be after every few of a hub's
	// objects. This slice counts towards the heap, but is never touched and so takes no memory.
	ballast := make([]byte, 64<<20)
	defer runtime.KeepAlive(ballast)

	options := providerserver.ServeOpts{Address: "registry.terraform.io/headroom-tf/headroom", Debug: *debug}
	if err := providerserver.Serve(context.Background(), provider.New(version, scalerImage), options); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// quietenFramework stops the thousands of trace lines for each resource that Terraform, with logging off, only parses and drops.
func quietenFramework() {
	if !slices.ContainsFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "TF_LOG") }) {
		_ = os.Setenv("TF_LOG_SDK", "warn") // If this fails, the provider is only slower.
	}
}
