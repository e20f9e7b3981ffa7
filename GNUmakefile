VERSION ?= 0.1.0
MIRROR ?= $(HOME)/.terraform.d/plugins
PLUGIN_DIR = $(MIRROR)/registry.terraform.io/headroom-tf/headroom/$(VERSION)/$(shell go env GOOS)_$(shell go env GOARCH)
# Built first, because go run would not wait for the sandbox to clean up after Ctrl-C.
SANDBOX = .tools/sandbox
CHART_FLAG = $(if $(CHART),-chart "$(CHART)")

.PHONY: build install demo sandbox test chaos lint $(SANDBOX)

build:
	go build -ldflags "-X main.version=$(VERSION)" -o terraform-provider-headroom .

install:
	go build -ldflags "-X main.version=$(VERSION)" -o "$(PLUGIN_DIR)/terraform-provider-headroom_v$(VERSION)" .

$(SANDBOX):
	@echo "==> Building the sandbox"
	@go build -o $@ ./internal/sandbox/cmd/sandbox

demo: $(SANDBOX)
	@$(SANDBOX) demo $(CHART_FLAG)

sandbox: $(SANDBOX)
	@$(SANDBOX) up $(CHART_FLAG)

test: $(SANDBOX)
	@$(SANDBOX) tools >/dev/null
	@# Compiles on every core, since the packages are then tested one at a time: each keeps a cluster busy.
	@go list -race -test -deps -export ./... >/dev/null
	go test -race -count 1 -timeout 60m -p 1 -parallel 4 $(TESTFLAGS) ./...

chaos:
	HEADROOM_CHAOS=all go test -count 1 -timeout 6h -v -run 'AtAnyRequest|SameFaults' $(TESTFLAGS) ./internal/chaos

lint: $(SANDBOX)
	@unformatted=$$(gofmt -l main.go internal); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go build ./...
	go vet ./...
	"$$($(SANDBOX) tools golangci-lint)" run ./...
