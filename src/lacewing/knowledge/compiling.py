"""Reading and checking the built-in files, and compiling them into a store."""

import csv
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

import yaml

from lacewing.errors import KnowledgeError
from lacewing.knowledge import schema
from lacewing.knowledge.pesticides import recommends_pesticide
from lacewing.knowledge.schema import Entity, Fact
from lacewing.knowledge.spelling import name_key
from lacewing.knowledge.store import Writer, transaction

_RELATION = re.compile(rf"(?:({'|'.join(schema.STAGES)}) )?({'|'.join(schema.RELATIONS)})")
_OBJECT = re.compile(rf"(.+?)(?: \(({'|'.join(schema.STAGES)})\))?")
_CHOICES = {
    "kind": (schema.DISEASE, schema.PART, schema.CONDITION),
    "role": schema.ROLES,
    "guild": schema.GUILDS,
    "rank": ("group",),
    "inherits": ("no",),
}
_RANKS = (
    *schema.ORDERS_AND_ABOVE,
    *("suborder", "superfamily", "family", "subfamily", "genus", "species", "virus", "pathovar"),
    *("forma specialis", "subspecies", "group"),
)


class _Strict(yaml.CBaseLoader):
    """Keeps every scalar as text, and refuses a repeated key, which would hide the first."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            raise KnowledgeError(f"A key is repeated {node.start_mark}.")
        return mapping


def compile_into(folder: Path, target: Path) -> None:
    """Write the store of the files in ``folder``."""
    entities, facts = read_files(folder)
    with transaction(target, shared=False) as connection:
        writer = Writer(connection)
        writer.add_entities(list(entities.values()))
        writer.add_facts(facts)


def read_files(folder: Path) -> tuple[dict[str, Entity], list[Fact]]:
    """All entities and facts, checked. A fact that a public table backs has that as its source."""
    entities, written = read_entries(folder)
    tabled = []
    for credit in read_rows(folder / "sources.tsv"):
        rows = read_rows(folder / credit["file"])
        tabled += [
            Fact(row["subject"], row["relation"], row["object"], credit["credit"]) for row in rows
        ]
    if faults := list(_faults(entities, tabled + written)):
        raise KnowledgeError(f"The knowledge in {folder} is faulty:\n" + "\n".join(faults))
    credits = {(fact.subject, fact.relation, fact.object): fact for fact in reversed(tabled)}
    stated = {(fact.subject, fact.relation, fact.object) for fact in written}
    facts = [
        replace(fact, source=credits.get((fact.subject, fact.relation, fact.object), fact).source)
        for fact in written
    ]
    return entities, facts + [fact for key, fact in reversed(credits.items()) if key not in stated]


def read_rows(path: Path) -> list[dict[str, str]]:
    """The rows of one of the built-in tables."""
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def read_entries(folder: Path) -> tuple[dict[str, Entity], list[Fact]]:
    """The entities, and the model-compiled facts of the YAML files."""
    entities = {
        row["name"]: Entity(
            row["name"],
            rank=row["rank"],
            parent=row["parent"] or None,
            ncbi=int(row["ncbi"]) if row["ncbi"] else None,
            source=row["source"],
        )
        for row in read_rows(folder / "lineage.tsv")
    }
    facts: list[Fact] = []
    defined: set[str] = set()
    for path in sorted(folder.glob("*.yaml")):
        for name, entry in yaml.load(path.read_bytes(), _Strict).items():  # noqa: S506
            try:
                if name in defined:
                    raise ValueError("it has two entries")
                defined.add(name)
                entities[name] = _entity(name, entry, entities.get(name))
                facts += _facts(name, entry)
            except (ValueError, TypeError, AttributeError) as error:
                raise KnowledgeError(f"{path}, {name}: {error}.") from error
    crops = {x: e.name for e in entities.values() if e.role == schema.CROP for x in e.common}
    return entities, [
        replace(fact, object=crops.get(fact.object, fact.object))
        if fact.relation in schema.ON_CROP
        else fact
        for fact in facts
    ]


def _entity(name: str, entry: Mapping[str, Any], taxon: Entity | None) -> Entity:
    if not (taxon or "kind" in entry):
        raise ValueError("it has no `kind`, and no row in lineage.tsv")
    fields: dict[str, Any] = {}
    for key, value in entry.items():
        if key in _CHOICES:
            if value not in _CHOICES[key]:
                raise ValueError(f"`{key}` must be one of {', '.join(_CHOICES[key])}")
            fields[key] = False if key == "inherits" else value
        elif key in {"common", "synonyms"}:
            fields[key] = tuple(_texts(value))
        elif not _RELATION.fullmatch(key):
            raise ValueError(f"`{key}` is no field or relation")
    return replace(taxon or Entity(name), **fields)


def _facts(name: str, entry: Mapping[str, Any]) -> Iterator[Fact]:
    for key, value in entry.items():
        if not (found := _RELATION.fullmatch(key)):
            continue
        stage, relation = found.groups()
        by_method = value if relation == schema.MANAGED_BY else {None: value}
        for method, texts in by_method.items():
            if method not in {None, *schema.METHODS}:
                raise ValueError(f"a measure must be one of {', '.join(schema.METHODS)}")
            for text in _texts(texts):
                staged = None if relation in schema.SENTENCES else _OBJECT.fullmatch(text)
                other, its_stage = staged.groups() if staged else (text, None)
                yield Fact(name, relation, other, schema.MODEL_COMPILED, stage, its_stage, method)


def _texts(value: object) -> list[str]:
    if not (isinstance(value, list) and all(isinstance(x, str) and x for x in value)):
        raise ValueError(f"{value!r} should be a list of names or sentences")
    return value


def _faults(entities: Mapping[str, Entity], facts: list[Fact]) -> Iterator[str]:
    above = {name: [e.parent] if e.parent else [] for name, e in entities.items()}
    for fact in facts:
        subjects, objects = schema.RELATIONS.get(fact.relation, ((), ()))
        ends = [(fact.subject, subjects), (fact.object, objects)]
        for name, kinds in ends[:1] if fact.relation in schema.SENTENCES else ends:
            if name not in entities:
                yield f"{fact}: {name!r} has no entry"
            elif entities[name].kind not in kinds:
                yield f"{fact}: {name!r} is a {entities[name].kind}"
        if fact.relation == schema.MANAGED_BY and recommends_pesticide(fact.object):
            yield f"{fact}: it names a pesticide or a dose"
        if fact.relation == schema.BELONGS_TO:
            above[fact.subject].append(fact.object)
    yield from _lineage_faults(entities, above)
    owners: dict[str, str] = {}
    for entity in entities.values():
        for name in (entity.name, *entity.synonyms):
            if (owner := owners.setdefault(name_key(name), entity.name)) != entity.name:
                yield f"{name!r} is a name of both {owner} and {entity.name}"


def _lineage_faults(
    entities: Mapping[str, Entity], above: Mapping[str, list[str]]
) -> Iterator[str]:
    try:
        TopologicalSorter(above).prepare()
    except CycleError as error:
        yield f"There is a cycle: {' > '.join(error.args[1])}"
    for taxon in (entity for entity in entities.values() if entity.kind == schema.TAXON):
        parent = entities.get(taxon.parent or "")
        if taxon.rank not in _RANKS:
            yield f"{taxon.name}: {taxon.rank!r} is no rank"
        elif not parent:
            if taxon.parent or taxon.rank != _RANKS[0]:
                yield f"{taxon.name}: its parent {taxon.parent!r} has no row"
        elif parent.rank in _RANKS[_RANKS.index(taxon.rank) :]:
            yield f"{taxon.name}: a {taxon.rank} cannot lie in the {parent.rank} {parent.name}"
