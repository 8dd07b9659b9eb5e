"""Sharing out the time that a command may take."""

import math
import time
from dataclasses import dataclass

from lacewing.errors import LacewingError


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
        """Seconds to go."""
        return self.at - time.monotonic()

    @property
    def passed(self) -> bool:
        """Whether the time is up."""
        return self.left <= 0

    def share(self, fraction: float) -> "Deadline":
        """The moment when that fraction of the time left will have gone."""
        return Deadline(time.monotonic() + fraction * self.left)

    def earlier(self, seconds: float) -> "Deadline":
        """The moment that leaves so many seconds over."""
        return Deadline(self.at - seconds)
