# shellcheck shell=bash
# Sourced by each check. It moves to the checkout's root, finds the data, and
# gives the check a folder, $work, that is removed at its end.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

if [[ -z ${REPRODUCE_DATA:-} && -d ../shared/data ]]; then
  REPRODUCE_DATA=../shared/data
fi
if [[ -d ${REPRODUCE_DATA:-} ]]; then
  REPRODUCE_DATA=$(realpath "$REPRODUCE_DATA")
  export REPRODUCE_DATA
fi

export PATH=$PWD/.tools:$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
  echo "FAIL: $*" >&2
  exit 1
}

# build NAME [FLAG...] builds the program as $work/NAME, the way a release does.
build() {
  CGO_ENABLED=0 go build -trimpath -o "$work/$1" "${@:2}" ./cmd/reproduce
}

# quietly COMMAND... shows a command's output only if it fails.
quietly() {
  "$@" >"$work/log" 2>&1 || {
    cat "$work/log" >&2
    fail "$*"
  }
}

# has_pages DIR ID... fails unless DIR holds an index and those reports.
has_pages() {
  local file id files=("$1/index.html" "$1/README.md")
  for id in "${@:2}"; do
    files+=("$1/$id"/{index.html,report.md,appendix.html,appendix.md,results.json,runs.csv})
  done
  for file in "${files[@]}"; do
    [[ -s $file ]] || fail "$file was not written"
  done
}
