"""YOLO26s with random weights through SAHI's 640 px slices. Runs in the peer's environment."""

import sys
from pathlib import Path

from sahi import AutoDetectionModel
from sahi.predict import get_sliced_prediction
from ultralytics import YOLO

if __name__ == "__main__":
    weights, folder = sys.argv[1:]
    YOLO("yolo26s.yaml").save(weights)
    model = AutoDetectionModel.from_pretrained("ultralytics", model_path=weights, device="cpu")
    for photo in sorted(Path(folder).iterdir()):
        found = get_sliced_prediction(
            str(photo), model, slice_height=640, slice_width=640, verbose=0
        )
        print(f'{{"photo": {len(found.object_prediction_list)}}}', flush=True)
