"""Questions that describe symptoms and name no pest or disease."""

from itertools import pairwise

from lacewing.advice.names_in_questions import Phrase, unknown
from lacewing.advice.narrowing import on_crops
from lacewing.advice.refusals import DeclinedError
from lacewing.advice.symptoms import Match, Symptoms
from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph

_LEAST_LIKENESS, _LEAST_WITHOUT_CROP = 0.3, 0.45
_NEARLY_AS_LIKE, _CANDIDATES = 0.12, 3


def symptom_words(symptoms: Symptoms, phrase: Phrase) -> set[str]:
    """The words outside a phrase's names that also occur in symptoms."""
    return symptoms.telling(_without(phrase, everything=True)) & set(symptoms.rarity)


def diagnose(graph: Graph, symptoms: Symptoms, phrase: Phrase) -> list[Match]:
    """The few troubles of the named crop whose symptoms are most like the description."""
    crops = [name.choices[0] for name in phrase.names if name.role == schema.CROP]
    for word, plant in pairwise(phrase.tokens if not crops else ()):
        if word in {"my", "our", "on"} and symptoms.telling(plant) - set(symptoms.rarity):
            raise unknown([plant], " It can match symptoms only on the crops that it has.")
    among = on_crops(graph, crops) if crops else None
    matches = symptoms.matches(_without(phrase, everything=False), among)
    if not matches or matches[0].likeness < (_LEAST_LIKENESS if crops else _LEAST_WITHOUT_CROP):
        raise DeclinedError(
            "No symptom in the knowledge graph is much like that. Say the crop, the part of the "
            "plant, and the colour and shape of what you see."
        )
    return [x for x in matches if x.likeness > matches[0].likeness - _NEARLY_AS_LIKE][:_CANDIDATES]


def _without(phrase: Phrase, *, everything: bool) -> str:
    """The words without the crops, or without every name."""
    names = [name for name in phrase.names if everything or name.role == schema.CROP]
    taken = {at for name in names for at in range(name.start, name.stop)}
    return " ".join(token for at, token in enumerate(phrase.tokens) if at not in taken)
