"""Promises that span the package, each of which some similar tool has broken."""

import ast
import os
import pickle
import re
import socket
from pathlib import Path

import numpy as np
import pytest
from drawings import scene, write
from PIL import Image, ImageDraw

import lacewing
from lacewing.datasets.loading import load_dataset
from lacewing.photos.reader import read_photo
from lacewing.photos.tiles import window_pixels
from lacewing.runtime.sessions import onnx_runtime
from lacewing.training.corpus import prepare
from lacewing.training.recipe import Recipe
from lacewing.training.views import Views

T = Image.Transpose
AS_STORED = [T.FLIP_LEFT_RIGHT, T.ROTATE_180, T.FLIP_TOP_BOTTOM, T.TRANSPOSE]
AS_STORED += [T.ROTATE_90, T.TRANSVERSE, T.ROTATE_270]
RECIPE = Recipe(size=112)
LABELS = {
    "txt": "0 0.2 0.25 0.2 0.3",
    "xml": "<annotation><object><name>bug</name><bndbox><xmin>20</xmin><ymin>10</ymin>"
    "<xmax>60</xmax><ymax>40</ymax></bndbox></object></annotation>",
}


def as_scouted(path):
    photo = read_photo(path)
    (window,) = RECIPE.preprocessing.windows((photo.width, photo.height))
    return window_pixels(photo, window, RECIPE.size)


@pytest.mark.parametrize("suffix", LABELS)
@pytest.mark.parametrize("orientation", range(1, 9))
def test_training_and_scouting_see_the_same_pixels_under_a_label(tmp_path, orientation, suffix):
    image, exif = Image.new("RGB", (200, 100)), Image.Exif()
    ImageDraw.Draw(image).rectangle((20, 10, 59, 39), fill="white")
    exif[0x0112] = orientation
    stored = image.transpose(AS_STORED[orientation - 2]) if orientation > 1 else image
    for split in ("train", "val"):
        write(tmp_path / split / f"a.{suffix}", LABELS[suffix])
    stored.save(tmp_path / "train/a.jpg", exif=exif)
    write(tmp_path / "val/a.jpg", scene(0, 0)[0])
    pixels, truth = Views(prepare(load_dataset(tmp_path)), RECIPE)[0]
    assert np.array_equal(pixels, as_scouted(tmp_path / "train/a.jpg"))
    x1, y1, x2, y2 = (truth.boxes[0] * RECIPE.size).round().astype(int)
    assert pixels[y1:y2, x1:x2].mean() > 230


@pytest.mark.parametrize("upright", [False, True])
def test_both_ends_of_a_long_photo_are_seen(tmp_path, upright):
    pixels = np.zeros((60, 900, 3), np.uint8)
    pixels[:, :30, 0] = pixels[:, -30:, 2] = 255
    image = Image.fromarray(pixels.swapaxes(0, 1) if upright else pixels)
    seen = as_scouted(write(tmp_path / "a.png", image))
    assert [seen[0, 0].tolist(), seen[-1, -1].tolist()] == [[255, 0, 0], [0, 0, 255]]


@pytest.fixture(scope="module")
def source():
    """Each node of the package's code, with its file and line."""
    return [
        (f"{path.name}:{node.lineno}", node)
        for path in Path(lacewing.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call | ast.Import | ast.ImportFrom)
    ]


def opens_text(call):
    method = getattr(call.func, "attr", None)
    given = [ast.unparse(x).strip("'") for x in call.args]
    modes = [x for x in given if re.fullmatch(r"[rwax][bt+]*", x)]
    # A library's own, such as Image.open, takes a file before any mode.
    opens = ast.unparse(call.func) == "open" or (method == "open" and given[:1] == modes[:1])
    return method in {"read_text", "write_text"} or (opens and "b" not in "".join(modes))


def test_every_text_file_is_opened_with_a_stated_encoding(source):
    calls = [(place, x) for place, x in source if isinstance(x, ast.Call) and opens_text(x)]
    assert calls
    assert [place for place, call in calls if "utf-8" not in ast.unparse(call)] == []


def test_nothing_is_unpickled(source):
    imports = [(place, x) for place, x in source if not isinstance(x, ast.Call)]
    assert [place for place, node in imports if "pickle" in ast.unparse(node)] == []
    loads = [
        place
        for place, node in source
        if isinstance(node, ast.Call) and getattr(node.func, "attr", None) == "load"
        if ast.unparse(node.func) in {"torch.load", "joblib.load"}
        or "pickle=True" in ast.unparse(node)
    ]
    assert loads == []


def test_the_runtimes_telemetry_is_turned_off(monkeypatch):
    monkeypatch.setenv("ORT_DISABLE_TELEMETRY", "0")
    onnx_runtime()
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"


def test_after_first_use_scouting_reaches_no_network_and_keeps_no_pixels(tmp_path, monkeypatch):
    photo, asked = write(tmp_path / "a.png", scene(0, 0)[0]), []
    lacewing.Scout().look(photo)

    def refuse(*arguments):
        asked.append(arguments)
        raise OSError

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)
    (report,) = lacewing.Scout(min_presence=0).run(photo)
    assert (report.error, asked) == (None, [])
    assert report.findings
    assert not any(module in pickle.dumps(report) for module in (b"PIL.", b"numpy"))
