version: "2"
run:
  tests: true
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - lll
    - nilerr
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    gocognit:
      min-complexity: 20
    lll:
      line-length: 100
  exclusions:
    rules:
      # Go cannot break a struct tag, and a test's inputs read best whole.
      - linters: [lll]
        source: '`key:"'
      - linters: [lll, gocognit]
        path: _test\.go
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
