"""Lists of taxa, in Darwin Core's terms or a person's own."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from lacewing.errors import DataError, KnowledgeError
from lacewing.knowledge import schema
from lacewing.knowledge.importing.intake import LINEAGE, Intake
from lacewing.knowledge.schema import Entity
from lacewing.knowledge.spelling import clean, latin_name, name_key
from lacewing.knowledge.taxonomy import one_parent_each
from lacewing.records import first_few
from lacewing.tables import Layout, Table

TAXA = Layout(
    "taxa",
    {
        "name": "scientificName, latin name, species, species name, taxon, taxon name",
        "common name": "vernacularName, english name",
        "synonyms": "",
        "role": "",
        "rank": "taxonRank",
        "parent": "parentNameUsage",
        "accepted name": "acceptedNameUsage",
        **dict.fromkeys(LINEAGE, ""),
        **dict.fromkeys(["specificEpithet", "parentNameUsageID", "acceptedNameUsageID"], ""),
        **dict.fromkeys(["occurrenceStatus", "taxonomicStatus"], ""),
        "taxonID": "id",
    },
    ("name",),
)
_SEVERAL = re.compile(r"[;|,\n]")
_ROLES = {name_key(role): role for role in (*schema.ROLES, schema.DISEASE)} | {
    name_key(word): schema.ENEMY for word in ("enemy", "beneficial", *schema.GUILDS)
}


@dataclass(slots=True)
class Listed:
    """An accepted taxon of a list. ``typed`` is false where a database wrote its name."""

    name: str
    identifier: str
    place: str
    typed: bool
    rank: str | None
    parent: str
    role: str | None
    lineage: dict[str, str]
    present: bool
    common: list[str] = field(default_factory=list)
    synonyms: list[str] = field(default_factory=list)


def listed_taxa(
    table: Table, notes: list[str], vernaculars: Iterable[tuple[str, str]] = ()
) -> Iterator[Listed]:
    """The accepted taxa, with their synonyms. ``vernaculars`` pairs a row's id with a name."""
    rows = [(number, row, _name(row)) for number, row in table]
    names = _names_by_id(((row["taxonID"], name) for _, row, name in rows), table.name, notes)
    unplaced = {
        row["taxonID"]
        for _, row, _ in rows
        if row["acceptedNameUsageID"] not in {"", row["taxonID"]} and not row["parentNameUsageID"]
    }
    typed = not {"taxonID", "specificEpithet"} & set(table.places)
    common, synonyms, accepted = defaultdict(list), defaultdict(list), []
    for identifier, name in vernaculars:
        common[names.get(identifier)].append(clean(name))
    for number, row, name in rows:
        if not name and typed:
            raise table.fault(number, "the name is missing")
        better = names.get(row["acceptedNameUsageID"]) or row["accepted name"] or name
        if row["parentNameUsageID"] and row["acceptedNameUsageID"] in unplaced:
            better = name  # Some lists point both ways. The accepted name is the one in the tree.
        if name and latin_name(better, scientific=True) != latin_name(name, scientific=True):
            if "misapplied" not in row["taxonomicStatus"].lower():
                synonyms[better].append(latin_name(name, scientific=True))
        elif name:
            accepted.append((number, row, name))
    if nameless := [str(number) for number, _, name in rows if not name]:
        notes.append(f"Rows of {table.name} without a name, left out: {first_few(nameless, 10)}.")
    for number, row, name in accepted:
        if row["role"] and name_key(row["role"]) not in _ROLES:
            known = ", ".join([*schema.ROLES, schema.DISEASE])
            raise table.fault(number, f"{row['role']!r} is no role. Use one of: {known}")
        yield Listed(
            name,
            row["taxonID"],
            f"{table.name}, row {number}",
            typed,
            row["rank"].lower() or None,
            names.get(row["parentNameUsageID"]) or row["parent"],
            _ROLES.get(name_key(row["role"])),
            {rank: row[rank] for rank in LINEAGE},
            row["occurrenceStatus"].lower() not in {"absent", "excluded"},
            [*_several(row["common name"]), *filter(None, common.pop(name, ()))],
            [*_several(row["synonyms"]), *synonyms.pop(name, ())],
        )


def _names_by_id(rows: Iterable[tuple[str, str]], table: str, notes: list[str]) -> dict[str, str]:
    """Occurrences repeat a taxon's id. One that stands for two taxa cannot be followed."""
    names: dict[str, str] = {}
    shared = set()
    for key, name in rows:
        first = names.setdefault(key, name) if key and name else name
        if first != name and len({latin_name(x, scientific=True) for x in (first, name)}) > 1:
            shared.add(key)
    if shared:
        notes.append(f"Ids of two names in {table}, not followed: {first_few(sorted(shared), 10)}.")
    return {key: name for key, name in names.items() if key not in shared}


def _name(row: dict[str, str]) -> str:
    name, genus = clean(row["name"]), row["genus"]
    epithet = row["specificEpithet"] if not name else name if name.islower() else ""
    return f"{genus} {epithet}" if genus and epithet and " " not in epithet else name


def _several(cell: str) -> list[str]:
    parts = (latin_name(clean(part)) for part in _SEVERAL.split(cell))
    return [part for part in parts if any(map(str.isalpha, part))]


def read_taxa(taxa: Iterable[Listed], intake: Intake, origin: object) -> None:
    """Take in each taxon with its names, role and place in the tree."""
    taxa, described, links = list(taxa), set(), []
    own = {name_key(latin_name(taxon.name, scientific=True)) for taxon in taxa}
    for taxon in taxa:
        disease = taxon.role == schema.DISEASE
        kinds = (schema.DISEASE,) if disease else (schema.TAXON, schema.DISEASE)
        try:
            if taxon.typed:
                name = intake.typed(taxon.name, kinds)
            else:
                name = intake.scientific(taxon.name, taxon.lineage, taxon.rank)
            stated = taxon.parent and intake.scientific(taxon.parent, {})
            parent = stated or intake.parent(name, taxon.lineage)
        except KnowledgeError as error:
            raise DataError(f"{taxon.place}: {str(error).rstrip('.')}.") from error
        # A name that the list accepts, or that the graph has, is nobody's synonym.
        synonyms = [x for x in taxon.synonyms if name_key(x) not in own and not intake.graph.get(x)]
        intake.describe(
            Entity(
                name,
                known.kind if (known := intake.graph.get(name)) else kinds[0],
                taxon.rank,
                None if parent == name else parent,
                None if disease else taxon.role,
                source=intake.source,
                common=tuple(taxon.common),
                synonyms=tuple(synonyms),
            )
        )
        described.add(name)
        # A published list may give a plant and an animal one name.
        links += [(name, stated)] if taxon.typed and stated and stated != name else []
    one_parent_each(links, origin)
    intake.added["taxa described"] += len(described)
