"""Early exits on the default backbone: python benchmarks/exits.py DATA STRANGERS.

Each bar is set on validation, and scored on test. STRANGERS is a folder of unrelated photos.
"""

import sys
import tempfile
from pathlib import Path

from few_shot import with_interval
from search import measured

import lacewing
from lacewing.training.recipe import Recipe


def main(data: str, strangers: str) -> None:
    """Print a row for no exit, and for each way to choose one."""
    first = None
    for exits in (None, "confidence", "complexity"):
        with tempfile.TemporaryDirectory() as scratch:
            recipe = Recipe(exits=exits, tune=0, second_look=False)
            outcome = lacewing.train(data, model := Path(scratch) / "m", recipe=recipe, steps=400)
            right, each = measured(Path(data), model, "test")
            named = [x.findings[0].named for x in lacewing.Scout(model).run(strangers)]
        first = first or (right, each)
        cells = (
            f"{with_interval(right)} | {with_interval(right - first[0])} | {each / first[1]:.2f}"
        )
        cells += f" | {sum(named)} of {len(named)}"
        print(f"| {exits} | {cells} | {outcome.notes[-1] if exits else ''} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
