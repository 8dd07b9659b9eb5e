"""Sharing out the time that a command may take."""

import math
import time
from dataclasses import dataclass

from lacewing.errors import LacewingError
from lacewing.training.processes import agreed


@dataclass(frozen=True)
class Budget:
    """Minutes from the moment ``started`` on the monotonic clock, or steps, or neither."""

    started: float
    minutes: float | None = None
    steps: int | None = None

    def __post_init__(self) -> None:
        given = [x for x in (self.minutes, self.steps) if x is not None]
        if len(given) > 1:
            raise LacewingError("Give --minutes or --steps, not both.")
        if not all(0 < x < math.inf for x in given):
            raise LacewingError("--minutes and --steps must be above zero.")


@dataclass(frozen=True)
class Deadline:
    """A moment on the monotonic clock. By default it never comes."""

    at: float = math.inf

    @property
    def left(self) -> float:
        """Seconds to go, by the first process's clock."""
        return agreed(self.at - time.monotonic()) if self.at < math.inf else math.inf

    @property
    def passed(self) -> bool:
        """Whether the time is up."""
        return self.left <= 0

    @property
    def passed_here(self) -> bool:
        """The same by this process's own clock, which any thread may ask."""
        return time.monotonic() >= self.at

    def share(self, fraction: float) -> "Deadline":
        """The moment when that fraction of the time left will have gone."""
        return Deadline(time.monotonic() + fraction * self.left)

    def earlier(self, seconds: float) -> "Deadline":
        """The moment that leaves so many seconds over."""
        return Deadline(self.at - seconds)
