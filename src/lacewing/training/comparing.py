"""``compare``: recipes under grouped, stratified cross-validation (tree-guided, 4.1.1)."""

import json
import logging
import tempfile
import time
import warnings
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from itertools import product
from pathlib import Path

import numpy as np
from scipy import stats
from sklearn.model_selection import StratifiedGroupKFold

from lacewing.datasets.groups import read_groups
from lacewing.datasets.loading import load_dataset
from lacewing.datasets.samples import Sample
from lacewing.datasets.splits import UNSPLIT, rarest
from lacewing.errors import DataError, LacewingError
from lacewing.evaluation.evaluate import answer
from lacewing.evaluation.scores import FAINT, score
from lacewing.fitting.copies import survey
from lacewing.paths import PathName
from lacewing.scouting.pipeline import Scout
from lacewing.training.budget import Budget
from lacewing.training.corpus import kin, prepare
from lacewing.training.recipes import load_recipe
from lacewing.training.train import linked, train_on

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Estimate:
    """The mean of some folds' values, their deviation, and the mean's 95% interval."""

    mean: float
    deviation: float
    interval: tuple[float, float]
    p_value: float


@dataclass(frozen=True)
class Comparison:
    """``scores`` is by recipe, fold and seed. ``difference`` is the second less the first."""

    measure: str
    recipes: tuple[str, ...]
    scores: list[list[list[float]]]
    estimates: list[Estimate]
    difference: Estimate | None

    def to_json(self) -> str:
        """What ``compare --json`` prints."""
        return json.dumps(asdict(self))


def compare(
    data: PathName,
    recipes: Sequence[PathName],
    *,
    folds: int = 5,
    seeds: int = 1,
    minutes: float | None = None,
    steps: int | None = None,
    groups: PathName | None = None,
    weights: PathName | None = None,
    progress: bool = False,
) -> Comparison:
    """Train one or two recipes on each fold with each seed. The budget is each single run's.

    The folds are cut from the training and validation photos. The test split is never opened.
    """
    if len(recipes) not in {1, 2} or folds < 2 or seeds < 1:
        raise LacewingError("Give one or two recipes, two folds or more, and one seed or more.")
    budget = Budget(0, minutes, steps)
    settings = [load_recipe(recipe, budgeted=bool(minutes or steps)) for recipe in recipes]
    dataset = load_dataset(Path(data), rotated=any(recipe.rotated for recipe in settings))
    plots = read_groups(Path(groups), dataset.samples) if groups else {}
    samples = [x for split in ("train", "val", UNSPLIT) for x in dataset.splits.get(split, [])]
    found = survey([sample.path for sample in samples], progress=progress)
    parts = grouped_folds(samples, kin(samples, found.copies, plots), folds)
    scores, measure = np.zeros((len(settings), folds, seeds)), ""
    for fold, seed, which in product(range(folds), range(seeds), range(len(settings))):
        held = set(parts[fold])
        rest = replace(dataset, splits={UNSPLIT: [x for x in samples if x not in held]})
        recipe = settings[which].changed(seed=(settings[which].seed + seed) % 2**32)
        with tempfile.TemporaryDirectory() as scratch:
            model = Path(scratch) / "model"
            timed = replace(budget, started=time.monotonic())
            train_on(
                linked(prepare(rest, plots)),
                model,
                recipe,
                timed,
                Path(weights) if weights else None,
            )
            scout = Scout(model, weights=weights, min_presence=FAINT)
        figures = score(answer(scout, parts[fold], progress=False)[0], scout.model).figures()
        measure, value = next(iter(figures.items()))
        scores[which, fold, seed] = value
        log.info("Fold %d, seed %d, %s: %s %.3f", fold + 1, seed, recipes[which], measure, value)
    by_fold = scores.mean(axis=2)
    difference = estimate(by_fold[1] - by_fold[0]) if len(settings) == 2 else None
    names = tuple(map(str, recipes))
    return Comparison(measure, names, scores.tolist(), [*map(estimate, by_fold)], difference)


def grouped_folds(samples: Sequence[Sample], kins: Sequence[int], folds: int) -> list[list[Sample]]:
    """Each fold's photos, stratified by their rarest class. Those of one kin share a fold."""
    counts = Counter(label for sample in samples for label in set(sample.labels))
    strata = [rarest(x.labels, counts) for x in samples]
    splitter = StratifiedGroupKFold(folds, shuffle=True, random_state=0)
    too_few = f"There are too few separate photos or groups for {folds} folds."
    try:
        with warnings.catch_warnings(action="ignore"):  # A rare class may miss some folds.
            parts = [[samples[x] for x in rows] for _, rows in splitter.split(strata, strata, kins)]
    except ValueError as error:
        raise DataError(too_few) from error
    if not all(any(sample.labels for sample in part) for part in parts):
        raise DataError(too_few)
    return parts


def estimate(by_fold: np.ndarray) -> Estimate:
    """Student's t against zero, with a wider error because the folds share training photos.

    Seeds are averaged first: they are not fresh photos, and would feign certainty.
    """
    count, mean, deviation = len(by_fold), float(by_fold.mean()), float(by_fold.std(ddof=1))
    error = max(deviation * (1 / count + 1 / (count - 1)) ** 0.5, 1e-12)
    reach = float(stats.t.ppf(0.975, count - 1)) * error
    chance = float(2 * stats.t.sf(abs(mean) / error, count - 1))
    return Estimate(mean, deviation, (mean - reach, mean + reach), chance)
