"""Lay out a registered visible and thermal manifest as a lab's raw folders, each thermal frame moved at random.

    python benchmarks/raw_thermal.py MANIFEST OUT [--palettes white-hot iron] [--seed S]

OUT/folders has no points. OUT/manifest.csv lists the same files with the moved points, OUT/test.txt the test subjects,
and OUT/gallery and OUT/probes are the same test for `fsiad match`.
"""

import shutil
from argparse import ArgumentParser
from pathlib import Path

import cv2
import numpy as np
import pandas as pd

from fsiad.data.manifest import POINTS

PALETTES = {
    "white-hot": lambda levels: levels,
    "black-hot": lambda levels: 255 - levels,
    "iron": lambda levels: cv2.applyColorMap(levels, cv2.COLORMAP_INFERNO),
    "rainbow": lambda levels: cv2.applyColorMap(levels, cv2.COLORMAP_JET),
}


def random_move(rng: np.random.Generator, side: int) -> np.ndarray:
    """Up to 20 degrees, a zoom from 0.7 to 1.3, and a shift of up to 15% of the side."""
    matrix = cv2.getRotationMatrix2D((side / 2, side / 2), rng.uniform(-20, 20), rng.uniform(0.7, 1.3))
    matrix[:, 2] += rng.uniform(-0.15, 0.15, 2) * side
    return matrix


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--palettes", nargs="+", choices=PALETTES, default=["white-hot", "iron"])
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    rng = np.random.default_rng(options.seed)
    table = pd.read_csv(options.manifest, dtype={"subject": str})
    for i, row in table.iterrows():
        source = options.manifest.parent / row.path
        name = Path(row.subject, source.name)
        path = Path("folders", "vis" if row.domain == "vis" else "thermal", name)
        copy(source, options.out / path)
        if row.domain != "vis":
            levels = cv2.imread(str(source), cv2.IMREAD_GRAYSCALE)
            matrix = random_move(rng, len(levels))
            moved = cv2.warpAffine(levels, matrix, levels.shape[::-1], borderMode=cv2.BORDER_REPLICATE)
            cv2.imwrite(str(options.out / path), PALETTES[rng.choice(options.palettes)](moved))
            points = row[POINTS].to_numpy(float).reshape(5, 2)
            table.loc[i, POINTS] = (points @ matrix[:, :2].T + matrix[:, 2]).ravel().round(2)
        table.loc[i, "path"] = path.as_posix()
        if row.split != "train":
            copy(options.out / path, options.out / {"gallery": "gallery", "probe": "probes"}[row.split] / name)
    table.to_csv(options.out / "manifest.csv", index=False)
    (options.out / "test.txt").write_text("\n".join(table.subject[table.split == "gallery"]))
