"""Questions that describe symptoms and name no pest or disease."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from lacewing.advice.field_notes import read_clauses
from lacewing.advice.names_in_questions import Name, Phrase, crops_of, places_of, unknown
from lacewing.advice.narrowing import on_crops
from lacewing.advice.refusals import DeclinedError
from lacewing.advice.symptoms import Match, Symptoms
from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.spelling import words

_LEAST_LIKENESS, _LEAST_WITHOUT_CROP = 0.3, 0.45
_NEARLY_AS_LIKE, _CANDIDATES = 0.12, 3
_DENIES_A_THING = {"no", "without"}
_ENDS_A_DENIAL = {"and", "with", "idea", "clue"}


def symptom_words(symptoms: Symptoms, phrase: Phrase) -> set[str]:
    """The words outside a phrase's names that also occur in symptoms."""
    return symptoms.telling(" ".join(_without(phrase, phrase.names))) & set(symptoms.rarity)


def diagnose(graph: Graph, symptoms: Symptoms, phrase: Phrase) -> list[Match]:
    """The few troubles of the named crop whose symptoms are most like the description."""
    crops = crops_of(phrase.names)
    for word, plant in pairwise(phrase.tokens if not crops else ()):
        if word in {"my", "our", "on"} and symptoms.telling(plant) - set(symptoms.rarity):
            raise unknown([plant], " It can match symptoms only on the crops that it has.")
    among = on_crops(graph, crops) if crops else None
    told = _without(phrase, [name for name in phrase.names if name.role == schema.CROP])
    denied = _denied_words(phrase.text)
    seen = " ".join(word for word in told if word not in denied)
    matches = symptoms.matches(seen, among, " ".join(word for word in told if word in denied))
    if not matches or matches[0].likeness < (_LEAST_LIKENESS if crops else _LEAST_WITHOUT_CROP):
        raise DeclinedError(
            "No symptom in the knowledge graph is much like that. Say the crop, the part of the "
            "plant, and the colour and shape of what you see."
        )
    return [x for x in matches if x.likeness > matches[0].likeness - _NEARLY_AS_LIKE][:_CANDIDATES]


def _denied_words(question: str) -> set[str]:
    """The words that stand only after "no" or "without".

    In a question, other denials are mostly of the asker: "I don't know why the leaves have spots".
    """
    denied, stated = set[str](), set[str]()
    for clause in read_clauses(question):
        told, absent = words(clause.text), []
        if clause.denied and _DENIES_A_THING.intersection(words(clause.said)[:1]):
            absent = list(takewhile(lambda word: word not in _ENDS_A_DENIAL, told))
        denied.update(absent)
        stated.update(told[len(absent) :])
    return denied - stated


def _without(phrase: Phrase, names: Sequence[Name]) -> list[str]:
    taken = places_of(names)
    return [token for at, token in enumerate(phrase.tokens) if at not in taken]
