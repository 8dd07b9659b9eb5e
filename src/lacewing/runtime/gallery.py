"""The training photos' embeddings and names, by which ``explain`` finds similar ones."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load, save

from lacewing.arrays import Floats, Integers
from lacewing.errors import ModelError
from lacewing.runtime.packing import pack, unpack

_FILE = "gallery.safetensors"


@dataclass(frozen=True)
class Gallery:
    """A row for each region: its photo's path within the data, its box in fractions, its class."""

    photos: list[str]
    boxes: Floats
    classes: Integers
    embeddings: Floats

    def save(self, folder: Path) -> None:
        """Write into a model folder. No pixels are kept."""
        tensors: dict[str, np.ndarray] = {
            "photos": np.frombuffer(json.dumps(self.photos).encode(), np.uint8),
            "boxes": self.boxes.astype(np.float16),
            "classes": self.classes,
            "embeddings": pack(self.embeddings),
        }
        (folder / _FILE).write_bytes(save(tensors))

    def nearest(self, core: Floats, count: int) -> list[tuple[int, float]]:
        """Rows and their cosines, the most similar first, with one row for a photo."""
        cosines, found = self.embeddings @ core, dict[str, int]()
        for row in np.argsort(-cosines).tolist():
            found.setdefault(self.photos[row], row)
            if len(found) == count:
                break
        return [(row, min(float(cosines[row]), 1)) for row in found.values()]


def load_gallery(folder: Path) -> Gallery | None:
    """A model folder's gallery, if it has one."""
    if not (folder / _FILE).exists():
        return None
    try:
        found = load((folder / _FILE).read_bytes())
        photos, embeddings = json.loads(found["photos"].tobytes()), unpack(found["embeddings"])
        return Gallery(photos, found["boxes"].astype(float), found["classes"], embeddings)
    except (OSError, ValueError, KeyError, SafetensorError) as error:
        raise ModelError(f"{folder / _FILE} is damaged ({error}). Copy it again.") from error
