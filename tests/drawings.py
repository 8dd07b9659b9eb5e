"""Synthetic labelled photos: red discs and blue squares on a mottled green ground."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw

from lacewing.geometry.boxes import WHOLE_PHOTO
from lacewing.geometry.rotated import corners_of
from lacewing.photos.tiles import stretched

SHARED = Path(__file__).parents[2] / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the photos in ../shared are absent")

DISC, SQUARE = "Röd skiva", "=[b]<i>square"
SIZE = (200, 160)


def ground(rng):
    return Image.fromarray(rng.normal((70, 130, 60), 12, (8, 10, 3)).astype(np.uint8)).resize(SIZE)


def scene(seed, kind):
    """A photo of one shape (0 a disc, 1 a square), and its box in pixels."""
    rng = np.random.default_rng([seed, kind])
    image, side = ground(rng), int(rng.integers(55, 90))
    x, y = (int(rng.integers(0, length - side)) for length in SIZE)
    box = (x, y, x + side, y + side)
    pen = ImageDraw.Draw(image)
    (pen.rectangle if kind else pen.ellipse)(box, fill="#2030d0" if kind else "#d02020")
    return image, box


def stranger(seed):
    """Black and white stripes, which look like neither shape."""
    stripes = (np.arange(SIZE[0]) // (6 + seed) % 2 * 255).astype(np.uint8)
    return Image.fromarray(np.tile(stripes, (SIZE[1], 1)))


def network_input(image, size):
    return np.asarray(stretched(image, WHOLE_PHOTO[0], (size, size)))


def write(path, content=""):
    """Write text, bytes or a picture, making the folders above it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, Image.Image):
        content.save(path)
    else:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def write_class_folders(root, seeds):
    for kind, name in enumerate((DISC, "square")):
        for seed in seeds:
            write(root / name / f"{seed}.png", scene(seed, kind)[0])
    return root


def write_yolo(root, splits):
    for split, seeds in splits.items():
        for seed in seeds:
            image, (x1, y1, x2, y2) = scene(seed, seed % 2)
            values = np.array([(x1 + x2) / 2, (y1 + y2) / 2, x2 - x1, y2 - y1]) / (SIZE * 2)
            write(root / split / "images" / f"{seed}.png", image)
            line = " ".join(map(str, [seed % 2, *values]))
            write(root / split / "labels" / f"{seed}.txt", line)
    paths = "train: /content/export/train/images\nval: ../valid/images\n"
    write(root / "data.yaml", f"{paths}names: ['{DISC}', '{SQUARE}']\n")
    return root


def bar(seed):
    """A photo of a long red bar at any angle, and its corners in pixels."""
    rng = np.random.default_rng(seed)
    image, centre = ground(rng), rng.uniform((60, 55), (140, 105), (1, 2))
    corners = corners_of(centre, rng.uniform((70, 18), (100, 26), (1, 2)), rng.uniform(-2, 2, 1))[0]
    ImageDraw.Draw(image).polygon(corners.ravel().tolist(), fill="#d02020")
    return image, corners


def trap(seed, side=640, count=60):
    """A yellow card with dark specks of 12 pixels, some of which touch, and their boxes."""
    rng = np.random.default_rng(seed)
    image = Image.fromarray(rng.normal((220, 200, 60), 8, (9, 9, 3)).astype(np.uint8)).resize(
        (side, side)
    )
    cells = rng.permutation((side // 40) ** 2)[: count - count // 5]
    corners = np.stack(divmod(cells, side // 40), axis=1) * 40 + rng.integers(
        0, 14, (len(cells), 2)
    )
    corners = np.vstack([corners, corners[: count // 5] + np.array([12, 0])])
    boxes = np.hstack([corners, corners + 12])
    for x1, y1, x2, y2 in boxes.tolist():
        ImageDraw.Draw(image).ellipse((x1, y1, x2 - 1, y2 - 1), fill="#302010")
    return image, boxes


def write_points(root, split, name, image, shapes):
    """One photo and its YOLO file, from boxes (4,) or corners (4, 2) in pixels."""
    lines = []
    for shape in np.asarray(shapes, dtype=float):
        points = shape.reshape(-1, 2) / image.size
        points = (
            np.array([points.mean(axis=0), points[1] - points[0]]) if len(points) == 2 else points
        )
        lines.append(" ".join(map(str, [0, *points.ravel()])))
    write(root / split / "labels" / f"{name}.txt", "\n".join(lines))
    write(root / "data.yaml", "names: [thing]")
    return write(root / split / "images" / f"{name}.png", image)
