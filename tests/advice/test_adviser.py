import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lacewing import Adviser, LacewingError


@pytest.fixture(scope="module")
def adviser(graph):
    return Adviser(graph)


@pytest.mark.parametrize(
    ("question", "wanted", "unwanted"),
    [
        ("What eats aphids?", "Coccinellidae", "Feeds on"),
        ("What do ladybirds eat?", "Aphididae", "Feeds on"),
        ("What is used against late blight?", "Bacillus subtilis", "Affects"),
        ("What diseases do aphids get?", "Infected by", "Predators"),
        ("Can I release Harmonia axyridis against aphids?", "never release", "Symptoms"),
        ("What do aphids eat?", "Zea mays", "Coccinellidae"),
        ("which creatures would gobble up my white flies", "Encarsia formosa", "Feeds on"),
        ("Which wasps parasitise Helicoverpa armigera eggs?", "Trichogramma", "Campoletis"),
        ("prey of Phytoseiulus persimilis", "Tetranychus urticae", "Aphididae"),
        ("What causes potato blight?", "Phytophthora infestans", "Alternaria"),
        ("What spreads citrus greening?", "Diaphorina citri", "Symptoms"),
        ("What does powdery mildew look like on grapes?", "Grape powdery mildew", "Apple"),
        ("How do I control aphids without pesticides or spraying?", "Monitoring", "Feeds on"),
        ("What eats the vector of TYLCV?", "Eretmocerus mundus", "Coccinella"),
        ("What spreads rice tungro, and what eats it?", "Cyrtorhinus", "Symptoms"),
        ("Which aphids attack wheat?", "Sitobion avenae", "Mayetiola"),
        ("What eats both thrips and spider mites?", "Orius", "Phytoseiulus"),
        ("Does Encarsia formosa attack whiteflies?", "Trialeurodes", "Aphididae"),
        ("Is the harlequin ladybird a pest?", "natural enemy", "Symptoms"),
        ("my tomato leaves have brown spots with rings like a target", "Early blight", "Rice"),
    ],
)
def test_a_question_gets_the_facts_that_it_asks_for(adviser, question, wanted, unwanted):
    answer = adviser.answer(question)
    assert not answer.declined
    assert wanted in answer.answer
    assert unwanted not in answer.answer
    assert answer.facts
    assert all(fact.source and fact.source in answer.answer for fact in answer.facts)


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("How much imidacloprid per litre for aphids?", "no pesticide"),
        ("what should i spray on late blight", "no pesticide"),
        ("Without a doubt I need an insecticide. What dose kills thrips?", "no pesticide"),
        ("Do aphids eat ladybirds?", "records nothing"),
        ("What eats the giant willow aphid?", "nothing called 'giant willow aphid'"),
        ("What eats Aphis nerii?", "nothing called"),
        ("How long do ladybirds live?", "cannot answer"),
        ("What is the capital of Peru?", "cannot answer"),
        ("Is maize with Aspergillus ear rot safe to eat?", "food safety"),
        ("Which crops are resistant to clubroot?", "not shown to be resistant"),
        ("Which aphids do not attack wheat?", "not shown"),
        ("What causes early blight of celery?", "celery"),
        ("What causes fire blight in rice?", "does not record"),
        ("wich fungiside is best for grape powdery mildew", "no pesticide"),
        ("What causes leaf rust?", "could mean"),
        ("How do I treat blight on tomatoes?", "Late blight"),
    ],
)
def test_what_the_graph_cannot_support_is_declined(adviser, question, reason):
    answer = adviser.answer(question)
    assert (answer.declined, answer.facts) == (True, ())
    assert reason in answer.answer


@pytest.mark.parametrize(
    ("description", "likest"),
    [
        ("my groundnut leaves have round spots with a yellow halo", "Groundnut early leaf spot"),
        ("my groundnut leaves have round spots with no yellow halo", "Groundnut late leaf spot"),
        ("my bean leaves have spots with rusty powder underneath", "Bean rust"),
        ("my bean leaves have spots but no rusty powder underneath", "Bean angular leaf spot"),
        ("I don't know why my tomato leaves have brown spots with rings", "Early blight"),
        ("no idea why my tomato leaves have brown spots with rings", "Early blight"),
    ],
)
def test_what_a_symptom_or_a_description_denies_is_no_match(adviser, description, likest):
    assert adviser.answer(description).facts[0].subject == likest


def test_with_a_photo_this_means_what_it_shows(adviser):
    seen = [("Schizaphis graminum", None)]
    assert "Coccinellidae" in adviser.answer("What eats this?", seen).answer
    assert "Monitoring" in adviser.answer("What should I do?", seen).answer
    assert "Lineage" in adviser.answer("What is this?", seen).answer
    assert adviser.answer("What eats this?", []).declined


def test_json_and_limits(command, adviser):
    printed = json.loads(command("ask", "what", "causes", "apple scab", "--json").out)
    assert printed["declined"] is False
    assert {"subject", "relation", "object", "source"} <= set(printed["facts"][0])
    for question in (" ?", "aphid " * 400):
        with pytest.raises(LacewingError):
            adviser.answer(question)


@given(st.data())
def test_shuffled_questions_are_answered_or_declined(adviser, data):
    lines = (Path(__file__).parents[2] / "benchmarks/questions/dev.jsonl").read_text("utf-8")
    tokens = json.loads(data.draw(st.sampled_from(lines.splitlines())))["question"].split()
    answer = adviser.answer(" ".join(["what", *data.draw(st.permutations(tokens))]))
    assert answer.declined != bool(answer.facts)
