"""The sign of AgriNAS's entropy term: python benchmarks/entropy.py DATA STEPS.

Each search, and then its network, gets STEPS. They are scored on the validation split.
"""

import sys
import tempfile
from pathlib import Path

from few_shot import with_interval
from search import measured

import lacewing
from lacewing.training.recipe import Search
from lacewing.training.recipes import RECIPES

if __name__ == "__main__":
    data, steps, first = Path(sys.argv[1]), int(sys.argv[2]), None
    for weight in (0.01, -0.01):
        with tempfile.TemporaryDirectory() as scratch:
            recipe = RECIPES["search"].changed(search=Search(entropy_weight=weight))
            lacewing.search(data, model := Path(scratch) / "m", recipe=recipe, steps=steps)
            right, each = measured(data, model)
        first = right if first is None else first
        cells = f"{with_interval(right)} | {with_interval(right - first)} | {each:.2f}"
        print(f"| {weight} | {cells} |", flush=True)
