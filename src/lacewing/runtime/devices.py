"""Choosing between the CPU and an NVIDIA GPU."""

import logging
import os
import re
from functools import cache

from lacewing.errors import LacewingError
from lacewing.runtime.sessions import CUDA, onnx_runtime, open_session

AUTO, CPU = "auto", "cpu"
log = logging.getLogger(__name__)


def named(device: str) -> str:
    """``LACEWING_DEVICE`` settles what "auto" leaves open."""
    return os.environ.get("LACEWING_DEVICE") or AUTO if device == AUTO else device


def gpu_number(device: str) -> int | None:
    """The number of the GPU that a device's name asks for or allows. The first is 0."""
    device = named(device)
    if not (match := re.fullmatch(r"auto|cpu|cuda(?::([0-9]{1,3}))?", device)):
        raise LacewingError(f"The device is auto, cpu, cuda or cuda:N, not {device!r}.")
    return None if device == CPU else int(match[1] or 0)


def choose_gpu(device: str) -> int | None:
    """The GPU on which ONNX Runtime is to run backbones, or None for the CPU."""
    if (number := gpu_number(device)) is None:
        return None
    built_in = CUDA in onnx_runtime().get_available_providers()
    if built_in and _starts(number):
        return number
    fault = (
        f"ONNX Runtime could not start GPU {number}. Check it with nvidia-smi"
        if built_in
        else "This build of ONNX Runtime has no CUDA. Run `pip uninstall onnxruntime`, "
        'then `pip install "onnxruntime-gpu[cuda,cudnn]"`'
    )
    if named(device) != AUTO:
        raise LacewingError(f"{fault}, or use --device cpu.")
    if built_in:
        log.warning("%s. The CPU is used.", fault)
    return None


@cache
def _starts(number: int) -> bool:
    """Without a driver or its libraries, a session falls back to the CPU and raises nothing."""
    from onnx import parser

    onnx_runtime().preload_dlls()
    trial = parser.parse_model(
        '<ir_version: 10, opset_import: ["" : 20]> trial (float[1] x) => (float[1] y) {y = Neg(x)}'
    )
    try:
        return CUDA in open_session(trial.SerializeToString(), gpu=number).get_providers()
    except LacewingError:
        return False
