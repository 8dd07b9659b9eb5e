"""What a user says of a photo, and its clauses, each of which states or denies one thing."""

import re
from dataclasses import dataclass

from lacewing.errors import LacewingError
from lacewing.knowledge.spelling import clean, words

LONGEST_NOTES = 2000
_BREAK = re.compile(
    r"[;!?\n()]|[.,](?!\d)| - |\b(?:but|(?:al)?though|however|just|only|yet)\b", re.I
)
_AND = re.compile(r"\band\b", re.I)
_DENIAL = re.compile(
    r"\b(?:no|not|never|none|nothing|neither|nor|without|cannot|lacks?|lacking|absent|free of"
    r"|rather than|instead of"
    r"|(?:is|are|was|were|do|does|did|has|have|had|ca|wo|could)n['\u2019]?t)\b",
    re.I,
)
_EMPTY = {"seen", "see", "found", "present", "visible", "there", "noticed", "any", "at", "all"}
_FEWEST_WORDS = 3  # On each side of an "and" that parts two clauses.


@dataclass(frozen=True, slots=True)
class FieldNotes:
    """The crop that a photo shows, and what was seen besides. Either may be empty."""

    crop: str = ""
    text: str = ""

    def __post_init__(self) -> None:
        if (longest := max(len(self.text), len(self.crop))) > LONGEST_NOTES:
            raise LacewingError(
                f"Notes can have at most {LONGEST_NOTES} characters, and these have {longest}. "
                "Keep what describes this plant."
            )


@dataclass(frozen=True, slots=True)
class Clause:
    """``said`` is as the user put it, and ``text`` is what it states or, if ``denied``, denies."""

    said: str
    text: str
    denied: bool = False


def read_clauses(notes: str) -> list[Clause]:
    """A denial reaches to the end of its clause. With nothing after it, it reaches back."""
    clauses = []
    for part in (clean(x) for whole in _BREAK.split(notes) for x in _halves(whole)):
        if not (denial := _DENIAL.search(part)):
            clauses.append(Clause(part, part))
            continue
        before, after = part[: denial.start()].strip(), part[denial.end() :].strip()
        if set(words(after)) <= _EMPTY:
            clauses.append(Clause(part, before, denied=True))
        else:
            clauses += [Clause(before, before), Clause(part[denial.start() :], after, denied=True)]
    return [x for x in dict.fromkeys(clauses) if any(map(str.isalpha, x.text))]


def affirmed(text: str) -> str:
    """A text without what it denies, unless that would leave nothing."""
    clauses = read_clauses(text)
    stated = [clause.text for clause in clauses if not clause.denied]
    return ", ".join(stated) if 0 < len(stated) < len(clauses) else text


def _halves(text: str) -> list[str]:
    for joint in _AND.finditer(text):
        before, after = text[: joint.start()], text[joint.end() :]
        if min(len(words(before)), len(words(after))) >= _FEWEST_WORDS:
            return [before, *_halves(after)]
    return [text]
