"""What an unfinished run keeps on disk, so that the same command carries on from there."""

import logging
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from lacewing.errors import OutputError
from lacewing.staging import staged_file
from lacewing.training.processes import agreed, leads
from lacewing.training.recipe import Plan

log = logging.getLogger(__name__)


class Journal:
    """The plan so far, notes for the user, and a place for checkpoints."""

    def __init__(self, folder: Path, plan: Plan) -> None:
        self.folder = folder
        self._file = folder / "plan.json"
        self.notes: list[str] = []
        if leads() and self._file.exists():
            log.info("Resuming the interrupted run.")
            plan = Plan.model_validate_json(self._file.read_bytes())
        self.plan = agreed(plan)

    def settle(self, **parts: object) -> None:
        """Fix parts of the plan."""
        self.plan = self.plan.model_copy(update=parts)
        if leads():
            with staged_file(self._file) as partial:
                partial.write_text(self.plan.model_dump_json(), encoding="utf-8")


@contextmanager
def open_journal(out: Path, fingerprint: str, plan: Plan) -> Iterator[Journal]:
    """A journal in a hidden folder beside ``out``, removed when the run has finished.

    ``fingerprint`` stands for the data and the settings: a run with others starts afresh.
    """
    out = out.resolve()
    home = out.with_name(f".{out.name}.run")
    if not leads():
        yield Journal(home / fingerprint, plan)
        return
    home.mkdir(parents=True, exist_ok=True)
    lock = FileLock(home / "lock")
    try:
        lock.acquire(blocking=False)
    except Timeout as error:
        raise OutputError(f"Another run is training {out}. Wait, or name a new folder.") from error
    finished = False
    try:
        yield Journal(home / fingerprint, plan)
        finished = True
    finally:
        lock.release()
        if finished or not any(path.is_dir() for path in home.iterdir()):
            shutil.rmtree(home, ignore_errors=True)
