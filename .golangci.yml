version: "2"
linters:
  default: standard
  enable: [errorlint, misspell, nilnesserr, revive, unconvert, unparam]
  exclusions:
    presets: []
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
