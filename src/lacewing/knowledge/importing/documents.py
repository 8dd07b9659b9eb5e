"""Names and relations found in plain text (tree-guided Transformer, algorithm 2 and 3.3.3).

Names come from the graph, and from the shape of a Latin binomial. A relation comes from a verb
between names of the right kinds. It is often wrong, so all of it waits for review.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.resolving import exact, mentions, narrowed
from lacewing.knowledge.review import Proposal
from lacewing.knowledge.spelling import clean, words

_PARAGRAPHS = re.compile(r"\n\s*\n")
_SENTENCES = re.compile(r"(?<!\b[A-Z]\.)(?<!\bsp\.|\bpv\.)(?<!spp\.|e\.g\.)(?<=[.!?;]) (?=[A-Z(])")
_BINOMIAL = re.compile(
    r"\b([A-Z][a-z]{2,}(?:a|us|um|is|es|ops|on|x|o|er|as|ys|e|m)) "
    r"([a-z]{2,}(?:ae|i|a|(?<!o)us|um|is|ens|ans|oides|or|ex|ix|ella))\b"
)
_NOT_LATIN = frozenset(
    """these those some there where while other after since once like under over another either
    mature female male large larvae pupae larva pupa bacteria bacterium fungus fungi virus genus
    this area data major minor color humans beans soybeans citrus banana alfalfa cassava hyphae
    conidia vector predator means often happens opens gardens anthers antennae various
    """.split()  # noqa: SIM905
)
_EATS = "eats"
_CUES = {  # The verb, then the relation and whether the subject comes after the verb.
    r"(?:preyed (?:up)?on|eaten|attacked) by|(?:predators|enemies) include": (_EATS, True),
    r"parasiti[sz]ed by|parasitoids include": (schema.PARASITISES, True),
    r"(?:transmitted|vectored|spread)(?: \w+ly)? by|vectors? (?:is|are|include)": (
        schema.TRANSMITS,
        True,
    ),
    r"caused by": (schema.CAUSES, True),
    r"(?:prey(?:s|ing)?|predates?) (?:\w+ly )?(?:up)?on|predators? (?:of|on)": (_EATS, False),
    r"(?:feed(?:s|ing)?|fed) (?:\w+ly )?(?:up)?on|eats?|attacks?|pests? (?:of|on|in)": (
        _EATS,
        False,
    ),
    r"parasiti[sz](?:es?|ing)|\w*parasit(?:oid|e)s?(?: wasp| fly)? (?:of|on)": (
        schema.PARASITISES,
        False,
    ),
    r"transmit(?:s|ting)?|vectors? (?:of|for)|spreads": (schema.TRANSMITS, False),
    r"caus(?:es?|ing)|(?:causal|causative) (?:agent|organism) of": (schema.CAUSES, False),
    r"infect(?:s|ing)?|affect(?:s|ing)?|(?:pathogen|disease) of": (schema.INFECTS, False),
    r"compet(?:es?|ing) with": (schema.COMPETES_WITH, False),
    r"favou?red by|thrives? in": (schema.FAVOURED_BY, False),
}
_ANY_CUE = re.compile("|".join(rf"\b({cue})\b" for cue in _CUES))
_DENIALS = {
    "not",
    "never",
    "no",
    "nor",
    "neither",
    "cannot",
    "t",
    "rarely",
    "unable",
    "failed",
    "fails",
}
_REFERS_BACK = {"it", "its", "they", "their", "this", "these", "larvae", "adults", "nymphs"}
_LONGEST_SENTENCE = 1000


@dataclass(frozen=True, slots=True)
class _Name:
    start: int
    stop: int
    name: str
    role: str | None


def extract(graph: Graph, text: str, source: str) -> Iterator[Proposal]:
    """The relations that a text seems to state, each with its sentence."""
    for paragraph in _PARAGRAPHS.split(text):
        topic = None
        for sentence in _SENTENCES.split(clean(paragraph)):
            if len(sentence) > _LONGEST_SENTENCE:
                continue
            tokens = words(sentence)
            names = _names(graph, sentence, tokens)
            actors = [name for name in names if name.role not in {schema.CROP, schema.CONDITION}]
            if actors and not (topic and _REFERS_BACK & set(tokens[:2])):
                topic = actors[0]
            for subject, relation, other in _relations(graph, tokens, names, topic):
                yield Proposal(subject, relation, other, source, sentence)


def _names(graph: Graph, sentence: str, tokens: list[str]) -> list[_Name]:
    found = []
    for latin in _BINOMIAL.finditer(sentence):
        if not _NOT_LATIN & set(words(latin[0])) and not exact(graph, latin[0]):
            start = len(words(sentence[: latin.start()]))
            found.append(_Name(start, start + 2, latin[0], None))
    capitals = [word.lower() for word in re.findall(r"\b[A-Z]+\b", sentence)]
    known = mentions(graph, tokens, capitals=capitals)
    crops = [x for mention in known for x in mention.choices if graph[x].role == schema.CROP]
    for mention in known:
        choices = list(mention.choices)
        choices = narrowed(graph, choices, crops) if len(choices) > 1 else choices
        if len(choices) != 1 or any(x.start <= mention.start < x.stop for x in found):
            continue
        if (
            graph[choices[0]].rank not in schema.ABOVE_ORDERS
            and graph[choices[0]].kind != schema.PART
        ):
            found.append(_Name(mention.start, mention.stop, choices[0], graph.role(choices[0])))
    return sorted(found, key=lambda name: name.start)


def _relations(
    graph: Graph, tokens: list[str], names: list[_Name], topic: _Name | None
) -> Iterator[tuple[str, str, str]]:
    line = " ".join(tokens)
    cues = list(_ANY_CUE.finditer(line))
    starts = [line.count(" ", 0, cue.start()) for cue in cues]
    for cue, start, stop in zip(cues, starts, [*starts[1:], len(tokens)], strict=False):
        if _DENIALS & set(tokens[max(0, start - 4) : start]):
            continue
        relation, backwards = list(_CUES.values())[(cue.lastindex or 1) - 1]
        near = topic
        if start and tokens[start - 1] in {"which", "that"}:
            before = [name for name in names if name.stop == start - 1 and name.role != schema.CROP]
            near = next((x for x in before if not (topic and _related(graph, x, topic))), topic)
        own = [x for x in names if x.stop == start and x.role != schema.CROP]
        near = own[0] if own and "and" in tokens[own[0].start - 1 : own[0].start] else near
        # In "... and Tuta eats", that name belongs to the next verb.
        joined = (
            x.start for x in names if x.stop == stop < len(tokens) and tokens[x.start - 1] == "and"
        )
        stop = next(joined, stop)
        stop = next((at for at in range(start, stop) if tokens[at] in _DENIALS), stop)
        for far in (name for name in names if start < name.start < stop):
            if near and not _related(graph, near, far):
                subject, other = (far, near) if backwards else (near, far)
                if fitted := _fitting(relation, subject.role, other.role):
                    yield subject.name, fitted, other.name


def _related(graph: Graph, one: _Name, other: _Name) -> bool:
    """Whether one is the other, or its genus or family."""
    above = [graph.above(x.name) if graph.get(x.name) else [x.name] for x in (one, other)]
    return one.name in above[1] or other.name in above[0]


def _fitting(relation: str, subject: str | None, other: str | None) -> str | None:
    """The relation that a verb means between things of these roles, if it makes sense."""
    pest, enemy, pathogen, crop = schema.ROLES
    allowed: dict[str, list[tuple[set[str | None], set[str | None], str]]] = {
        _EATS: [
            ({pest, None}, {crop}, schema.FEEDS_ON),
            ({enemy}, {pest, enemy, None}, schema.PREYS_ON),
            ({None}, {pest}, schema.PREYS_ON),
            ({schema.DISEASE}, {crop}, schema.AFFECTS),
            ({pathogen}, {crop}, schema.INFECTS),
        ],
        schema.PARASITISES: [({enemy, None}, {pest, enemy, None}, relation)],
        schema.TRANSMITS: [({pest, None}, {pathogen, schema.DISEASE}, relation)],
        schema.CAUSES: [({pathogen, None}, {schema.DISEASE}, relation)],
        schema.INFECTS: [
            ({schema.DISEASE}, {crop}, schema.AFFECTS),
            ({pathogen, None}, {crop}, relation),
            ({enemy}, {pest}, relation),
            ({pest}, {crop}, schema.FEEDS_ON),
        ],
        schema.COMPETES_WITH: [({pest, enemy, None}, {pest, enemy, None}, relation)],
        schema.FAVOURED_BY: [
            ({pest, pathogen, schema.DISEASE, None}, {schema.CONDITION}, relation)
        ],
    }
    return next((x for ours, its, x in allowed[relation] if subject in ours and other in its), None)
