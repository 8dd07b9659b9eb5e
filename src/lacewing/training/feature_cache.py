"""The backbone's tokens on disk, filed under the pixels that they came from."""

import hashlib
import shutil
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.numpy import load_file, save
from torch import Tensor

from lacewing.arrays import Pixels
from lacewing.cache import cache_folder
from lacewing.runtime.backbone import Backbone
from lacewing.staging import staged_file

_KEPT_BYTES = 10 * 2**30
_NO_PIXELS = np.zeros((0, 0, 3), dtype=np.uint8)
_SPARE_BYTES = 2**30
_IN_USE_SECONDS = 24 * 3600


class FeatureCache:
    """Tokens come from the int8 graph that ships, so the heads learn exactly what they will see."""

    def __init__(self, backbone: Backbone, *, with_pixels: bool) -> None:
        self._backbone, self._with_pixels = backbone, with_pixels
        self.folder = cache_folder() / "features"
        self.folder.mkdir(parents=True, exist_ok=True)
        self._evict()

    def store(self, pixels: Pixels, *, precise: bool = False) -> Path:
        """The file with a view's tokens: a byte a value, or two bytes if ``precise``."""
        key = hashlib.sha256(self._backbone.fingerprint.encode() + pixels.tobytes()).hexdigest()
        path = (
            self.folder / f"{key[:32]}-{16 if precise else 8}{'p' * self._with_pixels}.safetensors"
        )
        with suppress(OSError, SafetensorError):
            load_file(path)  # A power cut can leave an empty file.
            path.touch()
            return path
        tokens = self._backbone(pixels)
        scale = np.abs(tokens).max(axis=0).clip(min=1e-6) / 127
        values = tokens / scale
        values = values.astype(np.float16) if precise else values.round().astype(np.int8)
        kept = {"pixels": pixels} if self._with_pixels else {}
        with staged_file(path) as partial:
            partial.write_bytes(save({"values": values, "scale": scale, **kept}))
        return path

    def has_room(self) -> bool:
        """Whether the disk can take more without filling up."""
        return shutil.disk_usage(self.folder).free > _SPARE_BYTES

    def _evict(self) -> None:
        """Drop the least recently used files past the limit, but none that a run may be using."""
        with suppress(FileNotFoundError):  # Another run is at the same job.
            files = [(path.stat(), path) for path in self.folder.iterdir()]
            total = 0
            for status, path in sorted(files, key=lambda file: -file[0].st_mtime):
                total += status.st_size
                if total > _KEPT_BYTES and status.st_mtime < time.time() - _IN_USE_SECONDS:
                    path.unlink()


def load_view(path: Path, out: Tensor | None = None) -> tuple[Tensor, Pixels]:
    """A stored view's tokens (1 + cells, width), and its pixels if they were kept."""
    stored = load_file(path)
    values = torch.from_numpy(stored["values"])
    tokens = values.float() if out is None else out.copy_(values)
    return tokens.mul_(torch.from_numpy(stored["scale"])), stored.get("pixels", _NO_PIXELS)
