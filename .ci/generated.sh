#!/usr/bin/env bash
# Checks that the generated kernels and the module files are up to date.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

cp -R internal/portable "$work/before"
go generate ./internal/portable
diff -ru "$work/before" internal/portable || fail "go generate ./internal/portable changed files; commit them"

for module in . internal/portable/asm; do
  go -C "$module" mod tidy -diff || fail "run go mod tidy in $module"
done
