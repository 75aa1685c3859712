"""Time `full` with LightCNN-29v2 on a fold of CASIA's size. Weights are random and faces simulated: only time counts.

    python benchmarks/fold.py DIR
"""

import sys
import time
from pathlib import Path

import fsiad
from fsiad.nets.lightcnn import lightcnn29v2
from fsiad.nets.loading import published_input
from fsiad.simulate.database import write_database

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    if not (data := folder / "data/manifest.csv").exists():
        write_database(data.parent, "infrared", train=363, test=358, views=12, size=128)  # 8,712 training images
    encoder, start = fsiad.Encoder(lightcnn29v2(), **published_input("lightcnn29v2")), time.perf_counter()
    fsiad.run(data, encoder, out=folder / "run", preset="full", aligned=True, fid=False)
    print(f"one fold, all three arms and the report: {time.perf_counter() - start:.0f} s")
