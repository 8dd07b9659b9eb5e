"""A user's own action thresholds. Lacewing has none of its own."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from lacewing.errors import DataError, KnowledgeError, LacewingError
from lacewing.knowledge.resolving import resolve
from lacewing.knowledge.spelling import clean, name_key, words
from lacewing.runtime.model import Model
from lacewing.scouting.leaves import Leaves
from lacewing.scouting.meaning import Meaning
from lacewing.tables import WORKBOOKS, Layout, read_tables

LEAVES, PHOTOS, TOTAL = name_key("leaf"), name_key("photo"), "total"
PLANTS, TRAP_DAYS = name_key("plant"), name_key("trap-day")
_LAYOUT = Layout(
    "thresholds",
    {
        "name": "pest, species, class, label",
        "threshold": "action threshold, limit, value",
        "unit": "",
    },
    ("name", "threshold", "unit"),
)
_NUMBER = re.compile(r"(?:\d{1,15}(?:[.,]\d+)?|[.,]\d+)(?:[eE][+-]?\d\d?)?")
_THOUSANDS_OR_NOT = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_SHARE = re.compile(r"(?:%|per ?cent) ?(?:of )?(?:the )?(\w+)(?: \w+ed)?")
_RATE = re.compile(r"(?:\w+ ?)??(?:\bper |/ ?)(?:([1-9]\d{0,8}) )?(.+)")
_UNITS = (
    'Use "per photo", "per leaf", "% of leaves", "% of photos", "total", or "per" your own unit'
)


@dataclass(frozen=True, slots=True)
class Threshold:
    """``value`` of the model's names ``labels``, for each ``batch`` of ``per``."""

    name: str
    value: float
    unit: str
    per: str
    percent: bool
    batch: int
    labels: frozenset[str]


@dataclass(frozen=True, slots=True)
class Check:
    """A verdict on a batch: ``status`` is "reached", "below", "unclear" or "not assessed"."""

    name: str
    threshold: float
    unit: str
    status: str
    observed: float | None = None
    reason: str | None = None

    def __str__(self) -> str:
        yours = f"your threshold of {self.threshold:g} {self.unit}"
        if self.status in {"not assessed", "unclear"}:
            return f"{self.name}: {self.status} against {yours}, since {self.reason}"
        verdict = "REACHES" if self.status == "reached" else "is below"
        return f"{self.name}: {self.observed:.4g} {self.unit} found, which {verdict} {yours}"


def read_thresholds(path: Path, model: Model, meaning: Meaning) -> list[Threshold]:
    """A table with the columns name, threshold and unit."""
    thresholds = []
    for table in read_tables(path, [_LAYOUT], []):
        for number, row in table:
            try:
                value = _value(
                    clean(row["threshold"]), row["unit"], path.suffix.lower() in WORKBOOKS
                )
                thresholds += thresholds_of(row["name"], value, row["unit"], model, meaning)
            except (DataError, KnowledgeError) as error:
                raise table.fault(number, error) from error
    if not thresholds:
        raise DataError(f"{path} has a header, but no thresholds.")
    return thresholds


def thresholds_of(
    name: str, value: float, unit: str, model: Model, meaning: Meaning, own: Sequence[str] = ()
) -> list[Threshold]:
    """What one row means. ``own`` are labels that it covers although the model may lack them."""
    (per, percent, batch), leaves = _unit(unit), Leaves(model)
    if percent and value > 100:
        raise DataError("a percentage cannot be over 100")
    try:
        labels = _labels(name, model, meaning).union(own)
    except KnowledgeError:
        if not (labels := frozenset(own)):
            raise
    # One crop's healthy leaves must not dilute another's disease.
    crops = {label: leaves.crop(label) if per == LEAVES else None for label in sorted(labels)}
    return [
        Threshold(
            clean(name) + f" on {(crop or '').lower()}" * bool(crop and len({*crops.values()}) > 1),
            value,
            clean(unit),
            per,
            percent,
            100 if percent else batch,
            frozenset(label for label in labels if crops[label] == crop),
        )
        for crop in dict.fromkeys(crops.values()) or [None]
    ]


def read_effort(efforts: Sequence[str]) -> dict[str, float]:
    """How much was sampled, by unit, from phrases such as "20 plants" and "14 trap-days"."""
    found = {}
    for effort in efforts:
        amount, _, unit = clean(effort).partition(" ")
        if not (_NUMBER.fullmatch(amount) and _number(amount) and words(unit)):
            raise LacewingError(f'The effort {effort!r} should be like "20 plants".')
        found[_unit(f"per {unit}")[0]] = _number(amount)
    return found


def check(threshold: Threshold, count: int, possible: int, sampled: Mapping[str, float]) -> Check:
    """Judge a count, to which ``possible`` findings with vaguer names might belong too.

    Silence is not absence, so what was not or cannot be counted is never "below".
    """
    given = threshold.name, threshold.value, threshold.unit
    if not threshold.labels:
        return Check(*given, "not assessed", reason="the model cannot recognise it")
    if not (size := sampled.get(threshold.per)):
        lacking = {LEAVES: "no leaves were counted for it", PHOTOS: "it needs photos, and no video"}
        reason = lacking.get(threshold.per, "no effort was given in that unit")
        return Check(*given, "not assessed", reason=reason)
    each = threshold.batch / size
    observed = round(count * each, 6)
    if count and observed >= threshold.value:
        return Check(*given, "reached", observed)
    if possible and round((count + possible) * each, 6) >= threshold.value:
        return Check(
            *given, "unclear", observed, f"{count} were found and {possible} more may be it"
        )
    if not count:
        return Check(*given, "unclear", observed, "none was found, but the model can miss it")
    return Check(*given, "below", observed)


def _value(cell: str, unit: str, in_workbook: bool) -> float:
    if not _unit(unit)[1]:
        return _number(cell)
    value = _number(cell.removesuffix("%"))
    # A cell that shows 5% holds 0.05, and its format is not read.
    if in_workbook and 0 < value < 1 and not cell.endswith("%"):
        raise DataError(
            f"{cell} could be {100 * value:g}% or {value:g}%. "
            f"Format the cell as a plain number, or as the text {value:g}%"
        )
    return value


def _number(text: str) -> float:
    if not _NUMBER.fullmatch(text := text.strip()):
        raise DataError(f"the threshold {text!r} is not a number from 0 up")
    if _THOUSANDS_OR_NOT.fullmatch(text):
        raise DataError(
            f"{text} could be thousands or a decimal. Drop the mark, or add a 0 to a decimal"
        )
    return float(text.replace(",", "."))


def _unit(text: str) -> tuple[str, bool, int]:
    text = clean(text).lower()
    if name_key(text) in {TOTAL, "intotal"}:
        return TOTAL, False, 1
    if (share := _SHARE.fullmatch(text)) and name_key(share[1]) in {LEAVES, PHOTOS}:
        return name_key(share[1]), True, 1
    if not share and (rate := _RATE.fullmatch(text)):
        return name_key(rate[2].replace(" per ", " ")), False, int(rate[1] or 1)
    raise DataError(f"{text!r} is no unit that Lacewing can count. {_UNITS}")


def _labels(name: str, model: Model, meaning: Meaning) -> frozenset[str]:
    """The model's names that are, or lie within, a name of its own or of the graph."""
    names = {*model.classes, *model.manifest.taxa}
    own = {label for label in names if name_key(label) == name_key(name)}
    inside = {label for label in names if own & set(model.taxonomy.path(label))}
    if own:
        return frozenset(inside)
    graph = meaning.graph
    wanted = resolve(graph, name).name
    return frozenset(
        label for label in names if (x := meaning.entity(label)) and wanted in graph.above(x)
    )
