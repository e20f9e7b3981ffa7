package tools

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/child"
)

// Promtool returns the path of promtool. conda-forge's Prometheus does not have it. So where the other tools come from
// conda-forge, it comes from Debian's or Ubuntu's package, in the version that the system offers.
func Promtool(ctx context.Context) (string, error) {
	_, hasConda := findConda()
	if _, err := exec.LookPath("apt-get"); err != nil || !hasConda {
		return fromPrometheusRelease("promtool", PrometheusVersion, thisPlatform).program(ctx)
	}
	dir, err := installOnce(ctx, "promtool", func(dir string) error {
		report(ctx, "Unpacking promtool from the system's package")
		// Newer systems have a package for promtool alone.
		if unpackDebian(ctx, "promtool", "promtool", dir) == nil {
			return nil
		}
		return unpackDebian(ctx, "prometheus", "promtool", dir)
	})
	return filepath.Join(dir, "promtool"), err
}

// unpackDebian puts one program of a package into dir. It does not install the package, which would need root and start a server.
func unpackDebian(ctx context.Context, name, program, dir string) (err error) {
	scratch, err := os.MkdirTemp(dir, "package-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	download := child.Command(ctx, "apt-get", "download", name)
	download.Dir = scratch
	if _, err := child.Output(download); err != nil {
		return fmt.Errorf("%w\nRun apt-get update, and try again", err)
	}
	archives, err := os.ReadDir(scratch)
	if err != nil || len(archives) != 1 {
		return errors.Join(err, fmt.Errorf("apt-get download %s gave %d files, and not one", name, len(archives)))
	}
	if _, err := child.Output(child.Command(ctx, "dpkg-deb", "--extract", filepath.Join(scratch, archives[0].Name()), scratch)); err != nil {
		return err
	}
	return keepProgram(filepath.Join(scratch, "usr", "bin", program), filepath.Join(dir, program))
}
