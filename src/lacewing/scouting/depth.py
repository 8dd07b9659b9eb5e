"""Distances from a depth map, and GDMR-Net's gate that drops the back row (4.4)."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from lacewing.errors import PhotoError
from lacewing.photos.sidecars import DEPTH, distances, find_sidecar, read_depth
from lacewing.scouting.results import Finding


def with_distances(
    findings: tuple[Finding, ...], photo: Path | None, size: tuple[int, int], farthest: float | None
) -> tuple[Finding, ...]:
    """Each box with its distance. One with no reading stays, since it is not known to be far."""
    sidecar = find_sidecar(photo, DEPTH) if photo else None
    if not sidecar:
        if farthest is not None:
            wanted = f"a depth map, {photo.stem}.depth.png" if photo else "photos with depth maps"
            raise PhotoError(f"--max-distance needs {wanted}")
        return findings
    boxes = np.array([finding.box or (0, 0, 0, 0) for finding in findings]).reshape(-1, 4)
    measured = distances(read_depth(sidecar, size), boxes / np.tile(size, 2))
    return tuple(
        replace(finding, distance=distance)
        for finding, distance in zip(findings, measured, strict=True)
        if farthest is None or distance is None or distance <= farthest
    )
