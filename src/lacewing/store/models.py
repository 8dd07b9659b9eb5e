"""The store's models. Each is copied in, so that a finding's maker can always be run again."""

import hashlib
import shutil
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, func, select

from lacewing.errors import ConflictError
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.linking import link_classes
from lacewing.knowledge.taxonomy import DAMAGE, Taxon
from lacewing.paths import PathName
from lacewing.runtime.model import load_model
from lacewing.scouting.pipeline import Scout
from lacewing.store.database import Database, added, now, row_of
from lacewing.store.files import Files, flush
from lacewing.store.schema import models
from lacewing.store.shapes import StoredModel, Trial

_KEPT = (".json", ".onnx", ".safetensors")
_LATEST = select(models.c.id, models.c.digest).order_by(models.c.turn.desc(), models.c.id).limit(1)


@dataclass(frozen=True)
class Loaded:
    """A model's id, and a scout with it."""

    id: int
    scout: Scout

    def taxon(self, label: str) -> Taxon:
        """What a name means: to the model or, if a person brought it in, to the graph."""
        taxonomy = self.scout.model.taxonomy
        if label in taxonomy.names:
            return taxonomy[label]
        return _linked(self.scout.meaning.graph, label)

    def lies_in(self, label: str, wider: str) -> bool:
        """Whether all that one name covers is also the other, by the model's tree or the graph."""
        taxonomy, graph = self.scout.model.taxonomy, self.scout.meaning.graph
        one, other = self.taxon(label), self.taxon(wider)
        if label in taxonomy.names and wider in taxonomy.names:
            renamed = other.parent == label and one == other.model_copy(
                update={"parent": one.parent}
            )
            return renamed or wider in taxonomy.path(label)
        known = graph.get(one.entity or "")
        return bool(known and other.entity in graph.above(known.name) and one.role != DAMAGE)


@lru_cache(500)
def _linked(graph: Graph, label: str) -> Taxon:
    return link_classes(graph, [label])[0].get(label, Taxon())


class Models:
    """The last two that were asked for stay loaded."""

    def __init__(self, database: Database, files: Files, weights: PathName | None) -> None:
        self._database, self._files, self.weights = database, files, weights
        self._load = lru_cache(2)(lambda digest: Scout(files.model(digest), weights=weights))
        self.name = cache(self._name)

    def add(self, folder: Path, base_id: int | None = None, trial: Trial | None = None) -> int:
        """Take in a model folder, unless the store has it already. Returns its id."""
        model, key = load_model(folder), self._copy_in(folder)
        with self._database.writing() as connection:
            return connection.scalar(select(models.c.id).where(models.c.digest == key)) or added(
                connection,
                models,
                digest=key,
                name=model.manifest.name,
                names=model.taxonomy.names,
                base_id=base_id,
                trial=trial and trial.model_dump(),
                added_at=now(),
                turn=0,
            )

    def _copy_in(self, folder: Path) -> str:
        """The digest under which a model's files are kept."""
        files, digest = sorted(x for x in folder.iterdir() if x.suffix in _KEPT), hashlib.sha256()
        for path in files:
            digest.update(path.read_bytes())
        target = self._files.model(digest.hexdigest()[:24])
        if not target.exists():
            with self._files.scratch() as scratch:
                copy = scratch / target.name
                copy.mkdir()
                for path in files:
                    flush(shutil.copyfile(path, copy / path.name))
                target.parent.mkdir(exist_ok=True)
                copy.rename(target)
                flush(target.parent)
        return target.name

    def use(self, number: int) -> None:
        """Have new photos scouted by a model."""
        self.get(number)
        with self._database.writing() as connection:
            turn = connection.execute(select(func.max(models.c.turn))).scalar_one() + 1
            connection.execute(models.update().where(models.c.id == number).values(turn=turn))

    def prefer(self, folder: Path) -> None:
        """Use a model folder, unless what is in use was learned from it here."""
        number = self.add(folder)
        with self._database.reading() as connection:
            in_use = connection.execute(_LATEST).one().id
        if number not in {in_use, self.base_of(in_use)[0]}:
            self.use(number)

    def roll_back(self) -> None:
        """Go back to the model that was in use before this one."""
        with self._database.writing() as connection:
            used = connection.scalars(_LATEST.where(models.c.turn > 0).limit(2)).all()
            if len(used) < 2:
                raise ConflictError("No other model has been in use.")
            connection.execute(models.update().where(models.c.id == used[0]).values(turn=0))

    def current(self) -> Loaded:
        """The one in use."""
        with self._database.reading() as connection:
            row = connection.execute(_LATEST).one()
        return Loaded(row.id, self._load(row.digest))

    def get(self, number: int) -> Loaded:
        """Any of them."""
        return Loaded(number, self._load(self._row(number).digest))

    def base_of(self, number: int) -> tuple[int, Path]:
        """The id and folder of the model that another was taught from here, or else its own."""
        base = self._row(self._row(number).base_id or number)
        return base.id, self._files.model(base.digest)

    def _row(self, number: int) -> Any:
        with self._database.reading() as connection:
            return row_of(connection, models, number)

    def _name(self, number: int) -> str:
        return f"{self._row(number).name} (no. {number})"

    def listed(self) -> list[StoredModel]:
        """The newest first."""
        with self._database.reading() as connection:
            rows = connection.execute(models.select().order_by(models.c.id.desc())).all()
        highest = max(row.turn for row in rows)
        return [
            StoredModel(
                id=x.id,
                name=x.name,
                added_at=x.added_at,
                in_use=0 < x.turn == highest,
                was_used=x.turn > 0,
                trial=x.trial,
            )
            for x in rows
        ]


def names_by_model(connection: Connection) -> dict[int, set[str]]:
    """All that each model can report."""
    return {x.id: set(x.names) for x in connection.execute(select(models.c.id, models.c.names))}
