"""Findings drawn on their photo."""

from collections.abc import Iterable
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from lacewing.arrays import Floats
from lacewing.knowledge.taxonomy import role_colour
from lacewing.photos.reader import read_photo
from lacewing.photos.video import frame_at
from lacewing.scouting.heat import overlay
from lacewing.scouting.results import Finding, Report

_LONGEST, _SHORTEST, _LONGEST_OF_A_CROWD = 1600, 640, 4000
_CROWD = 25  # With more findings than this, names would hide the things.


def annotate(report: Report, heat_maps: Iterable[tuple[Floats, Floats]] = ()) -> Image.Image:
    """The upright photo, 640 to 1600 px long, with each finding numbered as in the report.

    A crowded photo keeps up to 4000 px, and its findings get only their numbers. Each of
    ``heat_maps`` comes with the window that it covers.
    """
    crowded = len(report.findings) > _CROWD
    longest, path = _LONGEST_OF_A_CROWD if crowded else _LONGEST, Path(report.photo)
    still = report.seconds is None
    photo = (
        read_photo(path, at_least=longest // 2) if still else frame_at(path, report.seconds or 0)
    )
    side = min(max(*photo.image.size, _SHORTEST), longest)
    scale = side / max(photo.width, photo.height)
    size = (max(1, round(photo.width * scale)), max(1, round(photo.height * scale)))
    picture = photo.image.resize(size, Image.Resampling.BILINEAR)
    picture.info.clear()  # The copy carries no position and no stale orientation.
    for heat, window in heat_maps:
        overlay(picture, heat, window)
    text = max(10, side // (200 if crowded else 42))
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(text)
    outlines = [
        [(x * scale, y * scale) for x, y in _corners(finding)] for finding in report.findings
    ]
    for finding, outline in zip(report.findings, outlines, strict=True):
        pen.line([*outline, *outline[:2]], role_colour(finding.role), max(2, text // 6), "curve")
    for index, finding in reversed(list(enumerate(report.findings))):  # The surest ends on top.
        # The built-in font has only ASCII. The number still leads to the name in the report.
        name = finding.label if finding.label.isascii() and finding.label.isprintable() else ""
        words = f" {index + 1} {name} " + (f"{finding.confidence:.0%} " if finding.named else "")
        words = f"{index + 1}" if crowded else words
        width, height = pen.textlength(words, font), int(1.3 * text)
        x, y = min(outlines[index], key=lambda corner: corner[::-1])
        x, y = max(0, min(x, picture.width - width)), max(0, y - height)
        pen.rectangle((x, y, x + width, y + height), fill=role_colour(finding.role))
        pen.text((x, y + height / 2), words, fill="white", font=font, anchor="lm")
    return picture


def _corners(finding: Finding) -> tuple[tuple[float, float], ...]:
    x1, y1, x2, y2 = finding.box or (0, 0, 0, 0)
    return finding.corners or ((x1, y1), (x2, y1), (x2, y2), (x1, y2))
