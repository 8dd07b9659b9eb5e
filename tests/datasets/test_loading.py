from pathlib import Path

import pytest
from drawings import write
from hypothesis import given
from hypothesis import strategies as st

from lacewing.datasets.loading import load_collection, load_dataset
from lacewing.datasets.samples import Sample
from lacewing.datasets.splits import hold_out
from lacewing.errors import DataError

BOX = "0 0.5 0.5 0.2 0.4\n"


def build(root, files):
    for name, content in files.items():
        write(root / name, content)
    return root


def summary(dataset):
    return {
        split: [(sample.path.stem, *sample.labels) for sample in samples]
        for split, samples in dataset.splits.items()
    }


def one_photo(root, label, names="[aphid, mite]"):
    files = {"images/a.jpg": "", "labels/a.txt": label, "data.yaml": f"names: {names}"}
    return load_dataset(build(root, files))


@pytest.mark.parametrize(
    ("train", "val", "settings"),
    [
        ("train/{}", "valid/{}", "train: ../train/images\nval: ../valid/images"),
        ("train/{}", "valid/{}", "train: /content/x/train/images\nval: /content/x/val/images"),
        (
            "{}/train",
            "{}/val",
            "path: D:\\sets\ntrain: D:\\sets\\images\\train\nvalid: images\\val",
        ),
        ("{}/train", "{}/val", "train: /gone/train/images\nval: /gone/val/images"),
        ("{}/2023", "{}/2024", "path: /gone\ntrain: [images/2023]\nval: images/2024\ntest:"),
        ("Train/{}", "Validation/{}", ""),
        ("{}", "{}", "train: first.txt\nval: /gone/second.txt"),
    ],
)
def test_exports_from_other_machines(tmp_path, train, val, settings):
    files = {"data.yaml": f"{settings}\nnames: [aphid]", "README.txt": "Exported", "plot.png": ""}
    for folder, stem, listing in ((train, "a", "first.txt"), (val, "b", "second.txt")):
        photo = f"{folder.format('images')}/{stem}.jpg"
        files |= {photo: "", f"{folder.format('labels')}/{stem}.txt": BOX, listing: f"./{photo}"}
    build(tmp_path / "unzipped", files)
    for data in (tmp_path, tmp_path / "unzipped", tmp_path / "unzipped/data.yaml"):
        assert summary(load_dataset(data)) == {"train": [("a", "aphid")], "val": [("b", "aphid")]}


def test_labels_beside_their_photos_with_a_class_list(tmp_path):
    files = {"a.jpg": "", "a.txt": BOX, "b.jpg": "", "classes.txt": "\ufeffbladlöss\r\n"}
    dataset = load_dataset(build(tmp_path, files))
    assert summary(dataset) == {"all": [("a", "bladlöss"), ("b",)]}
    assert "b.jpg" in dataset.notes[0]


@pytest.mark.parametrize(
    ("names", "ids", "expected"),
    [
        ("[a, b]", [0, 1], "ab"),
        ("[a, b]", [1], "b"),
        ("[a, b]", [1, 2], "ab"),
        ("{1: a, 7: b}", [7, 1], "ba"),
        ("[no, 01]", [0, 1], ["no", "01"]),
    ],
)
def test_class_ids_and_names(tmp_path, names, ids, expected):
    dataset = one_photo(tmp_path, "".join(f"{i} .5 .5 .1 .1\n" for i in ids), names)
    assert dataset.splits["all"][0].labels == tuple(expected)


@pytest.mark.parametrize(
    "label", [BOX, "\ufeff0.0\t.5  5e-1 0.2 0.4 \r\n\r\n", "0 0.4 0.3 0.6 0.3 0.5 0.7"]
)
def test_spellings_of_one_box(tmp_path, label):
    boxes = one_photo(tmp_path, label).splits["all"][0].boxes
    assert boxes.tolist() == [pytest.approx([0.4, 0.3, 0.6, 0.7])]


def test_overhanging_boxes_are_clipped_and_flat_ones_reported(tmp_path):
    dataset = one_photo(tmp_path, "0 1 0.5 0.5 0.5\n1 0.5 0.5 0 0.2")
    assert dataset.splits["all"][0].boxes.tolist() == [[0.75, 0.25, 1, 0.75]]
    assert "a.txt, line 2" in dataset.notes[1]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("0 0.5 0.5 0.2", "found 4 values"),
        ("0 0,5 0,5 0,2 0,2", "decimal points"),
        ("aphid 0.5 0.5 0.2 0.2", "expected numbers"),
        ("0 120 80 40 40", "fractions"),
        ("0 nan 0.5 0.2 0.2", "fractions"),
        ("0 0.5 0.5 -0.2 0.2", "negative"),
        ("0.5 0.5 0.5 0.2 0.2", "whole number"),
        ("9 0.5 0.5 0.2 0.2", "no name for class 9"),
    ],
)
def test_a_bad_label_names_its_file_and_line(tmp_path, line, message):
    with pytest.raises(DataError, match=rf"a\.txt, line 3: .*{message}"):
        one_photo(tmp_path, f"{BOX}\n{line}")


def test_class_folders(tmp_path):
    files = ["train/Äpple/a.jpg", "train/Äpple/plot 2/b.jpg", "valid/x/c.jpg", "valid/x/notes.txt"]
    dataset = load_dataset(build(tmp_path, dict.fromkeys([*files, "train/stray.jpg"], "")))
    assert summary(dataset) == {"train": [("a", "Äpple"), ("b", "Äpple")], "val": [("c", "x")]}
    assert "stray.jpg" in dataset.notes[0]
    assert list(load_dataset(tmp_path / "valid").splits) == ["all"]


def test_a_lone_class_with_folders_inside_keeps_its_name(tmp_path):
    dataset = load_dataset(build(tmp_path, {"aphid/plot 1/a.jpg": "", "aphid/b.jpg": ""}))
    assert summary(dataset) == {"all": [("b", "aphid"), ("a", "aphid")]}


@pytest.mark.parametrize(
    "files",
    [["a.jpg"], ["images/a.jpg", "annotations/a.json"], ["train/images/a.jpg", "val/images/b.jpg"]],
)
def test_photos_without_usable_labels_are_not_taken_for_a_class(tmp_path, files):
    with pytest.raises(DataError, match="YOLO"):
        load_dataset(build(tmp_path, dict.fromkeys(files, "")))


def test_a_sources_file_renames_and_must_cover_every_label(tmp_path):
    build(
        tmp_path, {"beans/ok/a.jpg": "", "s.yaml": "sources: [{name: beans, labels: {ok: Bean}}]"}
    )
    assert summary(load_collection(tmp_path, tmp_path / "s.yaml")) == {"all": [("a", "Bean")]}
    write(tmp_path / "beans/rust/b.jpg")
    with pytest.raises(DataError, match="lack 'rust'"):
        load_collection(tmp_path, tmp_path / "s.yaml")


@given(st.lists(st.tuples(st.integers(0, 30), st.sets(st.sampled_from("abcd"))), max_size=60))
def test_holding_out_keeps_copies_together_and_every_class_in_training(rows):
    samples = [Sample(Path(str(photo)), tuple(labels)) for photo, labels in rows]
    train, val = hold_out(samples, lambda sample: sample.path)
    assert len(train) + len(val) == len(samples)
    assert not {sample.path for sample in train} & {sample.path for sample in val}
    assert {x for s in train for x in s.labels} == {x for s in samples for x in s.labels}
