"""How soon the `real` arm reaches the Rank-1 at which `xedgeface` ends. Use a development test.

    python benchmarks/race.py MANIFEST ENCODER

Both have the same subjects and no outside photographs. `xedgeface` runs in eager float32. `real` is trained afresh
for more and more steps, each time with a whole schedule.
"""

import os
import sys
import time
from tempfile import TemporaryDirectory
from unittest.mock import patch

import fsiad
from fsiad.core.recipe import SMALL, Tuning, changed

if __name__ == "__main__":
    encoder = fsiad.load_encoder(sys.argv[2])
    cache = TemporaryDirectory()
    [fold] = fsiad.load_folds(sys.argv[1], encoder.crop, cache.name, validation=0)

    def rank1_after(name: str, tuning: Tuning) -> float:
        start = time.perf_counter()
        tuned = fsiad.fine_tune(fold.train, encoder, tuning)
        seconds = time.perf_counter() - start
        rank1 = fsiad.score(tuned, fold.gallery, fold.probe).summary()["rank1"]
        print(f"{name}, {tuning.steps} steps: Rank-1 {rank1:.1f} in {seconds:.0f} s", flush=True)
        return rank1

    with patch.dict(os.environ, FSIAD_BFLOAT16="0", FSIAD_COMPILE="0"):
        goal = rank1_after("xedgeface", SMALL.xedgeface)
    for steps in 50, 100, 200, 300:
        if rank1_after("real", changed(SMALL.tuning, {"steps": steps})) >= goal:
            break
