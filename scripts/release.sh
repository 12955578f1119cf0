#!/usr/bin/env bash
# Builds the release archives and their SHA256SUMS. It needs Go, zip and the GNU
# tools. One commit and one Go version always give the same bytes.
set -euo pipefail

if (($# < 1 || $# > 2)) || [[ ! $1 =~ ^v?[0-9]+\.[0-9]+\.[0-9]+(-[0-9A-Za-z.-]+)?$ ]]; then
  echo "usage: scripts/release.sh VERSION [FOLDER], with a version such as v1.2.3 or v1.2.3-rc.1" >&2
  exit 2
fi
version=${1#v}
dist=$(realpath -m -- "${2:-dist}")
cd "$(dirname "$0")/.."

export CGO_ENABLED=0 GOAMD64=v1 GOARM64=v8.0 LC_ALL=C TZ=UTC
epoch=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct)}
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# licenses DIR copies the licences of Go and of every module that is linked for
# GOOS and GOARCH. Those of embedded fonts are among their modules' files.
licenses() {
  local module folder
  install -D -m 644 "$(go env GOROOT)/LICENSE" "$1/go/LICENSE"
  install -D -m 644 -t "$1/latin-modern-math" templates/font/{GUST-FONT-LICENSE.txt,README.md}
  go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/reproduce | sort -u |
    while read -r module folder; do
      find "$folder" -regextype posix-extended -type f -not -path '*/testdata/*' -not -name '*.go' \
        -iregex '.*/([^/]*licen[cs]e|licenses/|copying|notice|patents)[^/]*' -printf '%P\0' |
        xargs -0 -I{} install -D -m 644 "$folder/{}" "$1/$module/{}"
      [[ -d $1/$module ]] || {
        echo "$module has no licence file" >&2
        exit 1
      }
    done
}

# pack NAME ARCHIVE packs a staged folder, with no trace of who built it or when.
pack() (
  cd "$stage"
  chmod -R u=rwX,go=rX "$1"
  find "$1" -exec touch -d "@$epoch" {} +
  case $2 in
    *.zip) find "$1" -type f | sort | zip -q -X "$2" -@ ;;
    *) tar --sort=name --owner=0 --group=0 --numeric-owner -cf - "$1" | gzip -n >"$2" ;;
  esac
)

archives=()
for target in {linux,darwin,windows}-{amd64,arm64}; do
  name=reproduce-$version-$target
  archive=$name.tar.gz
  [[ $target != windows-* ]] || archive=$name.zip
  mkdir "$stage/$name"
  bash scripts/release-files.sh | xargs -0 cp --parents -t "$stage/$name"
  (
    export GOOS=${target%-*} GOARCH=${target#*-}
    go build -trimpath -ldflags "-s -w -X example.com/reproduce/internal/app.Version=$version" -o "$stage/$name/" ./cmd/reproduce
    licenses "$stage/$name/licenses"
  )
  pack "$name" "$archive"
  archives+=("$archive")
  echo "Built $archive"
done

cd "$stage"
sha256sum "${archives[@]}" >SHA256SUMS
mkdir -p "$dist"
mv "${archives[@]}" SHA256SUMS "$dist"
