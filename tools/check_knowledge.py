"""How far the model-compiled facts agree with the public tables.

    python tools/check_knowledge.py FOLDER [--list]

No table is complete, so a fact that one lacks is unconfirmed, and not shown to be wrong.
"""

import re
import sys
from collections.abc import Collection, Iterable
from pathlib import Path

from public_tables import Tables

from lacewing.knowledge import schema
from lacewing.knowledge.spelling import name_key

Pair = tuple[str, str]


def report(what: str, checked: Iterable[Pair], agreeing: Collection[Pair]) -> None:
    """Print a share, and with --list the rest."""
    checked = sorted(set(checked))
    rest = [pair for pair in checked if pair not in agreeing]
    print(
        f"{what}: {len(checked) - len(rest)} of {len(checked)} ({1 - len(rest) / len(checked):.0%})"
    )
    if "--list" in sys.argv:
        print("".join(f"    {one}: {other}\n" for one, other in rest), end="")


def covered(ours: Iterable[Pair], theirs: Collection[Pair]) -> list[Pair]:
    """Our pairs of which a table has both ends."""
    firsts, seconds = {one for one, _ in theirs}, {other for _, other in theirs}
    return [(one, other) for one, other in ours if one in firsts and other in seconds]


def main(tables: Tables) -> None:
    """Print each comparison."""
    fed, hosts = tables.stated(schema.FEEDS_ON), set(tables.hosts())
    report("Our caterpillar and crop pairs that HOSTS has", covered(fed, hosts), hosts)
    attacks = tables.stated(*schema.ATTACKS, schema.COMPETES_WITH)
    implied = {
        (agent, target)
        for agent, target in tables.agrofit()
        if any((a, b) in attacks for a in tables.above(agent) for b in tables.above(target))
    }
    report("AGROFIT's pairs that we have", tables.agrofit(), implied)
    infected = {(pathogen, crop) for pathogen, _, crop in tables.diseases()}
    for name, theirs in (("Planteome", set(tables.planteome())), ("PHI-base", tables.phi_base())):
        report(f"Our pathogen and crop pairs that {name} has", covered(infected, theirs), theirs)

    intros = {tables.taxon(row["name"]): row["text"] for row in tables.rows("wikipedia-intros")}
    families = {
        (name, found[1])
        for name, text in intros.items()
        if name and tables.entities[name].rank in {"species", "genus"}
        if (found := re.search(r"^[^.]*\bfamily ([A-Z][a-z]+(?:idae|aceae))\b", text))
    }
    report(
        "Families in the intros' first sentences that are ours",
        families,
        {(name, family) for name, family in families if family in tables.above(name)},
    )
    keys = {name: name_key(text) for name, text in intros.items()}

    def named_in(one: str, other: str) -> bool:
        entity = tables.entities[other]
        names = (entity.name, *entity.common, *entity.synonyms)
        return any(name_key(name) in keys.get(one, "") for name in names)

    common = [(name, tables.entities[name].common[:1]) for name in intros if name]
    common = [(name, first[0]) for name, first in common if first]
    report(
        "Our usual common names that the intro has",
        common,
        {(name, first) for name, first in common if name_key(first) in keys[name]},
    )
    for relations in ([schema.CAUSES], [schema.FEEDS_ON], [schema.TRANSMITS], schema.ATTACKS):
        pairs = [pair for pair in tables.stated(*relations) if pair[0] in intros]
        named = {pair for pair in pairs if named_in(*pair) or named_in(*pair[::-1])}
        report(f"Our `{', '.join(relations)}` pairs that an intro names together", pairs, named)


if __name__ == "__main__":
    main(Tables(Path(sys.argv[1])))
