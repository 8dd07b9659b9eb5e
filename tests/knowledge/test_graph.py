import json
from xml.etree import ElementTree

import pytest
from drawings import write
from hypothesis import given
from hypothesis import strategies as st

import lacewing
from lacewing.errors import AmbiguousNameError, KnowledgeError
from lacewing.knowledge import schema
from lacewing.knowledge.resolving import lookup, resolve


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("cotton aphid", "Aphis gossypii"),
        ("  COTTON\u00a0APHIDS ", "Aphis gossypii"),
        ("Aphis gossypii Glover, 1877", "Aphis gossypii"),
        ("Aphis gossypii Glover", "Aphis gossypii"),
        ("aphis gossypii glover 1877", "Aphis gossypii"),
        ("Aphis gossypii (cotton aphid)", "Aphis gossypii"),
        ("Aphis gosypi", "Aphis gossypii"),
        ("Heliothis armigera (Hübner)", "Helicoverpa armigera"),
        ("Phytophthora infestans (Mont.) de Bary", "Phytophthora infestans"),
        ("B. tabaci", "Bemisia tabaci"),
        ("Trichogramma spp.", "Trichogramma"),
        ("white flies", "Aleyrodidae"),
        ("lady-bugs", "Coccinellidae"),
        ("ladybrid", "Coccinellidae"),
        ("Thrips", "Thripidae"),
        ("Thrips spp.", "Thrips"),
        ("tomatoes", "Solanum lycopersicum"),
        ("Fragaria \u00d7 ananassa", "Fragaria x ananassa"),
        ("gray mold", "Grey mould"),
        ("flavescence doree", "Flavescence dorée"),
        ("powdery mildew of grape", "Grape powdery mildew"),
        ("FAW", "Spodoptera frugiperda"),
    ],
)
def test_names_resolve_as_people_type_them(graph, typed, name):
    assert resolve(graph, typed).name == name


@pytest.mark.parametrize("typed", ["leaf rust", "cotton bollworm", "blight", "stem borer"])
def test_an_ambiguous_name_gives_a_choice(graph, typed):
    with pytest.raises(AmbiguousNameError) as failure:
        resolve(graph, typed)
    assert len(failure.value.choices) > 1


@pytest.mark.parametrize(
    "typed", ["Potato virus X", "pear aphid", "Aphis nerii", "Citrus Weevil", "mice", "", "%"]
)
def test_a_different_thing_is_not_taken_for_a_slip(graph, typed):
    with pytest.raises(KnowledgeError, match="nothing called"):
        resolve(graph, typed)


@given(st.text(max_size=40))
def test_any_text_can_be_looked_up(graph, text):
    assert all(graph.get(name) for name in lookup(graph, text))


def test_a_familys_fact_is_inherited_and_marked(graph):
    (fact, *_) = graph.between("Anatis", schema.ATTACKS, "Uroleucon compositae")
    assert (fact.object, fact.inherited_by) == ("Aphididae", "Uroleucon compositae")
    assert "inherited from Aphididae" in lacewing.show_knowledge("safflower aphid").text


def test_an_exception_inherits_nothing_and_a_members_fact_does_not_rise(graph):
    assert not graph.between("Epilachna varivestis", schema.ATTACKS, "Aphis fabae")
    assert graph.role("Epilachna varivestis") == "pest"
    assert graph.role("Psyllobora") is None
    assert graph.between("Aphelinus mali", schema.ATTACKS, "Eriosoma lanigerum")
    assert not graph.between("Aphelinus mali", schema.ATTACKS, "Aphididae")


def test_an_imported_fact_on_an_order_is_inherited_at_neither_end(additions, tmp_path):
    rows = "Novus vorax,preys on,Hemiptera\nNovus vorax,preys on,Noctuidae\nDiptera,preys on,Pieris"
    lacewing.import_knowledge(write(tmp_path / "own.csv", f"subject,relation,object\n{rows}\n"))
    graph = lacewing.Graph()
    assert graph.between("Novus vorax", None, "Hemiptera")
    assert graph.between("Novus vorax", None, "Helicoverpa")[0].inherited_by == "Helicoverpa"
    assert not graph.between("Novus vorax", None, "Aphis fabae")
    assert not graph.between("Ceratitis capitata", None, "Pieris")


def test_show_gives_lineage_id_and_stage(command):
    shown = json.loads(command("knowledge", "show", "marmalade", "hoverfly", "--json").out)
    assert shown["lineage"][-4:-1] == ["Diptera", "Syrphidae", "Episyrphus"]
    assert shown["ncbi"] == 286459
    assert {x["subject_stage"] for x in shown["facts"] if x["relation"] == "preys on"} == {"larva"}
    assert command("knowledge", "show", "leaf rust").status == 2


def test_many_sources_do_not_crowd_the_warning_out_of_a_food_web(additions, tmp_path):
    rows = "".join(f"Novus {x}us,preys on,cotton aphid,Book {x}\n" for x in "bcdfgkl")
    lacewing.import_knowledge(
        write(tmp_path / "own.csv", f"subject,relation,object,source\n{rows}")
    )
    lacewing.draw_food_web("cotton aphid", tmp_path / "web.svg")
    assert "not checked by an expert" in (tmp_path / "web.svg").read_text(encoding="utf-8")


def test_the_food_web_keeps_a_users_text_as_text(command, additions, tmp_path):
    table = "subject,relation,object\n<script>bug & co</script>,preys on,cotton aphid\n"
    lacewing.import_knowledge(write(tmp_path / "own.csv", table))
    picture = tmp_path / "web.svg"
    for _ in range(2):
        assert command("knowledge", "show", "cotton aphid", "--picture", picture).status == 0
    texts = {element.text for element in ElementTree.parse(picture).iter()}
    assert {"<script>bug & co</script>", "Gossypium", "preys on"} <= texts
    mine = write(tmp_path / "mine.svg", "<svg/>")
    assert command("knowledge", "show", "aphid", "--picture", mine).status == 2
    assert mine.read_text(encoding="utf-8") == "<svg/>"
