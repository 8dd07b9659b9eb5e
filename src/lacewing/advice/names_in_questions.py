"""The names in a question: which is asked about, which narrow the answer, and which are unknown."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from lacewing.advice.refusals import DeclinedError
from lacewing.errors import AmbiguousNameError
from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.resolving import Mention, ending_in, mentions, narrowed
from lacewing.knowledge.spelling import name_key, stage_named, stem, words

_AUTHOR = re.compile(
    r"(?<=[a-z]) (?:(?:[A-Z]\. ?)+ [A-Z][a-z]+|[A-Z][a-z]+ et al\.|L\.|[A-Z][\w.]+,? 1[789]\d\d"
    r"|\([A-Z][^()]{0,50}\)(?: (?:[A-Z]\. )+[A-Z][a-z]+| [A-Z][\w.&' ]{0,30}\.)?)"
)
_OTHER_PLANTS = Path(__file__).with_name("other_plants.txt")
_SHORTEST_CORRECTED = 5
_PLACES = {"tree", "plant", "leaf", "fruit", "stem", "root"}
_SHUNS = {"no", "not", "besides", "except", "than"}
_ALSO_PLAIN = {"fly", "orange", "olive", "lemon", "vine"}
_LOOKS = {"black", "white", "green", "grey", "brown", "red", "yellow", "orange", "pink", "winged"}
_BEFORE_A_VERB = set("what which who that to i we you they it will can could would do not".split())  # noqa: SIM905
_HEADS = {  # The last words of names of troubles.
    stem(word)
    for word in """blight wilt rot spot rust smut canker mosaic scab curl mildew mould virus blast
    blotch moth borer beetle weevil worm miner leafminer bug mite fly midge scale hopper psyllid
    nematode bollworm webworm looper sawfly""".split()  # noqa: SIM905
}


@dataclass(frozen=True, slots=True)
class Name:
    """A mention with its role. An ambiguous one is refused only if the answer needs it."""

    start: int
    stop: int
    choices: tuple[str, ...]
    role: str | None
    stage: str | None = None
    misspelt: bool = False
    is_setting: bool = False


@dataclass(frozen=True, slots=True)
class Phrase:
    """A question or a part of one, its words, and the names among them."""

    text: str
    tokens: list[str]
    names: list[Name]


def without_authors(text: str) -> str:
    """A text without the authors of its Latin names, whose full stops end no sentence."""
    return _AUTHOR.sub("", text)


class NameFinder:
    """Finds and tidies names. ``known`` words are never taken for part of an unknown name."""

    def __init__(
        self, graph: Graph, known: Collection[str], is_word: Callable[[str], bool]
    ) -> None:
        self._graph, self._known = graph, {stem(word) for word in known}
        self._vocabulary = sorted(word for word in known if len(word) >= _SHORTEST_CORRECTED)
        self._is_english = is_word
        self._other_plants = set(map(stem, _OTHER_PLANTS.read_text(encoding="utf-8").split()))

    def _is_word(self, word: str) -> bool:
        return stem(word) in self._known or self._is_english(word)

    def read(self, text: str, story: Phrase | None = None) -> Phrase:
        """The pests, enemies, diseases and crops of a text, which may be a part of ``story``."""
        graph, tokens = self._graph, words(text)
        if story and tokens == story.tokens:
            return story
        capitals = [word.lower() for word in re.findall(r"\b[A-Z]+\b", text)]
        names: list[Name] = []
        for found in mentions(graph, tokens, self._is_word, capitals):
            first = graph[found.choices[0]]
            if first.kind in {schema.TAXON, schema.DISEASE} and not self._too_wide(found, tokens):
                role = graph.role(first.name)
                name = Name(found.start, found.stop, found.choices, role, None, found.misspelt)
                beside = names and names[-1].stop == name.start
                joined = self._joined(names[-1], name, tokens) if beside else None
                if joined:
                    names[-1] = joined
                else:
                    names.append(name)
        crops = crops_of([*names, *(story.names if story else ())])
        kept = (name for name in names if not self._is_description(name, tokens, crops))
        names = [
            _with_stage(name, tokens)
            for name in kept
            if tokens[name.start - 1] not in _SHUNS or not name.start
        ]
        taken = places_of(names)
        corrected = [x if at in taken else self._corrected(x) for at, x in enumerate(tokens)]
        return Phrase(text, corrected, names)

    def _corrected(self, word: str) -> str:
        """A word of the phrasings, if this is one misspelt."""
        if (
            len(word) < _SHORTEST_CORRECTED
            or self._is_word(word)
            or stem(word) in self._other_plants
        ):
            return word
        near = process.extractOne(
            word, self._vocabulary, scorer=OSA.distance, score_cutoff=1 + (len(word) > 7)
        )
        return near[0] if near and near[0][0] == word[0] else word

    def _is_description(self, name: Name, tokens: list[str], crops: list[str]) -> bool:
        """Rice has a disease called brown spot, but brown spots on a tomato are not it."""
        text = " ".join(tokens[name.start : name.stop])
        if name.role != schema.DISEASE or name_key(text) in map(name_key, name.choices):
            return False
        elsewhere = bool(crops) and not narrowed(self._graph, name.choices, crops)
        return text.endswith(("spots", "blotches")) or (
            elsewhere and stem(text.split()[-1]) in _HEADS
        )

    def _too_wide(self, mention: Mention, tokens: list[str]) -> bool:
        """Everything is an insect or a fungus, "can it fly" names no fly, and olive is a colour."""
        entity, word = self._graph[mention.choices[0]], tokens[mention.start]
        before = tokens[mention.start - 1] if mention.start else ""
        after = "".join(tokens[mention.stop : mention.stop + 1])
        if mention.stop - mention.start == 1 and word in _ALSO_PLAIN:
            pointed_at = before in {"my", "our", "which", "what", "of", "on", "in", ""}
            return not (pointed_at or after in {"tree", "trees", ""})
        if mention.misspelt and not (entity.role or entity.common or entity.kind == schema.DISEASE):
            return True  # Asparagus is no slip for Asparagales.
        return entity.rank in schema.ABOVE_ORDERS and entity.name != "Nematoda"

    def _joined(self, first: Name, second: Name, tokens: list[str]) -> Name | None:
        """One name of two, where the second repeats the first: "Pieris caterpillars"."""
        graph, (one, other) = self._graph, (first.choices[0], second.choices[0])
        stage = stage_named(tokens[second.start]) if second.stop - second.start == 1 else None
        if other in graph.above(one):
            return replace(first, stop=second.stop, stage=stage)
        return replace(second, start=first.start) if one in graph.above(other) else None

    def settle(self, name: Name, home: Phrase, story: Phrase) -> str:
        """The one entity of a name in ``home``. A crop anywhere in the story can settle which."""
        self._check_whole(name, home.tokens, home.names)
        graph = self._graph
        crops = crops_of(story.names)
        general = graph[name.choices[0]].rank == "group" and name.role == schema.DISEASE
        choices = list(name.choices)
        if (
            crops
            and name.role == schema.DISEASE
            and not general
            and not narrowed(graph, choices, crops)
        ):
            on = " or ".join(map(graph.caption, crops))
            raise DeclinedError(
                f"The knowledge graph does not record {' or '.join(choices)} on {on}."
            )
        if crops and (general or len(choices) > 1):
            choices = narrowed(graph, choices, crops) or choices
        if len(choices) == 1 or general:
            return choices[0] if len(choices) == 1 else name.choices[0]
        raise ambiguous(graph, "That name", choices)

    def _check_whole(self, name: Name, tokens: list[str], names: Sequence[Name]) -> None:
        """Decline if a name is only a part of one that the graph lacks: "giant willow aphid"."""
        taken = places_of(names)
        crop = next((x for x in names if x.stop == name.start and x.role == schema.CROP), None)
        start = first = crop.start if crop else name.start
        while start and start - 1 not in taken and self._is_strange(tokens[start - 1]):
            start -= 1
        if (
            start == first > 1
            and tokens[first - 1] in _PLACES
            and self._is_strange(tokens[first - 2])
        ):
            start -= 2  # "Box tree moth"
        elif start < first and (
            tokens[start - 1] in _BEFORE_A_VERB if start else len(tokens) > name.stop + 2
        ):
            start += 1  # That word is the verb.
        if not crop and _LOOKS.issuperset(tokens[start:first]):
            start = first
        stop = name.stop
        after = tokens[stop] if stop < len(tokens) and stop not in taken else "the"
        latin = self._graph[name.choices[0]].rank == "genus" and not self._is_word(after)
        if latin and after not in {"sp", "spp"}:
            stop += 1
        # A species' name is whole. A wider one is the stock from which unknown names are made.
        whole = self._graph[name.choices[0]].rank in {"species", "virus", None}
        if (start < first and not whole) or stop > name.stop:
            known = self._graph.caption(name.choices[0])
            raise unknown(tokens[start:stop], f" You can ask about {known} in general.")

    def check_plants(self, story: Phrase, asked: Sequence[Name]) -> None:
        """Decline a disease of a plant that the graph lacks: celery's blights are its own."""
        if crops_of(story.names) or (asked and asked[0].role in {schema.PEST, schema.ENEMY}):
            return
        taken = places_of(story.names)
        for at, token in enumerate(story.tokens):
            if at not in taken and stem(token) in self._other_plants:
                raise unknown([token], " It knows the diseases and symptoms only of its own crops.")

    def check_half_named(self, phrase: Phrase) -> None:
        """Decline a trouble's name that was not found: with choices, if it is half of some."""
        graph, tokens, names = self._graph, phrase.tokens, phrase.names
        crops = [name for name in names if name.role == schema.CROP]
        for at, token in enumerate(tokens):
            if token in {"bugs", "viruses"}:
                continue
            if stem(token) not in _HEADS or any(x.start <= at < x.stop for x in names):
                continue
            start = at
            while start and self._is_strange(tokens[start - 1]):
                if any(crop.stop == start for crop in crops):
                    break
                start -= 1
            choices = ending_in(graph, tokens[start : at + 1])
            if crops:
                choices = narrowed(graph, choices, crops_of(crops))
            if choices:
                raise ambiguous(graph, repr(" ".join(tokens[start : at + 1])), choices)
            begin = next((crop.start for crop in crops if crop.stop == start), start)
            raise unknown(tokens[begin : at + 1])

    def _is_strange(self, word: str) -> bool:
        return stem(word) not in self._known and not stage_named(word) and not word.isdigit()


def places_of(names: Sequence[Name]) -> set[int]:
    """Which of their phrase's words some names take up."""
    return {at for name in names for at in range(name.start, name.stop)}


def crops_of(names: Sequence[Name]) -> list[str]:
    """The crops among some names."""
    return [name.choices[0] for name in names if name.role == schema.CROP]


def _with_stage(name: Name, tokens: list[str]) -> Name:
    before = tokens[max(0, name.start - 2) : name.start]
    near = [
        *tokens[name.stop : name.stop + 1],
        *(before[:1] if before[-1:] == ["of"] else before[-1:]),
    ]
    stage = next(filter(None, map(stage_named, near)), None)
    return replace(name, stage=name.stage or stage)


def ambiguous(graph: Graph, what: str, choices: Sequence[str]) -> DeclinedError:
    """The refusal that offers a choice."""
    captions = tuple(map(graph.caption, choices))
    return DeclinedError(str(AmbiguousNameError("", captions)).replace("''", what, 1), captions)


def unknown(tokens: Sequence[str], hint: str = "") -> DeclinedError:
    """The refusal of a name that the graph lacks."""
    return DeclinedError(f"The knowledge graph has nothing called {' '.join(tokens)!r}.{hint}")
