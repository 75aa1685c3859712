"""The speed page's whole runs, each as a user would type it. It needs a quiet machine with Linux, and git.

    python benchmarks/runs.py MANIFEST --encoder E --photos PATH... --out DIR [--only NAME...]

The baseline is release 0.1.0, which is taken from this clone's history. It has no outside photographs.
"""

import os
import shutil
import subprocess
import sys
import time
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path

import psutil

import fsiad

RELEASE = "1369a4a"
FSIAD = [sys.executable, "-c", "import sys; from fsiad.app.cli import main; sys.exit(main())"]
SHORT = ["generator.steps=80", "generator.translator.steps=80", "tuning.steps=60", "pool=256", "checked=16"]


def own_memory(process: psutil.Process) -> float:
    """Gigabytes, with its workers. Pages of files do not count, as the system takes them back."""
    with suppress(psutil.NoSuchProcess):
        sizes = [one.memory_info() for one in (process, *process.children())]
        return sum(size.rss - size.shared for size in sizes) / 2**30
    return 0


def timed(label: str, out: Path, *commands: list, **environment: str) -> None:
    """Run `commands` at once. Their logs go to `out`."""
    start = time.perf_counter()
    with (out / f"{label}.log").open("w") as log:
        options: dict = {"stdout": log, "stderr": log, "cwd": out, "env": os.environ | environment}
        processes = [psutil.Popen([*FSIAD, *map(str, words)], **options) for words in commands]
        peak = 0.0
        while running := [process for process in processes if process.poll() is None]:
            peak = max(peak, sum(map(own_memory, running)))
            time.sleep(0.5)
    if any(process.returncode for process in processes):
        sys.exit(f"{label} failed: see its log in {out}")
    print(f"{label}: {time.perf_counter() - start:.0f} s, {peak:.1f} GB", flush=True)


if __name__ == "__main__":
    names = ["one-seed", "release", "three-seeds", "two-at-once", "demo"]
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("--encoder", type=Path, required=True)
    parser.add_argument("--photos", type=Path, nargs="+", required=True)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--only", nargs="+", choices=names, default=names)
    options = parser.parse_args()
    out = options.out.resolve()
    photos = [path.resolve() for path in options.photos]
    run = ["run", options.manifest.resolve(), "--encoder", options.encoder.resolve()]

    crop = fsiad.load_encoder(options.encoder).crop
    fsiad.load_folds(options.manifest, crop, out / "aligned")
    fsiad.load_photos(photos, crop, out / "aligned")

    def ours(name: str, *more: object) -> list:
        """A run whose cache holds the crops, and nothing else."""
        shutil.copytree(out / "aligned", out / f"{name}-cache")
        return [*run, "--photos", *photos, "--cache", f"{name}-cache", "--out", name, *more]

    for name in options.only:
        if name == "one-seed":
            timed(name, out, ours(name))
        if name == "three-seeds":
            timed(name, out, ours(name, "--seeds", 0, 1, 2))
        if name == "release":
            archive = subprocess.check_output(["git", "archive", RELEASE, "fsiad"], cwd=Path(__file__).parents[1])
            (out / "source").mkdir()
            subprocess.run(["tar", "x", "-C", out / "source"], input=archive, check=True)
            timed(name, out, [*run, "--out", name], PYTHONPATH=str(out / "source"))
        if name == "two-at-once":
            short = [*run, "--no-fid", "--set", *SHORT, "--out"]
            timed("short-alone", out, [*short, "alone"])
            timed(name, out, [*short, "first"], [*short, "second"])
        if name == "demo":
            timed(name, out, ["demo", "--out", name])
