#!/usr/bin/env bash
# Check the GPU's fast paths, then measure the speed page's GPU column.
set -euo pipefail
cd "$(dirname "$0")"
python fast_paths.py
fsiad bench --json
python fold.py "$(mktemp -d)"
