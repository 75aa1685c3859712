"""The recipe page's table: `small` with one change undone at a time, on a development test.

    python benchmarks/recipe.py MANIFEST --encoder E --out DIR --photos PATH... [--rows ROW...] [--seeds N...]

DIR can be that of accuracy.py, whose stages are then reused.
"""

from argparse import ArgumentParser
from pathlib import Path

from accuracy import summary

import fsiad

WITHOUT_G = {"generator.steps": 2, "checked": 16}  # G has no share of the pool, so its training changes no figure
ROWS = {
    "fsiad": {},
    "no-whitening": {"tuning.whiten": 0},
    "no-rewind": {"tuning.rewind": 0},
    "real": {},
    "real-half-filtered": {"real.synthetic": 0.5},
    "real-half-filtered-short": {"real.synthetic": 0.5, "real.steps": 150},
}

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data")
    parser.add_argument("--encoder", required=True)
    parser.add_argument("--out", required=True, type=Path)
    parser.add_argument("--photos", nargs="+", required=True)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    options = parser.parse_args()

    for row in options.rows:
        fsiad.run(
            options.data, options.encoder, out=options.out / row, cache=options.out / "cache", preset="small",
            changes=WITHOUT_G | ROWS[row], photos=options.photos,
            arms=["real" if row.startswith("real") else "fsiad"], seeds=options.seeds, judge=options.encoder, fid=False,
            thresholds=False,
        )
        print(row, summary(options.out / row), sep="\n", flush=True)
