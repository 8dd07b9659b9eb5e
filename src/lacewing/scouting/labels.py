"""Findings as labels, for a user to correct in their own tool and train on."""

from pathlib import Path

import numpy as np

from lacewing.datasets.samples import Sample
from lacewing.scouting.results import UNKNOWN, Report


def as_sample(report: Report) -> Sample:
    """Each box under its likeliest class. An unknown stays so, that it may not pass unreviewed."""
    boxed, size = [x for x in report.findings if x.box], (report.width or 1, report.height or 1)
    labels = tuple(x.candidates[0].label if x.named else UNKNOWN for x in boxed)
    boxes = np.array([x.box for x in boxed]).reshape(-1, 4) / np.tile(size, 2)
    corners = np.array([x.corners for x in boxed]) / size if boxed and boxed[0].corners else None
    return Sample(Path(report.photo), labels, boxes, corners=corners)
