import shutil
from collections import Counter

import pytest

from lacewing.errors import KnowledgeError
from lacewing.knowledge import schema
from lacewing.knowledge.compiling import read_files, read_rows
from lacewing.knowledge.places import BUILTIN
from lacewing.knowledge.resolving import lookup
from lacewing.runtime.model import STARTER, load_model


@pytest.fixture(scope="module")
def content():
    return read_files(BUILTIN)


def test_there_is_enough_of_everything(content):
    entities, facts = content
    species = Counter(e.role for e in entities.values() if e.rank in {"species", "virus"})
    assert species["pest"] >= 150
    assert species["natural enemy"] >= 80
    assert species["crop"] >= 40
    assert sum(e.kind == "disease" and e.rank != "group" for e in entities.values()) >= 100
    links = {
        (fact.subject, fact.object)
        for fact in facts
        if fact.relation in schema.ATTACKS and entities[fact.subject].role == "natural enemy"
    }
    assert len(links) >= 600


def test_every_fact_has_a_source_that_exists(content):
    credits = {row["credit"] for row in read_rows(BUILTIN / "sources.tsv")}
    assert {fact.source for fact in content[1]} == {*credits, "model-compiled"}


def test_no_fact_is_stated_for_a_taxon_too_wide_to_inherit_it(content):
    entities, facts = content
    ranks = {entities[fact.subject].rank for fact in facts}
    assert not ranks & {"superkingdom", "kingdom", "phylum", "class"}


def test_every_name_leads_back_to_its_entity(graph, content):
    for entity in content[0].values():
        for name in (entity.name, *entity.synonyms) if entity.rank != "genus" else ():
            found = lookup(graph, name)
            kin = [fact.object for fact in graph.stated("subject", [entity.name], ["causes"])]
            assert {entity.name, *kin, *graph.above(entity.name)} & set(found), name


def test_each_disease_and_starter_class_has_symptoms_monitoring_and_measures(graph, content):
    starter = load_model(STARTER)
    taxa = [starter.taxonomy[name] for name in starter.classes]
    assert all(graph.get(taxon.entity) for taxon in taxa)
    acted_on = {x.entity for x in taxa if x.role in {"pest", "pest damage", "disease"}}
    diseases = {name for name, entity in content[0].items() if entity.kind == "disease"}
    for name in acted_on | diseases:
        methods = {fact.method for fact in graph.facts(name, "subject", [schema.MANAGED_BY])}
        assert "monitoring" in methods, name
        assert len(methods) > 1, name
        assert graph.facts(name, "subject", [schema.SHOWS]), name


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("x.yaml", "Odd rot: {kind: disease, affects: [moonwort]}", "'moonwort' has no entry"),
        ("x.yaml", "Odd rot: {kind: disease, affects: [Early blight]}", "is a disease"),
        ("x.yaml", "Odd rot: {kind: disease, colour: red}", "no field or relation"),
        ("x.yaml", "Odd rot: {kind: disease, common: rot}", "should be a list"),
        ("x.yaml", "Odd rot: {kind: disease, kind: disease}", "repeated"),
        ("x.yaml", "Odd rot: {kind: disease, synonyms: [Late blight]}", "a name of both"),
        ("x.yaml", "Late blight: {kind: disease}", "two entries"),
        ("x.yaml", "Aphis nova: {role: pest}", "no row in lineage.tsv"),
        (
            "x.yaml",
            "A: {kind: disease, belongs to: [B]}\nB: {kind: disease, belongs to: [A]}",
            "cycle",
        ),
        ("x.yaml", "A: {kind: disease, managed by: {cultural: [Apply mancozeb]}}", "pesticide"),
        ("lineage.tsv", "Novidae\tfamily\tAphis\t\tmodel-compiled\n", "cannot lie in the genus"),
        ("lineage.tsv", "Novidae\tfamily\tNovoptera\t\tmodel-compiled\n", "has no row"),
    ],
)
def test_a_faulty_file_is_refused(tmp_path, file, text, message):
    folder = shutil.copytree(BUILTIN, tmp_path / "builtin")
    with (folder / file).open("a", encoding="utf-8") as edited:
        edited.write(text)
    with pytest.raises(KnowledgeError, match=message):
        read_files(folder)
