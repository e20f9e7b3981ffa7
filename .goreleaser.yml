# The Terraform Registry finds a release's files by the names given here.
version: 2
project_name: terraform-provider-headroom

builds:
  - id: provider
    binary: "{{ .ProjectName }}_v{{ .Version }}"
    goos: &goos [linux, darwin, windows]
    goarch: &goarch [amd64, arm64]
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags:
      - -s -w -X main.version={{ .Version }}
      # A release fails without the reference that make image printed. A snapshot may go without.
      - -X main.scalerImage={{ if .IsSnapshot }}{{ envOrDefault "SCALER_IMAGE" "" }}{{ else }}{{ .Env.SCALER_IMAGE }}{{ end }}
    mod_timestamp: "{{ .CommitTimestamp }}"
  - id: plugin
    main: ./internal/cmd/kubectl-headroom
    binary: kubectl-headroom
    goos: *goos
    goarch: *goarch
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags:
      - -s -w -X main.version={{ .Version }}
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - id: provider
    ids: [provider]
    name_template: "{{ .ProjectName }}_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    formats: [zip]
    files: [LICENSE]
  # This is no zip, even for Windows, so that no registry can take it for the provider.
  - id: plugin
    ids: [plugin]
    name_template: "kubectl-headroom_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    formats: [tar.gz]
    files: [LICENSE]

checksum:
  # The Registry refuses a release whose checksums list anything but the provider's zips and the manifest.
  ids: [provider]
  name_template: "{{ .ProjectName }}_{{ .Version }}_SHA256SUMS"
  algorithm: sha256
  extra_files: &manifest
    - glob: terraform-registry-manifest.json
      name_template: "{{ .ProjectName }}_{{ .Version }}_manifest.json"

signs:
  # The Registry takes a binary signature, not an armoured one.
  - id: provider
    artifacts: checksum
    stdin: &passphrase '{{ envOrDefault "GPG_PASSPHRASE" "" }}'
    args: &gpg
      - --batch
      - --pinentry-mode=loopback
      - --passphrase-fd=0
      - --local-user={{ .Env.GPG_FINGERPRINT }}
      - --output=${signature}
      - --detach-sign
      - ${artifact}
  # The checksums leave out the plugin, so each of its archives has a signature of its own.
  - id: plugin
    artifacts: archive
    ids: [plugin]
    stdin: *passphrase
    args: *gpg

release:
  github: {owner: headroom-tf, name: terraform-provider-headroom}
  extra_files: *manifest

snapshot:
  # Terraform would pass over a version with a suffix unless a configuration named it exactly.
  version_template: "{{ incpatch .Version }}"
