# The Terraform Registry finds a release's files by the names given here.
version: 2
project_name: terraform-provider-headroom

builds:
  - binary: "{{ .ProjectName }}_v{{ .Version }}"
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags:
      - -s -w -X main.version={{ .Version }}
      # A release fails without the reference that make image printed. A snapshot may go without.
      - -X main.scalerImage={{ if .IsSnapshot }}{{ envOrDefault "SCALER_IMAGE" "" }}{{ else }}{{ .Env.SCALER_IMAGE }}{{ end }}
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - name_template: "{{ .ProjectName }}_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    formats: [zip]
    files: [LICENSE]

checksum:
  name_template: "{{ .ProjectName }}_{{ .Version }}_SHA256SUMS"
  algorithm: sha256
  extra_files: &manifest
    - glob: terraform-registry-manifest.json
      name_template: "{{ .ProjectName }}_{{ .Version }}_manifest.json"

signs:
  # The Registry takes a binary signature, not an armoured one.
  - artifacts: checksum
    stdin: '{{ envOrDefault "GPG_PASSPHRASE" "" }}'
    args:
      - --batch
      - --pinentry-mode=loopback
      - --passphrase-fd=0
      - --local-user={{ .Env.GPG_FINGERPRINT }}
      - --output=${signature}
      - --detach-sign
      - ${artifact}

release:
  github: {owner: headroom-tf, name: terraform-provider-headroom}
  extra_files: *manifest

snapshot:
  # Terraform would pass over a version with a suffix unless a configuration named it exactly.
  version_template: "{{ incpatch .Version }}"
