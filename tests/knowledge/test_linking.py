import pytest
from drawings import write

from lacewing.errors import DataError
from lacewing.knowledge.linking import link_classes
from lacewing.knowledge.taxonomy import Taxonomy


@pytest.mark.parametrize(
    ("name", "entity", "role", "stage"),
    [
        ("schizaphis graminum", "Schizaphis graminum", "pest", None),
        ("mealy bug", "Pseudococcidae", "pest", None),
        ("bean_rust", "Bean rust", "disease", None),
        ("Tomato___Late_blight", "Late blight", "disease", None),
        ("Apple___Apple_scab", "Apple scab", "disease", None),
        ("Potato leaf early blight", "Early blight", "disease", None),
        ("Tomato mosaic virus", "Tomato mosaic", "disease", None),
        ("Tomato_healthy", "Solanum lycopersicum", "foliage", None),
        ("Peach leaf", "Prunus persica", "foliage", None),
        ("healthy", None, "foliage", None),
        ("LadybirdLarva", "Coccinellidae", "natural enemy", "larva"),
        ("03 whitefly eggs", "Aleyrodidae", "pest", "egg"),
        ("Thrips Damage", "Thripidae", "pest damage", None),
        ("Hippodamia_parenthesis", "Hippodamia", "natural enemy", None),
        ("Anatis mali", "Anatis", "natural enemy", None),
        ("Epilachna tredecimnotata", "Epilachna", "pest", None),
        ("Plutela xylostela", "Plutella xylostella", "pest", None),
    ],
)
def test_class_names_are_linked(graph, name, entity, role, stage):
    taxon = link_classes(graph, [name])[0][name]
    assert (taxon.entity, taxon.role, taxon.stage) == (entity, role, stage)


@pytest.mark.parametrize(
    "name", ["not aphid", "aphid mummy", "leaf_rust", "beach", "leaf", "0", "?"]
)
def test_the_rest_are_reported_and_never_guessed(graph, name):
    taxa, notes = link_classes(graph, [name])
    assert taxa == {}
    assert name in notes[0]


def test_classes_share_ancestors_and_keep_their_own_names(graph):
    classes = ["Aphididae", "greenbug", "ladybird adult", "ladybird larva"]
    taxonomy = Taxonomy(classes, link_classes(graph, classes)[0])
    assert taxonomy.path("ladybird larva") == (
        "Insecta",
        "Coleoptera",
        "Coccinellidae",
        "ladybird larva",
    )
    assert taxonomy.members("Coccinellidae").tolist() == [False, False, True, True]
    assert taxonomy.members("Aphididae").tolist() == [True, True, False, False]


def test_a_class_for_a_whole_family_lies_above_its_species_but_a_stage_does_not(graph):
    classes = ["aphid", "greenbug", "ladybird larva", "Harmonia axyridis"]
    taxonomy = Taxonomy(classes, link_classes(graph, classes)[0])
    assert taxonomy.path("greenbug")[-3:] == ("aphid", "Schizaphis", "greenbug")
    assert "ladybird larva" not in taxonomy.path("Harmonia axyridis")


def test_a_mapping_file_links_the_rest_and_can_unlink(graph, tmp_path):
    table = write(
        tmp_path / "names.csv", "Class;Name;Stage\nwereng;brown planthopper;nymphs\napple;;\n"
    )
    taxa, _ = link_classes(graph, ["wereng", "apple"], table)
    assert (taxa["wereng"].entity, taxa["wereng"].stage) == ("Nilaparvata lugens", "nymph")
    assert taxa["apple"].entity is None
    with pytest.raises(DataError, match="row 3: 'apple' is none of the classes"):
        link_classes(graph, ["wereng"], table)
