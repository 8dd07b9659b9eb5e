"""Linking a model's class names to the graph, which gives them a role, a lineage and advice."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from lacewing.errors import AmbiguousNameError, DataError, KnowledgeError
from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.resolving import exact, misspelt, on_a_crop, resolve, spelt
from lacewing.knowledge.spelling import clean, name_key, stage_named, words
from lacewing.knowledge.taxonomy import DAMAGE, FOLIAGE, FRUIT, Taxon
from lacewing.records import first_few
from lacewing.tables import Layout, read_tables

_MAPPING = Layout(
    "names",
    {"class": "label, class name", "name": "scientific name, taxon", "stage": "", "role": ""},
    ("class", "name"),
)
_ROLES = {name_key(x): x for x in (*schema.ROLES, schema.DISEASE, DAMAGE, FOLIAGE, FRUIT)}
_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_SHOWN_RANKS = {"class", "order", "family", "genus", "species", "group"}
_FILLERS = {"leaf", "leaves", "disease"}
_SHORTEST_SLIP = 7  # "Beach" may be a class in its own right, and no misspelt peach.
_LISTED = 60


@dataclass(frozen=True, slots=True)
class Link:
    """What a class means. ``exact`` is false if the graph has only the class's genus."""

    entity: str | None
    role: str | None = None
    stage: str | None = None
    exact: bool = True


def link_classes(
    graph: Graph, classes: Sequence[str], mapping: Path | None = None
) -> tuple[dict[str, Taxon], list[str]]:
    """The taxonomy of the classes that can be linked, and notes on what became of each."""
    links = _read_mapping(graph, mapping, classes) if mapping else {}
    unlinked = []
    for name in (name for name in classes if name not in links):
        try:
            links[name] = _guess(graph, name)
        except AmbiguousNameError as error:
            unlinked.append(f"{name} (one of: {'; '.join(error.choices)})")
        except KnowledgeError:
            unlinked.append(name)
    linked = [
        f"{name} = {'' if link.exact else 'a species of '}{link.entity}"
        for name, link in links.items()
        if link.entity
    ]
    notes = [f"Linked to the knowledge graph: {first_few(linked, _LISTED)}."] if linked else []
    if unlinked:
        notes.append(
            f"Not linked, so without advice: {first_few(unlinked, _LISTED)}. --names can link them."
        )
    return _taxonomy(graph, links, classes), notes


def _guess(graph: Graph, name: str) -> Link:
    """Every word of a class name must be accounted for: "not an aphid" is no aphid."""
    text = clean(_CAMEL_CASE.sub(" ", name).replace("_", " "))
    if found := exact(graph, text) or on_a_crop(graph, words(text)):
        return _only(graph, name, found)
    tokens = words(text)
    tokens = tokens[1:] if len(tokens) > 1 and tokens[0].isdigit() else tokens
    role = FOLIAGE if "healthy" in tokens else DAMAGE if "damage" in tokens else None
    stage = next(filter(None, map(stage_named, tokens)), None)
    tokens = [x for x in tokens if x not in {"healthy", "damage"} and not stage_named(x)]
    bare = [token for token in tokens if token not in _FILLERS]
    if not bare and role == FOLIAGE:
        return Link(None, FOLIAGE)
    # "Apple___Apple_scab" repeats its crop, and "Tomato leaf late blight" has a word too many.
    for reading in (tokens, list(dict.fromkeys(tokens)), bare):
        if found := exact(graph, " ".join(reading)) or on_a_crop(graph, reading):
            leaf = graph[found[0]].role == schema.CROP and len(bare) < len(tokens)
            if role == FOLIAGE and graph[found[0]].role != schema.CROP:
                break
            return _only(graph, name, found, role or (FOLIAGE if leaf else None), stage)
    if not (role or stage) and (found := spelt(graph, text)):
        return _only(graph, name, found)
    if not role and len(text) >= _SHORTEST_SLIP and (found := misspelt(graph, " ".join(tokens))):
        return _only(graph, name, found, None, stage)
    genus = exact(graph, tokens[0], common=False) if len(tokens) == 2 and not role else []
    epithet = genus and tokens[1].endswith(tuple("aeimsxrn")) and not spelt(graph, tokens[1])
    if epithet and graph[genus[0]].rank == "genus" and graph[genus[0]].role != schema.CROP:
        return Link(genus[0], graph.role(genus[0]), stage, exact=False)
    raise KnowledgeError(name)


def _only(
    graph: Graph, name: str, found: list[str], role: str | None = None, stage: str | None = None
) -> Link:
    if len(found) > 1:
        raise AmbiguousNameError(name, tuple(map(graph.caption, found)))
    if graph[found[0]].kind not in {schema.TAXON, schema.DISEASE}:
        raise KnowledgeError(name)
    entity = found[0]
    if graph[entity].role == schema.PATHOGEN:  # A photo shows the disease.
        caused = graph.stated("subject", [entity], [schema.CAUSES])
        entity = caused[0].object if len(caused) == 1 else entity
    stage = stage or next(filter(None, map(stage_named, words(name))), None)
    return Link(entity, role or graph.role(entity), stage)


def role_named(cell: str) -> str | None:
    """The role in a table's cell, which may be empty."""
    if cell and name_key(cell) not in _ROLES:
        raise DataError(f"the role must be one of: {', '.join(_ROLES.values())}")
    return _ROLES.get(name_key(cell))


def _read_mapping(graph: Graph, path: Path, classes: Sequence[str]) -> dict[str, Link]:
    links: dict[str, Link] = {}
    written = {clean(name): name for name in classes}
    for table in read_tables(path, [_MAPPING], []):
        for number, row in table:
            try:
                if clean(row["class"]) not in written:
                    raise DataError(f"{row['class']!r} is none of the classes")
                if row["stage"] and not stage_named(row["stage"]):
                    raise DataError(f"the stage must be one of: {', '.join(schema.STAGES)}")
                role = role_named(row["role"])
                entity = resolve(graph, row["name"]).name if row["name"] else None
            except (DataError, KnowledgeError) as error:
                raise table.fault(number, error) from error
            role = role or (graph.role(entity) if entity else None)
            link = Link(entity, role, stage_named(row["stage"]))
            if links.setdefault(written[clean(row["class"])], link) != link:
                raise table.fault(number, f"an earlier row links {row['class']!r} otherwise")
    return links


def _is_sighting(link: Link) -> bool:
    """Damage is no sighting of an insect, nor a leaf one of its whole plant."""
    return link.role not in {DAMAGE, FOLIAGE, FRUIT}


def _taxonomy(graph: Graph, links: Mapping[str, Link], classes: Sequence[str]) -> dict[str, Taxon]:
    """Each class under its ancestors. Classes of one entity, such as two stages, lie under it.

    A class that means the whole of a taxon takes that taxon's place above the others.
    """
    taxa: dict[str, Taxon] = {}
    meanings = Counter(link.entity for link in links.values())
    wholes = [
        (x.entity, name) for name, x in links.items() if _is_sighting(x) and x.exact and not x.stage
    ]
    claims = Counter(entity for entity, _ in wholes)
    standing = {entity: name for entity, name in wholes if claims[entity] == 1}
    for name, link in links.items():
        if not link.entity:
            taxa[name] = Taxon(role=link.role)
            continue
        *above, own = graph.lineage(link.entity)
        if not link.exact or (meanings[own.name] > 1 and standing.get(own.name) != name):
            above.append(own)
        parent = None
        for entity in above if _is_sighting(link) else ():
            if entity.name in standing:
                parent = standing[entity.name]
            elif entity.rank in _SHOWN_RANKS and entity.name not in classes:
                taxa[entity.name] = Taxon(
                    rank=entity.rank or entity.kind,
                    parent=parent,
                    role=graph.role(entity.name),
                    common_name=next(iter(entity.common), None),
                    entity=entity.name,
                )
                parent = entity.name
        caption = next(
            (x for x in (*own.common[:1], own.name) if name_key(x) != name_key(name)), ""
        )
        taxa[name] = Taxon(
            rank=(own.rank or own.kind) if link.exact else "species",
            parent=parent,
            role=link.role,
            common_name=caption if caption and link.exact and own.kind == schema.TAXON else None,
            stage=link.stage,
            entity=own.name,
        )
    return taxa
