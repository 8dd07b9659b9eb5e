"""The one place that starts ONNX Runtime."""

import os
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from lacewing.arrays import Floats
from lacewing.errors import ModelError

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

CUDA = "CUDAExecutionProvider"
_ERRORS_ONLY = 3


def onnx_runtime() -> ModuleType:
    """The library, with its telemetry off."""
    # Official builds upload usage events unless this is set before the library starts (Privacy.md).
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    library: ModuleType = onnxruntime
    return library


def open_session(
    graph: Path | bytes, *, gpu: int | None = None, fold_into: Path | None = None
) -> "InferenceSession":
    """Load a graph for one core or a GPU. With ``fold_into``, also save it there, folded."""
    onnxruntime = onnx_runtime()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = _ERRORS_ONLY
    options.add_session_config_entry("session.load_model_format", "ONNX")
    if fold_into:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath = str(fold_into)
    # By default cuDNN would time all its algorithms again for each size of batch.
    cuda = (
        [] if gpu is None else [(CUDA, {"device_id": gpu, "cudnn_conv_algo_search": "HEURISTIC"})]
    )
    try:
        # That fusion repeats names in the branches of a saved graph, and quantising undoes it.
        skipped = {"MatMulAddFusion"} if fold_into else set()
        return onnxruntime.InferenceSession(
            graph,
            options,
            providers=[*cuda, "CPUExecutionProvider"],
            disabled_optimizers=skipped,
            enable_fallback=0,  # It prints to standard output.
        )
    except Exception as error:  # Its error classes share no other base.
        name = graph if isinstance(graph, Path) else "A graph of the model"
        raise ModelError(f"{name} does not load: {error}") from error


def run(session: "InferenceSession", given: Mapping[str, Any]) -> list[Floats]:
    """A graph's outputs, from those of the given arrays that it takes."""
    try:
        return list(session.run(None, {x.name: given[x.name] for x in session.get_inputs()}))
    except Exception as error:
        raise ModelError(f"A graph of the model does not run: {error}") from error
