"""The manual's table of thresholds: train on a manifest's training subjects, and count false accepts on its test.

    python benchmarks/thresholds.py MANIFEST --encoder E --out DIR [--seeds S...] [--preset P] [--aligned]
"""

from argparse import ArgumentParser
from pathlib import Path

import numpy as np
import pandas as pd

import fsiad
from fsiad.metrics.recognition import share_above
from fsiad.metrics.thresholds import threshold_for

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("--encoder", required=True)
    parser.add_argument("--out", required=True, type=Path)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    parser.add_argument("--preset", default="small")
    parser.add_argument("--aligned", action="store_true")
    options = parser.parse_args()

    options.out.mkdir(parents=True, exist_ok=True)
    table = pd.read_csv(options.manifest, dtype=str).query("split == 'train'")
    table["path"] = [options.manifest.resolve().parent / path for path in table.path]
    table.to_csv(training := options.out / "training.csv", index=False)
    reading = {"cache": options.out / "cache", "aligned": options.aligned}

    rows = []
    for seed in options.seeds:
        out = options.out / f"seed-{seed}"
        fsiad.train_model(training, options.encoder, out=out, preset=options.preset, seed=seed, **reading)
        model = fsiad.load_encoder(out)
        [fold] = fsiad.load_folds(options.manifest, model.crop, training=False, **reading)
        scores = fsiad.score(model, fold.gallery, fold.probe)
        for asked in 0.01, 0.001:
            row = {"seed": seed, "asked": 100 * asked, "threshold": threshold_for(model.about.impostors, asked)}
            if not np.isnan(row["threshold"]):
                row["false accepts"] = 100 * share_above(scores.impostor, row["threshold"])
                row["accepted"] = 100 * share_above(scores.genuine, row["threshold"])
                row["at the test's own threshold"] = 100 * float(scores.roc(asked))
            rows.append(row)
    print(options.manifest, pd.DataFrame(rows).round(3).to_string(index=False), sep="\n")
