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
_HEALTH = re.compile(
    r"\b(?:safe|ok|okay|fit) (?:to|for) (?:eat|feed|consum|human)|\b(?:edible|inedible|poisonous"
    r"|mycotoxins?|(?:can|may|should) (?:i|we) (?:still )?eat|(?:child|kid|baby|dog|cat|i) ate"
    r"|(?:dangerous|harmful|toxic) (?:to|for) (?:people|humans?|children|pets?|dogs?|cattle))\b",
    re.IGNORECASE,
)
_ABSENCE = re.compile(
    r"\b(?:which|what)\b[^.?!,]{0,40}?\b(?:do(?:es)? ?n[o']t|never|cannot|are ?n[o']t|won't"
    r"|(?:are|is) (?:resistant|immune|safe from)|birds?|mammals?|bats?|frogs?|toads?)\b"
    r"|\b(?:conditions?|weather)\b[^.?!]{0,20}\b(?:suppress|bad for|slow|stop|kill|discourag)",
    re.IGNORECASE,
)
_PESTICIDE = (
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


def check_askable(question: str) -> None:
    """Decline a request for a pesticide, and a question that the facts would answer wrongly."""
    if recommends_pesticide(question) or _ASKS_FOR_PESTICIDE.search(_WITHOUT.sub("", question)):
        raise DeclinedError(_PESTICIDE)
    if _HEALTH.search(question):
        raise DeclinedError(
            "Lacewing knows nothing of the safety of food, people or animals, and some moulds are "
            "poisonous. Ask a doctor, a vet or your food safety authority."
        )
    if _ABSENCE.search(question):
        raise DeclinedError(
            "The knowledge graph records what happens among invertebrates, microbes and crops. "
            "What it lacks is not shown to be resistant, harmless or absent."
        )
