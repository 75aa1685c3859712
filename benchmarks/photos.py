"""The time and memory of a run with much data. It needs Linux, and 5 GB of disk for 100,000 photographs.

    python benchmarks/photos.py PHOTOGRAPHS SUBJECTS

The images are made up, the encoder is tiny and training is a few steps, which leaves what grows with the data.
"""

import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import psutil
from commands import database, noise, seconds
from runs import own_memory

import fsiad
from fsiad.nets.lightcnn import lightcnn9

SHORT = {"generator.steps": 5, "generator.translator.steps": 5, "tuning.steps": 5, "pool": 64, "checked": 16}


def watch(gigabytes: list[float]) -> None:
    while True:
        gigabytes.append(own_memory(psutil.Process()))
        time.sleep(0.2)


if __name__ == "__main__":
    count, subjects = map(int, sys.argv[1:])
    encoder = fsiad.Encoder(lightcnn9(0.1, 128, 512), fsiad.Crop("arcface", 128), "grey")
    gigabytes: list[float] = []
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        data = database(root / "data", subjects, each=2)
        photos = noise(root / "photos", [f"{number // 1000}/{number}.jpg" for number in range(count)])
        Thread(target=watch, args=(gigabytes,), daemon=True).start()
        taken = seconds(lambda: fsiad.run(
            data, encoder, out=root / "run", photos=photos, preset="small", changes=SHORT | {"photos": count},
            aligned=True, fid=False, thresholds=False, jobs=2,
        ))
    print(f"{count:,} photographs, {subjects:,} subjects: {taken:.0f} s, at most {max(gigabytes):.1f} GB")
