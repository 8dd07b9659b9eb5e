import json

import numpy as np
import pytest
from drawings import DISC, SHARED, needs_shared, scene, write, write_class_folders
from PIL import Image, ImageOps
from sklearn.linear_model import Ridge

import lacewing
from lacewing.datasets.groups import linked, read_groups
from lacewing.datasets.loading import load_dataset
from lacewing.errors import DataError
from lacewing.fitting import suspects
from lacewing.fitting.copies import find_copies, survey
from lacewing.training.corpus import prepare

COPIES = {
    "quarter turn": lambda x: x.transpose(Image.Transpose.ROTATE_90),
    "mirrored": ImageOps.mirror,
    "smaller": lambda x: x.resize((x.width // 2, x.height // 2)),
    "squashed": lambda x: ImageOps.flip(x).resize((180, 180)),
    "turned": lambda x: x.rotate(33, Image.Resampling.BICUBIC),
    "turned on a larger canvas": lambda x: ImageOps.mirror(x).rotate(200, 3, expand=True),
}


def texture(seed):
    noise = np.random.default_rng(seed).integers(40, 256, (12, 16, 3), dtype=np.uint8)
    return Image.fromarray(noise).resize((240, 180))


@pytest.mark.parametrize("kind", COPIES)
def test_a_copy_is_found_and_nothing_else(tmp_path, kind):
    photos = [write(tmp_path / f"{seed}.jpg", texture(seed)) for seed in range(20)]
    photos += [write(tmp_path / f"c{seed}.jpg", COPIES[kind](texture(seed))) for seed in range(5)]
    assert survey(photos).copies == [(seed, 20 + seed) for seed in range(5)]


@needs_shared
def test_real_look_alikes_are_not_copies_but_their_copies_are(tmp_path):
    photos = sorted((SHARED / "data/beans/val").rglob("*.jpg"))[:90]
    for number, change in enumerate(COPIES.values()):
        photos.append(write(tmp_path / f"{number}.jpg", change(Image.open(photos[number]))))
    assert survey(photos).copies == [(number, 90 + number) for number in range(len(COPIES))]


def test_copies_are_found_among_more_photos_than_one_leaf_holds():
    framings = np.random.default_rng(0).integers(256, size=(3000, 16, 64), dtype=np.uint8)
    framings[-100:] = np.roll(framings[:100, :, ::-1], 7, axis=2)
    assert find_copies(framings, np.arange(3000)) == {(n, 2900 + n) for n in range(100)}


def test_a_fixed_cameras_photos_are_not_copies(tmp_path):
    photos = []
    for number in range(10):
        (image := texture(0)).paste("black", (20 * number, 90, 20 * number + 5, 95))
        photos.append(write(tmp_path / f"{number}.png", image))
    assert survey([*photos, photos[3]]).copies == [(3, 10)]


def test_blank_photos_are_not_copies_of_each_other(tmp_path):
    blanks = [write(tmp_path / f"{x}.png", Image.new("L", (x, 50), 4 * x)) for x in (1, 30, 60)]
    assert survey(blanks).copies == []


def test_left_out_scores_are_those_of_refitting():
    rng = np.random.default_rng(0)
    vectors, labels = rng.normal(size=(30, 5)).astype(np.float32), np.arange(30) % 3
    own, other, rivals = suspects.left_out_scores(vectors, labels)
    ridge = suspects._RIDGE * ((vectors - vectors.mean(axis=0)) ** 2).sum() / 5
    refitted = Ridge(ridge).fit(vectors[1:], np.eye(3)[labels[1:]]).predict(vectors[:1])[0]
    assert [own[0], other[0]] == pytest.approx([refitted[0], refitted[rivals[0]]], abs=1e-4)


def test_the_check_reports_each_kind_of_fault(tmp_path, command):
    data = write_class_folders(tmp_path / "data/train", range(14)).parent
    write(data / "train/square/wrong.png", scene(99, 0)[0])
    write(data / "train/<b>&/1.png", texture(1))
    write(data / "test/square/leak.jpg", COPIES["turned"](texture(1)))
    write(data / "train/square/broken.jpg", "junk")
    write(data / "train/square/.hidden.jpg", "junk")
    run = command("data", "check", data, "--out", tmp_path / "out", "--json")
    audit = json.loads(run.out)
    assert run.status == 1
    assert list(audit["unreadable"]) == [str(data / "train/square/broken.jpg")]
    assert audit["across_splits"] == audit["conflicting"]
    assert [{x["split"] for x in some} for some in audit["conflicting"]] == [{"train", "test"}]
    assert audit["rare"] == ["<b>&"]
    doubted = {first["photo"]: second["labels"] for first, second in audit["suspect"]}
    assert doubted.pop(str(data / "train/square/wrong.png")) == [DISC]
    assert set(doubted) <= {str(data / "test/square/leak.jpg")}
    page = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert "<b>&" not in page
    assert page.count("<img") >= 4


def test_a_clean_set_passes(tmp_path):
    audit = lacewing.check_data(write_class_folders(tmp_path, range(6)), quick=True)
    assert (audit.faulty, audit.suspect, any(audit.counts().values())) == (False, None, False)


def test_copies_and_plots_stay_on_one_side_of_our_split(tmp_path):
    rows = ["Photo;Plot"]
    for seed in range(40):
        write(tmp_path / f"data/{seed % 2}/{seed}.png", texture(seed))
        write(tmp_path / f"data/{seed % 2}/{seed}-copy.png", COPIES["turned"](texture(seed)))
        rows.append(f"{seed % 2}\\{seed}.PNG;plot {seed % 10}")
    dataset = load_dataset(tmp_path / "data")
    plots = read_groups(write(tmp_path / "plots.csv", "\n".join(rows)), dataset.samples)
    corpus = prepare(dataset, plots)
    train, val = (
        {int(x.path.stem.split("-")[0]) % 10 for x in y} for y in (corpus.train, corpus.val)
    )
    assert not train & val
    assert {sample.labels for sample in corpus.val} == {("0",), ("1",)}


@pytest.mark.parametrize(
    ("row", "reason"),
    [("0.png,a", "several"), ("9.png,a", "not labelled"), ("square/0.png,", "needs both")],
)
def test_a_faulty_table_of_groups_is_refused_by_row(tmp_path, row, reason):
    samples = load_dataset(write_class_folders(tmp_path / "data", range(2))).samples
    with pytest.raises(DataError, match=f"row 2: .*{reason}"):
        read_groups(write(tmp_path / "groups.csv", f"photo,visit\n{row}"), samples)


def test_pairs_link_in_chains():
    assert linked(6, [(4, 5), (1, 3), (3, 5)]) == [0, 1, 2, 1, 1, 1]
