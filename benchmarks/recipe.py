"""The recipe page's table: `small` with one change undone at a time, scored on validation subjects over three seeds.

    python benchmarks/recipe.py MANIFEST --encoder E --validation SHARE --trial N [ROW ...]
"""

from argparse import ArgumentParser
from functools import cache
from tempfile import TemporaryDirectory

import pandas as pd

import fsiad
from fsiad.core.device import best_device
from fsiad.core.recipe import SMALL, changed
from fsiad.metrics.validation import validate

REAL = {
    "real": {},
    "no-twins": {"twins": False},
    "no-warps": {"reshaped": 0},
    "no-blends": {"blended": 0},
    "no-slow-layers": {"late": 1},
    "no-distillation": {"losses.distil": 0},
    "softmax": {"losses.nce": 0, "losses.ce": 1},
}
SYNTHETIC = {"fsiad": {}, "no-novel": {"novel": 0}, "no-sensor": {"sensor_width": 0}}

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data")
    parser.add_argument("rows", nargs="*", default=[*REAL, *SYNTHETIC])
    parser.add_argument("--encoder", required=True)
    parser.add_argument("--validation", type=float, required=True)
    parser.add_argument("--trial", type=int, required=True)
    options = parser.parse_intermixed_args()
    encoder, scratch = fsiad.load_encoder(options.encoder).to(best_device()), TemporaryDirectory()
    fold = fsiad.load_folds(options.data, encoder.crop, scratch.name, validation=options.validation)[0]

    @cache
    def synthesis(row: str) -> fsiad.Synthesis:
        """One generator serves a row's three seeds."""
        recipe = changed(SMALL.generator, SYNTHETIC[row])
        return fsiad.Synthesis(fsiad.train_synthesiser(fold.train, encoder, recipe), fold.train)

    for row in options.rows:
        recipe, found = changed(SMALL.tuning, SMALL.trials[options.trial] | {"steps": 500} | REAL.get(row, {})), []
        for seed in range(3):
            pool = synthesis(row).pool(SMALL.pool, seed) if row in SYNTHETIC else None
            tuned = fsiad.fine_tune(fold.train, encoder, recipe, pool, seed)
            found.append(validate(tuned, fold.validation, fold.train)[0])
        table = pd.DataFrame(found)[["separation", "vr_1e-3"]]
        print(row, *(f"{name} {table[name].mean():.2f} ± {table[name].std():.2f}" for name in table), flush=True)
