#!/usr/bin/env bash
# Writes the job summary: what failed the gate, each report's short account, and the
# differences from the baseline.
# shellcheck source=scripts/action/common.sh
source "$(dirname "$0")/common.sh"

# Text goes in escaped HTML without blank lines, where Markdown has no effect.
tag='def tag(name): "<\(name)>\(gsub("[\r\n]+"; " ") | @html)</\(name)>";'

objections() {
  printf '## Why this job fails\n\n'
  jq -Rrn "$tag"'"<ul>", (inputs | tag("li")), "</ul>\n"' <"$state/objections"
}

findings() {
  jq -r "$tag"'
    ((.paper.title // .id) + (if .stand_in then " (synthetic stand-in data)" else "" end) | tag("h2")),
    (.summary.outcome | tag("p")),
    (.summary.scorecard // empty |
      "<table><tr><th>What the paper says</th><th>Our rerun</th><th>Why</th></tr>",
      (.[] | "<tr>" + ([.says, .rerun, .why | tag("td")] | add) + "</tr>"),
      "</table>"),
    "<ol>", (.summary.highlights // [] | .[] | select(.main) | .text | tag("li")), "</ol>\n"'
}

changes() {
  local status=0
  printf '# Changes from the baseline\n\n'
  if [[ ! -d $state/baseline ]]; then
    printf 'Nothing was compared: the baseline folder does not exist.\n\n'
    return
  fi
  reproduce diff -- "$state/baseline" "$OUT" || status=$?
  case $status in
    0) echo changed=false >>"$GITHUB_OUTPUT" ;;
    1) echo changed=true >>"$GITHUB_OUTPUT" ;;
    *) exit "$status" ;;
  esac
}

{
  [[ ! -f $state/objections ]] || objections
  for results in "$OUT"/*/results.json; do
    findings <"$results"
  done
  [[ -z $BASELINE ]] || changes
} >>"$GITHUB_STEP_SUMMARY"
