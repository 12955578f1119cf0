#!/usr/bin/env bash
# Names the entry of GitHub's cache that holds the downloads. An entry cannot be
# changed, so its key ends with a digest of what it holds, and a run restores the
# newest entry that has the prefix of its experiments.
# shellcheck source=scripts/action/common.sh
source "$(dirname "$0")/common.sh"

digest() { cksum | cut -d ' ' -f 1; }

prefix=reproduce-downloads-$(digest <<<"$EXPERIMENTS")-
mkdir -p "$downloads"
# Each file is named by its SHA-256, so the names stand for the contents.
files=$(LC_ALL=C ls "$downloads")
{
  echo "folder=$downloads"
  echo "prefix=$prefix"
  [[ -z $files ]] || echo "key=$prefix$(digest <<<"$files")"
} >>"$GITHUB_OUTPUT"
