import json
from dataclasses import replace
from types import SimpleNamespace

import pytest
from drawings import DISC, SQUARE, scene, write

import lacewing
from lacewing import Finding, Report, Scout
from lacewing.advice.checklist import Checklist
from lacewing.errors import DataError
from lacewing.knowledge.ecology import Ecology
from lacewing.knowledge.linking import link_classes
from lacewing.knowledge.pesticides import recommends_pesticide
from lacewing.knowledge.taxonomy import Taxonomy
from lacewing.scouting.relating import Relating
from lacewing.scouting.results import Candidate
from lacewing.scouting.wording import relation_lines

LADYBIRD, GREENBUG, BLIGHT = (
    "Coccinella septempunctata",
    "Schizaphis graminum",
    "Tomato early blight",
)


@pytest.fixture(scope="module")
def scout():
    return Scout()


def report(scout, *labels, confidence=0.9):
    """A composed report, as if the starter had found these names."""
    taxonomy, findings = scout.model.taxonomy, []
    for at, label in enumerate(labels):
        best = scout.model.classes[taxonomy.members(label).nonzero()[0][-1]]
        taxon, box = taxonomy[label], (10.0 * at, 0.0, 10.0 * at + 9, 9.0)
        path, candidates = taxonomy.path(label), (Candidate(best, confidence),)
        findings.append(Finding(label, taxon.rank, taxon.role, confidence, path, candidates, box))
    relations = scout.meaning.relations(findings)
    advice = scout.meaning.advice(findings, relations)
    return Report("a.jpg", "starter", findings=tuple(findings), relations=relations, advice=advice)


def test_an_enemy_is_related_to_its_prey_and_pointed_out_first(scout):
    found = report(scout, GREENBUG, LADYBIRD, "Plutella")
    relation, beside = json.loads(found.to_json())["relations"]
    assert (relation["kind"], relation["basis"], beside["fact"]) == ("predation", "fact", None)
    assert relation["strength"] > 0.8 > 0.2 > beside["strength"]
    assert (beside["object"], beside["relation"]) == (2, "lives beside")
    assert [relation[key] for key in ("subject", "relation", "object")] == [1, "preys on", 0]
    assert relation["confidence"] == 0.81
    kinds = [step.kind for step in found.advice if step.about == GREENBUG]
    assert kinds[:2] == ["enemies", "monitoring"]
    assert f"{LADYBIRD} was seen too" in found.advice[0].text


def test_a_vector_is_related_to_its_disease_only_at_a_rank_that_carries_it(scout):
    assert not report(scout, "Aleyrodidae", "Tomato yellow leaf virus").relations
    assert report(scout, GREENBUG, "Maize").relations == ()
    assert report(scout, "Tomato spider mite damage", LADYBIRD).relations == ()


def test_pests_of_one_crop_compete_and_the_line_says_that_no_fact_states_it(graph):
    names = ["Plutella xylostella", "Pieris rapae", "Nilaparvata lugens"]
    taxonomy = Taxonomy(names, link_classes(graph, names)[0])
    manifest = SimpleNamespace(pairs=(), pairs_by_photo=())
    model = SimpleNamespace(taxonomy=taxonomy, manifest=manifest, knowledge=None, relater=None)
    findings = tuple(Finding(x, None, "pest", 1, (x,), (), (0, 0, 1, 1)) for x in names)
    relations = Relating(model, Ecology(graph)).relations(findings)
    (line,) = relation_lines(Report("a.jpg", "model", findings=findings, relations=relations))
    assert line.startswith("Pieris rapae competes with Plutella xylostella (inferred")


def test_a_crowded_photo_gives_each_enemy_only_its_nearest_prey(scout):
    relations = report(scout, LADYBIRD, *[GREENBUG] * 300).relations
    assert [relation.object for relation in relations] == [1, 2, 3, 4, 5]
    strengths = [relation.strength for relation in relations]
    assert strengths == sorted(strengths, reverse=True)
    assert 0.8 < sum(strengths) <= 1.001


def test_advice_follows_the_rank_reached_and_the_confidence(scout):
    assert [step.kind for step in report(scout, "Tomato disease").advice] == ["confirm"]
    assert report(scout, "Insecta", "Tomato leaf").advice == ()
    assert report(scout, BLIGHT).advice[0].kind == "monitoring"
    assert report(scout, BLIGHT, confidence=0.5).advice[0].kind == "confirm"
    family = {step.text for step in report(scout, "Aphididae").advice}
    own = [
        x for x in report(scout, GREENBUG).advice if x.kind == "monitoring" and not x.inherited_from
    ]
    assert own
    assert own[0].text not in family


def test_no_step_for_any_name_gives_a_pesticide_and_each_has_a_source(scout):
    steps = report(scout, *scout.model.manifest.taxa).advice
    assert len(steps) > 200
    assert all(step.source and not recommends_pesticide(step.text) for step in steps)


def test_a_batch_relates_photos_and_gives_leaf_shares_crop_by_crop(scout):
    photos = [
        [GREENBUG],
        [LADYBIRD],
        [BLIGHT, "Tomato leaf", "Tomato leaf", "Tomato"],
        ["Bean rust"],
    ]
    summary = scout.summarise(report(scout, *labels) for labels in photos)
    assert [(x.subject, x.object, x.together) for x in summary.relations] == [
        (LADYBIRD, GREENBUG, 0)
    ]
    assert [str(share) for share in summary.leaf_shares] == [
        "Tomato early blight: 1 of 4 tomato leaves (25%), with 1 unclear",
        "Bean rust: 1 of 1 bean leaves (100%)",
    ]
    assert "was seen too" in summary.steps()[GREENBUG][0].text


@pytest.mark.parametrize(
    ("row", "status", "observed"),
    [
        ("aphids;1,5;per photo", "reached", 1.5),
        ("greenbug;4;total", "below", 3),
        ("aphid;0.1;aphids per plant", "reached", 0.15),
        ("aphid;60;% of photos", "below", 50),
        ("aphid;20;per 100 plants", "below", 15),
        ("Tomato early blight;50%;% of leaves", "reached", 50),
        ("aphid;1;per trap per day", "not assessed", None),
        ("fruit fly;1;total", "unclear", 0),
        ("aphid;1;per leaf", "not assessed", None),
        ("thrips;1;per photo", "not assessed", None),
        ("bean rust;5;% leaves", "not assessed", None),
    ],
)
def test_thresholds_are_judged_only_where_they_can_be(tmp_path, row, status, observed):
    scout = Scout(thresholds=write(tmp_path / "t.csv", f"Pest;Threshold;Unit\n{row}\n"))
    reports = [report(scout, *[GREENBUG] * 3), report(scout, BLIGHT, "Tomato leaf")]
    unread = Report("b.jpg", "starter", error="empty")
    (check,) = scout.summarise([*reports, unread], ["20 plants"]).thresholds
    assert (check.status, check.observed) == (status, observed)


@pytest.mark.parametrize(
    "row",
    ["aphid;1,500;total", "aphid;many;total", "aphid;5;", "aphid;5;% of fruit", "zorp;5;total"],
)
def test_an_unclear_threshold_is_refused_by_row(tmp_path, row):
    with pytest.raises(DataError, match="row 2"):
        Scout(thresholds=write(tmp_path / "t.csv", f"name;threshold;unit\n{row}\n"))


def test_a_checklist_flags_what_lies_outside_it(graph, tmp_path):
    names = "Insecta\nseven-spot ladybird\nAphis nerii Boyer de Fonscolombe, 1841\nAleyrodidae\n"
    lacks = Checklist(graph, write(tmp_path / "list.txt", names)).lacks
    verdicts = {
        LADYBIRD: False,
        "Harmonia axyridis": True,
        "Coccinellidae": False,
        "Aphididae": False,
        GREENBUG: True,
        "Bemisia tabaci": False,
        "Early blight": None,
        "Rice bug": None,
    }
    assert {name: lacks(name, name) for name in verdicts} == verdicts
    table = "species,occurrenceStatus\nAlternaria solani,present\nPhytophthora infestans,absent\n"
    lacks = Checklist(graph, write(tmp_path / "list.csv", table)).lacks
    assert [lacks(x, x) for x in ("Early blight", "Late blight", LADYBIRD)] == [False, True, None]


def test_a_users_classes_are_linked_related_and_reported(boxes, command, tmp_path):
    table = f'class,name\n"{DISC}",harlequin ladybird\n"{SQUARE}",greenbug\n'
    names, model = write(tmp_path / "names.csv", table), tmp_path / "model"
    lacewing.train(boxes.data, model, recipe="quick", steps=120, names=names)
    for seed in range(200, 210):
        write(tmp_path / f"photos/{seed}.png", scene(seed, seed % 2)[0])
    limits = write(tmp_path / "t.csv", "name,threshold,unit\naphids,1,total\n")
    listed = write(tmp_path / "list.txt", "greenbug\n")
    options = ["--model", model, "--thresholds", limits, "--checklist", listed]
    said = command("scout", tmp_path / "photos", *options, "--out", tmp_path / "out").out
    for words in ("REACHES", "Not on your checklist", "Who eats whom", "Next steps for"):
        assert words in said
    summary = json.loads((tmp_path / "out/summary.json").read_text(encoding="utf-8"))
    assert DISC in summary["outside_checklist"]
    assert (DISC, SQUARE) in [(x["subject"], x["object"]) for x in summary["relations"]]
    assert "<i>" not in (tmp_path / "out/report.html").read_text(encoding="utf-8")
    answer = lacewing.ask("What eats this?", photo=tmp_path / "photos/201.png", model=model)
    assert "Coccinellidae" in answer.answer


def test_a_stage_that_does_not_hunt_is_not_related(scout):
    def meaning(stage):
        taxa = dict(scout.model.manifest.taxa)
        update = {"entity": "Episyrphus balteatus", "stage": stage}
        taxa["Tephritidae"] = taxa["Tephritidae"].model_copy(update=update)
        model = replace(
            scout.model, manifest=scout.model.manifest.model_copy(update={"taxa": taxa})
        )
        return type(scout.meaning)(model, scout.meaning.graph)

    assert meaning("larva").link("Tephritidae", GREENBUG).subject_stage == "larva"
    assert meaning("adult").link("Tephritidae", GREENBUG) is None
