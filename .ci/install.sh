#!/usr/bin/env bash
# Builds the release archives, installs the program as users do, from an archive
# and from a clone, and runs the main job in an empty folder each time.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

# main_job PROGRAM runs with no data and an empty download cache, as a new user does.
main_job() (
  cd "$(mktemp -d -p "$work")"
  quietly env -u REPRODUCE_DATA XDG_CACHE_HOME="$work/cache" "$1"
  has_pages out bilevel inertial-mann stroke-stand-in
  for report in out/*/; do
    compgen -G "${report}figures/*.png" >/dev/null || fail "$report has no figure"
  done
  echo "$1 wrote its pages"
)

version=0.0.0-ci
name=reproduce-$version-linux-amd64
bash scripts/release.sh "v$version" "$work/dist"
(cd "$work/dist" && sha256sum --check --strict SHA256SUMS)
[[ $(wc -l <"$work/dist/SHA256SUMS") == 6 ]] || fail "SHA256SUMS does not list six archives"
tar -xzf "$work/dist/$name.tar.gz" -C "$work"
for file in README.md CHANGELOG.md data/README.md licenses/go/LICENSE licenses/codeberg.org/go-fonts/dejavu/LICENSE-DejaVu; do
  [[ -s $work/$name/$file ]] || fail "the archive lacks $file"
done
[[ $("$work/$name/reproduce" --version) == "reproduce $version" ]] || fail "the archive's program has another version"
main_job "$work/$name/reproduce"

git -c advice.detachedHead=false clone --quiet "file://$PWD" "$work/clone"
GOBIN=$work/bin go -C "$work/clone" install ./cmd/reproduce
rm -rf "$work/clone"
main_job "$work/bin/reproduce"
