"""Joining new classes to a model's taxonomy, in which nothing moves."""

from collections.abc import Mapping, Sequence

from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph, far_ends
from lacewing.knowledge.spelling import name_key, stem, words
from lacewing.knowledge.taxonomy import DAMAGE, FOLIAGE, FRUIT, Taxon, Taxonomy


def same_as(name: str, taxon: Taxon, old: Taxonomy, looks_like: str | None) -> str | None:
    """The old class that a new name is another word for, if any.

    It must mean the same in the graph, or say part of the name of the class that it ``looks_like``.
    """
    meaning = [
        x
        for x in old.classes
        if name_key(x) == name_key(name)
        or (
            taxon.entity
            and (old[x].entity, old[x].role) == (taxon.entity, taxon.role)
            and taxon.stage in {None, old[x].stage}
            and not _is_narrower(name, taxon, x)
        )
    ]
    if looks_like in meaning:
        return looks_like
    if len(meaning) == 1:
        return meaning[0]
    if looks_like is None:
        return None
    told = {*map(stem, words(f"{looks_like} {old[looks_like].common_name or ''}"))}
    healthy = taxon == Taxon(role=FOLIAGE) and old[looks_like].role == FOLIAGE
    return looks_like if healthy or {*map(stem, words(name))} <= told else None


def _is_narrower(name: str, taxon: Taxon, other: str) -> bool:
    """A species that the graph lacks has its genus's entity, and a leaf or fruit its plant's."""
    unlisted = taxon.rank == "species" and name_key(name).startswith(name_key(taxon.entity or ""))
    return (unlisted and name_key(name) != name_key(taxon.entity or "")) or (
        taxon.role == FRUIT and name_key(name) != name_key(other)
    )


def graft(
    graph: Graph,
    old: Mapping[str, Taxon],
    taken: Sequence[str],
    new: Mapping[str, Taxon],
    classes: Sequence[str],
) -> dict[str, Taxon]:
    """Each of ``classes`` hangs from the first old name on its way up. ``taken`` are the old."""
    whole = {
        taxon.entity: name
        for name, taxon in reversed([*old.items()])
        if taxon.entity and taxon.role not in {DAMAGE, FOLIAGE, FRUIT} and name not in taken
    }
    crops = {entity: name for entity, name in whole.items() if old[name].rank == "crop"}
    joined = dict(old)

    def place(name: str) -> str:
        taxon = new[name]
        if name in joined or name in taken:
            return name
        if name not in classes and taxon.entity in whole:
            return whole[taxon.entity or ""]
        parent = _crop_of(graph, taxon, crops) or whole.get(taxon.entity or "")
        if taxon.role == DAMAGE and parent not in crops.values():
            parent = None
        parent = parent or (place(taxon.parent) if taxon.parent else None)
        if parent:
            joined.setdefault(parent, Taxon())
        joined[name] = taxon.model_copy(update={"parent": parent})
        return name

    for name in classes:
        if name in new:
            place(name)
    return joined


def _crop_of(graph: Graph, taxon: Taxon, crops: Mapping[str, str]) -> str | None:
    """The model's name for the only crop that a disease affects."""
    if taxon.role != schema.DISEASE or not taxon.entity:
        return None
    hosts = far_ends(graph.facts(taxon.entity, "subject", [schema.AFFECTS]), "subject")
    return crops.get(hosts[0]) if len(hosts) == 1 else None
