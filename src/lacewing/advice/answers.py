"""What a question gets."""

import json
from dataclasses import asdict, dataclass

from lacewing.knowledge.schema import Fact


@dataclass(frozen=True)
class Answer:
    """What ``ask`` gives. A declined one says why, and has ``choices`` if a name was ambiguous.

    ``worded_by`` names the language model whose words these are, if one was used and kept to the
    facts. ``notes`` say how the question was read, and why a model's reply was not used.
    """

    answer: str
    facts: tuple[Fact, ...] = ()
    declined: bool = False
    choices: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    worded_by: str | None = None

    def to_json(self) -> str:
        """What ``ask --json`` prints."""
        return json.dumps(asdict(self))
