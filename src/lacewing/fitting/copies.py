"""Finding photos that are turned, mirrored or rescaled copies, in near linear time."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lacewing.arrays import Floats, Integers, Pixels
from lacewing.datasets.groups import linked, sharing
from lacewing.datasets.samples import photo_digest
from lacewing.errors import PhotoError
from lacewing.evaluation.sweeps import sweep
from lacewing.photos.reader import read_photo
from lacewing.photos.rings import RINGS, SPOKES, THUMBNAIL, rings

_SAME, _SAME_GRAIN = 0.9, 0.6  # The correlations from which two photos are one.
_ONE_SCENE, _FEWEST_OF_A_SCENE = 0.25, 6
_HARMONICS, _SUMMARISED = 20, 10
_LEAST_CONTRAST = 0.5  # Levels of grey. Flatter photos would all match.
_TREES, _LEAF, _NEIGHBOURS = 8, 1024, 2
_AT_ONCE = 2048


@dataclass(frozen=True)
class Survey:
    """Each photo's digest, why some cannot be read, and pairs of copies, all by place."""

    digests: list[int]
    errors: dict[int, str]
    copies: list[tuple[int, int]]


def survey(photos: Sequence[Path], *, progress: bool = False) -> Survey:
    """Read each photo once, at the least size."""

    def read(path: Path) -> tuple[int, Pixels | str]:
        try:
            return photo_digest(path), rings(read_photo(path, at_least=THUMBNAIL).image)
        except PhotoError as error:
            return photo_digest(path), str(error)

    digests, errors, framings, owners = [], {}, [np.zeros((0, RINGS, SPOKES), np.uint8)], []
    results = sweep("Checking photos", read, photos, shown=progress)
    for place, (digest, found) in enumerate(results):
        digests.append(digest)
        if isinstance(found, str):
            errors[place] = found
        else:
            framings.append(found)
            owners += [place] * len(found)
    identical = sharing(None if n in errors else digest for n, digest in enumerate(digests))
    alike = find_copies(np.concatenate(framings), np.array(owners, dtype=np.int64))
    firsts = linked(len(photos), alike)
    sizes, most = Counter(firsts), max(_ONE_SCENE * len(photos), _FEWEST_OF_A_SCENE)
    # So many alike are not copies: they are a fixed camera's, and differ in small things.
    alike = {pair for pair in alike if sizes[firsts[pair[0]]] <= most}
    return Survey(digests, errors, sorted({*identical, *alike}))


def find_copies(framings: Pixels, owners: Integers) -> set[tuple[int, int]]:
    """Pairs of owners whose rings (n, RINGS, SPOKES) match at some angle, mirrored or not."""
    if not len(framings):
        return set()
    sizes = [np.abs(_spectra(part)[..., :_SUMMARISED]) ** 0.5 for part in _parts(framings)]
    summaries = np.concatenate(sizes).reshape(len(framings), -1)
    summaries -= summaries.mean(axis=0)
    summaries /= np.linalg.norm(summaries, axis=1, keepdims=True) + 1e-9
    pairs = _close_pairs(summaries, owners)
    for seen, least in ((np.asarray, _SAME), (_grain, _SAME_GRAIN)):
        same = [_correlations(*seen(framings[part.T])) >= least for part in _parts(pairs)]
        pairs = pairs[np.concatenate(same)]
    return {(min(pair), max(pair)) for pair in owners[pairs].tolist()}


def _grain(framings: Pixels) -> Floats:
    """Faint marks made as strong as bold ones, since two leaves can share one bold edge."""
    around = sum(np.roll(framings, step, axis=-1) / 4 for step in (-2, -1, 1, 2))
    return np.asarray(100 * np.tanh((framings - around) / 3))


def _parts(rows: np.ndarray) -> list[np.ndarray]:
    return np.array_split(rows, 1 + len(rows) // _AT_ONCE)


def _spectra(framings: Pixels) -> np.ndarray:
    """Unit spectra of the rings' detail. Broad shapes are shared by different photos."""
    spectra = np.fft.rfft(framings.astype(np.float32), norm="forward")[..., 1 : _HARMONICS + 1]
    spectra *= np.arange(1, _HARMONICS + 1, dtype=np.float32)
    norms = np.linalg.norm(spectra, axis=(1, 2), keepdims=True)
    return np.asarray(spectra / norms.clip(min=_LEAST_CONTRAST * _HARMONICS))


def _correlations(first: Pixels, second: Pixels) -> Floats:
    one, other = _spectra(first), _spectra(second)
    products = np.stack([(one * other.conj()).sum(axis=1), (one * other).sum(axis=1)], axis=1)
    turns = np.fft.irfft(np.pad(products, ((0, 0), (0, 0), (1, 0))), 4 * SPOKES, norm="forward")
    return np.asarray(turns.max(axis=(1, 2)) / 2)


def _close_pairs(summaries: Floats, owners: Integers) -> Integers:
    """Each row with its nearest of other owners, in each of several random trees. (n, 2)"""
    rng, count, keys = np.random.default_rng(0), len(summaries), []
    for _ in range(_TREES if count > _LEAF else 1):
        for leaf in _leaves(summaries, np.arange(count), rng):
            near = summaries[leaf] @ summaries[leaf].T
            near[owners[leaf][:, None] == owners[leaf]] = -2
            for _ in range(_NEIGHBOURS):
                best = near.argmax(axis=1)
                near[np.arange(len(leaf)), best] = -2
                keys.append(np.minimum(leaf, leaf[best]) * count + np.maximum(leaf, leaf[best]))
    pairs = np.stack(np.divmod(np.unique(np.concatenate(keys)), count), axis=1)
    return np.asarray(pairs[owners[pairs[:, 0]] != owners[pairs[:, 1]]])


def _leaves(summaries: Floats, rows: Integers, rng: np.random.Generator) -> Iterator[Integers]:
    if len(rows) <= _LEAF:
        yield rows
        return
    one, other = summaries[rng.choice(rows, 2, replace=False)]
    for half in np.array_split(rows[np.argsort(summaries[rows] @ (one - other))], 2):
        yield from _leaves(summaries, half, rng)
