// Command terraform-provider-headroom is the Terraform plugin.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/hashicorp/terraform-plugin-framework/providerserver"

	"github.com/headroom-tf/terraform-provider-headroom/internal/provider"
)

// version is set when a release is built.
var version = "dev"

func main() {
	debug := flag.Bool("debug", false, "run on its own, for a debugger to attach to")
	flag.Parse()

	// Helm writes warnings that quote values to the standard logger.
	log.SetOutput(io.Discard)

	options := providerserver.ServeOpts{Address: "registry.terraform.io/headroom-tf/headroom", Debug: *debug}
	if err := providerserver.Serve(context.Background(), provider.New(version), options); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
