"""Global Biotic Interactions: its exports, and files made for submission to it."""

import re
from functools import cache, lru_cache, partial
from operator import itemgetter

from lacewing.errors import KnowledgeError
from lacewing.knowledge import schema
from lacewing.knowledge.importing.intake import LINEAGE, Intake
from lacewing.knowledge.importing.verbs import EATS, relation_named
from lacewing.knowledge.schema import Fact
from lacewing.knowledge.spelling import clean, stage_named
from lacewing.tables import Layout, Table

_ENDS = ("source", "target")
_RANKS = {end: {rank: f"{end}Taxon{rank.title()}Name" for rank in LINEAGE} for end in _ENDS}
_REQUIRED = ("sourceTaxonName", "interactionTypeName", "targetTaxonName")
GLOBI = Layout(
    "GloBI",
    {
        **dict.fromkeys([*_REQUIRED, *_RANKS["source"].values(), *_RANKS["target"].values()], ""),
        "interactionTypeName": "interaction_type",
        "sourceLifeStageName": "source_specimen_life_stage",
        "targetLifeStageName": "target_specimen_life_stage",
        "argumentTypeId": "",
        "isNegated": "",
        "referenceCitation": "study_citation, referenceDoi, referenceUrl",
    },
    _REQUIRED,
    quoted=False,
)
_EVERY_ROW = (
    *(f"{end}{x}Name" for end in _ENDS for x in ("Taxon", "TaxonKingdom", "LifeStage")),
    *("interactionTypeName", "argumentTypeId", "isNegated", "referenceCitation"),
)
_NO_NAME = {"no name", "no:match"}
_ANIMALS = {"Animalia", "Metazoa"}


def read_interactions(table: Table, intake: Intake, source: str) -> None:
    """Take in each row. A type that the graph has no relation for keeps GloBI's own words."""
    names: dict[tuple[str, str], str] = {}
    stage, credit = cache(stage_named), lru_cache(1000)(partial(_credit, source=source))
    # Most rows need few of their cells, and a dictionary for each would take a fifth of the time.
    needed = itemgetter(*(table.places.get(column, -1) for column in _EVERY_ROW))

    def taxon(name: str, kingdom: str, end: str, cells: list[str]) -> str:
        if (name, kingdom) not in names:
            places = {rank: table.places.get(column) for rank, column in _RANKS[end].items()}
            lineage = {rank: cells[at].strip() for rank, at in places.items() if at is not None}
            names[name, kingdom] = intake.scientific(name, lineage)
        return names[name, kingdom]

    for number, cells in table.whole_rows():
        values = [cell.strip() for cell in needed([*cells, ""])]
        first, last, (verb, argument, negated, cited) = values[:3], values[3:6], values[6:]
        if argument.endswith("refute") or negated.lower() == "true":
            intake.left_out["rows that deny an interaction"] += 1
        elif first[0] in _NO_NAME or last[0] in _NO_NAME:
            intake.left_out["rows with an unnamed organism"] += 1
        elif first[0] or verb or last[0]:
            try:
                relation, backwards = _relation(verb)
                first[0] = taxon(first[0], first[1], "source", cells)
                last[0] = taxon(last[0], last[1], "target", cells)
            except KnowledgeError as error:
                raise table.fault(number, error) from error
            first, last = (last, first) if backwards else (first, last)
            if relation == EATS:
                animal = last[1] in _ANIMALS if last[1] else intake.is_animal(last[0])
                relation = schema.PREYS_ON if animal else schema.FEEDS_ON
            stages = stage(first[2]), stage(last[2])
            intake.state(Fact(first[0], relation, last[0], credit(cited), *stages))


def _credit(cited: str, source: str) -> str:
    """A spreadsheet may have put quotation marks round a citation."""
    if len(cited) > 1 and cited[0] == cited[-1] == '"':
        cited = cited[1:-1].replace('""', '"')
    return f"{clean(cited)} ({source})" if cited else source


@cache
def _relation(name: str) -> tuple[str, bool]:
    if not name:
        raise KnowledgeError("the interaction type is missing")
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()
    named = relation_named(spaced)
    between_taxa = (EATS, *schema.ATTACKS, schema.FEEDS_ON, schema.TRANSMITS, schema.COMPETES_WITH)
    if named and named[0] not in between_taxa:
        raise KnowledgeError(f"{name!r} is no interaction between organisms")
    return named or (spaced, False)
