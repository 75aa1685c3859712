name: ranges
on:
  schedule:
    - cron: "17 4 * * 1"
  pull_request:
    paths: [settings.ini, .ci/ranges, .ci/use_everything.py]
  workflow_dispatch:
permissions:
  contents: read
jobs:
  ranges:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        end: [highest, lowest-direct]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install uv && bash .ci/ranges ${{ matrix.end }}
