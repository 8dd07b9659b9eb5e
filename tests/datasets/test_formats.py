import json
from collections import Counter

import numpy as np
import pytest
from drawings import SHARED, needs_shared, write
from PIL import Image, ImageDraw
from pycocotools.coco import COCO

import lacewing
from lacewing.datasets.loading import load_dataset
from lacewing.datasets.writing import FORMATS
from lacewing.errors import DataError, OutputError
from lacewing.geometry.rotated import corners_of, measures, paired_overlap
from lacewing.photos.reader import read_photo

NAMES = ["Röd-lus", "<b>&'\"x"]
TILTED = corners_of(np.array([[90.0, 50]]), np.array([[80.0, 20]]), np.radians([-25]))[0]


def samples(dataset):
    return {(split, s.path.stem): s for split, some in dataset.splits.items() for s in some}


def source(root, *, rotated):
    shape = " ".join(map(str, (TILTED / (200, 100)).ravel())) if rotated else "0.5 0.4 0.2 0.6"
    for name, label in {
        "train/a": f"1 {shape}",
        "train/empty": "",
        "val/b.v2": f"0 {shape}",
    }.items():
        write(root / f"images/{name}.png", Image.new("RGB", (200, 100)))
        write(root / f"labels/{name}.txt", label)
    write(root / "classes.txt", "\n".join(NAMES))
    return root


@pytest.mark.parametrize("rotated", [False, True])
@pytest.mark.parametrize("name", FORMATS)
def test_every_format_comes_back_as_it_was_written(tmp_path, name, rotated):
    data = source(tmp_path / "data", rotated=rotated)
    done = lacewing.convert(data, tmp_path / "out", name)
    again = load_dataset(tmp_path / "out")
    before, after = samples(load_dataset(data)), samples(again)
    assert (set(after), again.notes) == (set(before), ())
    assert bool(done.notes) == (rotated and not FORMATS[name].rotated)
    for key, sample in before.items():
        assert after[key].labels == sample.labels
        assert after[key].boxes == pytest.approx(sample.boxes, abs=0.006)
        assert (after[key].corners is not None) == (rotated and FORMATS[name].rotated)
        if after[key].corners is not None:
            assert (paired_overlap(after[key].corners, sample.corners) > 0.99).all()


def test_pycocotools_opens_what_is_written(tmp_path, command):
    data = source(tmp_path / "data", rotated=False)
    assert command("data", "convert", data, "--to", "COCO", "--out", tmp_path / "out").status == 0
    index = COCO(tmp_path / "out/annotations/instances_train.json")
    assert index.anns[1]["bbox"] == [80, 10, 40, 60]
    assert index.cats[index.anns[1]["category_id"]]["name"] == NAMES[1]
    assert list(load_dataset(tmp_path / "out/annotations/instances_val.json").splits) == ["val"]


def test_corrected_labels_are_never_overwritten(tmp_path):
    data = source(tmp_path / "data", rotated=False)
    for _ in range(2):
        lacewing.convert(data, tmp_path / "out", "yolo", overwrite=True)
    write(tmp_path / "out/labels/train/a.txt", "0 0.1 0.1 0.1 0.1")
    with pytest.raises(OutputError, match=r"changed since, such as labels/train/a\.txt"):
        lacewing.convert(data, tmp_path / "out", "yolo", overwrite=True)


def test_polygons_become_rotated_boxes_on_request(tmp_path):
    data = source(tmp_path, rotated=False)
    polygon = np.vstack([TILTED, (TILTED[0] + TILTED.mean(axis=0)) / 2]) / (200, 100)
    write(data / "labels/train/a.txt", "0 " + " ".join(map(str, polygon.ravel())))
    assert load_dataset(data).splits["train"][0].corners is None
    _, sides, angles = measures(
        load_dataset(data, rotated=True).splits["train"][0].corners * (200, 100)
    )
    assert [*sides[0], np.degrees(angles[0])] == pytest.approx([80, 20, -25], abs=0.01)


def voc(*boxes, size=(200, 100), name="a.jpg", head=""):
    objects = "".join(
        "<object><name>bug</name><bndbox><xmin>{}</xmin><ymin>{}</ymin><xmax>{}</xmax><ymax>{}</ymax>"
        "</bndbox></object>".format(*box)
        for box in boxes
    )
    stated = "<size><width>{}</width><height>{}</height></size>".format(*size)
    return f"{head}<annotation><filename>{name}</filename>{stated}{objects}</annotation>"


@pytest.fixture
def folder(tmp_path):
    write(tmp_path / "data/a.jpg", Image.new("RGB", (200, 100)))
    return tmp_path / "data"


def test_faults_are_repaired_and_reported_by_file(folder):
    boxes = [
        (150, 10, 260, 50),
        (5, 5, 5, 50),
        (300, 10, 320, 50),
        (60, 40, 20, 10),
        (60, 40, 20, 10),
    ]
    write(folder / "a.xml", voc(*boxes))
    write(folder / "gone.xml", voc(name="gone.jpg"))
    write(folder / "b.jpg", Image.new("RGB", (9, 9)))
    dataset = load_dataset(folder)
    assert dataset.splits["all"][0].boxes == pytest.approx(
        np.array([[0.75, 0.1, 1, 0.5], [0.1, 0.1, 0.3, 0.4]])
    )
    for what, where in {
        "clipped": "object 1",
        "no area": "object 2",
        "outside": "object 3",
        "twice": "object 5",
        "no photo": "gone.xml",
        "no labels": "b.jpg",
    }.items():
        assert any(what in note and where in note for note in dataset.notes), what


@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
def test_labels_made_on_the_stored_pixels_are_turned_with_the_photo(folder, orientation):
    image, exif = Image.new("RGB", (200, 100)), Image.Exif()
    ImageDraw.Draw(image).rectangle((20, 10, 59, 39), fill="white")
    exif[0x0112] = orientation
    image.save(folder / "a.jpg", exif=exif)
    write(folder / "a.xml", voc((20, 10, 60, 40)))
    box = load_dataset(folder).splits["all"][0].boxes[0] * (100, 200, 100, 200)
    assert np.asarray(read_photo(folder / "a.jpg").image.crop(tuple(box.round()))).mean() > 240


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.xml", voc(head='<!DOCTYPE a [<!ENTITY x SYSTEM "a.jpg">]>'), "entities"),
        ("a.xml", voc(name="../../outside.jpg"), "lies outside"),
        ("a.xml", voc((1, 1, 5, "5,5")), "object 1: expected numbers"),
        ("a.xml", voc((1, 1, 5, "nan")), "missing"),
        ("a.xml", voc(size=(100, 100)), "cropped or turned"),
        ("a.xml", "<annotation><object>", "not valid XML"),
        ("a.xml", "<annotations><track/></annotations>", "CVAT for images"),
        ("a.json", '{"shapes": [{"label": "x"}]}', "not laid out"),
        ("a.json", '{"shapes": [', "not valid JSON"),
        (
            "a.json",
            json.dumps({"images": [{"id": 1, "file_name": "..\\..\\a.jpg"}], "categories": []}),
            "lies outside",
        ),
        ("a.txt", "1 1 5 1 5 5 1 5 bug 0\n1 2 3", "line 2"),
    ],
)
def test_a_bad_file_is_refused_by_name(folder, name, content, message):
    write(folder / name, content)
    with pytest.raises(DataError, match=f"{name}.*{message}"):
        load_dataset(folder)


@needs_shared
@pytest.mark.parametrize(
    ("name", "photos", "label", "count", "rotated"),
    [
        ("coco1.0", 4, "strawberry", 17, False),
        ("cvat1.1", 4, "ellipse", 2, False),
        ("voc1.1", 4, "strawberry", 17, False),
        ("yolo1.1", 4, "strawberry", 17, False),
        ("voc-rice", 6, "Rice_Blast", 4, False),
        ("labelme", 3, "person", 6, False),
        ("rolabelimg", 2, "dog", 4, True),
        ("dota", 1, "large-vehicle", 50, True),
    ],
)
def test_real_exports_load_as_they_are(name, photos, label, count, rotated):
    found = list(samples(load_dataset(SHARED / "files/labels" / name)).values())
    assert len(found) == photos
    assert Counter(x for sample in found for x in sample.labels)[label] == count
    assert (found[0].corners is not None) == rotated
