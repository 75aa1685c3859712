"""The results page's tables: `small`, and the paper's recipe at the same sizes and time, over three seeds.

    python benchmarks/accuracy.py MANIFEST --encoder E --out DIR [--judge E] [--train 20] [--paper]
"""

from argparse import ArgumentParser

import pandas as pd

import fsiad
from fsiad.core.recipe import SMALL

# The step counts are estimates of equal time: it draws two domains, and has one trial where we have two.
PAPER_SIZED_SMALL = fsiad.recipe_of("paper", {
    "generator.size": 0, "generator.widths": SMALL.generator.widths, "generator.encoder_widths": (16, 32, 64, 64, 64),
    "generator.critic_width": SMALL.generator.critic_width, "generator.critic_blocks": SMALL.generator.critic_blocks,
    "generator.steps": 700, "tuning.steps": 1200, "tuning.pairs": SMALL.tuning.pairs,
    "pool": SMALL.pool, "checked": SMALL.checked,
})

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data")
    for option in "--encoder", "--out", "--judge":
        parser.add_argument(option)
    parser.add_argument("--train", type=int, help="train on only the first N training subjects, and test on all others")
    parser.add_argument("--paper", action="store_true")
    options = vars(parser.parse_args())
    if train := options.pop("train"):
        rows = pd.read_csv(options["data"], dtype=str)
        options["test_subjects"] = sorted(set(rows.subject) - set(rows.subject[rows.split == "train"].unique()[:train]))
    preset = PAPER_SIZED_SMALL if options.pop("paper") else "small"
    table = fsiad.run(preset=preset, seeds=[0, 1, 2], fid=False, **options)
    print(table.groupby("arm", sort=False)[["rank1", "vr_1e-2", "vr_1e-3"]].agg(["mean", "std"]).round(1))
