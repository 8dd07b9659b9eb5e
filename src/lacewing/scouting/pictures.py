"""Findings drawn on their photo."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from lacewing.knowledge.taxonomy import role_colour
from lacewing.photos.reader import read_photo
from lacewing.scouting.results import Report

_LONGEST, _SHORTEST = 1600, 640


def annotate(report: Report) -> Image.Image:
    """The upright photo, 640 to 1600 px long, with each finding numbered as in the report."""
    photo = read_photo(Path(report.photo), at_least=_LONGEST // 2)
    side = min(max(*photo.image.size, _SHORTEST), _LONGEST)
    scale = side / max(photo.width, photo.height)
    size = (max(1, round(photo.width * scale)), max(1, round(photo.height * scale)))
    picture = photo.image.resize(size, Image.Resampling.BILINEAR)
    picture.info.clear()  # The copy carries no position and no stale orientation.
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(side // 42)
    corners = [[edge * scale for edge in f.box or (0, 0, 0, 0)] for f in report.findings]
    for finding, box in zip(report.findings, corners, strict=True):
        pen.rectangle(box, outline=role_colour(finding.role), width=side // 250)
    for index, finding in reversed(list(enumerate(report.findings))):  # The surest ends on top.
        # The built-in font has only ASCII. The number still leads to the name in the report.
        name = finding.label if finding.label.isascii() and finding.label.isprintable() else ""
        words = f" {index + 1} {name} " + (f"{finding.confidence:.0%} " if finding.named else "")
        width, height = pen.textlength(words, font), side // 32
        x = max(0, min(corners[index][0], picture.width - width))
        y = max(0, corners[index][1] - height)
        pen.rectangle((x, y, x + width, y + height), fill=role_colour(finding.role))
        pen.text((x, y + height / 2), words, fill="white", font=font, anchor="lm")
    return picture
