"""The results page's tables: `small`, and the paper's recipe at the same sizes and time, over three seeds.

    python benchmarks/accuracy.py MANIFEST --encoder E --out DIR [--judge E] [--train 20] [--paper] [--seeds N ...]
"""

from argparse import ArgumentParser

import pandas as pd

import fsiad
from fsiad.core.recipe import SMALL

# Each stage takes as long as ours on a CPU core: its steps cost 0.64 s against 0.25, and 0.20 s against 0.26.
# The rate was chosen on validation subjects: the paper's 1e-3 is for LightCNN, and collapses EdgeFace's features.
PAPER_SIZED_SMALL = fsiad.recipe_of("paper", {
    "generator.size": 0, "generator.widths": SMALL.generator.widths, "generator.encoder_widths": (16, 32, 64, 64, 64),
    "generator.critic_width": SMALL.generator.critic_width, "generator.critic_blocks": SMALL.generator.critic_blocks,
    "generator.steps": 1000, "tuning.steps": 1100, "tuning.pairs": SMALL.tuning.pairs,
    "tuning.lr": 1e-4, "pool": SMALL.pool, "checked": SMALL.checked,
})

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data")
    for option in "--encoder", "--out", "--judge", "--cache":
        parser.add_argument(option)
    parser.add_argument("--train", type=int, help="train on only the first N training subjects, and test on all others")
    parser.add_argument("--paper", action="store_true")
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    options = vars(parser.parse_args())
    if train := options.pop("train"):
        rows = pd.read_csv(options["data"], dtype=str)
        options["test_subjects"] = sorted(set(rows.subject) - set(rows.subject[rows.split == "train"].unique()[:train]))
    recipe = {"preset": PAPER_SIZED_SMALL, "arms": ["fsiad"]} if options.pop("paper") else {"preset": "small"}
    table = fsiad.run(**recipe, **options)
    print(table.groupby("arm", sort=False)[["rank1", "vr_1e-2", "vr_1e-3"]].agg(["mean", "std"]).round(1))
