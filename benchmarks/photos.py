"""The time and memory of a run with many outside photographs. It needs Linux, and 5 GB of disk for 100,000.

    python benchmarks/photos.py COUNT

The photographs are made up, the encoder is tiny and training is a few steps, which leaves what grows with COUNT.
"""

import re
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from commands import database, noise, seconds

import fsiad
from fsiad.nets.lightcnn import lightcnn9

SHORT = {"generator.steps": 5, "generator.translator.steps": 5, "tuning.steps": 5, "pool": 64, "checked": 16}


def watch(gigabytes: list[float]) -> None:
    """Sample this process's own memory. Pages of the crops' file do not count, as the system takes them back."""
    while True:
        (kilobytes,) = re.findall(r"RssAnon:\s*(\d+)", Path("/proc/self/status").read_text())
        gigabytes.append(int(kilobytes) / 2**20)
        time.sleep(0.05)


if __name__ == "__main__":
    count = int(sys.argv[1])
    encoder = fsiad.Encoder(lightcnn9(0.1, 128, 512), fsiad.Crop("arcface", 128), "grey")
    gigabytes: list[float] = []
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        data = database(root / "data", subjects=40, each=2)
        photos = noise(root / "photos", [f"{number // 1000}/{number}.jpg" for number in range(count)])
        Thread(target=watch, args=(gigabytes,), daemon=True).start()
        taken = seconds(lambda: fsiad.run(
            data, encoder, out=root / "run", photos=photos, preset="small", changes=SHORT | {"photos": count},
            aligned=True, fid=False, thresholds=False,
        ))
    print(f"{count:,} photographs: {taken:.0f} s, at most {max(gigabytes):.1f} GB")
