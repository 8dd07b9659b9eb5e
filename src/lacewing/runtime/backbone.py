"""The backbone: a weightless graph and published weights, assembled once and cached."""

import hashlib
import logging
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from lacewing.arrays import Floats, Pixels
from lacewing.cache import cache_folder, evict
from lacewing.runtime.batching import Batching
from lacewing.runtime.sessions import open_session, run
from lacewing.runtime.weights import Published, fetch_weights
from lacewing.runtime.workers import core_count
from lacewing.staging import staged_file

_ASSEMBLY_VERSION = b"2"
_QUANTISED = b"QuantizeLinear"  # An operator that only an exported graph has.
_MOST_AT_ONCE = 16
_KEPT_BYTES = 2**30
log = logging.getLogger(__name__)


class Backbone:
    """Pixels to tokens. Threads may share one. Without ``published`` the graph is whole.

    It runs in int8 on the CPU, or in float16 on the ``gpu`` of that number. One that is quantised
    already stays on the CPU. ``workers`` is the number of threads that keep it busy.
    """

    def __init__(
        self,
        graph: bytes,
        published: Published | None,
        weights: Path | None = None,
        gpu: int | None = None,
    ) -> None:
        gpu = None if _QUANTISED in graph else gpu
        identity = _ASSEMBLY_VERSION + graph + (published.sha256.encode() if published else b"")
        self.fingerprint = hashlib.sha256(identity).hexdigest()[:24] + "-float16" * (
            gpu is not None
        )
        assembled = cache_folder() / "backbones" / f"{self.fingerprint}.onnx"
        self._source = graph if _QUANTISED in graph else assembled
        if self._source is assembled and not assembled.exists():
            _assemble(
                graph, fetch_weights(published, weights) if published else None, assembled, gpu
            )
        # It loads while the heads do, and while the first photo is decoded.
        loader, self.workers = ThreadPoolExecutor(1), core_count()
        self._session = loader.submit(open_session, self._source, gpu=gpu)
        loader.shutdown(wait=False)
        self._batched: Batching[Pixels, Floats] | None = None
        if gpu is not None:
            stacks = not isinstance(self._session.result().get_inputs()[0].shape[0], int)
            self._batched = Batching(self._tokens, _MOST_AT_ONCE if stacks else 1)
            self.workers += min(self.workers, _MOST_AT_ONCE)  # These decode while those wait.

    def graph(self) -> bytes:
        """What runs: whole, and quantised for the CPU."""
        return self._source if isinstance(self._source, bytes) else self._source.read_bytes()

    def __call__(self, pixels: Pixels) -> Floats:
        """(size, size, 3) to (1 + cells, layers * width): the class token, then cells by row.

        On the CPU photos go through singly. Dynamic int8 scales activations per call, so in a batch
        a photo's answer would depend on its neighbours.
        """
        return self._batched(pixels) if self._batched else self._tokens([pixels])[0]

    def _tokens(self, views: list[Pixels]) -> list[Floats]:
        stacked = np.concatenate([view[..., :3] for view in views])
        return np.split(run(self._session.result(), {"pixels": stacked})[0], len(views))


def _assemble(graph: bytes, weights: Path | None, target: Path, gpu: int | None) -> None:
    from lacewing.runtime.assembling import assemble_float16, assemble_int8, with_weights

    whole = with_weights(graph, weights) if weights else graph
    log.info("Preparing the backbone. This happens once.")
    with staged_file(target) as partial:
        (assemble_int8 if gpu is None else assemble_float16)(whole, partial)
    evict(target.parent, _KEPT_BYTES)
