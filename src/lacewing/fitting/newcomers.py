"""What each taught name is to the model: an old class, or a new one that some channel finds."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from lacewing.datasets.samples import Sample
from lacewing.fitting.shots import Habit, Look
from lacewing.knowledge import schema
from lacewing.knowledge.grafting import same_as
from lacewing.knowledge.taxonomy import DAMAGE, FOLIAGE, Taxon
from lacewing.runtime.manifest import Label
from lacewing.runtime.model import Model
from lacewing.scouting.naming import Naming

_AKIN = [{schema.PEST, schema.ENEMY}, {schema.DISEASE, schema.PATHOGEN, DAMAGE, FOLIAGE}]
_LIFTED_TO, _MOST_LIFT = 0.5, 3  # In log odds, for all but the faintest third of a class's boxes.
_MOSTLY = 0.5  # Of a name's photos must pass for an old class's own, for it to look like that.


def twins_of(
    model: Model,
    added: Sequence[str],
    linked: Mapping[str, Taxon],
    samples: Sequence[Sample],
    looks: Sequence[Look],
) -> dict[str, str]:
    """The new names that are other words for old classes. Two that claim one class divide it.

    A higher name of the model's tree is never one: it would have to lie below its own members.
    """
    naming, least = Naming(model), model.manifest.calibration.min_presence
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    tried, typical = Counter[str](), _typical(model)
    for look in (x for x in looks if x.number < 2):
        readings = naming.readings(look.regions, least)
        seen = {
            model.classes[x.best]
            for x in readings
            if x.familiarity >= max(typical[x.best], x.calibration.familiar)
        }
        for label in {*samples[look.photo].labels}:
            votes[label].update(sorted(seen))
            tried[label] += 1
    claims = {}
    for name in (x for x in added if x not in model.manifest.taxa):
        usual = (x for x, count in votes[name].most_common(1) if count >= _MOSTLY * tried[name])
        claims[name] = same_as(name, linked.get(name, Taxon()), model.taxonomy, next(usual, None))
    counts = Counter([*claims.values(), *{x for sample in samples for x in sample.labels}])
    return {name: same for name, same in claims.items() if same and counts[same] == 1}


def _typical(model: Model) -> list[float]:
    """For each class, the familiarity that three in four of its own things reach."""
    assert model.remembered
    levels = []
    for index in range(len(model.classes)):
        own = model.remembered.embeddings[model.remembered.classes == index]
        familiarity = model.classifier.familiarity(own, np.full(len(own), index))
        levels.append(float(np.quantile(familiarity, 0.25)) if len(own) else np.inf)
    return levels


def channels_for(model: Model, taxon: Taxon) -> list[int]:
    """The locator's channels that have things of such a role, or else all."""
    akin = next((roles for roles in _AKIN if taxon.role in roles), {taxon.role} - {None})
    having = {x.subject for x in model.manifest.labels if model.taxonomy[x.name].role in akin}
    subjects = model.manifest.calibration.subjects
    return [n for n, x in enumerate(subjects) if x.name in having] or [*range(len(subjects))]


def new_label(
    model: Model, name: str, habit: Habit, samples: Sequence[Sample], photos: int
) -> Label:
    """It is boxed if its labels are, or if the locator frames it in half of its photos."""
    subjects = model.manifest.calibration.subjects
    subject = (
        model.manifest.labels[0].subject if habit.subject is None else subjects[habit.subject].name
    )
    drawn = any(x.boxes is not None and name in x.labels for x in samples)
    boxed = drawn or 2 * len(habit.odds) >= photos
    return Label(name=name, subject=subject, boxed=boxed, photos=0)


def lift_for(habit: Habit) -> float:
    """The log odds that make a class's faint boxes count."""
    usual = np.quantile(habit.odds, 0.3) if habit.odds else -np.inf
    return round(float(np.clip(_LIFTED_TO - usual, 0, _MOST_LIFT)), 2)
