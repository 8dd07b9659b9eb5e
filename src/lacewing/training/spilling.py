"""Rows that wait in a temporary file, so that a large training set need not fit in memory."""

import tempfile
from collections.abc import Iterable

import numpy as np
import torch
from torch import Tensor

from lacewing.cache import cache_folder


def spilled(blocks: Iterable[Tensor]) -> Tensor:
    """As ``torch.cat`` of some (n, width), in half precision, but mapped from the cache's disk."""
    rows, width = 0, 0
    with tempfile.TemporaryFile(dir=cache_folder()) as file:
        for block in blocks:
            file.write(block.half().numpy().tobytes())
            rows, width = rows + len(block), block.shape[1]
        file.flush()
        if not rows:  # An empty file cannot be mapped.
            return torch.zeros(0, width, dtype=torch.float16)
        return torch.from_numpy(np.memmap(file, np.float16, shape=(rows, width)))
