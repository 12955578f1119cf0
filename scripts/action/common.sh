# shellcheck shell=bash
# Sourced by the action's steps, which hand files to each other in $state.
set -euo pipefail

state=$RUNNER_TEMP/reproduce-action
# shellcheck disable=SC2034 # for the steps that source this file
downloads=$state/downloads
reproduce() { "$state/reproduce" "$@"; }

# Experiment files choose some of what is logged, so the runner must not obey it.
# One stream keeps the log in order.
exec 2>&1
token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
echo "::stop-commands::$token"
trap 'printf "\n::%s::\n" "$token"' EXIT
