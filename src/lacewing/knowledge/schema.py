"""The graph's vocabulary: kinds of entity, relations, and the shapes of an entity and a fact."""

from dataclasses import dataclass
from typing import Literal

Side = Literal["subject", "object"]

TAXON, DISEASE, SYMPTOM, MEASURE = "taxon", "disease", "symptom", "measure"
PART, CONDITION = "plant part", "condition"
PEST, ENEMY, PATHOGEN, CROP = "pest", "natural enemy", "pathogen", "crop"
ROLES = (PEST, ENEMY, PATHOGEN, CROP)
GUILDS = ("predator", "parasitoid", "microbe")
MAIN_RANKS = ("kingdom", "phylum", "class", "order", "family", "genus", "species")
ABOVE_ORDERS = ("superkingdom", *MAIN_RANKS[: MAIN_RANKS.index("order")])
ORDERS_AND_ABOVE = (*ABOVE_ORDERS, "order")
STAGES = ("egg", "larva", "nymph", "pupa", "adult")
METHODS = ("monitoring", "cultural", "physical", "biological")  # In the order that advice takes.
MODEL_COMPILED = "model-compiled"
REVIEWED = "accepted in review"

PREYS_ON, PARASITISES, INFECTS, FEEDS_ON = "preys on", "parasitises", "infects", "feeds on"
CAUSES, AFFECTS, TRANSMITS, COMPETES_WITH = "causes", "affects", "transmits", "competes with"
SHOWS, FOUND_ON, FAVOURED_BY, MANAGED_BY = "shows symptom", "found on", "favoured by", "managed by"
BELONGS_TO, USED_AGAINST = "belongs to", "used against"
ATTACKS = (PREYS_ON, PARASITISES, INFECTS)
ON_CROP = (FEEDS_ON, AFFECTS)
FOOD_WEB = (*ATTACKS, *ON_CROP, CAUSES, TRANSMITS)

_TROUBLE = (TAXON, DISEASE)
RELATIONS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {  # Kinds of subject and object.
    PREYS_ON: ((TAXON,), (TAXON,)),
    PARASITISES: ((TAXON,), (TAXON,)),
    INFECTS: ((TAXON,), (TAXON,)),
    FEEDS_ON: ((TAXON,), (TAXON,)),
    USED_AGAINST: ((TAXON,), (TAXON,)),
    COMPETES_WITH: ((TAXON,), (TAXON,)),
    TRANSMITS: ((TAXON,), (TAXON, DISEASE)),
    CAUSES: ((TAXON,), (DISEASE,)),
    AFFECTS: ((DISEASE,), (TAXON,)),
    SHOWS: (_TROUBLE, (SYMPTOM,)),
    FOUND_ON: (_TROUBLE, (PART,)),
    FAVOURED_BY: (_TROUBLE, (CONDITION,)),
    MANAGED_BY: (_TROUBLE, (MEASURE,)),
    BELONGS_TO: (_TROUBLE, _TROUBLE),
}
SENTENCES = (SHOWS, MANAGED_BY)  # Their objects are phrases, and have no entry of their own.


@dataclass(frozen=True, slots=True)
class Entity:
    """A taxon, disease, plant part or condition. ``inherits`` is false for an exception.

    Most ladybirds eat aphids, but *Epilachna* eats leaves, so it takes no facts from its family.
    ``source`` is that of its place in the tree.
    """

    name: str
    kind: str = TAXON
    rank: str | None = None
    parent: str | None = None
    role: str | None = None
    guild: str | None = None
    ncbi: int | None = None
    source: str | None = None
    inherits: bool = True
    common: tuple[str, ...] = ()
    synonyms: tuple[str, ...] = ()

    @property
    def caption(self) -> str:
        """The name, with the usual common name of a taxon."""
        named = self.kind == TAXON and self.common and self.rank not in {"group", "virus"}
        return f"{self.name} ({self.common[0]})" if named else self.name


@dataclass(frozen=True, slots=True)
class Fact:
    """A fact as it was stated, with its source.

    ``method`` is the kind of a measure. ``inherited_by`` names what was asked about, when the fact
    was stated for a genus, family or group above it.
    """

    subject: str
    relation: str
    object: str
    source: str
    subject_stage: str | None = None
    object_stage: str | None = None
    method: str | None = None
    inherited_by: str | None = None

    def end(self, side: Side) -> str:
        """The subject or the object."""
        return self.subject if side == "subject" else self.object

    def stage(self, side: Side) -> str | None:
        """The life stage to which the fact is limited at that end."""
        return self.subject_stage if side == "subject" else self.object_stage

    def __str__(self) -> str:
        subject = with_stage(self.subject, self.subject_stage)
        return f"{subject} {self.relation} {with_stage(self.object, self.object_stage)}"


def opposite(side: Side) -> Side:
    """The other end of a fact."""
    return "object" if side == "subject" else "subject"


def with_stage(name: str, stage: str | None) -> str:
    """A name as it is written with a life stage."""
    return f"{name} [{stage}]" if stage else name


def stages_agree(stated: str | None, seen: str | None) -> bool:
    """Whether a fact limited to one stage can hold for a thing seen in another."""
    return not (stated and seen) or stated == seen or {stated, seen} == {"larva", "nymph"}
