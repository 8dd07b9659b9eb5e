"""Answering a question from the graph, or declining to."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from lacewing.advice.answers import Answer
from lacewing.advice.composing import Composer
from lacewing.advice.diagnosis import diagnose, symptom_words
from lacewing.advice.hops import Walk
from lacewing.advice.intents import SLOT, Intents, plain_words
from lacewing.advice.names_in_questions import Name, NameFinder, Phrase, without_authors
from lacewing.advice.questions import asked_about, asking_parts, is_yes_or_no, masked
from lacewing.advice.refusals import OUTSIDE, DeclinedError, check_askable
from lacewing.advice.symptoms import Symptoms
from lacewing.advice.walking import find_walk
from lacewing.errors import LacewingError
from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.spelling import clean, words
from lacewing.paths import PathName
from lacewing.runtime.sentences import SentenceEncoder

LONGEST_QUESTION = 2000
Seen = Sequence[tuple[str, str | None]]


class Adviser:
    """Answers questions. It keeps nothing from one to the next."""

    def __init__(self, graph: Graph | None = None, weights: PathName | None = None) -> None:
        self._graph = graph or Graph()
        self._encoder = SentenceEncoder(Path(weights) if weights else None)
        self._intents = Intents(self._encoder)
        known = (
            plain_words()
            | self._intents.vocabulary
            | {"fungicide", "herbicide", "insecticide", "pesticide"}
        )
        self._finder = NameFinder(self._graph, known, self._encoder.is_word)

    @cached_property
    def _symptoms(self) -> Symptoms:
        return Symptoms(self._graph, self._encoder)

    def answer(self, question: str, seen: Seen | None = None) -> Answer:
        """``seen`` is the entities and stages in a photo, which words such as "this" stand for."""
        question = clean(question)
        if not any(map(str.isalpha, question)):
            raise LacewingError("The question is empty.")
        if len(question) > LONGEST_QUESTION:
            raise LacewingError(f"A question can have at most {LONGEST_QUESTION} characters.")
        composer = Composer(self._graph)
        try:
            story = self._finder.read(question := without_authors(question))
            check_askable(question)
            for corrected in set(story.tokens) - set(words(question)):
                check_askable(corrected)
            first, *rest = (self._finder.read(part, story) for part in asking_parts(question))
            if seen is not None and all(name.role == schema.CROP for name in first.names):
                self._about_photo([first, *rest], seen, composer)
            else:
                self._in_turn([first, *rest], story, composer)
        except DeclinedError as refusal:
            return Answer(str(refusal), declined=True, choices=refusal.choices)
        return composer.finish()

    def _in_turn(self, parts: Sequence[Phrase], story: Phrase, composer: Composer) -> None:
        """Answer each part. One that names nothing goes on from the one before."""
        walk, refusals = None, []
        for part in parts:
            try:
                if walk and all(name.role == schema.CROP for name in part.names):
                    tokens = masked(part, [])
                    walk = find_walk(self._graph, self._intents, _referent(walk, part), tokens)
                    composer.walk(walk)
                elif not composer.has_diagnosis:
                    walk = self._answer(part, story, composer)
            except DeclinedError as refusal:
                refusals.append(refusal)
        if len(refusals) == len(parts):
            raise refusals[0]
        composer.notes += [f"On a part of the question: {refusal}" for refusal in refusals]

    def _answer(self, part: Phrase, story: Phrase, composer: Composer) -> Walk | None:
        graph, finder = self._graph, self._finder
        asked, home = asked_about(graph, part, story)
        tokens = masked(part, asked if home is part else [])
        if home is not part and len(tokens) < 4:  # "Which insect?" says too little by itself.
            tokens = masked(story, asked)
        finder.check_plants(story, asked)
        if self._describes_symptoms(story, asked, tokens):
            composer.diagnosis(diagnose(graph, self._symptoms, story))
            return None
        if not asked or asked[0].role == schema.CROP:
            finder.check_half_named(story)
        if not asked:
            raise DeclinedError(OUTSIDE)
        start = [finder.settle(name, home, story) for name in asked]
        for name, entity in zip(asked, start, strict=True):
            if name.misspelt:
                typed = " ".join(home.tokens[name.start : name.stop])
                composer.notes.append(f"Read {typed!r} as {graph.caption(entity)}.")
        others = [name for name in part.names if home is not part or name not in asked]
        others = [name for name in others if name.choices != ("Nematoda",)]  # A hop reads the word.
        if home is not part:  # The pests of the story may be the vectors that it speaks of.
            others += [
                name for name in story.names if name not in asked and name.role == schema.PEST
            ]
        if not is_yes_or_no(part.tokens):  # "What does it eat besides potatoes?"
            others = [replace(name, is_setting=name.role == schema.CROP) for name in others]
        walk = find_walk(graph, self._intents, start, tokens, others, asked[0].stage, story.tokens)
        composer.walk(walk)
        if graph.role(start[0]) == schema.ENEMY and {"release", "introduce"} & set(tokens):
            cautions = Walk(graph, start)  # Some, such as the harlequin ladybird, must never be.
            cautions.take("subject", [schema.MANAGED_BY])
            composer.walk(cautions)
        return walk

    def _about_photo(self, parts: Sequence[Phrase], seen: Seen, composer: Composer) -> None:
        refusal = DeclinedError("The model named nothing in the photo that the graph knows.")
        answered = False
        for name, stage in seen:
            for part in parts:
                tokens = masked(part, [])
                if next(iter(self._intents(tokens))) == "diagnose":
                    tokens = [SLOT]
                try:
                    composer.walk(find_walk(self._graph, self._intents, [name], tokens, (), stage))
                    answered = True
                except DeclinedError as error:
                    refusal = error
        if not answered:
            raise refusal

    def _describes_symptoms(self, story: Phrase, asked: Sequence[Name], tokens: list[str]) -> bool:
        """Whether a question tells what is seen, and names no more than a crop or a wide group."""
        intent, score = next(iter(self._intents(tokens).items()))
        vague = not asked or asked[0].role == schema.CROP
        wide = vague or self._graph[asked[0].choices[0]].rank in {"order", "group"}
        if not (vague or intent == "diagnose" or (wide and intent in {"identity", "cause"})):
            return False
        asking = self._symptoms.telling(" ".join(self._intents.vocabulary))
        told = len(symptom_words(self._symptoms, story) - asking)
        if intent == "unsupported" and score > 0.5:
            return told >= 5
        if not vague or intent in {"attackers", "food"}:
            return told >= 3
        return told >= (1 if intent == "diagnose" else 2)


def _referent(walk: Walk, part: Phrase) -> Sequence[str]:
    """What "it" or "them" means in "what spreads X, and what eats it?"."""
    if not walk.steps:
        return walk.names
    vectors = walk.steps[-1].facts[0].relation == schema.TRANSMITS
    found = all(map(walk.graph.get, walk.names))
    onward = found and (vectors or {"those", "them", "these", "they"} & set(part.tokens))
    return walk.names if onward else walk.steps[0].names
