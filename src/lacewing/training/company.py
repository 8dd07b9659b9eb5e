"""What the co-occurrence attention learns from: things, each with a few partners."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from lacewing.arrays import Floats, Integers
from lacewing.datasets.pairs import Pair
from lacewing.datasets.samples import Sample
from lacewing.geometry.neighbours import layout, nearest
from lacewing.knowledge import schema
from lacewing.knowledge.ecology import KINDS, Ecology, is_candidate
from lacewing.knowledge.taxonomy import Taxon, Taxonomy
from lacewing.runtime.relater import NEIGHBOURS, NO_PARTNER

_PARTNERS_KNOWN, _MOST_SUBJECTS = 40, 300
_WITHHELD = 0.4  # Of the attacks. Their prior is what the graph would say without the fact.
_LABELLED = 0.25  # Of a batch, if users have labelled any pairs.
_NONE, _PREDATION, _, _COHABITATION = range(len(KINDS))


@dataclass(frozen=True)
class Company:
    """``own`` (n,) and ``partners`` (n, m) are nodes. ``priors`` and true ``kinds`` are (n, m)."""

    own: Integers
    partners: Integers
    layouts: Floats
    priors: Integers
    kinds: Integers

    def take(self, rows: Integers) -> "Company":
        """Some of the things."""
        return Company(*(part[rows] for part in vars(self).values()))

    @staticmethod
    def of(parts: Sequence["Company"]) -> "Company":
        """The things of all, with empty places up to NEIGHBOURS."""

        def filled(part: np.ndarray) -> np.ndarray:
            widths = [(0, NEIGHBOURS - x if axis == 1 else 0) for axis, x in enumerate(part.shape)]
            return np.pad(part, widths, constant_values=NO_PARTNER)

        fields = zip(*(vars(part).values() for part in parts), strict=True)
        return Company(*(np.concatenate([*map(filled, field)]) for field in fields))


def neighbourhoods(samples: Sequence[Sample], taxonomy: Taxonomy) -> Company | None:
    """Each labelled box that has others in its photo, with the nearest of them."""
    index, parts = {name: number for number, name in enumerate(taxonomy.classes)}, []
    for sample in samples:
        if sample.boxes is not None and len(sample.labels) > 1:
            labels, boxes = np.array([index[x] for x in sample.labels]), sample.boxes
            rows = np.arange(len(labels))[:: 1 + len(labels) // 20]  # A crowd is still one photo.
            others = nearest(boxes[rows], boxes, NEIGHBOURS)
            priors = np.where(others == rows[:, None], NO_PARTNER, _NONE)
            layouts = layout(boxes[rows, None], boxes[others])
            parts.append(Company(labels[rows], labels[others], layouts, priors, priors))
    return Company.of(parts) if parts else None


class Meetings:
    """Synthetic scenes of the pests and enemies round a model's names, and the user's own pairs.

    The model's own enemy and pest pairs are left out. The graph's silence on one is not absence,
    and with only the linked ones in, the head would call them all attacks.
    """

    def __init__(
        self, nodes: Sequence[Taxon], taxonomy: Taxonomy, ecology: Ecology, pairs: Sequence[Pair]
    ) -> None:
        index = {name: number for number, name in enumerate(taxonomy.names)}
        stated = {(x.subject, x.object): KINDS.index(x.kind) for x in pairs if not x.sample}
        self._stated = np.array(
            [(index[a], index[b], x) for (a, b), x in stated.items()], dtype=int
        )
        own = {taxonomy[name].entity for name in index}
        enemies, pests = (
            [number for number, node in enumerate(nodes) if node.role == role and node.entity]
            for role in (schema.ENEMY, schema.PEST)
        )
        rng, self._rows = np.random.default_rng(0), []
        for one in [*enemies[:_MOST_SUBJECTS], *pests[: _MOST_SUBJECTS // 10]]:
            kin = enemies if nodes[one].role == schema.ENEMY else []
            others = [*rng.permutation(pests)[:_PARTNERS_KNOWN], *rng.permutation(kin)[:4]]
            ends = {x: (nodes[one], nodes[x]) for x in map(int, others)}
            row = [
                (one, other, KINDS.index(ecology.kind(*pair)))
                for other, pair in ends.items()
                if not (is_candidate(*pair) and {x.entity for x in pair} <= own)
            ]
            self._rows += [np.array(row)] * bool(row)
        seen = []
        for pair in (x for x in pairs if x.sample):
            usual = KINDS.index(ecology.kind(taxonomy[pair.subject], taxonomy[pair.object]))
            ends_at = index[pair.subject], index[pair.object]
            seen.append(_in_photo(pair, ends_at, stated.get((pair.subject, pair.object), usual)))
        self._seen = Company.of(seen) if seen else None

    def __bool__(self) -> bool:
        return bool(self._rows or len(self._stated) or self._seen)

    def draw(self, rng: Generator, count: int) -> Company:
        """About so many things, each with one to NEIGHBOURS partners."""
        parts, share = [], int(_LABELLED * count)
        if self._rows:
            chosen = [self._rows[x] for x in rng.integers(len(self._rows), size=count)]
            places = rng.random((count, NEIGHBOURS))
            table = [x[(len(x) * at).astype(int)] for x, at in zip(chosen, places, strict=True)]
            parts.append(_scenes(np.stack(table), rng, _WITHHELD))
        if len(self._stated):
            parts.append(_scenes(rng.choice(self._stated, (share, 1)), rng, 0))
        if self._seen:
            parts.append(self._seen.take(rng.integers(len(self._seen.own), size=share)))
        return Company.of(parts)


def _scenes(table: Integers, rng: Generator, withheld: float) -> Company:
    """From rows (n, m, 3) of two nodes and a kind, with boxes at random."""
    count, most = table.shape[:2]
    corners, sides = (
        rng.random((count, most + 1, 2)),
        np.exp(rng.uniform(-4, 0, (count, most + 1, 1))),
    )
    boxes = np.concatenate([corners - sides / 2, corners + sides / 2], axis=2)
    kinds = np.where(
        np.arange(most) <= rng.integers(most, size=(count, 1)), table[..., 2], NO_PARTNER
    )
    hidden = (kinds == _PREDATION) & (rng.random(kinds.shape) < withheld)
    priors = np.where(hidden, rng.choice([_NONE, _COHABITATION], kinds.shape, p=[0.2, 0.8]), kinds)
    return Company(table[:, 0, 0], table[..., 1], layout(boxes[:, :1], boxes[:, 1:]), priors, kinds)


def _in_photo(pair: Pair, nodes: tuple[int, int], prior: int) -> Company:
    """Each subject in a labelled photo, with its nearest objects."""
    assert pair.sample and pair.sample.boxes is not None  # noqa: PT018
    boxes = defaultdict(list)
    for label, box in zip(pair.sample.labels, pair.sample.boxes, strict=True):
        boxes[label].append(box)
    subjects, objects = np.array(boxes[pair.subject]), np.array(boxes[pair.object])
    layouts = layout(subjects[:, None], objects[nearest(subjects, objects, NEIGHBOURS)])
    partners, priors, kinds = (
        np.full(layouts.shape[:2], x) for x in (nodes[1], prior, KINDS.index(pair.kind))
    )
    return Company(np.full(len(subjects), nodes[0]), partners, layouts, priors, kinds)
