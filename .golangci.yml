version: "2"
linters:
  default: standard
  enable: [depguard, errorlint, misspell, nilnesserr, revive, unconvert, unparam]
  disable: [govet] # make lint runs go vet itself
  exclusions:
    presets: []
  settings:
    depguard:
      rules:
        framework:
          files: [$all, &main "!${base-path}/main.go", "!**/internal/provider/**"]
          deny:
            - {pkg: github.com/hashicorp/terraform-plugin-framework, desc: only package provider knows Terraform}
        test-side:
          files: [$all, "!$test", &testSide "!**/internal/dev/**"]
          deny:
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/dev, desc: the provider never links it}
        helm-internals:
          files: [$all, "!$test", *testSide, "!**/internal/{helm,charts}/**"]
          deny:
            - {pkg: helm.sh/helm/v3/pkg/action, desc: &adapter package helm is the only adapter to Helm's actions}
            - {pkg: helm.sh/helm/v3/pkg/storage, desc: *adapter}
            - {pkg: helm.sh/helm/v3/pkg/kube, desc: *adapter}
        # One rule for each row of the table of packages in docs/architecture.md: only the rows above may import it.
        row-1:
          files: [$all, "!$test", *testSide, *main]
          deny:
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/provider, desc: &down imports point down the table in docs/architecture.md}
        row-2:
          files: [$all, "!$test", *testSide, "!**/internal/provider/**"]
          deny:
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/hub, desc: *down}
        row-3:
          files: [$all, "!$test", *testSide, "!**/internal/{provider,hub}/**"]
          deny:
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/release, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/pool, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/scheduler, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/scaler$, desc: *down}
        row-4:
          files: [$all, "!$test", *testSide, "!**/internal/{provider,hub,release,pool,scheduler}/**", &installsScaler "!**/internal/scaler/*.go"]
          deny:
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/addon, desc: *down}
        row-5:
          files: [$all, "!$test", *testSide, "!**/internal/{provider,hub,release,pool,scheduler,addon}/**", *installsScaler]
          deny:
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/helm, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/priority, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/await, desc: *down}
        row-6:
          files: [$all, "!$test", *testSide, "!**/internal/{provider,hub,release,pool,scheduler,addon,helm,priority,await}/**", *installsScaler]
          deny:
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/charts, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/manifest, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/clusterscope, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/diagnose, desc: *down}
        row-7:
          files: [$all, "!$test", *testSide, "!**/internal/{provider,hub,release,pool,scheduler,addon,helm,priority,await,charts,manifest,clusterscope,diagnose}/**", *installsScaler]
          deny:
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/inventory, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/kubespawner, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/replay, desc: *down}
        row-8:
          files: [$all, "!$test", *testSide, "!**/internal/{provider,hub,release,pool,scheduler,addon,helm,priority,await,charts,manifest,clusterscope,diagnose,inventory,kubespawner,replay,kube}/**", *installsScaler]
          deny:
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/kube$, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/kube/, desc: *down}
        row-9:
          files: [$all, "!$test", *testSide, "!**/internal/{provider,hub,release,pool,scheduler,addon,helm,priority,await,charts,manifest,clusterscope,diagnose,inventory,kubespawner,replay,kube}/**", "!**/internal/scaler/**"]
          deny:
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/scaler/contract, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/sizing, desc: *down}
        row-10:
          files: [$all, "!$test", *testSide, "!**/internal/{provider,hub,release,pool,scheduler,addon,helm,priority,await,charts,manifest,clusterscope,diagnose,inventory,kubespawner,replay,kube,sizing}/**", "!**/internal/scaler/**"]
          deny:
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/capacity, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/timetable, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/forecast, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/stay, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/values, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/problem, desc: *down}
            - {pkg: github.com/headroom-tf/terraform-provider-headroom/internal/buffer, desc: *down}
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
