"""A regional checklist. It flags what lies outside it and hides nothing: invaders matter."""

import logging
from collections.abc import Iterable
from pathlib import Path

from lacewing.errors import DataError
from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.importing.darwin_core import archive_taxa, is_archive
from lacewing.knowledge.importing.taxon_tables import TAXA, Listed, listed_taxa
from lacewing.knowledge.resolving import exact, lookup, spelt
from lacewing.knowledge.spelling import latin_name, name_key, words
from lacewing.records import read_text
from lacewing.tables import NoHeaderError, Table, read_tables

log = logging.getLogger(__name__)


class Checklist:
    """The names of a Darwin Core archive, a table with a name column, or a list of one a line."""

    def __init__(self, graph: Graph, path: Path) -> None:
        self._graph = graph
        taxa = [taxon for taxon in _read(path) if taxon.present]
        if not taxa:
            raise DataError(f"{path} lists no names.")
        self._keys = {
            name_key(latin_name(name, scientific=not taxon.typed))
            for taxon in taxa
            for name in (taxon.name, *taxon.synonyms)
        }
        listed: set[str] = set()
        unknown: list[str] = []
        self._above: set[str] = set()  # Taxa of which the list names members.
        for taxon in taxa:
            find = lookup if taxon.typed else spelt
            own = [x for name in (taxon.name, *taxon.synonyms) for x in find(graph, name)]
            listed.update(own)
            unknown += [taxon.name] * (not own)
            self._above.update(x for name in own for x in graph.above(name)[1:])
            binomial = words(taxon.name)[:1] if not own and len(words(taxon.name)) > 1 else []
            for name in filter(None, [*binomial, taxon.parent, *taxon.lineage.values()]):
                higher = set(exact(graph, name, common=False)) - set(own)
                self._above.update(x for known in higher for x in graph.above(known))
        if unknown:
            log.info(
                "Of the checklist's names, the graph lacks %d, such as %s.",
                len(unknown),
                ", ".join(unknown[:3]),
            )
        self._whole = (
            listed - self._above
        )  # Listed with no member singled out, so all of it counts.
        diseases = graph.stated("subject", sorted(listed), [schema.CAUSES])
        self._whole |= {fact.object for fact in diseases}
        self._has_diseases = any(graph[name].kind == schema.DISEASE for name in self._whole)
        self._has_animals = "Metazoa" in self._above or not self._has_diseases

    def lacks(self, label: str, entity: str | None) -> bool | None:
        """Whether a finding is outside the list, or None if the list cannot say."""
        graph = self._graph
        if name_key(latin_name(label)) in self._keys:
            return False
        if not (entity and graph.get(entity)) or graph.role(entity) == schema.CROP:
            return None
        if entity in self._above or self._whole & {*graph.above(entity), *graph.below(entity)}:
            return False
        covered = self._has_diseases if graph[entity].kind == schema.DISEASE else self._has_animals
        # An informal group has more members than the graph knows.
        return True if covered and graph[entity].rank != "group" else None


def _read(path: Path) -> Iterable[Listed]:
    if is_archive(path):
        return archive_taxa(path, [])
    try:
        return [
            taxon for table in read_tables(path, [TAXA], []) for taxon in listed_taxa(table, [])
        ]
    except NoHeaderError:
        if path.suffix.lower() != ".txt":
            raise
    lines = enumerate(([line] for line in read_text(path).splitlines()), start=1)
    return listed_taxa(Table(str(path), TAXA, {"name": 0}, ["name"], lines), [])
