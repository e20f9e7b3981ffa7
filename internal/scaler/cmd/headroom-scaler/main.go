// Command headroom-scaler sizes the pools of its namespace that name it.
package main

import (
	"flag"
	"fmt"
	"os"
	_ "time/tzdata" // The image has no zone files.

	"github.com/headroom-tf/terraform-provider-headroom/internal/scaler/contract"
)

// version is set by the release build.
var version = "dev"

func main() {
	flag.String(contract.MetricsAddressFlag, fmt.Sprint(":", contract.MetricsPort), "the address at which to serve metrics")
	flag.Parse()
	fmt.Fprintln(os.Stderr, "headroom-scaler", version, "has no controller yet")
	os.Exit(1)
}
