name: Real nodes

on:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  kind:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      KUBECONFIG: ${{ github.workspace }}/.tools/kubeconfig
      HEADROOM_TEST_CHARTS: ${{ github.workspace }}/.tools/charts
      REGISTRY: localhost:5001
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          check-latest: true
      - name: Push the scaler's image to a local registry
        run: |
          docker run --detach --name registry --publish "127.0.0.1:${REGISTRY#*:}:5000" registry:3
          curl --silent --show-error --fail --retry 10 --retry-all-errors "http://$REGISTRY/v2/"
          image=$(make image REPOSITORY="$REGISTRY/headroom-scaler" IMAGEFLAGS=-architectures=amd64)
          echo "SCALER_IMAGE=$image" >>"$GITHUB_ENV"
      - name: Fetch the chart
        run: |
          mkdir -p "$HEADROOM_TEST_CHARTS"
          helm pull jupyterhub --repo https://hub.jupyter.org/helm-chart/ --version 4.4.0 --destination "$HEADROOM_TEST_CHARTS"
      # The cluster comes last, because the test of guards needs a node that is only a few minutes old.
      - name: Create a cluster with two workers
        run: |
          go install sigs.k8s.io/kind@v0.31.0
          "$(go env GOPATH)/bin/kind" create cluster --image kindest/node:v1.34.3 --config - <<EOF
          kind: Cluster
          apiVersion: kind.x-k8s.io/v1alpha4
          nodes: [{role: control-plane}, {role: worker}, {role: worker}]
          EOF
          kubectl wait nodes --all --for condition=Ready --timeout 5m
      # On a node, localhost is the node itself, so containerd is told where the registry is.
      - name: Let the nodes pull from the registry
        run: |
          docker network connect kind registry
          for node in kind-worker kind-worker2; do
            docker exec "$node" mkdir -p "/etc/containerd/certs.d/$REGISTRY"
            docker exec --interactive "$node" tee "/etc/containerd/certs.d/$REGISTRY/hosts.toml" <<<'[host."http://registry:5000"]'
          done
      - run: make test-cluster
