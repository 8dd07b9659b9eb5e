"""The backbone's tokens and activations on disk, filed under the pixels that they came from."""

import hashlib
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.numpy import load_file, save
from torch import Tensor

from lacewing.arrays import Pixels
from lacewing.cache import cache_folder, evict
from lacewing.errors import OutputError
from lacewing.runtime.backbone import Backbone
from lacewing.staging import staged_file

_KEPT_BYTES = 10 * 2**30
_NO_PIXELS = np.zeros((0, 0, 3), dtype=np.uint8)
_SPARE_BYTES = 2**29


class _Store:
    """Files of one network's output. ``fingerprint`` stands for the network."""

    def __init__(self, fingerprint: str) -> None:
        self._fingerprint = fingerprint
        self.folder = cache_folder() / "features"
        self.folder.mkdir(parents=True, exist_ok=True)
        evict(self.folder, _KEPT_BYTES)

    def has_room(self, spare: int = 2 * _SPARE_BYTES) -> bool:
        """Whether the disk has so many bytes free. By default, enough for views that can wait."""
        return shutil.disk_usage(self.folder).free > spare

    def _path(self, pixels: Pixels, kind: str) -> Path:
        key = hashlib.sha256(self._fingerprint.encode() + pixels.tobytes()).hexdigest()
        return self.folder / f"{key[:32]}-{kind}.safetensors"

    def _read(self, path: Path) -> dict[str, np.ndarray] | None:
        with suppress(OSError, SafetensorError):  # A power cut can leave an empty file.
            stored = load_file(path)
            path.touch()
            return stored
        return None

    def _write(self, path: Path, arrays: dict[str, np.ndarray]) -> None:
        if not self.has_room(_SPARE_BYTES):
            raise OutputError(
                f"The disk under {self.folder} is nearly full. Free some space, "
                "or set LACEWING_CACHE to a folder on another disk."
            )
        with staged_file(path) as partial:
            partial.write_bytes(save(arrays))


class FeatureCache(_Store):
    """Tokens come from a graph that scouting runs, so the heads learn what they will see."""

    def __init__(self, backbone: Backbone, *, with_pixels: bool) -> None:
        super().__init__(backbone.fingerprint)
        self._backbone, self._with_pixels, self.workers = backbone, with_pixels, backbone.workers

    def store(self, pixels: Pixels, *, precise: bool = False) -> Path:
        """The file with a view's tokens: a byte a value, or two bytes if ``precise``."""
        path = self._path(pixels, f"{16 if precise else 8}{'p' * self._with_pixels}")
        if self._read(path) is None:
            tokens = self._backbone(pixels)
            scale = np.abs(tokens).max(axis=0).clip(min=1e-6) / 127
            values = tokens / scale
            values = values.astype(np.float16) if precise else values.round().astype(np.int8)
            kept = {"pixels": pixels} if self._with_pixels else {}
            self._write(path, {"values": values, "scale": scale, **kept})
        return path


class ActivationCache(_Store):
    """What the frozen blocks hand to those that are tuned. Without room, it is only not kept."""

    def states(
        self, views: Sequence[Pixels], frozen: Callable[[Sequence[Pixels]], list[Tensor]]
    ) -> list[Tensor]:
        """The state of a batch. ``frozen`` gives that of the views which are not yet stored."""
        paths = [self._path(pixels, "state") for pixels in views]
        found = {row: x for row, path in enumerate(paths) if (x := self._read(path))}
        if missing := [row for row in range(len(views)) if row not in found]:
            fresh = [x.half().cpu().numpy() for x in frozen([views[row] for row in missing])]
            for at, row in enumerate(missing):
                found[row] = {str(n): np.ascontiguousarray(x[at]) for n, x in enumerate(fresh)}
                if self.has_room(_KEPT_BYTES):  # The tokens will need room too.
                    self._write(paths[row], found[row])
        return [
            torch.from_numpy(np.stack([found[row][str(n)] for row in range(len(views))])).float()
            for n in range(len(found[0]))
        ]


def load_view(path: Path, out: Tensor | None = None) -> tuple[Tensor, Pixels]:
    """A stored view's tokens (1 + cells, width), and its pixels if they were kept."""
    stored = load_file(path)
    values = torch.from_numpy(stored["values"])
    tokens = values.float() if out is None else out.copy_(values)
    return tokens.mul_(torch.from_numpy(stored["scale"])), stored.get("pixels", _NO_PIXELS)
