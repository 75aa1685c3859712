"""What the notebooks' checks share: mock databases, tiny models, and a run in which nothing was measured."""

import os
import zlib
from collections.abc import Iterable, Mapping
from contextlib import redirect_stderr
from io import StringIO
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import torch
from PIL import Image

from fsiad.app.demo import pretrain
from fsiad.core.code import code_key
from fsiad.core.crops import Crop
from fsiad.core.files import write_json, write_text
from fsiad.core.sheets import write_csv
from fsiad.data.faces import Faces, Fold
from fsiad.experiment.stages import stage
from fsiad.metrics.recognition import Scores
from fsiad.nets.encoders import Encoder
from fsiad.nets.lightcnn import lightcnn9
from fsiad.nets.loading import load_encoder
from fsiad.results.stored import arm_folder, merge, save_arm
from fsiad.simulate.database import rendered_faces
from fsiad.simulate.people import neutral_attributes, random_attributes, random_identities
from fsiad.simulate.render import render

if "IN_TEST" in os.environ:  # notebooks are tested side by side, and threads that share a core crawl
    torch.set_num_threads(1)


def plant(root: Path, images: Iterable[str], texts: Mapping[str, str] | None = None, size: int = 16) -> Path:
    "Write a different square of noise under each name in `images`, and the text files `texts`, below `root`."
    for name in images:
        noise = np.random.default_rng(zlib.crc32(name.encode())).integers(0, 256, (size, size, 3), np.uint8)
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(noise).save(root / name)
    for name, text in (texts or {}).items():
        write_text(root / name, text)
    return root


def tiny_fold(subjects: int = 4, views: int = 2, size: int = 32, validation: int = 2) -> Fold:
    "Simulated training `subjects`, and `validation` more."
    faces = rendered_faces(subjects + validation, views, size)
    held_out = faces.subjects.astype(int) >= subjects
    return Fold.for_training(Crop("arcface", size), faces[~held_out], faces[held_out])


def tiny_encoder(size: int = 32) -> Encoder:
    "A very narrow LightCNN, with the same random weights each time."
    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(0)
        return Encoder(lightcnn9(0.1, size, 16), Crop("arcface", size), "grey")


def quick_encoder() -> Encoder:
    "The demo's encoder for 48 px, after a short pretraining. It is kept until its code changes."
    def train(path: Path) -> None:
        pretrain(people=600, steps=200, size=48).save(path)

    folder = Path(__file__).with_name(".cache") / code_key(train, torch.__version__)
    with redirect_stderr(StringIO()):
        return load_encoder(stage(folder, train))


# The made-up run's embeddings are noise, and its "synthetic" faces are the renderer's. None of its numbers is a result.
DOMAINS = ["visible", "thermal"]
NOISE = {"pretrained": 2.6, "real": 1.8, "fsiad": 1.5, "rival": 1.7, "no_attr": 1.52, "no_ip": 1.8}


def _between(ends: np.ndarray, steps: int) -> np.ndarray:
    columns = [np.linspace(ends[name][0], ends[name][1], steps) for name in ends.dtype.names or ()]
    return np.array(list(zip(*columns)), ends.dtype)


def _samples() -> dict[str, np.ndarray]:
    people = random_identities(7, seed=1)
    looks = random_attributes(7, seed=1)
    sources = np.arange(4)
    references = np.arange(4, 7)

    def draw(identities: np.ndarray, attributes: np.ndarray) -> np.ndarray:
        return np.stack([render(identities, attributes, domain) for domain in DOMAINS])

    plain = draw(people, looks)
    grid = np.stack([draw(people[sources], looks[[row] * len(sources)]) for row in references], 1)
    identity = draw(_between(people[:2], 5), looks[[4] * 5])
    attributes = draw(people[[0] * 5], _between(looks[4:6], 5))
    made = {"rebuilt": plain[:, sources], "grid": grid, "crossed": grid, "walk": np.stack([identity, attributes], 1)}
    made |= {"translated": plain[:, :3], "looks": plain[:, references]}
    return {"sources": plain[:, sources], "references": plain[:, references]} | made


def _scores(gallery: Faces, probe: Faces, noise: float, seed: list[int]) -> Scores:
    centres, shake = np.random.default_rng(seed).normal(size=(2, len(gallery), 32))
    unit = [x / np.linalg.norm(x, axis=1, keepdims=True) for x in (centres, centres + noise * shake)]
    return Scores(unit[0], unit[1], gallery.subjects, probe.subjects)


def made_up_run(path: Path, noise: dict[str, float] = NOISE) -> Path:
    "Write a run of made-up data, with an arm for each entry of `noise`: the more noise, the worse the arm."
    n = 120
    samples = _samples()
    steps = np.arange(1, 201)
    people = random_identities(n, seed=2)
    names = [f"{number:03}" for number in range(n)]
    gallery = Faces.of(render(people, neutral_attributes(n), DOMAINS[0]), names, [0] * n)
    probe = Faces.of(render(people, random_attributes(n, seed=2), DOMAINS[1]), names, [1] * n)
    settings = {"data": "made-up data", "database": "manifest", "official": True, "folds": 3, "domains": DOMAINS}
    settings |= {"simulated": True, "encoder": "none", "preset": "none", "recipe": {}, "versions": {}}
    write_json(path / "run.json", settings)
    with TemporaryDirectory() as scratch:
        log = Path(scratch) / "log.csv"
        for fold, seed, (arm, level) in product([1, 2], [0, 1], noise.items()):
            if arm not in ("pretrained", "real", "fsiad") and (fold, seed) != (1, 0):
                continue  # rivals and ablations have run only once
            held = _scores(gallery[:20], probe[:20], level, [fold, seed, 1]).summary()
            loss = level * np.exp(-steps / 50) + np.random.default_rng(0).random(200) / 5
            rank1 = np.where(steps % 40, np.nan, held["rank1"] * (1 - np.exp(-steps / 50)))
            write_csv(log, pd.DataFrame({"step": steps, "loss": loss, "validation_rank1": rank1}))
            quality = {"fid": level * 3, "images_per_s": 300, "images": 100, "judge": "none"}
            kept = {} if arm == "rival" else {"ssim": 0.6 / level, "identity_kept": 140 / level, "identity_leaked": 2}
            faces = {"pairs": samples["references"]} if arm == "rival" else samples
            synthetic = arm not in ("pretrained", "real")
            save_arm(
                path, arm, str(fold), seed,
                scores=_scores(gallery, probe, level, [fold, seed]),
                validation=held | {"visible_rank1": 100, "separation": 5 / level, "pairs": 380},
                crops=(gallery, probe),
                samples=faces if synthetic else None,
                quality=dict.fromkeys(DOMAINS, quality | kept) if synthetic else None,
                histories=None if arm == "pretrained" else {"recogniser": log},
            )
            best = min(noise, key=lambda name: noise[name])
            write_json(arm_folder(path, arm, str(fold), seed).with_name("chosen.json"), {"arm": best})
    merge(path)
    return path
