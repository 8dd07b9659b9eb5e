"""The one place that starts ONNX Runtime."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lacewing.arrays import Floats
from lacewing.errors import ModelError

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

_ERRORS_ONLY = 3


def open_session(
    graph: Path | bytes, *, threads: int = 1, fold_into: Path | None = None
) -> "InferenceSession":
    """Load a graph on the CPU. With ``fold_into``, also save it there with constants folded."""
    # Official builds upload usage events unless this is set before the library starts (Privacy.md).
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = _ERRORS_ONLY
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    if fold_into:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath = str(fold_into)
    try:
        # That fusion repeats names in the branches of a saved graph, and quantising undoes it.
        skipped = {"MatMulAddFusion"} if fold_into else set()
        return onnxruntime.InferenceSession(
            graph, options, providers=["CPUExecutionProvider"], disabled_optimizers=skipped
        )
    except Exception as error:  # Its error classes share no other base.
        name = graph if isinstance(graph, Path) else "A graph of the model"
        raise ModelError(f"{name} does not load: {error}") from error


def run(session: "InferenceSession", given: Mapping[str, Any]) -> list[Floats]:
    """A graph's outputs, from those of the given arrays that it takes."""
    return list(session.run(None, {slot.name: given[slot.name] for slot in session.get_inputs()}))
