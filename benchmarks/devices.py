"""Exported models beside their peers: python benchmarks/devices.py PEER-ENVIRONMENT MODEL...

Each is one ONNX file in ONNX Runtime, on one core, in turn. The peers have random weights and their
usual sizes. Decoding the photo is left out for all, and suppression for the peer alone.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import timm
import torch
from speed import peer_python

from lacewing.runtime.sessions import open_session
from lacewing.training.latency import milliseconds

EXPORT = """import ultralytics
for name, side in (("yolo26n-cls", 224), ("yolo26n", 640)):
    ultralytics.YOLO(f"{name}.yaml").save(f"{name}.pt")
    ultralytics.YOLO(f"{name}.pt").export(format="onnx", imgsz=side)"""


def timed(file: Path) -> float:
    """Milliseconds, on noise."""
    session = open_session(file)
    (slot,) = session.get_inputs()
    noise = np.random.default_rng(0).integers(256, size=slot.shape)
    given = noise.astype(np.uint8) if "uint8" in slot.type else (noise / 255).astype(np.float32)
    return milliseconds(lambda: session.run(None, {slot.name: given}), 40)


def main(environment: str, *models: str) -> None:
    """Print each model's time, and how many times as fast it is as each peer."""
    with tempfile.TemporaryDirectory() as scratch:
        settings = os.environ | {"YOLO_OFFLINE": "1", "YOLO_CONFIG_DIR": scratch}
        command = [peer_python(Path(environment)), "-c", EXPORT]
        subprocess.run(command, cwd=scratch, env=settings, check=True, stdout=subprocess.DEVNULL)
        vgg, photo = timm.create_model("vgg19", num_classes=5).eval(), torch.zeros(1, 3, 224, 224)
        torch.onnx.export(vgg, (photo,), f"{scratch}/vgg19.onnx", verbose=False)
        peers = {x: timed(Path(scratch) / f"{x}.onnx") for x in ("yolo26n-cls", "vgg19", "yolo26n")}
    print(", ".join(f"{name}: {each:.1f} ms" for name, each in peers.items()))
    for model in models:
        each = timed(file := Path(model) / "model.onnx")
        leads = ", ".join(f"{peer / each:.1f} times {name}" for name, peer in peers.items())
        print(f"{model}: {file.stat().st_size / 1e6:.2f} MB, {each:.2f} ms, {leads}")


if __name__ == "__main__":
    main(*sys.argv[1:])
