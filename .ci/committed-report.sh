#!/usr/bin/env bash
# Checks that the program still gives the numbers and verdicts in out/.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

build reproduce
"$work/reproduce" verify bilevel --against out --strict
"$work/reproduce" verify inertial-mann --against out --strict

quietly "$work/reproduce" check stroke
if grep -q 'using a synthetic stand-in' "$work/log"; then
  echo "stroke: not verified, since its data is not at hand; set REPRODUCE_DATA"
else
  "$work/reproduce" verify stroke --against out --strict
fi
