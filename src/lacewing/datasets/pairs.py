"""A user's own labels of how two classes stand to each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from lacewing.datasets.groups import photo_finder
from lacewing.datasets.samples import Sample
from lacewing.errors import DataError
from lacewing.knowledge import schema
from lacewing.knowledge.ecology import KINDS, Kind
from lacewing.knowledge.placing import label_key
from lacewing.knowledge.spelling import name_key
from lacewing.tables import Layout, read_tables

_PAIRS = Layout(
    "pairs",
    {
        "subject": "enemy, predator",
        "relation": "kind, interaction",
        "object": "pest, prey",
        "photo": "file, file name, image, path",
    },
    ("subject", "relation", "object"),
)
VERBS: dict[Kind, str] = {
    "predation": schema.PREYS_ON,
    "competition": schema.COMPETES_WITH,
    "cohabitation": "lives beside",
}
_WORDS: dict[str, Kind] = {
    **{kind: kind for kind in KINDS},
    **{verb: kind for kind, verb in VERBS.items()},
    **dict.fromkeys([schema.PARASITISES, "parasitizes", "parasitism", "eats"], "predation"),
    "co-habitation": "cohabitation",
}


@dataclass(frozen=True, slots=True)
class Pair:
    """It holds in one photo, or else wherever the two classes meet."""

    subject: str
    kind: Kind
    object: str
    sample: Sample | None = None


def read_pairs(path: Path, samples: Sequence[Sample]) -> list[Pair]:
    """Only predation has a direction, so a pair of another kind is given both ways round."""
    labels = {label for sample in samples for label in sample.labels}
    classes = {label_key(label): label for label in sorted(labels)}
    kinds, find = {name_key(word): kind for word, kind in _WORDS.items()}, photo_finder(samples)

    def class_named(cell: str, sample: Sample | None) -> str:
        if not (label := cell if cell in labels else classes.get(label_key(cell))):
            raise DataError(f"{cell!r} is none of the classes")
        if sample and label not in sample.labels:
            raise DataError(f"{sample.path.name} has no {label!r}")
        return label

    found: dict[tuple[str, str, Sample | None], Kind] = {}
    for table in read_tables(path, [_PAIRS], []):
        for number, row in table:
            try:
                sample = find(row["photo"]) if row["photo"] else None
                one, other = (class_named(row[end], sample) for end in ("subject", "object"))
                if not (kind := kinds.get(name_key(row["relation"]))):
                    raise DataError(f"the relation must be one of: {', '.join(KINDS)}")
                if one == other:
                    raise DataError("a pair needs two different classes")
                for ends in [(one, other), (other, one)][: 1 if kind == "predation" else 2]:
                    if (earlier := found.setdefault((*ends, sample), kind)) != kind:
                        raise DataError(f"an earlier row calls this pair {earlier}")
            except DataError as error:
                raise table.fault(number, error) from error
    if not found:
        raise DataError(f"{path} lists no pair.")
    return [Pair(one, kind, other, sample) for (one, other, sample), kind in found.items()]
