"""What the routes share: the store, the adviser, and the one learning that may be running."""

import logging
import threading
from functools import cached_property
from typing import Annotated, Literal

from fastapi import Depends, Path, Request

from lacewing.advice.adviser import Adviser
from lacewing.errors import ConflictError, LacewingError
from lacewing.records import Record
from lacewing.store.learning import learn
from lacewing.store.store import Store

log = logging.getLogger(__name__)


class Learning(Record):
    """How the last learning since the server started stands."""

    state: Literal["idle", "running", "took over", "kept back", "failed"] = "idle"
    detail: str = ""


class Field:
    """One for each server."""

    def __init__(self, store: Store, token: str | None) -> None:
        self.store, self.token, self.learning = store, token, Learning()
        self._starting = threading.Lock()

    @cached_property
    def adviser(self) -> Adviser:
        """It is loaded for the first question."""
        return Adviser(self.store.models.current().scout.meaning.graph, self.store.models.weights)

    def start_learning(self) -> Learning:
        """Learn in the background, unless that is happening already."""
        with self._starting:
            if self.learning.state == "running":
                raise ConflictError("It is learning already.")
            self.learning = started = Learning(state="running")
        threading.Thread(target=self._learn, daemon=True).start()
        return started

    def _learn(self) -> None:
        try:
            trial, took_over = learn(self.store)
        except Exception as error:  # Whatever happens, the button must come back.
            if not isinstance(error, LacewingError):
                log.exception("Learning failed.")
            self.learning = Learning(state="failed", detail=str(error))
            return
        self.learning = Learning(
            state="took over" if took_over else "kept back",
            detail=f"Of {trial.findings} held-out findings, the new model got {trial.after} right "
            f"and the one before {trial.before}.",
        )


async def _field(request: Request) -> Field:
    field: Field = request.app.state.field
    return field


async def _store(request: Request) -> Store:
    return (await _field(request)).store


TheField = Annotated[Field, Depends(_field)]
TheStore = Annotated[Store, Depends(_store)]
Id = Annotated[int, Path(ge=1, lt=2**31)]
