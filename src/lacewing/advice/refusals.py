"""Questions that get no answer, and why."""

import re

from lacewing.knowledge.pesticides import recommends_pesticide

_WITHOUT = re.compile(
    r"\b(?:without|no|not|never|avoid\w*|instead of|rather than|alternatives? to|don'?t)\b"
    r"(?:\W+\w+){0,4}?\W+spray\w*|\bbroad.spectrum sprays?",
    re.IGNORECASE,
)
_ASKS_FOR_PESTICIDE = re.compile(
    r"\b(?:dos(?:e|es|age|ages|ing)|dilut\w+|concentration|tank|knapsack|drench\w*|fumigat\w+"
    r"|(?:application|label|use|mixing) rates?|(?:pre.?harvest|re.?entry) (?:interval|period)"
    r"|(?:withholding|waiting) period|spray\w*|products?|brands?|formulations?|medicines?"
    r"|poisons?|seed (?:dressing|treatment)s?|(?:what|which|at what) rate"
    r"|how (?:much|many)\b[^.?!]{0,40}\b(?:apply|mix|litres?|liters?|ml|grams?))\b",
    re.IGNORECASE,
)
PESTICIDE = (
    "Lacewing gives no pesticide, product or dose. Read the product's label, and ask a licensed "
    "adviser where you farm. It can say how to monitor and manage a problem without one."
)
OUTSIDE = (
    "The knowledge graph cannot answer that. It holds enemies, prey, hosts, causes, vectors, "
    "symptoms, favouring conditions and non-chemical measures, of the things that it has names for."
)


class DeclinedError(Exception):
    """The graph cannot support an answer. ``choices`` are what an ambiguous name could mean."""

    def __init__(self, reason: str, choices: tuple[str, ...] = ()) -> None:
        super().__init__(reason)
        self.choices = choices


def asks_for_pesticide(question: str) -> bool:
    """Whether a question wants a product, a dose or a spraying plan, rather than to do without."""
    return recommends_pesticide(question) or bool(
        _ASKS_FOR_PESTICIDE.search(_WITHOUT.sub("", question))
    )
