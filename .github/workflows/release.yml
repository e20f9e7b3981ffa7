name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  release:
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 110
    permissions:
      contents: write
      packages: write
    steps:
      # The release notes list the commits since the last tag.
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          check-latest: true
          cache: false
      - name: Import the signing key
        env:
          GPG_PRIVATE_KEY: ${{ secrets.GPG_PRIVATE_KEY }}
        run: |
          gpg --batch --import <<<"$GPG_PRIVATE_KEY"
          fingerprint=$(gpg --list-secret-keys --with-colons | awk -F: '$1 == "fpr" && !seen++ { print $10 }')
          echo "GPG_FINGERPRINT=$fingerprint" >>"$GITHUB_ENV"
      # The image goes first, because the provider is built with its digest.
      - name: Publish the scaler's image
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          REPOSITORY: ${{ vars.SCALER_REPOSITORY }}
        run: |
          image=$(make image REPOSITORY="$REPOSITORY" VERSION="${GITHUB_REF_NAME#v}" IMAGEFLAGS=-public)
          echo "SCALER_IMAGE=$image" >>"$GITHUB_ENV"
      - uses: goreleaser/goreleaser-action@v6
        with:
          version: v2.11.2
          args: release --clean --timeout 80m
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          GPG_PASSPHRASE: ${{ secrets.GPG_PASSPHRASE }}
