"""Crops and notes, on readings of the starter whose probabilities are set here."""

import json

import numpy as np
import pytest
from drawings import SHARED, needs_shared, scene, write

import lacewing
from lacewing.advice.crops import read_crop
from lacewing.advice.field_notes import FieldNotes, read_clauses
from lacewing.advice.rules import Setting
from lacewing.errors import DataError, KnowledgeError, LacewingError
from lacewing.knowledge.linking import link_classes
from lacewing.knowledge.taxonomy import Taxonomy
from lacewing.runtime.manifest import NamingCalibration
from lacewing.runtime.model import STARTER, load_model
from lacewing.scouting.diagnosing import Diagnosing
from lacewing.scouting.reading import Reading

EARLY, LATE, SEPTORIA = "Tomato early blight", "Tomato late blight", "Tomato Septoria leaf spot"
RINGS = "brown rings on the lower leaves, after a wet week"


@pytest.fixture(scope="module")
def weigh(graph):
    model = load_model(STARTER)
    diagnosing, leaves = (
        Diagnosing(model, graph, None),
        np.array([x.subject == "leaf" for x in model.manifest.labels]),
    )

    def reading(shares, presence):
        probabilities = 1e-5 * leaves + [shares.get(name, 0) for name in model.classes]
        embedding = model.remembered.embeddings[model.remembered.classes == probabilities.argmax()][
            0
        ]
        return Reading(
            probabilities / probabilities.sum(),
            1,
            NamingCalibration(),
            presence,
            embedding=embedding,
        )

    def run(*shares, crop="", text=""):
        readings = [reading(x, 1 - 0.1 * n) for n, x in enumerate(shares)]
        weighed, found = diagnosing.weigh(readings, FieldNotes(crop, text))
        return found, [dict(zip(model.classes, x.probabilities, strict=True)) for x in weighed]

    return run


@pytest.mark.parametrize(
    ("notes", "stated", "denied"),
    [
        ("Brown spots with no yellow halo", ["Brown spots with"], ["yellow halo"]),
        ("no rings or dots, but greasy edges", ["greasy edges"], ["rings or dots"]),
        ("Haven\u2019t seen webbing; 2.5 cm holes", ["2.5 cm holes"], ["seen webbing"]),
        ("webbing not seen", [], ["webbing"]),
        ("black and white spots", ["black and white spots"], []),
        ("no halo at all and the edges are curling", ["the edges are curling"], ["halo at all"]),
        ("  ?! 12 ", [], []),
    ],
)
def test_clauses_state_or_deny(notes, stated, denied):
    clauses = read_clauses(notes)
    assert [[x.text for x in clauses if x.denied == y] for y in (False, True)] == [stated, denied]


def test_weather_and_parts_are_read_unless_denied():
    setting = Setting.of(read_clauses("dry spots on the stems after a wet week, not hot"))
    assert (setting.parts, setting.conditions) == ({"stem"}, {"rainy weather", "long leaf wetness"})
    assert setting.verdicts(["dry weather"], ["leaf"]) == [
        None,
        "It is less usual in rainy weather",
        "It is not recorded on the stem",
    ]


def test_notes_settle_a_doubtful_photo_and_say_why(weigh):
    doubtful = {EARLY: 0.4, LATE: 0.6}
    found, _ = weigh(doubtful, crop="tomato", text=RINGS)
    first = found.candidates[0]
    assert (first.label, first.from_photo < 0.41 < 0.6 < first.probability) == (EARLY, True)
    assert "rings" in first.signs[0].symptom.object
    assert [rule.says for rule in first.rules] == ["It is favoured by long leaf wetness"]
    assert [name in step for name, step in zip((EARLY, LATE), found.check_next, strict=True)] == [
        True,
        True,
    ]
    assert (
        weigh(doubtful, text="greasy grey blotches, white fuzz underneath")[0].candidates[0].label
        == LATE
    )


def test_a_denial_counts_the_other_way(weigh):
    even = {EARLY: 0.5, SEPTORIA: 0.5}
    said, denied = (weigh(even, text=x)[1][0][EARLY] for x in ("target rings", "no target rings"))
    assert denied < 0.45 < 0.6 < said
    suspects = weigh(even, text="target-like rings")[0].candidates
    assert {x.label: x.signs[0].against for x in suspects[:2]} == {EARLY: False, SEPTORIA: True}


def test_notes_against_a_clear_photo_are_flagged_and_change_nothing(weigh):
    clear = {EARLY: 0.85, "Tomato spider mite damage": 0.15}
    found, (after,) = weigh(
        clear, crop="tomato", text="fine webbing and pale stippling, hot dry spell"
    )
    assert after[EARLY] == pytest.approx(0.85, abs=0.001)
    assert "clearly shows Tomato early blight" in found.conflicts[0]
    assert not weigh(clear, crop="tomato", text=RINGS)[0].conflicts


def test_notes_do_not_make_the_other_leaves_diseased(weigh):
    other = {"Tomato leaf": 0.6, EARLY: 0.2, LATE: 0.2}
    _, (_, after) = weigh({EARLY: 0.7, LATE: 0.3}, other, text=RINGS)
    assert after["Tomato leaf"] == pytest.approx(0.6, abs=0.001)
    assert after[EARLY] > after[LATE]


def test_the_crop_decides_unless_the_photo_rules_it_out(weigh):
    twins = {"Potato early blight": 0.9, EARLY: 0.1}
    assert "which crop" in weigh(twins)[0].check_next[0]
    first, second, *_ = weigh(twins, crop="Tomatoes")[0].candidates
    assert (first.label, second.rules[0].weight < 0) == (EARLY, True)
    found, _ = weigh({"Maize rust": 1}, crop="tomato")
    assert (found.candidates[0].label, "Check the crop" in found.conflicts[0]) == (
        "Maize rust",
        True,
    )


def test_a_crop_without_classes_gets_only_what_the_notes_suggest(weigh):
    found, _ = weigh(
        {"Maize rust": 1}, crop="wheat", text="yellow powdery pustules in stripes along the leaves"
    )
    assert not found.candidates
    assert "no class for wheat" in found.conflicts[0]
    assert "rust" in found.also_consider[0].subject.lower()


def test_a_photo_alone_retrieves_its_symptoms(weigh):
    found, _ = weigh({"Squash powdery mildew": 1})
    assert any("white" in fact.object for fact in found.looks_like)


def test_a_users_classes_get_their_crops_from_their_names_and_the_graph(graph):
    names = [
        "Tomato Early blight leaf",
        "Potato leaf early blight",
        "Apple scab",
        "Grape leaf",
        "Myzus persicae",
        "x",
    ]
    rules = read_crop(graph, Taxonomy(names, link_classes(graph, names)[0]), "tomato").rules
    assert [bool(rule and rule.weight < -1) for rule in rules] == [
        False,
        True,
        True,
        True,
        False,
        False,
    ]


def test_crops_are_read_as_growers_name_them(graph):
    taxonomy = load_model(STARTER).taxonomy
    names = [read_crop(graph, taxonomy, x).entity for x in ("cherry tomatoes", "corn", "capsicum")]
    assert names == ["Solanum lycopersicum", "Zea mays", "Capsicum annuum"]
    with pytest.raises(KnowledgeError):
        read_crop(graph, taxonomy, "black pepper")


def test_bad_crops_and_notes_are_refused_before_any_photo(tmp_path):
    scout, photo = lacewing.Scout(), write(tmp_path / "a.png", scene(0, 0)[0])
    with pytest.raises(KnowledgeError, match=r"No crop called 'aphid'.*Tomato"):
        scout.run(photo, crop="aphid")
    with pytest.raises(LacewingError, match="at most 2000"):
        scout.run(photo, notes="spots " * 400)
    assert scout.look(photo).diagnosis is None
    assert scout.look(photo, notes=" ").diagnosis.notes is None


def test_a_table_gives_each_photo_its_own(tmp_path, command):
    for number, name in enumerate(
        ["x/a.png", "y/a.png", "x/B.png", "x/c.png", "y/c.png", "y/d.png"]
    ):
        write(tmp_path / "in" / name, scene(number, 0)[0])
    rows = "Visit of May\nFile;Crop;Notes\nx\\a.png;potato;<b>one\ny/a.png;;two\nb;maize;\n"
    rows += "c.png;;three\ngone.png;;four\n"
    done = command(
        "scout",
        tmp_path / "in",
        "--crop",
        "tomato",
        "--notes-table",
        write(tmp_path / "n.csv", rows),
        "--json",
        "--out",
        tmp_path / "out",
    )
    lines = [json.loads(line) for line in done.out.splitlines()]
    told = [x["diagnosis"] and (x["diagnosis"]["crop"], x["diagnosis"]["notes"]) for x in lines]
    assert told == [
        ("maize", None),
        ("potato", "<b>one"),
        ("tomato", "three"),
        ("tomato", "two"),
        None,
        ("tomato", None),
    ]
    assert "also fits" in lines[4]["error"]
    assert "gone.png" in done.err
    assert "&lt;b&gt;one" in (tmp_path / "out/report.html").read_text(encoding="utf-8")
    with pytest.raises(DataError, match="row 2: No crop called"):
        lacewing.Scout().run(
            tmp_path / "in", notes_table=write(tmp_path / "n.csv", "photo,crop\na,zzz")
        )


@needs_shared
def test_a_real_leaf_is_diagnosed_on_the_command_line(command):
    done = command(
        "scout",
        SHARED / "data/plantdoc/val/images/val_0072.jpg",
        "--crop",
        "tomato",
        "--notes",
        RINGS,
    )
    assert f"1. {EARLY}" in done.out
    assert "Check next" in done.out
