"""Ultralytics YOLO26 at its defaults, printing a line for each photo. Runs in its own environment.

Only speed is measured, so the network is built from its description, with random weights. Those
find nothing, which if anything saves it time.
"""

import sys
from pathlib import Path

from ultralytics import YOLO

if __name__ == "__main__":
    model, source = sys.argv[1:]
    if source == "prepare":
        YOLO(f"{Path(model).stem}.yaml").save(model)
        YOLO(model).export(format="onnx")
    else:
        for result in YOLO(model, task="detect").predict(source, stream=True, verbose=False):
            print(f'{{"photo": {len(result.boxes)}}}', flush=True)
