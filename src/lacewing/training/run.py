"""What the stages of one training share."""

from dataclasses import dataclass, field
from pathlib import Path

import torch

from lacewing.errors import BudgetError
from lacewing.training.budget import Deadline
from lacewing.training.corpus import Corpus
from lacewing.training.driver import Step, drive
from lacewing.training.journal import Journal
from lacewing.training.recipe import Recipe

MOST_HELD_OUT = 3000
_FEWEST_SECONDS = 3


@dataclass
class Run:
    """One training, from photos to a calibrated model. A backbone learns on ``device``."""

    name: str
    corpus: Corpus
    recipe: Recipe
    journal: Journal
    deadline: Deadline
    weights: Path | None
    progress: bool
    device: torch.device = field(default=torch.device("cpu"))
    losses: dict[str, list[float]] = field(default_factory=dict)

    def check_time(self) -> None:
        """Refuse to go on with a budget that setting up has already spent."""
        if self.deadline.left < _FEWEST_SECONDS:
            raise BudgetError(
                "Setting up used all the time allowed. What it prepared is cached: "
                "run again with more --minutes."
            )

    def drive(self, step: Step, share: float, spare: float = 0) -> None:
        """Train for that share of the time left, less ``spare`` seconds."""
        deadline, seed = self.deadline.earlier(spare).share(share), self.recipe.seed
        self.losses[step.name] = drive(
            step, self.journal, deadline, seed=seed, progress=self.progress
        )
