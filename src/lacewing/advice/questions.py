"""Reading a question: the name that it starts from, the hops that it asks for, and its filters."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lacewing.advice.intents import SLOT, Intents
from lacewing.advice.names_in_questions import Name, Phrase
from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph

_STAND_INS = {
    schema.CROP: "crops",
    schema.ENEMY: "enemies",
    schema.DISEASE: "diseases",
    schema.PATHOGEN: "pathogens",
}
_PRONOUNS = ("them", "it", "him", "they", "these", "those", "this", "that", "its", "their")
_YES_OR_NO = {"is", "are", "do", "does", "can", "could", "will", "would", "has", "have", "should"}
_SETTING = {"on", "in", "into", "of", "my", "our", "the", "a", "an"}
_ASKING = {"which", "what"}
_ARTICLES = {"the", "a", "an", "its", "their", "some", "any", "main", "common", "known", "natural"}
_NOUNS = {  # A noun that names the result of a hop, as in "the vector of X" and "X vectors".
    noun: intent
    for intent, nouns in {
        "spread": "vector vectors carrier carriers",
        "attackers": "enemy enemies predator predators parasitoid parasitoids pest pests diseases"
        " viruses",
        "food": "prey host hosts",
        "cause": "cause pathogen pathogens agent fungus virus bacterium organism",
    }.items()
    for noun in nouns.split()
}
_HEADS = {*_NOUNS} | set(
    """insect insects bug bugs thing things one ones whatever what crop crops plants species disease
    viruses wasp wasps animals organisms creatures beneficials""".split()  # noqa: SIM905
)
_JOINTS = {"of", "on", "in", "for", "behind", "to"}
_RELATIVES = {"that", "which", "who", "whatever"}
_LONGEST_CLAUSE = 6
_WH = "what|which|who|how|when|where|why"
_SECOND_QUESTION = re.compile(rf"(?i),? and (?:then |if so )?(?=(?:{_WH}|is|are|does|do|can) )")
_SENTENCE_END = re.compile(
    r"(?<![A-Z]\.)(?<!spp\.)(?<![ .]sp\.|.pv\.)(?<=[.?!;:]) | [-\u2013\u2014] "
    rf"|, (?:so |but )?(?=(?i:{_WH}|any|is there|can you) )"
)
_NOT_WANTED = re.compile(r", (?:but )?(?:no|not) \w+(?: or \w+)?(?=[.?!]|$)")
_OPENS = re.compile(
    rf"(?i)(?:^|(?:know|me|us|wonder\w*|idea|sure|ask|explain) )((?:{_WH}|list|name)\b.*)"
)


@dataclass(frozen=True)
class Hop:
    """The score of each intent, and the words that were scored."""

    scores: dict[str, float]
    tokens: tuple[str, ...]


def asking_parts(question: str) -> list[str]:
    """The sentence that asks, without the story around it. "A and B?" gives two parts."""
    sentences = _SENTENCE_END.split(question := _NOT_WANTED.sub("", question))
    asking = [found[1] for x in sentences if (found := _OPENS.search(x))]
    asking = asking or [x for x in sentences if "?" in x and len(x.split()) > 2] or [question]
    return [
        part for sentence in asking[-2:] for part in _SECOND_QUESTION.split(sentence, maxsplit=1)
    ]


def asked_about(graph: Graph, part: Phrase, story: Phrase) -> tuple[list[Name], Phrase]:
    """The names to start from, and where they are. A crop is the start only if nothing else is."""
    filters = [x.choices for x in part.names if len(story.names) > 1 and _is_filter(x, part.tokens)]
    for crops in (False, True):
        for home in (part, story):
            free = [
                x
                for x in home.names
                if (x.role == schema.CROP) == crops and x.choices not in filters
            ]
            # In "predatory mites for red mite", the enemy says what kind of answer is wanted.
            if len(free) > 1 and free[0].role == schema.ENEMY and not is_yes_or_no(home.tokens):
                between = set(home.tokens[free[0].stop : free[1].start])
                if between & {"for", "against", "of"} and free[1].role != schema.ENEMY:
                    free = free[1:]
            free = [x for x in free if not any(_is_wider(graph, x, other) for other in free)]
            # "Caterpillars" or "beetles" beside a real name only says what kind it is.
            free = [
                name for name in free if graph[name.choices[0]].rank not in {"order", "phylum"}
            ] or free
            asked = free[:1]
            for name in free[1:]:
                joint = set(home.tokens[asked[-1].stop : name.start])
                if name.role == asked[0].role and joint <= {"and", "or", "the"}:
                    asked.append(name)
            if asked:
                return asked, home
    return part.names[:1], part


def _is_wider(graph: Graph, name: Name, other: Name) -> bool:
    return name.choices[0] in graph.above(other.choices[0])[1:]


def _is_filter(name: Name, tokens: Sequence[str]) -> bool:
    """Whether a name says what kind of answer is wanted: "which aphids", "the beetles that"."""
    before, after = tokens[name.start - 1] if name.start else "", tokens[name.stop : name.stop + 1]
    relative = {*_RELATIVES, "attacking", "vectors", "behind", "by"}
    return bool(after) and (before in _ASKING or after[0] in relative)


def is_yes_or_no(tokens: Sequence[str]) -> bool:
    """Whether a crop can be the point of a question, as in "does it attack maize?"."""
    return tokens[0] in _YES_OR_NO and not {"other", "else", "only"} & set(tokens)


def masked(phrase: Phrase, asked: Sequence[Name]) -> list[str]:
    """The words with the slot for the names asked about, and a plain noun for each other name."""
    tokens, out = phrase.tokens, list(phrase.tokens)
    for name in reversed(phrase.names):
        start, put = name.start, [_STAND_INS.get(name.role or "", "pests")]
        if name in asked:
            put = [SLOT] if name == asked[0] else []
            if not put and tokens[start - 1] in {"and", "or"}:
                start -= 1
        elif name.choices == ("Nematoda",):
            put = ["nematodes"]
        elif name.role == schema.CROP and not is_yes_or_no(tokens):
            put = []  # It is only the setting.
            while start and tokens[start - 1] in _SETTING:
                start -= 1
        out[start : name.stop] = put
    if SLOT not in out and (pronoun := next((x for x in _PRONOUNS if x in out), None)):
        out[out.index(pronoun)] = SLOT
    elif SLOT not in out and out[-1:] == ["do"]:
        out += ["about", SLOT]
    return out


def readings(intents: Intents, tokens: list[str]) -> Iterator[list[Hop]]:
    """Ways to read masked words as a chain of hops, the longest first and a single hop last."""
    for start, stop, inner in _inner_phrases(intents, tokens):
        while start and tokens[start - 1] in _ARTICLES:
            start -= 1
        for outer in readings(intents, [*tokens[:start], SLOT, *tokens[stop:]]):
            yield [inner, *outer]
    yield [Hop(intents(tokens), tuple(tokens))]


def _inner_phrases(intents: Intents, tokens: list[str]) -> Iterator[tuple[int, int, Hop]]:
    """Noun phrases around the slot that stand for the result of a hop."""
    if SLOT not in tokens:
        return
    at = tokens.index(SLOT)
    after = tokens[at + 1 : at + 2]
    if (
        after
        and after[0] in _NOUNS
        and after[0] not in {"cause", "prey", "host", "virus", "pathogens"}
    ):
        yield at, at + 2, Hop({_NOUNS[after[0]]: 1}, tuple(after))
    for start in range(at - 1, max(0, at - _LONGEST_CLAUSE), -1):
        head, between = tokens[start], [x for x in tokens[start + 1 : at] if x not in _ARTICLES]
        if head not in _HEADS or tokens[start - 1] in _ASKING or (head == "what" and not between):
            continue
        if len(between) == 1 and between[0] in _JOINTS:
            if head in _NOUNS:
                yield start, at + 1, Hop({_NOUNS[head]: 1}, (head,))
            continue
        clause = [token for token in between if token not in _RELATIVES]
        relative = head in {"whatever", "what"} or (between and between[0] in _RELATIVES)
        if not (
            relative or not clause or clause[0].endswith(("ing", "ed", "ible", "en", "spread"))
        ):
            continue
        stop = at + 1
        if not clause:  # "The pests that X eats": the verb comes after.
            if not after:
                continue
            stop += 2 if tokens[at + 2 : at + 3] in (["on"], ["upon"]) else 1
        asked = ["which", head] if head not in {"whatever", "what"} else ["what"]
        phrase = [*asked, *(clause or ["does"]), SLOT, *tokens[at + 1 : stop]]
        if next(iter(scores := intents(phrase))) in _NOUNS.values():
            yield start, stop, Hop(scores, tuple(phrase))
