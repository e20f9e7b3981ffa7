version: "2"
linters:
  default: standard
  enable: [bodyclose, errorlint, misspell, nilnesserr, revive, unconvert, unparam]
  settings:
    misspell:
      locale: ""
  exclusions:
    presets: []
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
