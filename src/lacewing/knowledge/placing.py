"""A user's own tree above their classes, from a table of names and parents."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from lacewing.errors import DataError
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.linking import link_classes, role_named
from lacewing.knowledge.spelling import clean
from lacewing.knowledge.taxonomy import Taxon, one_parent_each
from lacewing.tables import Layout, read_tables

_TREE = Layout(
    "taxonomy",
    {"name": "class, label, class name, child", "parent": "", "rank": "", "role": ""},
    ("name", "parent"),
)


def place_classes(
    graph: Graph, taxa: Mapping[str, Taxon], classes: Sequence[str], path: Path
) -> dict[str, Taxon]:
    """``taxa`` with each name of the table under its parent. An empty parent is the root.

    A parent with no row of its own takes its place from the graph, if that has it exactly.
    """
    spellings = {label_key(name): name for name in (*taxa, *classes)}

    def spelt(cell: str) -> str:
        return cell if cell in classes else spellings.setdefault(label_key(cell), clean(cell))

    placed, links, rows = dict(taxa), [], {}
    said: dict[tuple[str, str], str] = {}
    for table in read_tables(path, [_TREE], []):
        for number, row in table:
            try:
                if not clean(row["name"]):
                    raise DataError("it has no name")
                stated = {"rank": label_key(row["rank"]), "role": role_named(row["role"])}
            except DataError as error:
                raise table.fault(number, error) from error
            name, parent = spelt(row["name"]), spelt(row["parent"]) or None
            own = placed.get(name) or Taxon(rank="class" if name in classes else "group")
            changes = {key: value for key, value in stated.items() if value}
            for key, value in changes.items():
                if (earlier := said.setdefault((name, key), value)) != value:
                    raise table.fault(number, f"an earlier row gives {name!r} the {key} {earlier}")
            placed[name] = own.model_copy(update=changes | {"parent": parent})
            links.append((name, parent))
            rows[name] = table, number
    parents = one_parent_each(links, path)
    if not parents:
        raise DataError(f"{path} places no name.")
    for name, (table, number) in rows.items():
        if not (name in classes or name in taxa or name in parents.values()):
            raise table.fault(number, f"{name!r} is none of the classes, and no name's parent")
    for parent in filter(None, parents.values()):
        if parent not in placed:
            known = link_classes(graph, [parent])[0] if graph.get(parent) else {}
            placed = (
                {parent: Taxon(rank="class" if parent in classes else "group")} | known | placed
            )
    one_parent_each(((name, taxon.parent) for name, taxon in placed.items()), path)
    return placed


def label_key(name: str) -> str:
    """The same for each way in which a person may type one class's name."""
    return clean(name).casefold().rstrip(".")
