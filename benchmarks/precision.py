"""The GPU's float16 backbone beside the CPU's int8: python benchmarks/precision.py DATA/SET...

The starter is scored on each test split. Without a GPU, the CPU runs the float16 graph.
"""

import sys
import warnings
from unittest.mock import patch

import lacewing

if __name__ == "__main__":
    warnings.filterwarnings("ignore", "Specified provider")
    for data in sys.argv[1:]:
        cells = []
        for gpu in (None, 0):
            with patch("lacewing.scouting.pipeline.choose_gpu", return_value=gpu):
                name, score = next(iter(lacewing.evaluate(data).figures().items()))
            cells.append(f"{100 * score:.1f}")
        print(f"| {data}, {name} | {' | '.join(cells)} |", flush=True)
