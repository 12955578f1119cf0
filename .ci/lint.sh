#!/usr/bin/env bash
# Lints all Go code with its tests, the shell and Python scripts, and the workflows.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

# The cache keeps paths, and gives false findings when another checkout has filled it.
export GOLANGCI_LINT_CACHE=$work/lint

config=$PWD/.golangci.yml
lint() {
  go vet "$@"
  golangci-lint run --config "$config" --allow-parallel-runners "$@"
}

lint ./...
(cd internal/portable/asm && lint ./...)

# Files behind build constraints are seen only from the systems that build them.
constrained=$(go list -f '{{if .IgnoredGoFiles}}{{.Dir}}{{end}}' ./...)
mapfile -t folders <<<"$constrained"
GOOS=darwin GOARCH=arm64 lint "${folders[@]}"
GOOS=windows GOARCH=amd64 lint "${folders[@]}"

git ls-files -z --cached --others --exclude-standard .ci/run '*.sh' | xargs -0 shellcheck --external-sources
actionlint

# Each script is checked alone, since some share a name. Libraries other than NumPy may be absent,
# and NumPy's own types make Any of much arithmetic, in ways that differ between its versions.
git ls-files -z --cached --others --exclude-standard '*.py' |
  xargs -0 -n 1 mypy --strict --ignore-missing-imports --no-warn-return-any \
    --no-error-summary --cache-dir "$work/mypy"
