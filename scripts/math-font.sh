#!/usr/bin/env bash
# Remakes templates/font/math.woff2 from Latin Modern Math. It needs Debian's
# fonts-lmodern and python3-fonttools.
set -euo pipefail
cd "$(dirname "$0")/../templates/font"

source=/usr/share/texmf/fonts/opentype/public/lm-math/latinmodern-math.otf
characters=(
  20-7E A0 B1 B7 D7 2009 2016 2026 2032 2061-2062 # Latin letters, digits and signs
  391-3A9 3B1-3C9 3D1 3D5 3D6 3F1 3F5             # Greek
  210E 2113 1D434-1D467 1D6E2-1D71B               # both alphabets in italics
  2192 2202 2207 2208 220F 2211 2212 221A 221E 2223 2225 222B 2248 2260 2264 2265 22C5
  2308-230B 27E8 27E9 # ceilings, floors and angles
)
fonttools() { /usr/bin/python3 -m fontTools "$@"; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The subset keeps the MATH table, and with it the sizes and parts of each sign that stretches.
fonttools subset "$source" --unicodes="${characters[*]}" --layout-features= --drop-tables+=FFTM --name-IDs='0,1,2,4,6' \
  --no-hinting --desubroutinize --output-file="$work/subset.otf"

# The licence asks that a derived font have another name.
fonttools ttx -q -o "$work/subset.ttx" "$work/subset.otf"
sed -i -E '/[Cc]opyright/! s/Latin ?Modern ?Math/ReportMath/g' "$work/subset.ttx"
fonttools ttx -q --no-recalc-timestamp --flavor woff2 -o math.woff2 "$work/subset.ttx"
