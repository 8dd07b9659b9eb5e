"""From names as people type them to entities (tree-guided Transformer, algorithm 2)."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import OSA

from lacewing.errors import AmbiguousNameError, KnowledgeError
from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.schema import Entity
from lacewing.knowledge.spelling import clean, is_slip, latin_name, name_key, stem, words
from lacewing.knowledge.store import COMMON

_LONGEST_NAME = 8  # Words.
_ACRONYM = 4  # Letters. One this short counts only in capitals, unless it is no English word.
_INITIAL = re.compile(r"([A-Za-z])(?:\. ?| )([a-z]{3,})")
_AFTER_BINOMIAL = re.compile(r"(?i)[a-z]+ [a-z]+ (?:\(.*|l\.|[^.]*\b\d{4}\)?)")
_WITH_CAPTION = re.compile(r"(.+?) ?\((.+)\)")


@dataclass(frozen=True, slots=True)
class Mention:
    """The words ``start`` to ``stop`` of a text, and the entities that they could name."""

    start: int
    stop: int
    choices: tuple[str, ...]
    misspelt: bool = False


def resolve(graph: Graph, text: str) -> Entity:
    """The one entity that a name means. An ambiguous name raises an error with the choices."""
    if len(choices := lookup(graph, text)) == 1:
        return graph[choices[0]]
    if choices := choices or ending_in(graph, words(text)):
        raise AmbiguousNameError(clean(text), tuple(map(graph.caption, choices)))
    inside = [name for mention in mentions(graph, words(text)) for name in mention.choices]
    hint = f" It does have {'; '.join(map(graph.caption, inside[:6]))}." if inside else ""
    raise KnowledgeError(f"The knowledge graph has nothing called {clean(text)!r}.{hint}")


def lookup(graph: Graph, text: str) -> list[str]:
    """Every entity that a name could mean, by the first reading of it that finds any."""
    text = clean(text)
    return spelt(graph, text) or on_a_crop(graph, words(text)) or misspelt(graph, latin_name(text))


def spelt(graph: Graph, text: str) -> list[str]:
    """The entities of a rightly spelt name, which may have an author or a shortened genus."""
    if found := exact(graph, text):
        return found
    latin = latin_name(text, scientific=True)
    latin = latin if " " in latin else latin_name(text)  # "Citrus Canker" is no genus and author.
    if found := exact(graph, latin, common=False) or exact(graph, latin_name(text)):
        return found
    if both := _WITH_CAPTION.fullmatch(text):  # As Lacewing itself writes them.
        outer, inner = (exact(graph, part) for part in both.groups())
        if found := [name for name in outer if name in inner]:
            return found
    # Typed all in one case, an author shows only by its marks.
    binomial = " ".join(words(text)[:2])
    if _AFTER_BINOMIAL.fullmatch(text) and (found := exact(graph, binomial, common=False)):
        return found
    short = _INITIAL.fullmatch(text.lower())
    return _shortened(graph, short[1], short[2]) if short else []


def exact(graph: Graph, text: str, *, common: bool = True) -> list[str]:
    """The entities that have this name, but for case, plural and spacing.

    A genus gives way to the everyday word that it has become: "thrips" means the whole family, and
    "Thrips spp." the genus.
    """
    key = name_key(text)
    rows = [row for store in graph.stores for row in store.named(key) if common or row[2] != COMMON]
    if any(sort == COMMON for _, _, sort in rows):
        rows = [row for row in rows if row[2] == COMMON or graph[row[1]].rank != "genus"]
    own = [row for row in rows if row[2] != COMMON and row[0] == text]
    return _outermost(graph, (entity for _, entity, _ in own or rows))


def misspelt(graph: Graph, text: str, *, builtin_only: bool = False) -> list[str]:
    """The entities whose names are nearest to this one, if it could be a slip for them."""
    key = name_key(text)
    if len(key) < 4:
        return []
    near = [
        (distance, entity)
        for store in ([graph.builtin] if builtin_only else graph.stores)
        for other, name, entity in store.alike(key)
        if (distance := OSA.distance(key, other, score_cutoff=2)) <= 2
        and is_slip(text, name)
        # "Pear aphid" is not "pea aphid" misspelt, since a pear is a thing too.
        and not any(exact(graph, word) for word in set(words(text)) - set(words(name)))
    ]
    return _outermost(graph, (entity for distance, entity in near if distance == min(near)[0]))


def ending_in(graph: Graph, tokens: Sequence[str]) -> list[str]:
    """The built-in entities of which words such as "blight" or "stem borer" are half a name."""
    ending, stems = name_key(" ".join(tokens))[::-1], [stem(token) for token in tokens]
    query = "SELECT name, entity FROM names WHERE backwards BETWEEN ? AND ?"
    rows = graph.builtin.rows(query, ending, ending + "~") if ending else []
    return _outermost(
        graph, (x for name, x in rows if [*map(stem, words(name))][-len(stems) :] == stems)
    )


def on_a_crop(graph: Graph, tokens: Sequence[str]) -> list[str]:
    """What a crop and a trouble name together: "wheat leaf rust", "powdery mildew of grape"."""
    for cut in range(1, len(tokens)):
        joint = tokens[cut] in {"of", "on", "in"}
        head, tail = " ".join(tokens[:cut]), " ".join(tokens[cut + joint :])
        crop, trouble = (tail, head) if joint else (head, tail)
        crops = [name for name in exact(graph, crop) if graph[name].role == schema.CROP]
        if crops and (found := narrowed(graph, exact(graph, trouble), crops)):
            return found
    return []


def narrowed(graph: Graph, choices: Sequence[str], crops: Sequence[str]) -> list[str]:
    """Those of the choices that occur on a crop. A general disease gives way to its members."""
    wanted = [name for crop in crops for name in graph.above(crop)]
    found = []
    for choice in choices:
        general = graph[choice].kind == schema.DISEASE and graph[choice].rank == "group"
        for name in [choice, *graph.below(choice)] if general else [choice]:
            if graph.facts(name, "subject", schema.ON_CROP, others=wanted):
                found.append(name)
    return _outermost(graph, found)


def mentions(
    graph: Graph,
    tokens: Sequence[str],
    is_word: Callable[[str], bool] | None = None,
    capitals: Iterable[str] = (),
) -> list[Mention]:
    """The names in a text, from the left, the longest first.

    With ``is_word``, a run that holds something that is no English word may be a misspelt name, and
    an English word is an acronym only if it is among ``capitals``.
    """
    found, start, capitals = [], 0, set(capitals)
    while start < len(tokens):
        for stop in range(min(len(tokens), start + _LONGEST_NAME), start, -1):
            run = tokens[start:stop]
            text = " ".join(run)
            choices = exact(graph, text)
            if len(run) == 1 and is_word and is_word(text):  # "Silvery" is not the silver Y.
                choices = [x for x in choices if not _has_lone_letter(graph[x], text)]
            if len(run) == 1 and len(text) <= _ACRONYM and text not in capitals:
                plain = not is_word or is_word(text)
                choices = [x for x in choices if not (plain and _is_acronym(graph[x], text))]
            if not choices and len(run) == 2 and len(run[0]) == 1 and run[0] in capitals:
                choices = _shortened(graph, *run)
            if choices:
                found.append(Mention(start, stop, tuple(choices)))
                break
            if is_word and not all(map(is_word, run)) and (choices := misspelt(graph, text)):
                found.append(Mention(start, stop, tuple(choices), misspelt=True))
                break
        start = stop
    return found


def _has_lone_letter(entity: Entity, text: str) -> bool:
    return any(
        name[-2] == " " and name_key(name) == name_key(text) for name in entity.common if name[1:]
    )


def _is_acronym(entity: Entity, text: str) -> bool:
    return any(name.isupper() and name_key(name) == name_key(text) for name in entity.common)


def _shortened(graph: Graph, initial: str, epithet: str) -> list[str]:
    """The species that "B. tabaci" could be."""
    ending = name_key(epithet)[::-1]
    query = "SELECT name, entity FROM names WHERE backwards BETWEEN ? AND ? AND sort != ?"
    return _outermost(
        graph,
        (
            entity
            for store in graph.stores
            for name, entity in store.rows(query, ending, ending + "~", COMMON)
            if name[0].lower() == initial and words(name)[1:] == [epithet]
        ),
    )


def _outermost(graph: Graph, names: Iterable[str]) -> list[str]:
    """Each once, without those that lie in another: what holds for it is then safe to say.

    A virus gives way to its disease, which has its symptoms and leads back to it.
    """
    found = sorted({graph[name].name for name in names})
    if len(found) < 2:
        return found
    agents = {fact.subject for fact in graph.stated("subject", found, [schema.CAUSES], found)}
    return [
        name
        for name in found
        if name not in agents and not set(graph.above(name)[1:]).intersection(found)
    ] or found
