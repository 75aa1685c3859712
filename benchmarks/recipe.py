"""The recipe page's tables: one change undone at a time, scored on validation subjects over three seeds.

    python benchmarks/recipe.py MANIFEST --encoder E --train N --steps N [--trial N] [ROW ...]
    python benchmarks/recipe.py simulated --encoder runs/demo/encoder/weights.safetensors --train N --steps N [ROW ...]
"""

from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import torch

import fsiad
from fsiad.experiment.inspection import quality_of
from fsiad.core.device import best_device
from fsiad.core.pixels import to_float, to_uint8
from fsiad.core.recipe import DEMO, SMALL, changed
from fsiad.data.faces import Faces
from fsiad.simulate.database import write_database
from fsiad.metrics.validation import validate
from fsiad.train.augment import JITTER_PARAMETERS, jitter

REAL = {
    "real": {},
    "no-warps": {"reshaped": 0},
    "no-blends": {"blended": 0},
    "no-twins": {"twins": False},
    "no-distillation": {"losses.distil": 0},
    "softmax": {"losses.nce": 0, "losses.ce": 1},
    "no-slow-layers": {"late": 1},
    "no-rewind": {"rewind": 0},
    "real-misaligned": {},
}
SYNTHETIC = {
    "fsiad": {},
    "no-photographs": {},
    "no-sensor": {"sensor_width": 0},
    "no-novel": {"novel": 0},
    "no-map": {"spatial": 0},
    "no-focus": {"focus": False, "losses.detail": 0},
    "no-jitter": {"jitter": 0},
    "fsiad-misaligned": {},
}


def faces_for(row: str, faces: Faces) -> Faces:
    """The training faces: for some rows without the unpaired subjects, or with each far image moved a little."""
    far = faces.domains == 1
    if row == "no-photographs":
        return faces[np.isin(faces.subjects, faces.subjects[far])]
    if row.endswith("misaligned"):
        images = faces.images()
        moves = np.zeros((far.sum(), JITTER_PARAMETERS), np.float32)
        moves[:, 1:5] = np.random.default_rng(0).uniform(-0.7, 0.7, (len(moves), 4))  # turn, zoom and shift
        images[far] = to_uint8(jitter(to_float(images[far]), torch.from_numpy(moves))).numpy()
        return Faces.of(images, faces.subjects, faces.domains)
    return faces


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data")
    parser.add_argument("rows", nargs="*", default=[*REAL, *SYNTHETIC])
    parser.add_argument("--encoder", required=True)
    parser.add_argument("--train", type=int, required=True, help="paired subjects to train on; the others validate")
    parser.add_argument("--steps", type=int, required=True, help="of tuning; a generator takes four times as many")
    parser.add_argument("--trial", type=int, default=0)
    options = parser.parse_intermixed_args()
    encoder, scratch = fsiad.load_encoder(options.encoder).to(best_device()), TemporaryDirectory()
    data, recipe = options.data, SMALL
    if simulated := data == "simulated":  # other people than the demo's
        data, recipe = write_database(Path(scratch.name) / "data", "infrared", 75, 2, seed=1, visible_only=45), DEMO
    paired = pd.read_csv(data).query("split == 'train'").groupby("subject").domain.nunique().eq(2).sum()
    share = 1 - options.train / paired
    fold = fsiad.load_folds(data, encoder.crop, scratch.name, validation=share, aligned=simulated)[0]
    tuning = changed(recipe.tuning, recipe.trials[options.trial] | {"steps": options.steps})

    for row in options.rows:
        train, synthesis, found = faces_for(row, fold.train), None, []
        if row in SYNTHETIC:  # one generator serves a row's three seeds
            generation = changed(recipe.generator, SYNTHETIC[row] | {"steps": 4 * options.steps})
            synthesis = fsiad.Synthesis(fsiad.train_synthesiser(train, encoder, generation), train)
            quality = quality_of(synthesis, recipe.checked, encoder, None)[0]
            print(row, *(f"{name} {quality[name]:.2f}" for name in ("identity_kept", "ssim")))
        for seed in range(3):
            pool = synthesis.pool(recipe.pool, seed) if synthesis else None
            tuned = fsiad.fine_tune(train, encoder, changed(tuning, REAL.get(row, {})), pool, seed)
            found.append(validate(tuned, fold.validation, fold.train)[0])
        table = pd.DataFrame(found)[["separation", "rank1", "vr_1e-3"]]
        print(row, *(f"{name} {table[name].mean():.2f} ± {table[name].std():.2f}" for name in table), flush=True)
