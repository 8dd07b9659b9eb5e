"""The starter on its arthropod classes together: python benchmarks/arthropods.py DATA [SPLIT]."""

import sys
from pathlib import Path

import lacewing
from lacewing.evaluation.outcomes import NOTHING, Outcomes


def main(data: str, split: str = "test") -> None:
    """Print each set's H-Acc, then macro F1 with and without the missed and the false boxes."""
    cases = []
    for name in ("pests15", "rice-pests", "ladybirds"):
        scores = lacewing.evaluate(Path(data) / name, split=split)
        low, high = scores.intervals["h_acc_path"]
        print(
            f"{name}: H-Acc {scores.h_acc_path:.1%} by path ({low:.1%} to {high:.1%}), "
            f"{scores.h_acc:.1%} by node; severity {scores.severity or 0:.2f}"
        )
        rows = scores.confusion.items()
        cases += [(true, taken) for true, row in rows for taken, n in row.items() for _ in range(n)]
    for title, some in {"all": cases, "found": [x for x in cases if NOTHING not in x]}.items():
        outcomes = Outcomes([(number, *case) for number, case in enumerate(some)], len(some))
        low, high = outcomes.intervals()["macro_f1"]
        print(f"Macro F1, {title}: {outcomes.macro()['macro_f1']:.1%} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main(*sys.argv[1:])
