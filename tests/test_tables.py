import gzip

import openpyxl
import pytest
from drawings import write

from lacewing import Scout
from lacewing.errors import DataError
from lacewing.knowledge.linking import link_classes
from lacewing.knowledge.placing import place_classes
from lacewing.scouting.thresholds import read_thresholds
from lacewing.tables import Layout, read_tables

LAYOUT = Layout("pests", {"pest": "", "crop": ""}, ("pest", "crop"))
PACKED = gzip.compress(b"pest,crop\naphid,rice\n")


def rows(path):
    return [row for table in read_tables(path, [LAYOUT], []) for _, row in table]


def workbook(path, *lines, **cells):
    book = openpyxl.Workbook()
    for line in lines:
        book.active.append(line)
    for place, value in cells.items():
        book.active[place] = value
    book.save(path)
    return path


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", "pest,crop,Crop\naphid,rice,tea", "two columns headed 'crop'"),
        ("t.csv", f"pest,crop\n{'a ' * 3000},rice", "row 2: its pest has over"),
        ("t.csv.gz", PACKED[:-12], "cut short"),
        ("t.csv.gz", PACKED[:10] + b"\xff" * 20, "damaged"),
        ("t.csv.gz", gzip.compress(b"pest,crop\n" + b"x" * (11 << 20), 1), "line 2 is over 10 MB"),
    ],
    ids=range(5),
)
def test_a_faulty_table_is_refused_by_name(tmp_path, name, content, message):
    with pytest.raises(DataError, match=f"{name}.*{message}"):
        rows(write(tmp_path / name, content))


def test_a_column_that_is_not_read_may_be_long_or_repeated(tmp_path):
    table = write(tmp_path / "t.csv", f"pest,note,crop,note\naphid,{'x' * 9000},rice,")
    assert rows(table) == [{"pest": "aphid", "crop": "rice"}]


def test_a_stray_cell_in_a_sheets_far_corner_is_pointed_out(tmp_path, monkeypatch):
    monkeypatch.setattr("lacewing.tables._MOST_CELLS", 1000)
    with pytest.raises(DataError, match="row 900 and column 26"):
        rows(workbook(tmp_path / "t.xlsx", ["pest", "crop"], Z900="x"))


def test_a_threshold_is_never_infinite_or_a_hundredth_of_what_its_cell_shows(tmp_path):
    scout, header = Scout(), ["name", "threshold", "unit"]

    def value(cell, unit):
        path = workbook(tmp_path / "t.xlsx", header, ["Bean rust", cell, unit])
        return read_thresholds(path, scout.model, scout.meaning)[0].value

    assert [value(5, "% of leaves"), value("0.5%", "% of leaves")] == [5, 0.5]
    assert value(0.05, "per leaf") == 0.05
    with pytest.raises(DataError, match=r"row 2: 0\.05 could be 5% or 0\.05%"):
        value(0.05, "% of leaves")
    with pytest.raises(DataError, match="row 2"):
        value("9" * 400, "total")


def test_rows_that_disagree_on_a_class_are_refused(graph, tmp_path):
    names = write(tmp_path / "names.csv", "class,name\na,greenbug\na,greenbug\na,ladybird")
    with pytest.raises(DataError, match="row 4: an earlier row"):
        link_classes(graph, ["a"], names)
    tree = write(tmp_path / "tree.csv", "name,parent,role\na,b,pest\na,b,natural enemy")
    with pytest.raises(DataError, match="row 3: an earlier row"):
        place_classes(graph, {}, ["a"], tree)


def test_a_cycle_through_the_graphs_own_tree_names_the_table(graph, tmp_path):
    tree = write(tmp_path / "tree.csv", "name,parent\na,Insecta\nInsecta,Aphididae")
    with pytest.raises(DataError, match=r"tree\.csv.*cycle"):
        place_classes(graph, {}, ["a"], tree)
