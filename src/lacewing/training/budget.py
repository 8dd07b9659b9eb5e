"""Sharing out the time that a command may take."""

import math
import time
from dataclasses import dataclass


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
