"""Embeddings at one byte a value, as a model folder keeps them."""

import numpy as np

from lacewing.arrays import Floats, Integers

_LEVELS = 350  # Few values of an embedding reach a third.


def pack(embeddings: Floats) -> Integers:
    """To int8."""
    return np.asarray((embeddings * _LEVELS).round().clip(-127, 127).astype(np.int8))


def unpack(packed: Integers) -> Floats:
    """And back."""
    return packed.astype(np.float32) / _LEVELS
