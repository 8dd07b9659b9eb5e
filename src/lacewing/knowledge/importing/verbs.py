"""What people and GloBI call the relations."""

from functools import lru_cache

from lacewing.knowledge import schema
from lacewing.knowledge.spelling import name_key

EATS = "eats"  # Preys on, or feeds on: it depends on what is eaten.
_PREFIXES = ("", "endo", "ecto", "hyper", "root", "hemi")
_PARASITES = [prefix + noun for prefix in _PREFIXES for noun in ("parasite", "parasitoid")]
# For each relation, its other names and the names of its inverse.
_NAMES = {
    EATS: ("eat, ate, consumes", "eaten by"),
    schema.PREYS_ON: (
        "preys upon, predates, predates on, predator of, hunts",
        "preyed upon by, preyed on by, prey of, has predator",
    ),
    schema.PARASITISES: (
        ", ".join(["parasitizes", *(f"{noun} of" for noun in _PARASITES)]),
        ", ".join(["parasitised by", "parasitized by", *(f"has {noun}" for noun in _PARASITES)]),
    ),
    schema.INFECTS: ("pathogen of", "infected by, has pathogen"),
    schema.FEEDS_ON: ("pest of, herbivore of, damages", "fed on by, damaged by, has pest"),
    schema.USED_AGAINST: ("released against", ""),
    schema.COMPETES_WITH: ("competitor of", ""),
    schema.TRANSMITS: (
        "vector of, vectors, spreads",
        "has vector, transmitted by, vectored by, spread by",
    ),
    schema.CAUSES: ("cause of", "caused by"),
    schema.AFFECTS: ("disease of", "affected by, has disease"),
    schema.SHOWS: ("shows, symptom, has symptom", ""),
    schema.FOUND_ON: ("", ""),
    schema.FAVOURED_BY: ("favored by", "favours, favors"),
    schema.MANAGED_BY: ("managed with, controlled by", ""),
    schema.BELONGS_TO: ("member of, is a", ""),
}
_VERBS = {
    name_key(name): (relation, backwards)
    for relation, (forward, inverse) in _NAMES.items()
    for backwards, names in ((False, f"{relation}, {forward}"), (True, inverse))
    for name in filter(None, names.split(", "))
}


@lru_cache(maxsize=1000)
def relation_named(text: str) -> tuple[str, bool] | None:
    """The relation, and whether its ends are the other way about. Case and spacing are free."""
    return _VERBS.get(name_key(text)) or _VERBS.get(name_key(text.removeprefix("is ")))
