"""Check each fast path against the plain one, on this machine's GPU or CPU. Exits non-zero if one disagrees.

    python benchmarks/fast_paths.py [BFLOAT16] [FLOAT16] [GRAPHS] [COMPILE]
"""

import os
import sys

import pandas as pd
import torch

from fsiad.core.crops import Crop
from fsiad.core.recipe import SMALL, Generation, Translation, changed
from fsiad.data.faces import Fold
from fsiad.nets.encoders import Encoder
from fsiad.nets.lightcnn import lightcnn9
from fsiad.simulate.database import rendered_faces
from fsiad.train.callbacks import fit_unattended
from fsiad.train.generator import generator_learner
from fsiad.train.learner import RecipeLearner
from fsiad.train.pool import Synthesis
from fsiad.train.recogniser import recogniser_learner
from fsiad.train.translator import translator_learner

PATHS = ["BFLOAT16", "FLOAT16", "GRAPHS", "COMPILE"]
TOLERANCE = 0.05  # of each result's size; bfloat16 keeps 8 bits, and GPUs convolve float32 with 11


def losses(learn: RecipeLearner) -> torch.Tensor:
    history = pd.DataFrame(fit_unattended(learn, "checking"))
    return torch.tensor(history.filter(regex="^(?!step|validation)").to_numpy())


def results(path: str | None) -> dict[str, torch.Tensor]:
    """Each step's losses in each Learner, and some synthetic pairs, with one fast path or none."""
    os.environ.update({f"FSIAD_{name}": str(int(name == path)) for name in PATHS})
    torch.manual_seed(0)
    faces = rendered_faces(8, 2, size=32)
    encoder = Encoder(lightcnn9(0.2, 32, 32), Crop("arcface", 32), "grey")
    fold = Fold.for_training(encoder.crop, faces, validation=faces)  # validation runs between the replayed steps
    narrow = Generation(32, (16,) * 4, (8,) * 4, critic_width=4, critic_blocks=0, steps=8)
    learn = generator_learner(fold, encoder, narrow)
    pool = Synthesis(learn.synthesiser, faces).pool(16)
    tuning = changed(SMALL.tuning, {"steps": 8, "pairs": 8, "lr": 0.2, "if_blind": {}})
    return {
        "synthesis": pool[torch.arange(16).numpy()].cpu() - 127.5,
        "generator": losses(learn),
        "translator": losses(translator_learner(fold, encoder, Translation(width=8, critic_width=4, steps=8))),
        "recogniser": losses(recogniser_learner(fold, encoder, tuning, pool)),
    }


if __name__ == "__main__":
    plain, errors = results(None), []
    for path in sys.argv[1:] or PATHS:
        for job, result in results(path).items():
            errors.append(float((result - plain[job]).norm() / plain[job].norm()))
            print(f"{path:9}{job:11}relative error {errors[-1]:.1e}", flush=True)
    sys.exit(not all(error < TOLERANCE for error in errors))
