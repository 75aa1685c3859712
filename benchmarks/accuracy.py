"""The results page's tables: each arm on one or several tests, over three seeds.

    python benchmarks/accuracy.py MANIFEST... --encoder E --out DIR [--photos PATH...] [--preset P] [--paper]

Manifests that have the same training subjects share their training. For that, a photograph that the screening leaves
out of one is left out of all. With --paper, the recipe is the paper's, at sizes that fit a CPU.
"""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import pandas as pd

import fsiad
from fsiad.app.cli import setting
from fsiad.core.files import atomic
from fsiad.core.recipe import SMALL
from fsiad.data.faces import digest
from fsiad.data.manifest import POINTS
from fsiad.data.photos import photo_sources

# The rate was chosen on validation subjects: the paper's 1e-3 is for LightCNN, and collapses EdgeFace's features.
PAPER_SIZED_SMALL = fsiad.recipe_of("paper", {
    "generator.size": 0, "generator.widths": SMALL.generator.widths, "generator.encoder_widths": (16, 32, 64, 64, 64),
    "generator.critic_width": SMALL.generator.critic_width, "generator.critic_blocks": SMALL.generator.critic_blocks,
    "generator.steps": 600, "tuning.steps": SMALL.tuning.steps, "tuning.pairs": SMALL.tuning.pairs,
    "tuning.lr": 1e-4, "pool": SMALL.pool, "checked": SMALL.checked, "least_validation": SMALL.least_validation,
})


def screened(photos: list[str], manifests: list[Path], encoder: fsiad.Encoder, cache: Path, **reading: Any) -> Path:
    """A manifest of the photographs that pass the screening of every test."""
    folds = [fsiad.load_folds(data, encoder.crop, cache, validation=0, **reading)[0] for data in manifests]
    faces = fsiad.load_photos(photos, encoder.crop, cache, SMALL.photos)
    kept = set.intersection(*(set(fold.train.hashes) for fold in fsiad.add_photos(folds, faces, encoder)))
    sources = photo_sources(photos, SMALL.photos)
    rows = [[one.path, *(one.landmarks or ())] for one in sources if digest(Path(one.path).read_bytes()) in kept]
    with atomic(cache / "screened.csv") as draft:
        pd.DataFrame(rows, columns=["path", *POINTS][: max(map(len, rows))]).to_csv(draft, index=False)
    return cache / "screened.csv"


def summary(out: Path) -> pd.DataFrame:
    """Each arm's mean and deviation over the seeds."""
    rows = [{"arm": result.arm, **result.test} for result in fsiad.Run(out).results]
    figures = pd.DataFrame(rows).groupby("arm", sort=False)[["rank1", "vr_1e-3"]]
    return figures.agg(["mean", "std"]).astype(float).round(1)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("manifests", nargs="+", type=Path)
    parser.add_argument("--encoder", required=True)
    parser.add_argument("--out", required=True, type=Path)
    parser.add_argument("--judge")
    parser.add_argument("--photos", nargs="+")
    parser.add_argument("--train", type=int, help="train on only the first N training subjects, and test on all others")
    parser.add_argument("--set", nargs="+", type=setting, default=[], help="changes to the recipe")
    parser.add_argument("--preset", default="small")
    parser.add_argument("--paper", action="store_const", dest="preset", const=PAPER_SIZED_SMALL)
    parser.add_argument("--arms", nargs="+", default=["pretrained", "real", "fsiad", "xedgeface", "pdt"])
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    options = parser.parse_args()

    cache = options.out / "cache"
    reading = {}
    if options.train:
        table = pd.read_csv(options.manifests[0], dtype=str)
        trained = table.subject[table.split == "train"].unique()[: options.train]
        reading["test_subjects"] = sorted(set(table.subject) - set(trained))
    photos = options.photos
    if photos and len(options.manifests) > 1:
        photos = screened(photos, options.manifests, fsiad.load_encoder(options.encoder), cache, **reading)

    for data in options.manifests:
        out = options.out / data.stem
        fsiad.run(
            data, options.encoder, out=out, cache=cache, preset=options.preset, changes=dict(options.set),
            photos=photos, judge=options.judge, arms=options.arms, seeds=options.seeds, thresholds=False, **reading,
        )
        tables = fsiad.tables(out)
        shown = [tables[name] for name in ("difference", "forgetting", "quality") if name in tables]
        print(out, summary(out), *shown, sep="\n")
