import pytest
from drawings import scene, write

from lacewing.datasets.loading import load_dataset
from lacewing.errors import DataError


def listed(root):
    splits = load_dataset(root).splits.items()
    return {split: [(x.path.name, *x.labels) for x in samples] for split, samples in splits}


@pytest.fixture
def ip102(tmp_path):
    write(tmp_path / "classes.txt", "1  rice leaf roller \t\t\r\n2 weevil\t\r\n3  weevil\r\n")
    for number in range(4):
        write(tmp_path / f"ip102_v1.1/images/0000{number}.jpg", scene(number, 0)[0])
    write(tmp_path / "ip102_v1.1/train.txt", "00000.jpg 0\n00001.jpg 2\n\n")
    write(tmp_path / "ip102_v1.1/val.txt", "00002.jpg 1\n")
    write(tmp_path / "ip102_v1.1/test.txt", "00003.jpg 0\n00009.jpg 0")
    return tmp_path


@pytest.mark.parametrize("inner", ["", "ip102_v1.1"])
def test_ip102_numbers_its_photos_from_0_and_its_names_from_1(ip102, inner):
    assert listed(ip102 / inner) == {
        "train": [("00000.jpg", "rice leaf roller"), ("00001.jpg", "weevil (3)")],
        "val": [("00002.jpg", "weevil (2)")],
        "test": [("00003.jpg", "rice leaf roller")],
    }
    assert "00009.jpg" in load_dataset(ip102 / inner).notes[0]


@pytest.mark.parametrize("line", ["00001.jpg 3", "00001.jpg", "../../../x.jpg 0"])
def test_a_faulty_list_is_refused(ip102, line):
    write(ip102 / "ip102_v1.1/train.txt", f"00000.jpg 0\n{line}")
    with pytest.raises(DataError, match=r"train\.txt"):
        load_dataset(ip102)


def test_cpb_is_read_by_its_headings_and_only_its_full_lists(tmp_path):
    for name in "abc":
        write(tmp_path / f"CPB/{name}.jpg", scene(0, 0)[0])
    write(tmp_path / "CPB/pests_train_original.csv", "images,Mite,Negative\na.jpg,1,0\nb.jpg,0,1")
    write(tmp_path / "CPB/pests_train_no_blured_manual.csv", "images,Mite,Negative\na.jpg,1,0")
    table = write(tmp_path / "CPB/pests_validation_original.csv", "images;Negative;Mite\nc.jpg;0;1")
    assert listed(tmp_path) == {
        "train": [("a.jpg", "Mite"), ("b.jpg", "Negative")],
        "val": [("c.jpg", "Mite")],
    }
    write(table, "images,Mite,Negative\nc.jpg,1,1")
    with pytest.raises(DataError, match="row 2"):
        load_dataset(tmp_path)
