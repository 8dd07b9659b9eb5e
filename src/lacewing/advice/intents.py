"""What a question asks for: kernel ridge regression over example phrasings."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import log
from pathlib import Path

import numpy as np

from lacewing.arrays import Floats
from lacewing.knowledge.spelling import stem, words
from lacewing.records import read_yaml
from lacewing.runtime.sentences import SentenceEncoder

SLOT = "x"  # Stands for the name asked about.
RULED_OUT = -1.0
_PHRASINGS = Path(__file__).with_name("phrasings.yaml")
_CUES = Path(__file__).with_name("cues.yaml")
_PLAIN_WORDS = Path(__file__).with_name("plain_words.txt")
_MEANING = 0.6  # The encoder's share of the kernel. It cannot tell "eats X" from "X eats".
_RIDGE = 0.2
_CUE = 0.25
_EATS = r"(?:eat|attack|kill|parasiti[sz]|prey|hunt|feed|infect|infest|damag|devour|control)\w*"
_X_EATS = re.compile(
    rf"\bby (?:the |an? )?{SLOT}\b"
    rf"|\b{SLOT} (?:will |can |it |they )?{_EATS}(?<!ed)(?<!en)\b(?! by)"
)
_EATS_X = re.compile(
    rf"\b{SLOT} (?:\w+ ){{0,3}}(?!spread|carri|transm|vector|caus)\w+e[dn] (?:on |upon )?by\b"
    rf"|\b(?:{_EATS}(?: on| upon)?|against) (?:the )?{SLOT}\b"
)
_SETTINGS = (
    ["on", "crops"],
    ["in", "my", "crops"],
    ["in", "crops"],
    ["on", "my", "crops", "plants"],
)


def plain_words() -> set[str]:
    """Everyday words, which name no organism and make no claim."""
    return set(_PLAIN_WORDS.read_text(encoding="utf-8").split())


class Intents:
    """Scores each intent from about 0 to 1. ``vocabulary`` is the words that the phrasings use."""

    def __init__(self, encoder: SentenceEncoder) -> None:
        self._encoder = encoder
        lists = read_yaml(_PHRASINGS)
        self._names = list(lists)
        examples = [(words(line), x) for x, text in lists.items() for line in text.splitlines()]
        examples += [  # A crop that is only the setting must not look like a question on hosts.
            ([*tokens, *_SETTINGS[number % len(_SETTINGS)]], name)
            for number, (tokens, name) in enumerate(examples[::3])
            if name not in {"food", "identity", "diagnose"}
        ]
        self.vocabulary = {w for tokens, x in examples if x != "diagnose" for w in tokens}
        self._cues = {
            name: re.compile(rf"\b(?:{'|'.join(text.split())})\b".replace("*", r"\w*"))
            for name, text in read_yaml(_CUES).items()
        }
        counts = Counter(gram for tokens, _ in examples for gram in _grams(tokens))
        self._columns = {gram: column for column, gram in enumerate(counts)}
        self._weights = np.array([log(len(examples) / n) for n in counts.values()], np.float32)
        self._meanings = encoder.cached([" ".join(tokens) for tokens, _ in examples])
        self._wordings = np.array([self._wording(tokens) for tokens, _ in examples])
        kernel = self._kernel(self._meanings, self._wordings)
        targets = np.array([[name == x for name in self._names] for _, x in examples], np.float32)
        self._dual = np.linalg.solve(kernel + _RIDGE * np.eye(len(examples)), targets)

    def __call__(self, tokens: list[str]) -> dict[str, float]:
        """The score of each intent, the highest first."""
        similarity = self._kernel(self._encoder(" ".join(tokens)), self._wording(tokens))
        scores = dict(zip(self._names, (similarity @ self._dual).tolist(), strict=True))
        for name in self._cues:
            if self.is_cued(name, tokens):
                scores[name] += _CUE
        # Who eats whom is one matter with two directions, and grammar can settle which.
        directions = [bool(rule.search(" ".join(tokens))) for rule in (_X_EATS, _EATS_X)]
        if sum(directions) == 1:
            ours, other = ("food", "attackers") if directions[0] else ("attackers", "food")
            scores[ours], scores[other] = scores[ours] + max(scores[other], 0), RULED_OUT
        return dict(sorted(scores.items(), key=lambda item: -item[1]))

    def is_cued(self, intent: str, tokens: Sequence[str]) -> bool:
        """Whether some word points to an intent."""
        return bool(self._cues[intent].search(" ".join(tokens)))

    def _kernel(self, meanings: Floats, wordings: Floats) -> Floats:
        return _MEANING * meanings @ self._meanings.T + (1 - _MEANING) * wordings @ self._wordings.T

    def _wording(self, tokens: list[str]) -> Floats:
        columns = [self._columns[gram] for gram in _grams(tokens) if gram in self._columns]
        vector = np.zeros(len(self._columns), np.float32)
        vector[columns] = self._weights[columns]
        return np.asarray(vector / (np.linalg.norm(vector) or 1))


def _grams(tokens: list[str]) -> list[str]:
    stems = [stem(token) for token in tokens if token not in {"the", "a", "an"}]
    return list(dict.fromkeys([*stems, *map(" ".join, pairwise(["", *stems, ""]))]))
