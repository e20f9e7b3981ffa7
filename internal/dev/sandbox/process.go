package sandbox

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/child"
)

// Process is a program that the sandbox runs. It is killed when its cluster stops, if it is still running.
type Process struct {
	// Address is where a scheduler or a scaler answers probes, such as https://127.0.0.1:20123. A scheduler's certificate is self-signed.
	Address string
	// MetricsURL is where a scaler serves its metrics.
	MetricsURL string

	name    string
	process *os.Process
	cancel  context.CancelFunc
	log     logBuffer
	done    chan struct{}
	result  error // set before done is closed
}

func startProcess(ctx context.Context, dir, program string, args, env []string) (*Process, error) {
	ctx, cancel := context.WithCancel(ctx)
	p := &Process{name: filepath.Base(program), cancel: cancel, done: make(chan struct{})}
	cmd := child.Command(ctx, program, args...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = dir, env, &p.log, &p.log
	ended, err := child.Start(cmd)
	if err != nil {
		cancel()
		return nil, fmt.Errorf("starting %s: %w", p.name, err)
	}
	p.process = cmd.Process
	go func() {
		p.result = <-ended
		cancel()
		close(p.done)
	}()
	return p, nil
}

// Stop terminates the process as a kubelet would, and waits for it to exit. It sends SIGTERM first, so that the process
// has a few seconds to release its Lease.
func (p *Process) Stop() {
	if err := p.process.Signal(syscall.SIGTERM); err == nil {
		select {
		case <-p.done:
		case <-time.After(5 * time.Second):
		}
	}
	p.Kill()
}

// Log returns what the process has printed, or the last few megabytes of it.
func (p *Process) Log() string {
	return p.log.String()
}

// Exited reports whether the process has ended.
func (p *Process) Exited() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

// PID returns the process's ID.
func (p *Process) PID() int { return p.process.Pid }

// Kill ends the process without warning, as the loss of its node would, and waits for it to exit.
func (p *Process) Kill() {
	p.cancel()
	<-p.done
}

// exitError explains why a process that has exited did so.
func (p *Process) exitError() error {
	if strings.Contains(p.Log(), syscall.EADDRINUSE.Error()) {
		return fmt.Errorf("%s exited: %w", p.name, errPortTaken)
	}
	if p.result == nil {
		return fmt.Errorf("%s exited\n%s", p.name, p.logTail())
	}
	return fmt.Errorf("%s exited: %w\n%s", p.name, p.result, p.logTail())
}

func (p *Process) logTail() string {
	lines := strings.Split(strings.TrimSpace(p.Log()), "\n")
	return strings.Join(lines[max(0, len(lines)-15):], "\n")
}
