#!/usr/bin/env bash
# Builds the program, and leaves the job's later steps the Go that they had.
# actions/setup-go puts its own Go first on PATH and sets GOTOOLCHAIN for the rest
# of the job, so `remember` runs before it and `restore` after it.
# shellcheck source=scripts/action/common.sh
source "$(dirname "$0")/common.sh"

remember() {
  mkdir -p "$state"
  echo "GOTOOLCHAIN=${GOTOOLCHAIN:-}" >"$state/job-env"
  # A job cannot take a folder off PATH, only put another before it. GOROOT/bin holds
  # nothing but Go, whereas the folder of a link such as /usr/bin/go would hide other tools.
  local root
  if root=$(GOTOOLCHAIN=local go env GOROOT 2>/dev/null); then
    echo "$root/bin"
  fi >"$state/job-path"
}

build() {
  # The job may have set these for its own code.
  unset GOROOT GOOS GOARCH
  GOWORK=off CGO_ENABLED=0 go -C "$GITHUB_ACTION_PATH" build -o "$state/" ./cmd/reproduce
}

restore() {
  # A job cannot unset a variable either, but Go takes an empty one as unset.
  cat "$state/job-env" >>"$GITHUB_ENV"
  cat "$state/job-path" >>"$GITHUB_PATH"
}

case $1 in
  remember) remember ;;
  build) build ;;
  restore) restore ;;
  *) exit 2 ;;
esac
