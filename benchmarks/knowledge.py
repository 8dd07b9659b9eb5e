"""Time the knowledge commands, each in a fresh process: python benchmarks/knowledge.py [ROWS].

The GloBI file is synthetic: an export's 92 columns, a name for every five rows, and a long tail of
hubs. Its peer is the least that any import must do, which is to parse it with the csv module.
"""

import csv
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from lacewing import Graph
from lacewing.knowledge.resolving import lookup

RANKS = ("Kingdom", "Phylum", "Class", "Order", "Family", "Genus")
TYPES = ("eats", "preysOn", "parasiteOf", "hasPathogen", "visitsFlowersOf")
SYLLABLES = [consonant + vowel for consonant in "bcdglmnprstv" for vowel in "aeiou"]
QUESTIONS = (
    "What eats aphids?",
    "Which natural enemies attack the vector of citrus greening?",
    "My tomato leaves have brown spots with rings in them. What is it?",
)


def word(number: int, ending: str) -> str:
    """A different made-up word for each number."""
    return "".join(SYLLABLES[number * 7919 // 60**place % 60] for place in range(4)) + ending


def taxon(number: int) -> list[str]:
    """A made-up species, and its lineage. The commonest is a real pest."""
    genus = word(number // 5, "ra").title()
    higher = ["Animalia", "Arthropoda", "Insecta", word(number // 5000, "ptera").title()]
    name = f"{genus} {word(number, 'sis')}" if number else "Aphis gossypii"
    return [name, *higher, word(number // 200, "idae").title(), genus]


def write_globi(path: Path, rows: int) -> list[str]:
    """Write the file, and give some of its names."""
    random, count = np.random.default_rng(0), rows // 5
    cells = ["\t".join(taxon(number)) for number in range(count)]
    columns = [f"{end}Taxon{x}Name" for end in ("source", "target") for x in ("", *RANKS)]
    columns += ["interactionTypeName", "referenceCitation", *(f"other{n}" for n in range(76))]
    rest = "\t".join(["", "http://example.org/id/0123456789"] * 38)
    ends = zip(random.integers(count, size=rows), count * random.random(rows) ** 4, strict=True)
    with path.open("w", encoding="utf-8") as file:
        print(*columns, sep="\t", file=file)
        for row, (one, other) in enumerate(ends):
            cited = f"Made-up study {row // 20}, in a journal with a title of the usual length"
            print(cells[one], cells[int(other)], TYPES[row % 5], cited, rest, sep="\t", file=file)
    return [taxon(int(number))[0] for number in (0, 1, 2, *random.integers(count, size=100))]


def seconds(*arguments: object) -> float:
    """How long a command takes."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "lacewing", *map(str, arguments)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def time_commands() -> None:
    """The median of five cold starts, after one that fills the caches."""
    for arguments in [*(("ask", x) for x in QUESTIONS), ("knowledge", "show", "cotton aphid")]:
        print(f"  {np.median([seconds(*arguments) for _ in range(6)][1:]):.2f} s  {arguments[-1]}")


def main(rows: int, folder: Path) -> None:
    """Print the figures."""
    os.environ["LACEWING_KNOWLEDGE"] = str(folder)
    print("Built-in facts alone:")
    time_commands()
    names = write_globi(file := folder / "interactions.tsv", rows)
    start = time.perf_counter()
    with file.open(encoding="utf-8", newline="") as lines:
        sum(1 for _ in csv.reader(lines, delimiter="\t"))
    parsing, taken = time.perf_counter() - start, seconds("knowledge", "import", file)
    memory = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(
        f"{rows:,} rows, {file.stat().st_size / 1e6:.0f} MB: imported in {taken:.1f} s "
        f"({taken / parsing:.1f} times csv's parsing alone), with {memory:.0f} MB"
    )
    for kind, typed in (("exact", names), ("misspelt", [x[:9] + x[10:] for x in names])):
        times = []
        for name in typed:
            graph, start = Graph(), time.perf_counter()
            for found in lookup(graph, name)[:1]:
                graph.facts(found, "subject"), graph.facts(found, "object")
            times.append(1000 * (time.perf_counter() - start))
        print(f"  {kind} look-up: median {np.median(times):.1f} ms, worst {max(times):.1f} ms")
    time_commands()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(int(sys.argv[1]) if sys.argv[1:] else 1_000_000, Path(scratch))
