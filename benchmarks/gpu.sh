#!/usr/bin/env bash
# Check the GPU's fast paths, then measure the speed page's GPU column, all within ten minutes.
# A fold that is not done by then is stopped, and the last line of its bar says how long it had left.
set -euo pipefail
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
in_time() { timeout $((SECONDS < 590 ? 590 - SECONDS : 1)) "$@"; }

in_time python fast_paths.py
in_time python plain.py 3
in_time fsiad bench --seconds 3 --json
in_time python fold.py "$work"
