import numpy as np
import pytest
from drawings import write

import lacewing
from lacewing.datasets.loading import load_collection
from lacewing.errors import DataError
from lacewing.knowledge.forks import Forks
from lacewing.knowledge.placing import place_classes
from lacewing.knowledge.taxonomy import Taxon, Taxonomy


def test_paths_allow_missing_ranks_and_classes_with_no_entry():
    tree = Taxonomy(["aphid", "mine"], {"Insecta": Taxon(), "aphid": Taxon(parent="Insecta")})
    assert (tree.path("aphid"), tree.path("mine")) == (("Insecta", "aphid"), ("mine",))
    assert tree.members("Insecta").tolist() == [True, False]


@pytest.mark.parametrize(
    ("parents", "message"), [({"a": "b", "b": "a"}, "cycle: a > b > a"), ({"a": "b"}, "lacks 'b'")]
)
def test_a_faulty_tree_is_refused(parents, message):
    with pytest.raises(DataError, match=message):
        Taxonomy(["a"], {name: Taxon(parent=parent) for name, parent in parents.items()})


PARENTS = {"a": "ab", "b": "ab", "ab": "top", "c": "lone", "lone": "top", "top": None, "a1": "a"}
TREE = Taxonomy(["a", "b", "c", "a1", "loose"], {x: Taxon(parent=y) for x, y in PARENTS.items()})


def test_forks_skip_single_children_and_give_an_inner_class_a_branch():
    forks = Forks(TREE)
    assert [(forks[x].under, forks[x].branches) for x in range(len(forks))] == [
        (None, ("top", "loose")),
        ("top", ("ab", "lone")),
        ("ab", ("a", "b")),
        ("a", ("a", "a1")),
    ]
    assert forks.routes == [(0, 1, 2, 3), (0, 1, 2), (0, 1), (0, 1, 2, 3), (0,)]
    assert forks.branch_of[2].tolist() == [8, 1, -1, 8, -1]


def test_the_majority_need_not_hold_the_best_class():
    names = TREE.majority(np.array([0.2, 0.3, 0.0, 0.1, 0.4]))
    assert names == [("top", pytest.approx(0.6)), ("ab", pytest.approx(0.6))]


def test_a_table_places_classes_under_names_of_its_own_and_of_the_graph(graph, tmp_path):
    rows = "Name;Parent;Rank\nscab;My Orchard;disease\nrot;my orchard;\nmite;Coccinellidae;\n"
    classes = ["Scab", "rot", "mite"]
    tree = Taxonomy(classes, place_classes(graph, {}, classes, write(tmp_path / "t.csv", rows)))
    assert (tree.path("Scab"), tree["Scab"].rank) == (("My Orchard", "Scab"), "disease")
    assert tree.members("My Orchard").tolist() == [True, True, False]
    assert tree.path("mite") == ("Insecta", "Coleoptera", "Coccinellidae", "mite")


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("a,x\na,y", "'a' has two parents, 'x' and 'y'"),
        ("a,x\nx,y\ny,x", "cycle: [xy] > [xy] > [xy]"),
        ("a,a", "cycle: a > a"),
        ("a,x\nmisspelt,x", "row 3: 'misspelt' is none of the classes"),
        ("", "places no name"),
    ],
)
def test_a_faulty_table_is_refused(graph, tmp_path, rows, message):
    with pytest.raises(DataError, match=message):
        place_classes(graph, {}, ["a"], write(tmp_path / "t.csv", f"name,parent\n{rows}"))


@pytest.mark.parametrize("taxa", ["a: {parent: x}\n  a: {parent: y}", "a: {parent: [x, y]}"])
def test_two_parents_in_a_sources_file_are_named(tmp_path, taxa):
    sources = write(tmp_path / "s.yaml", f"sources: [{{name: set}}]\ntaxa:\n  {taxa}")
    with pytest.raises(DataError, match=r"\ba\b.*x.* and .*y"):
        load_collection(tmp_path, sources)


def test_two_parents_in_an_imported_table_are_named(tmp_path, additions):
    table = write(tmp_path / "t.csv", "name,parent\nNovus alter,Aphis\nNovus alter,Myzus\n")
    with pytest.raises(DataError, match="two parents, 'Aphis' and 'Myzus'"):
        lacewing.import_knowledge(table)
