import json
import os
from pathlib import Path

import pytest
from drawings import write
from mutations import ALIAS_BOMB
from PIL import Image

from lacewing.datasets.groups import read_groups
from lacewing.datasets.loading import load_collection, load_dataset
from lacewing.errors import DataError

BOX = "0 0.5 0.5 0.2 0.4"
VOC = (
    "<annotation{}><object><name>bug</name><bndbox><xmin>2</xmin><ymin>3</ymin><xmax>9</xmax>"
    "<ymax>8</ymax></bndbox></object></annotation>"
)


def coco(photo="a.png", names=("bug",), **changes):
    categories = [{"id": 1, "name": name} for name in names]
    annotation = {"image_id": 1, "category_id": 1, "bbox": [2, 3, 9, 8]} | changes
    images = [{"id": 1, "file_name": photo}]
    return json.dumps({"images": images, "annotations": [annotation], "categories": categories})


def labelme(points):
    return json.dumps({"shapes": [{"label": "bug", "points": points}]})


def load(root, files):
    write(root / "a.png", Image.new("RGB", (40, 20)))
    for name, content in files.items():
        write(root / name, content)
    return load_dataset(root)


def summary(dataset):
    return {split: [x.labels for x in samples] for split, samples in dataset.splits.items()}


REFUSED = [
    ("x.json", coco(names="ab"), "the same id"),
    ("x.json", coco(names=[["bug"]]), r"categories\.0\.name"),
    ("x.json", coco(names=["a\0b"]), "not text"),
    ("x.json", coco(bbox=[1, 1, 1e308, 1e308]), "too large"),
    ("x.json", coco(bbox=[1, 1, 10**400, 1]), "bbox"),
    ("x.json", coco(bbox=[0.1, 0.2, 0.5, 0.5]), "fractions"),
    ("a.json", labelme([[1, 1, 0], [9, 1, 0], [9, 9, 0], [1, 9, 0]]), "points"),
    ("a.xml", f"<set>{VOC.format('')}</set>", "should start with <annotation>"),
    ("data.yaml", "names: {0: a, 0: b}", "line 1 repeats '0'"),
    ("data.yaml", "names: {0: a, 00: b}", "the same id"),
    ("data.yaml", f"names: {{? {'9' * 5000} : a}}", "must be a list"),
    ("data.yaml", 'names: ["\\ud800"]', "not text"),
    ("data.yaml", 'names: ["\\UFFFFFFFF"]', "not valid YAML"),
    ("data.yaml", f"names: [a]\ntrain: {ALIAS_BOMB}", "aliases"),
    ("data.yaml", f"names: {'[' * 600}{']' * 600}", "too deeply"),
]


@pytest.mark.parametrize(("name", "content", "message"), REFUSED, ids=[x[2] for x in REFUSED])
def test_what_cannot_be_read_rightly_is_refused(tmp_path, name, content, message):
    with pytest.raises(DataError, match=f"{name}.*{message}"):
        load(tmp_path, {name: content, **({"a.txt": BOX} if name == "data.yaml" else {})})


@pytest.mark.parametrize(
    "files",
    [
        {"x.json": coco(image_id=1.0, category_id="1")},
        {"x.json": coco(iscrowd="0")},
        {"a.xml": VOC.format(' xmlns="urn:labels"')},
        {"a.xml": VOC.format('\n verified="yes"')},
        {"a.txt": BOX, "data.yaml": "own: &own [' bug ']\nnames: *own"},
        {"a.txt": BOX, "data.yaml": f"names: [bug]\ntrain: {'x' * 300}"},
        {"a.txt": BOX, "data.YAML": "names: [bug]"},
        {"a.txt": BOX, "Classes.TXT": "bug"},
        {"a.txt": "gsd:0.1\r2 1 9 2 8 9 1 8 bug 0\r"},
    ],
    ids=[
        "float id",
        "quoted flag",
        "namespace",
        "wrapped tag",
        "alias",
        "long path",
        "YAML",
        "TXT",
        "CR",
    ],
)
def test_an_unusual_spelling_loses_no_object(tmp_path, files):
    assert summary(load(tmp_path, files)) == {"all": [("bug",)]}


def test_accents_match_however_a_system_spells_them(tmp_path):
    write(tmp_path / "e\u0301.png", Image.new("RGB", (40, 20)))
    dataset = load(tmp_path, {"x.json": coco("\xe9.png")})
    assert read_groups(write(tmp_path / "t.csv", "photo,plot\n\xe9.png,1"), dataset.samples)
    yolo = load(tmp_path / "yolo", {"a.txt": BOX, "classes.txt": "e\u0301"})
    assert yolo.classes == ("\xe9",)


@pytest.mark.parametrize(
    "files",
    [
        {"train.json": coco(), "val.json": coco()},
        {"a.xml": VOC.format(""), "Main/train.txt": "a", "Main/val.txt": "a"},
        {"classes.txt": "bug", "train.txt": "a.png 0\na.png 0", "test.txt": "a.png 0"},
    ],
    ids=["coco", "voc", "lists"],
)
def test_a_photo_in_two_splits_is_trained_on_and_reported(tmp_path, files):
    dataset = load(tmp_path, files)
    assert summary(dataset) == {"train": [("bug",)]}
    assert any("two splits" in note for note in dataset.notes)


def test_a_file_of_all_the_labels_takes_no_photo_from_its_split(tmp_path):
    dataset = load(tmp_path, {"train.json": coco(), "trainval.json": coco()})
    assert summary(dataset) == {"train": [("bug",)]}


def test_names_that_differ_only_in_how_they_were_typed_are_pointed_out(tmp_path):
    dataset = load(tmp_path, {"a.txt": f"{BOX}\n1 .5 .5 .1 .1", "classes.txt": "aphid\nAphid."})
    assert "'Aphid.' and 'aphid'" in dataset.notes[-1]


def test_a_plot_is_one_group_however_its_number_is_written(tmp_path):
    samples = load(tmp_path, {"x/b.png": "", "x/c.png": ""}).samples
    table = write(tmp_path / "t.csv", "photo,plot\nb.png,1.0\nc.png,\uff11")
    assert set(read_groups(table, samples).values()) == {"1"}


def test_a_list_cannot_give_a_photo_two_classes(tmp_path):
    with pytest.raises(DataError, match=r"train\.txt calls a\.png 'y'"):
        load(tmp_path, {"classes.txt": "x\ny", "train.txt": "a.png 0\na.png 1"})


def test_a_label_file_that_is_cut_short_is_named(tmp_path):
    with pytest.raises(DataError, match=r"train\.json"):
        load(tmp_path, {"train.json": coco()[:60]})
    assert "train.json" in load(tmp_path, {"val.json": coco()}).notes[0]


def test_a_rotated_box_far_larger_than_the_photo_is_left_out(tmp_path):
    dataset = load(tmp_path, {"a.txt": "2 1 9 2 8 9000 1 8 bug 0"})
    assert summary(dataset) == {"all": [()]}
    assert "a.txt, line 1" in dataset.notes[0]


def test_a_label_file_that_cannot_be_opened_is_named(tmp_path, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Path, "read_bytes", refuse)
    with pytest.raises(DataError, match=r"x\.json: Permission denied"):
        load(tmp_path, {"x.json": coco()})


@pytest.mark.parametrize(
    ("sources", "message"),
    [
        ("{name: set}, {name: set/}", "twice"),
        ("{name: ''}", "at least 1"),
        (f"{{name: {'x' * 300}}}", "does not exist"),
        ("{name: set, labels: {x: ''}}", "no name"),
    ],
    ids=range(4),
)
def test_a_faulty_sources_file_is_named(tmp_path, sources, message):
    write(tmp_path / "set/x/a.png")
    with pytest.raises(DataError, match=rf"s\.yaml.*{message}"):
        load_collection(tmp_path, write(tmp_path / "s.yaml", f"sources: [{sources}]"))


def test_a_wrapped_folder_is_walked_once(tmp_path, monkeypatch):
    write(tmp_path / "unzipped/aphid/a.png")
    write(tmp_path / "unzipped/mite/b.png")
    listed, listdir = [], os.listdir
    monkeypatch.setattr(os, "listdir", lambda path: listed.append(Path(path).name) or listdir(path))
    assert summary(load_dataset(tmp_path)) == {"all": [("aphid",), ("mite",)]}
    assert listed.count("aphid") == 1
