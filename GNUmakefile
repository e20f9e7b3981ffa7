VERSION ?= 0.3.0
# The default image of headroom_scaler, as make image prints it. Without it, a configuration must name one.
SCALER_IMAGE ?=
STAMPS = -X main.version=$(VERSION) -X main.scalerImage=$(SCALER_IMAGE)
MIRROR ?= $(HOME)/.terraform.d/plugins
PLUGIN_DIR = headroom-tf/headroom/$(VERSION)/$(shell go env GOOS)_$(shell go env GOARCH)
PLUGIN = $(PLUGIN_DIR)/terraform-provider-headroom_v$(VERSION)$(shell go env GOEXE)
# kubectl finds its plugins on PATH.
BINDIR ?= $(HOME)/.local/bin
KUBECTL_PLUGIN = kubectl-headroom$(shell go env GOEXE)
# Built first, like the benchmarks, because go run would not wait for it to clean up after Ctrl-C.
SANDBOX = .tools/sandbox
CHART_FLAG = $(if $(CHART),-chart "$(CHART)")
# The parts of docs that are generated. They are rendered elsewhere first, since tfplugindocs would delete the guides.
REFERENCE = index.md resources data-sources list-resources
RENDERED = .tools/reference
# Each is a Terraform version, or opentofu, and a Kubernetes version.
MATRIX ?= 1.8.5/1.24.3 opentofu/1.29.4 1.15.5/1.34.3
# The tests are bound by CPU, so they trade memory for it: the sandbox hands GOGC on to what it runs. Vet is part of lint.
# Under Linux's batch policy a program that wakes does not interrupt a running one, which saves many switches between them.
GO_TEST = GOGC=400 $(BATCH) go test -count 1 -vet=off -timeout 60m -parallel 8
BATCH = $(shell chrt --batch 0 echo chrt --batch 0 2>/dev/null)
# Packages overlap, so that one's waits for a Lease or a timeout leave no core idle. Go starts them in this order, the longest first.
PACKAGES = $(addprefix ./internal/,provider dev/chaos hub headroom/pool cmd/headroom-scaler dev/sandbox shared/clusterscope) ./...
OVERLAP = 2

.PHONY: build install image demo sandbox test test-short test-charts test-cluster race matrix chaos bench docs lint $(SANDBOX) $(RENDERED)

build:
	go build -ldflags "$(STAMPS)" -o terraform-provider-headroom .
	go build -ldflags "-X main.version=$(VERSION)" -o $(KUBECTL_PLUGIN) ./internal/cmd/kubectl-headroom

install:
	go build -ldflags "$(STAMPS)" -o "$(MIRROR)/registry.terraform.io/$(PLUGIN)" .
	@# OpenTofu reads the same source address as one on its own registry.
	mkdir -p "$(MIRROR)/registry.opentofu.org/$(PLUGIN_DIR)"
	ln -f "$(MIRROR)/registry.terraform.io/$(PLUGIN)" "$(MIRROR)/registry.opentofu.org/$(PLUGIN)"
	go build -ldflags "-X main.version=$(VERSION)" -o "$(BINDIR)/$(KUBECTL_PLUGIN)" ./internal/cmd/kubectl-headroom
	@found=$$(command -v $(KUBECTL_PLUGIN)); \
	if [ -z "$$found" ]; then echo "$(BINDIR) is not on PATH, so kubectl will not find the plugin. Add it to PATH, or give make install another BINDIR."; \
	elif [ ! "$$found" -ef "$(BINDIR)/$(KUBECTL_PLUGIN)" ]; then echo "kubectl will run $$found instead of the plugin in $(BINDIR). Remove that one, or put $(BINDIR) first on PATH."; fi

# Pushes the scaler's image to REPOSITORY. Its reference is all that goes to standard output.
image:
	@go run ./internal/dev/image -repository "$(REPOSITORY)" -version "$(VERSION)" $(IMAGEFLAGS)

$(SANDBOX):
	@echo "==> Building the sandbox"
	@go build -o $@ ./internal/dev/sandbox/cmd/sandbox

demo: $(SANDBOX)
	@$(SANDBOX) demo $(CHART_FLAG)

sandbox: $(SANDBOX)
	@$(SANDBOX) up $(CHART_FLAG)

test: $(SANDBOX)
	@$(SANDBOX) tools >/dev/null
	@# Compiles first, so that no test shares the cores with the compiler.
	@go list $(RACE) -test -deps -export ./... >/dev/null
	$(GO_TEST) $(RACE) -p $(OVERLAP) $(TESTFLAGS) $(PACKAGES)

# These need no cluster and no installed tool.
test-short:
	go test -short -vet=off $(TESTFLAGS) ./...

# Of the tests that need a cluster, this runs only those that use a real chart.
test-charts: export HEADROOM_TEST_CHARTS_ONLY = 1
test-charts: PACKAGES = ./internal/provider ./internal/hub/...
test-charts: $(if $(HEADROOM_TEST_CHARTS),test)
	@test -n "$(HEADROOM_TEST_CHARTS)" || { echo "Set HEADROOM_TEST_CHARTS to the folder with the real charts; see docs/testing.md"; exit 1; }

# Runs against the cluster in KUBECONFIG. It compiles with the settings of .ci/run, which are quicker and share its build cache.
test-cluster: export GOFLAGS := $(shell go env GOFLAGS) -gcflags=all=-dwarf=false '-gcflags=...k8s.io/...=-dwarf=false -l'
test-cluster: export CGO_ENABLED = 0
test-cluster:
	@test -n "$(KUBECONFIG)" || { echo "Set KUBECONFIG to the kubeconfig of the cluster to test; see docs/testing.md"; exit 1; }
	@test -n "$(SCALER_IMAGE)" || { echo "Set SCALER_IMAGE to the scaler's image, as make image prints it; see docs/testing.md"; exit 1; }
	go test -count 1 -vet=off -timeout 60m -parallel 8 -v $(TESTFLAGS) ./internal/dev/realcluster -cluster

# Apart from test, because it compiles every dependency once more.
race: RACE = -race
race: test

matrix: $(SANDBOX)
	@failed=; for pair in $(MATRIX); do \
		echo "==> $$pair"; \
		export HEADROOM_TEST_TERRAFORM=$${pair%/*} HEADROOM_TEST_KUBERNETES=$${pair#*/}; \
		$(SANDBOX) tools >/dev/null && $(GO_TEST) $(TESTFLAGS) ./internal/provider ./internal/hub ./internal/headroom/... || failed="$$failed $$pair"; \
	done; test -z "$$failed" || { echo "Failed:$$failed"; exit 1; }

bench:
	go build -o .tools/bench ./internal/dev/bench
	.tools/bench $(BENCHFLAGS)

chaos:
	HEADROOM_CHAOS=all GOGC=400 $(BATCH) go test -count 1 -timeout 6h -v -run 'AtAnyRequest|SameFaults' $(TESTFLAGS) ./internal/dev/chaos

# With the pinned terraform on PATH, tfplugindocs downloads none. An older one would leave out the list resource.
$(RENDERED): $(SANDBOX)
	@rm -rf $@
	@terraform=$$(HEADROOM_TEST_TERRAFORM= $(SANDBOX) tools terraform) && tfplugindocs=$$($(SANDBOX) tools tfplugindocs) && \
	export PATH="$$(dirname "$$terraform"):$$PATH" CHECKPOINT_DISABLE=1 GOFLAGS="$$(go env GOFLAGS) -ldflags=-s" && \
	terraform fmt -check -diff -recursive examples && \
	"$$tfplugindocs" generate --provider-name headroom --rendered-website-dir $@ >/dev/null

docs: $(RENDERED)
	rm -rf $(addprefix docs/,$(REFERENCE))
	cp -R $(addprefix $(RENDERED)/,$(REFERENCE)) docs

lint: $(SANDBOX) $(RENDERED)
	@for part in $(REFERENCE); do diff -ru docs/$$part $(RENDERED)/$$part || { echo "docs/$$part is stale: run make docs"; exit 1; }; done
	@unformatted=$$(gofmt -l main.go internal); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go build ./...
	go vet ./...
	"$$($(SANDBOX) tools golangci-lint)" run ./...
