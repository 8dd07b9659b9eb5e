"""Lacewing scouts crops from photos.

from lacewing import Scout

for report in Scout().run("photos/"):
    print(report.photo, [finding.label for finding in report.findings])
"""

from importlib import import_module
from typing import TYPE_CHECKING

from lacewing.errors import LacewingError

if TYPE_CHECKING:
    from lacewing.evaluation.evaluate import evaluate as evaluate
    from lacewing.evaluation.scores import Scores as Scores
    from lacewing.scouting.outputs import write_outputs as write_outputs
    from lacewing.scouting.pipeline import Scout as Scout
    from lacewing.scouting.results import Finding as Finding
    from lacewing.scouting.results import Report as Report
    from lacewing.training.train import train as train

# Names load on first use, so that importing the package costs nothing.
_HOMES = {
    "Finding": "scouting.results",
    "Report": "scouting.results",
    "Scores": "evaluation.scores",
    "Scout": "scouting.pipeline",
    "evaluate": "evaluation.evaluate",
    "train": "training.train",
    "write_outputs": "scouting.outputs",
}
__all__ = ["Finding", "LacewingError", "Report", "Scores", "Scout", "evaluate", "write_outputs"]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'lacewing' has no attribute {name!r}")
    try:
        return getattr(import_module(f"lacewing.{_HOMES[name]}"), name)
    except ModuleNotFoundError as error:
        if name != "train":
            raise
        raise LacewingError(
            f'Training needs {error.name}. In Lacewing\'s folder, run: pip install ".[train]"'
        ) from error
