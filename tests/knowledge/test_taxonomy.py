import pytest

from lacewing.errors import DataError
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
