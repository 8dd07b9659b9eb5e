"""What the tree decoder reads before each choice: the candidates, and an example of each."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lacewing.arrays import Floats, Integers
from lacewing.knowledge.forks import Forks
from lacewing.knowledge.surroundings import level_of
from lacewing.runtime.weights import GPT2_TOKENIZER, fetch_weights

NO_WORD = -1
_SHOWN, _LONGEST_NAME = 12, 60  # Every candidate is scored, also one that is not shown.
_OPENING = "A target has been detected."
_QUESTION = " Please identify its category at the {} level from the candidates:"


@dataclass(frozen=True)
class Prompt:
    """One fork's tokens. Each is a word or, with NO_WORD, a row of ``features``.

    The region's own token follows at ``end``, and attends to the knowledge of ``level``.
    """

    words: Integers
    features: Floats
    positions: Integers
    end: int
    level: int


class Prompts:
    """``shots`` (classes, width) has one example embedding for each class.

    The compact decoder reads no words, and its positions count the choices made.
    """

    def __init__(
        self, forks: Forks, shots: Floats, worded: bool, weights: Path | None = None
    ) -> None:
        self._forks, self._shots, self._tokenizer = forks, shots, None
        self._made: dict[int, Prompt] = {}
        if worded:
            from tokenizers import Tokenizer

            self._tokenizer = Tokenizer.from_file(str(fetch_weights(GPT2_TOKENIZER, weights)))

    def __getitem__(self, number: int) -> Prompt:
        if number not in self._made:
            self._made[number] = self._make(number)
        return self._made[number]

    def _make(self, number: int) -> Prompt:
        fork, taxonomy = self._forks[number], self._forks.taxonomy
        opening = f" {fork.chosen[:_LONGEST_NAME]}." if fork.chosen else _OPENING
        words = self._words(opening + _QUESTION.format(taxonomy[fork.branches[0]].rank))
        examples = []
        for name, node in zip(fork.branches[:_SHOWN], fork.nodes, strict=False):
            other = "other " * (name == fork.under)
            words += [*self._words(f" {other}{name[:_LONGEST_NAME]}"), NO_WORD, *self._words(",")]
            examples.append(self._shots[self._forks.branch_of[number] == node].mean(axis=0))
        tokens = np.array(words + self._words(" The target is"), dtype=np.int64)
        features = np.zeros((len(tokens), self._shots.shape[1]), dtype=np.float32)
        features[tokens == NO_WORD] = examples
        start = self[fork.above[-1]].end + 1 if fork.above else 0
        positions = start + np.arange(len(tokens)) * bool(self._tokenizer)
        level = level_of(taxonomy, fork.branches[0])
        return Prompt(tokens, features, positions, int(positions[-1]) + 1, level)

    def _words(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text).ids) if self._tokenizer else []
