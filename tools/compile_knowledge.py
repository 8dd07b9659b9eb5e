"""Rewrite the built-in tables from the public ones: python tools/compile_knowledge.py FOLDER.

A row of lineage.tsv takes NCBI's id and ancestors where NCBI has the name or a synonym of it.
Other rows stay as they were written.
"""

import sys
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path

from public_tables import Tables

from lacewing.knowledge import schema
from lacewing.knowledge.compiling import read_rows
from lacewing.knowledge.places import BUILTIN
from lacewing.knowledge.spelling import stem, words

NCBI = "NCBI Taxonomy"
RANKS = ("superkingdom", "kingdom", "phylum", "class", "order", "family", "genus")
_VAGUE = {stem(word) for word in ("disease", "of", "and", "leaf", "virus", "bacterial")}
Triple = tuple[str, str, str]


def write(name: str, header: Iterable[str], rows: Iterable[Iterable[str]]) -> None:
    """Write one built-in table."""
    lines = ["\t".join(row) + "\n" for row in [header, *rows]]
    (BUILTIN / name).write_text("".join(lines), encoding="utf-8")
    print(f"{name}: {len(lines) - 1} rows")


def lineage(tables: Tables) -> list[list[str]]:
    """The rows of lineage.tsv, in the order of the tree."""
    ours = {row["name"]: row for row in read_rows(BUILTIN / "lineage.tsv")}
    ncbi = tables.rows("ncbi-taxa")
    ids = {(row["name"], row["kingdom"]): row["taxid"] for row in ncbi}
    ancestors = {}  # Of every name that is a row, or in the lineage of one.
    for row in ncbi:
        chain = [(row[rank], rank) for rank in RANKS if row[rank] and row[rank] != row["name"]]
        for at, (name, _) in enumerate([*chain, (row["name"], row["rank"])]):
            ancestors[name, row["kingdom"]] = chain[:at]
    kingdoms = {kingdom for _, kingdom in ancestors}
    for name, row in list(ours.items()):
        roots = set(tables.above(name))
        names = [name, *tables.entities[name].synonyms]
        keys = [(x, k) for x in names for k in sorted(kingdoms) if (x, k) in ancestors]
        # A plant and an insect can share a genus name.
        keys = [(x, k) for x, k in keys if k in roots or k not in ours or row["rank"] == "kingdom"]
        if not keys or row["rank"] == "group":
            continue
        chain = ancestors[keys[0]]
        own = ours.get(row["parent"])
        if own and own["rank"] in {"genus", "species"}:  # Our name's genus, though NCBI's differs.
            above_genus = [link for link in chain if link[1] != "genus"]
            chain = [*above_genus, (row["parent"], "genus")] if own["rank"] == "genus" else []
        row |= {"ncbi": ids.get(keys[0], ""), "source": NCBI}
        for (parent, _), (child, rank) in pairwise([*chain, (name, row["rank"])]):
            known = {"ncbi": ids.get((child, keys[0][1]), ""), "source": NCBI}
            ours.setdefault(child, {"name": child, "rank": rank, **known})["parent"] = parent

    def path(name: str) -> list[str]:
        return [*path(ours[name]["parent"]), name] if name else []

    used = {fact.subject for fact in tables.facts} | {fact.object for fact in tables.facts}
    used |= {x.name for x in tables.entities.values() if x.role or x.common or not x.inherits}
    kept = {name for tip in used & set(ours) for name in path(tip)}
    columns = ("name", "rank", "parent", "ncbi", "source")
    return [[ours[name][column] for column in columns] for name in sorted(kept, key=path)]


def hosts(tables: Tables) -> Iterator[Triple]:
    """Feeding makes no pest, so a pair needs four records, or one and the model's agreement."""
    stated = tables.stated(schema.FEEDS_ON)
    for (pest, crop), records in tables.hosts().items():
        if tables.entities[pest].role == schema.PEST and (records > 3 or (pest, crop) in stated):
            yield pest, schema.FEEDS_ON, crop


def agrofit(tables: Tables) -> Iterator[Triple]:
    """AGROFIT gives only the pair, so how the agent acts is said only where the model says it."""
    relations = (*schema.ATTACKS, schema.COMPETES_WITH)
    stated = {(x.subject, x.object): x.relation for x in tables.facts if x.relation in relations}
    for agent, target in tables.agrofit():
        known = (stated.get((a, b)) for a in tables.above(agent) for b in tables.above(target))
        yield agent, next(filter(None, known), schema.USED_AGAINST), target


def planteome(tables: Tables) -> Iterator[Triple]:
    """Hosts of pathogens, and those of our diseases whose name shares a word with the table's."""
    recorded = tables.planteome()
    # A row for a genus means one of its species, and would be inherited by them all.
    species = [
        pair
        for pair in recorded
        if " " in pair[0] and tables.entities[pair[0]].role == schema.PATHOGEN
    ]
    yield from ((pathogen, schema.INFECTS, crop) for pathogen, crop in species)
    for pathogen, disease, crop in tables.diseases():
        theirs = set(map(stem, words(recorded.get((pathogen, crop), ""))))
        if theirs & set(map(stem, words(disease))) - _VAGUE:
            yield pathogen, schema.CAUSES, disease
            yield disease, schema.AFFECTS, crop


def phi_base(tables: Tables) -> Iterator[Triple]:
    """Many of its hosts are laboratory ones, so a pair needs the model's agreement."""
    expected = {(pathogen, crop) for pathogen, _, crop in tables.diseases()}
    return ((pathogen, schema.INFECTS, crop) for pathogen, crop in tables.phi_base() & expected)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    write("lineage.tsv", ("name", "rank", "parent", "ncbi", "source"), lineage(Tables(folder)))
    tables = Tables(folder)
    for compile_table in (hosts, agrofit, planteome, phi_base):
        file = compile_table.__name__.replace("_", "-") + ".tsv"
        write(file, ("subject", "relation", "object"), sorted(set(compile_table(tables))))
