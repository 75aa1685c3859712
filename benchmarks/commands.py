"""Time each command, and its Python call in a warm process, on a small and a large input of made-up images.

    python benchmarks/commands.py ENCODER RUN     # RUN is a finished run, such as the demo's
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

import fsiad
from fsiad.app.cli import main
from fsiad.metrics.recognition import Scores


def noise(root: Path, names: list[str]) -> Path:
    rng = np.random.default_rng([len(names), *root.name.encode()])
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(rng.integers(256, size=(16, 16, 3), dtype=np.uint8)).resize((128, 128)).save(root / name)
    return root


def database(root: Path, subjects: int, each: int) -> Path:
    return noise(root, [f"{d}/{s}/{i}.jpg" for d in ("vis", "nir") for s in range(subjects) for i in range(each)])


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    with redirect_stdout(StringIO()), redirect_stderr(StringIO()):
        job()
    return round(time.perf_counter() - start, 2)


def both(label: str, *words: object) -> None:
    """`{}` in a word becomes a new folder's name for each interface."""
    shell, python = ([str(word).replace("{}", label + way) for word in words] for way in ("shell", "python"))
    cold = seconds(lambda: subprocess.run(["fsiad", *shell], check=True, capture_output=True))
    print(f"| {label} | {cold} | {seconds(lambda: main(python))} |", flush=True)


if __name__ == "__main__":
    encoder, run = sys.argv[1:]
    work = Path((scratch := TemporaryDirectory()).name)
    os.environ["XDG_CACHE_HOME"] = str(work)
    [getattr(fsiad, name) for name in dir(fsiad)], fsiad.load_encoder(encoder)  # imports are start-up
    print("--help:", seconds(lambda: subprocess.run(["fsiad", "--help"], capture_output=True)))

    for probes in 27_263, 272_630:
        gallery, probe = (np.random.default_rng(n).standard_normal((n, 256), np.float32) for n in (273, probes))
        scores = Scores(gallery, probe, np.arange(273), np.arange(probes) % 273)
        print(f"scoring {probes} probes:", seconds(scores.summary))
    del scores

    small, medium = database(work / "small", 30, 5), database(work / "medium", 300, 25)
    large = database(work / "large", 500, 74)
    both("check, 300 images", "check", small, "--aligned")
    both("check, 74,000 images", "check", large, "--aligned")
    for step in "building", "reopening":
        load = seconds(lambda: fsiad.load_folds(large, fsiad.Crop("arcface", 112), work / "store", aligned=True))
        print(f"{step} the store of 74,000 images:", load)
    for label, data in ("50 probes", small), ("2,500 probes", medium):
        both(f"eval, {label}", "eval", data, "--aligned", "--encoder", encoder, "--out", work / "{}")
    for pairs in 100, 5000:
        both(f"synthesize, {pairs} pairs", "synthesize", run, "--pairs", pairs, "--out", work / "{}")
    for enrolled, asked in (100, 1), (10_000, 1000):
        faces, probes = (noise(work / f"{n}-faces", [f"{i}.jpg" for i in range(n)]) for n in (enrolled, asked))
        print(f"enrolling {enrolled}:", seconds(lambda faces=faces: fsiad.Matcher(encoder, faces, aligned=True)))
        both(f"match, {asked} against {enrolled}", "match", encoder, "--gallery", faces, probes, "--aligned")
    both("report, pretrained arm alone", "report", work / "eval, 50 probesshell")
    both("report, RUN", "report", run)
    both("export, RUN", "export", run, "--out", work / "{}")
    both("export, ENCODER", "export", encoder, "--out", work / "{}")
