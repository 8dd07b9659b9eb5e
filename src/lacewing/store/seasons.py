"""A site over time: counts per plant or per trap-day, and the user's thresholds."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from itertools import pairwise, product
from typing import Any

from sqlalchemy import Connection, func, select

from lacewing.advice.next_steps import next_steps
from lacewing.errors import DataError, LacewingError
from lacewing.knowledge import schema
from lacewing.knowledge.spelling import name_key
from lacewing.knowledge.taxonomy import CALLS_FOR_ACTION, role_colour
from lacewing.scouting import thresholds as rules
from lacewing.scouting.leaves import Leaves
from lacewing.scouting.results import UNKNOWN
from lacewing.store.browsing import labels_in_use
from lacewing.store.database import row_of
from lacewing.store.models import Loaded, names_by_model
from lacewing.store.schema import DELETED, TRAP, counts, findings, photos, sites, thresholds, visits
from lacewing.store.shapes import Alert, Count, Limit, Position, Season, Site, Tally, Visit

_POSITIONS, _ADVISED = 1000, 5
_SHRUNK = 0.8  # A model misses a few, but a card does not lose a fifth of its catch.


@dataclass(frozen=True)
class _Sample:
    """A visit's row, its counts' rows, what each adds, and the plants or trap-days behind that."""

    visit: Any
    rows: Sequence[Any]
    found: dict[str, int]
    size: int | None
    shrunk: bool


def _samples(
    connection: Connection, site: Any, since: date, until: date, model: Loaded
) -> Iterator[_Sample]:
    """A trap's photo shows its whole card, so only what exceeds the card's last count is new."""
    own = visits.c.site_id == site.id, visits.c.day <= until
    listed = connection.execute(visits.select().where(*own).order_by(visits.c.day)).all()
    cards = _cards(listed) if site.kind == TRAP else list(range(len(listed)))
    first = next((cards[n] for n, visit in enumerate(listed) if visit.day >= since), None)
    if first is None:
        return
    rows = defaultdict(list)
    query = select(counts).join(visits).where(*own, visits.c.day >= listed[first].day)
    for row in connection.execute(query):
        rows[row.visit_id].append(row)
    held: Counter[str] = Counter()

    @cache
    def akin(one: str, other: str) -> bool:
        return UNKNOWN in (one, other) or model.lies_in(one, other) or model.lies_in(other, one)

    for place, visit in enumerate(listed[first:], start=first):
        found, size = {row.label: row.total for row in rows[visit.id]}, visit.plants
        shrunk = False
        if site.kind == TRAP:
            fresh = cards[place] == place
            held = Counter() if fresh else held
            size = visit.card_days if fresh else (visit.day - listed[place - 1].day).days
            on_card = {row.label: row.most for row in rows[visit.id]}
            shrunk = sum(on_card.values()) < _SHRUNK * held.total()
            found = _new_on_card(on_card, held, akin)
        if visit.day >= since:
            yield _Sample(visit, rows[visit.id], found, size or None, shrunk)


def _cards(listed: Sequence[Any]) -> list[int]:
    """For each visit, the place of the first that saw its card. It stays until one says not."""
    firsts, put_up = [0], _put_up(listed[0]) if listed else None
    for place, (last, visit) in enumerate(pairwise(listed), start=1):
        stated = _put_up(visit)
        if last.card_changed or (stated and _means_a_new_card(stated, last.day, put_up)):
            firsts.append(place)
            put_up = last.day if last.card_changed else stated
        else:
            firsts.append(firsts[-1])
    return firsts


def _put_up(visit: Any) -> date | None:
    """The day on which a visit says that its card was put up."""
    return None if visit.card_days is None else visit.day - timedelta(days=visit.card_days)


def _means_a_new_card(stated: date, last_visit: date, old_card: date | None) -> bool:
    """People count days loosely, so the nearer of the two possible days is meant."""
    if old_card is None:
        return stated >= last_visit
    return stated > last_visit or abs(stated - last_visit) < abs(stated - old_card)


def _new_on_card(
    now: Mapping[str, int], held: Counter[str], akin: Callable[[str, str], bool]
) -> dict[str, int]:
    """What has been renamed to a closer or a vaguer name is not new. ``held`` is kept up."""
    new = {label: max(count - held[label], 0) for label, count in now.items()}
    gone = held - Counter(now)
    for label, other in product([x for x in new if new[x]], gone):
        if new[label] and gone[other] and akin(label, other):
            moved = min(new[label], gone[other])
            new[label], gone[other] = new[label] - moved, gone[other] - moved
            held.update({label: moved, other: -moved})
    held.update(new)
    return new


def read_limit(limit: Limit, model: Loaded, in_use: Sequence[str]) -> list[rules.Threshold]:
    """A threshold on the model's names, and on those within it that a person has brought in."""
    scout, key = model.scout, name_key(limit.name)
    own = [x for x in in_use if name_key(x) == key or model.lies_in(x, limit.name)]
    found = rules.thresholds_of(
        limit.name, limit.value, limit.unit, scout.model, scout.meaning, own
    )
    if found[0].per not in {rules.PLANTS, rules.TRAP_DAYS, rules.PHOTOS, rules.LEAVES, rules.TOTAL}:
        raise DataError(
            f'A visit cannot be counted {limit.unit}. Use "per plant", "per trap-day" or "per 7 '
            'trap-days", "per photo", "% of leaves", "% of photos" or "total".'
        )
    return found


class _Judge:
    def __init__(self, connection: Connection, model: Loaded) -> None:
        self._taxonomy, self._leaves = model.scout.model.taxonomy, Leaves(model.scout.model)
        self.knows, self._limits = names_by_model(connection), []
        stated = connection.execute(thresholds.select().order_by(thresholds.c.id)).all()
        in_use = [label for label, _ in labels_in_use(connection)] if stated else []
        for row in stated:
            limit = Limit(name=row.name, value=row.value, unit=row.unit)
            with suppress(LacewingError):  # Its name has gone, with a model or an import.
                self._limits += read_limit(limit, model, in_use)

    def checks(self, site: Any, sample: _Sample) -> list[rules.Check]:
        """A threshold in the other kind of site's unit is not for this one."""
        unit, other = rules.PLANTS, rules.TRAP_DAYS
        if site.kind == TRAP:
            unit, other = other, unit
        leaves: Counter[str | None] = Counter()
        for label, count in sample.found.items():
            leaves[self._leaves.crop(label)] += count * self._leaves.covers(label)
        found = []
        for limit in (x for x in self._limits if x.per != other):
            above = {name for label in limit.labels for name in self._taxonomy.path(label)}
            vaguer = {UNKNOWN, *above} - limit.labels
            each: Mapping[str, int] = sample.found
            if limit.percent and limit.per == rules.PHOTOS:
                each = {row.label: row.photos for row in sample.rows}
            sure, possible = (sum(each.get(x, 0) for x in some) for some in (limit.labels, vaguer))
            sampled = {rules.PHOTOS: sample.visit.photos, rules.TOTAL: 1, unit: sample.size or 0}
            if limit.labels & self._leaves.classes:
                sampled[rules.LEAVES] = sum(
                    leaves[x] for x in {*map(self._leaves.crop, limit.labels)}
                )
            found.append(rules.check(limit, sure, possible, sampled))
        return found


def season(
    connection: Connection, site_id: int, since: date | None, until: date | None, model: Loaded
) -> Season:
    """A site's visits between two days."""
    site, judge = row_of(connection, sites, site_id), _Judge(connection, model)
    since, until = since or date.min, until or date.max
    samples = list(_samples(connection, site, since, until, model))
    totals: Counter[str] = Counter()
    for sample in samples:
        totals.update(sample.found)
    roles = {row.label: row.role for sample in samples for row in sample.rows}

    def visit(sample: _Sample) -> Visit:
        row, size = sample.visit, sample.size
        seen = {x: 0 for x in totals if x in judge.knows.get(row.model_id, ())} | sample.found
        rates = {
            x: Count(count=n, rate=round(n / size, 4) if size else None) for x, n in seen.items()
        }
        return Visit(
            id=row.id,
            day=row.day,
            photos=row.photos,
            plants=row.plants,
            card_days=row.card_days,
            sampled=size,
            card_in_doubt=sample.shrunk,
            counts=rates,
            checks=judge.checks(site, sample),
        )

    scout = model.scout
    troubles = [label for label, _ in totals.most_common() if roles[label] in CALLS_FOR_ACTION]
    entities = {label: model.taxon(label).entity for label in troubles[:_ADVISED]}
    return Season(
        site=Site(
            id=site.id,
            name=site.name,
            kind=site.kind,
            crop=site.crop,
            photos=sum(x.visit.photos for x in samples),
        ),
        unit="trap-day" if site.kind == TRAP else "plant",
        names=[
            Tally(label=x, role=roles[x], colour=role_colour(roles[x]), count=n)
            for x, n in totals.most_common()
        ],
        visits=[*map(visit, samples)],
        positions=_positions(connection, site_id, since, until),
        knows_enemies={schema.PEST, schema.ENEMY}
        <= {scout.model.taxonomy[x].role for x in scout.model.classes},
        advice=[
            step for x, y in entities.items() if y for step in next_steps(scout.meaning.graph, x, y)
        ],
        not_assessed=[*scout.gaps(), *scout.model.manifest.limits],
    )


def _positions(connection: Connection, site_id: int, since: date, until: date) -> list[Position]:
    calling = findings.c.role.in_(CALLS_FOR_ACTION), findings.c.status != DELETED
    troubles = (
        select(func.count()).where(findings.c.photo_id == photos.c.id, *calling).scalar_subquery()
    )
    query = select(
        photos.c.id.label("photo_id"),
        *photos.c["latitude", "longitude"],
        troubles.label("troubles"),
    )
    query = query.where(
        photos.c.site_id == site_id,
        photos.c.day.between(since, until),
        photos.c.latitude.is_not(None),
    )
    rows = connection.execute(
        query.order_by(photos.c.day.desc(), photos.c.id.desc()).limit(_POSITIONS)
    )
    return [Position(**row._asdict()) for row in rows]


def alerts(connection: Connection, model: Loaded) -> list[Alert]:
    """The thresholds that each site's latest visit reached."""
    if not connection.scalar(select(func.count()).select_from(thresholds)):
        return []
    judge, latest = _Judge(connection, model), func.max(visits.c.day).label("day")
    return [
        Alert(site_id=site.id, site=site.name, day=site.day, text=str(check))
        for site in connection.execute(
            select(sites, latest).join(visits).group_by(sites.c.id)
        ).all()
        for sample in _samples(connection, site, site.day, site.day, model)
        for check in judge.checks(site, sample)
        if check.status == "reached"
    ]
