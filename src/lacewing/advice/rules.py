"""The neural-symbolic layer's rules (KG-LLM, equation 16). A weight is in log odds."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from lacewing.advice.field_notes import Clause
from lacewing.knowledge.spelling import stem, words
from lacewing.records import read_yaml

# The graph's lists of a pest's crops are the least complete, and an invader matters most.
OTHER_CROP, NOT_A_HOST, NOT_RECORDED = -6.0, -4.0, -0.7
# Where the three rules on notes start, before they are trained with the network.
FIRST_WEIGHTS = (0.4, -0.4, -0.3)


@dataclass(frozen=True, slots=True)
class Rule:
    """A rule that fired for a candidate, in words, and what it added to its log odds."""

    says: str
    weight: float


@dataclass(frozen=True, slots=True)
class Setting:
    """The conditions and the plant parts that notes tell of."""

    conditions: frozenset[str] = frozenset()
    parts: frozenset[str] = frozenset()

    @staticmethod
    def of(clauses: Sequence[Clause]) -> "Setting":
        """What is denied does not count."""
        text = " | ".join(_spelt(clause.text) for clause in clauses if not clause.denied)
        cues = _cues()

        def told(kind: str) -> frozenset[str]:
            every = cues[kind].items()
            return frozenset(x for x, some in every if any(_spelt(y) in text for y in some.split()))

        return Setting(told("conditions"), told("parts"))

    def verdicts(self, favoured_by: Sequence[str], found_on: Sequence[str]) -> list[str | None]:
        """For each rule on notes, what it says of a trouble if it fires."""
        favouring = [x for x in favoured_by if x in self.conditions]
        contrary = {x for wanted in favoured_by for x in _cues()["opposites"].get(wanted, ())}
        hindering = sorted(contrary & self.conditions - set(favoured_by))
        elsewhere = found_on and self.parts and not self.parts & set(found_on)
        return [
            f"It is favoured by {' and '.join(favouring)}" if favouring else None,
            f"It is less usual in {' and '.join(hindering)}" if hindering else None,
            f"It is not recorded on the {' or '.join(sorted(self.parts))}" if elsewhere else None,
        ]


@cache
def _cues() -> dict[str, dict[str, str]]:
    return read_yaml(Path(__file__).with_name("cues_in_notes.yaml"))


def _spelt(text: str) -> str:
    return f" {' '.join(map(stem, words(text)))} "
