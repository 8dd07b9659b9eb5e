"""Lacewing scouts crops from photos.

from lacewing import Scout

for report in Scout().run("photos/"):
    print(report.photo, [finding.label for finding in report.findings])
"""

from importlib import import_module
from typing import TYPE_CHECKING

from lacewing.errors import LacewingError

if TYPE_CHECKING:
    from lacewing.advice.adviser import Adviser as Adviser
    from lacewing.advice.answers import Answer as Answer
    from lacewing.advice.language_model import LanguageModel as LanguageModel
    from lacewing.cluster.job import scout_to_parquet as scout_to_parquet
    from lacewing.datasets.writing import convert as convert
    from lacewing.evaluation.evaluate import evaluate as evaluate
    from lacewing.evaluation.scores import Scores as Scores
    from lacewing.fitting.audit import check_data as check_data
    from lacewing.fitting.teaching import teach as teach
    from lacewing.knowledge.additions import forget_import as forget_import
    from lacewing.knowledge.additions import list_imports as list_imports
    from lacewing.knowledge.food_web import draw_food_web as draw_food_web
    from lacewing.knowledge.graph import Graph as Graph
    from lacewing.knowledge.importing.importer import import_knowledge as import_knowledge
    from lacewing.knowledge.profile import show_knowledge as show_knowledge
    from lacewing.knowledge.review import list_proposals as list_proposals
    from lacewing.knowledge.review import review_proposals as review_proposals
    from lacewing.scouting.asking import ask as ask
    from lacewing.scouting.explaining import explain as explain
    from lacewing.scouting.outputs import write_outputs as write_outputs
    from lacewing.scouting.pipeline import Scout as Scout
    from lacewing.scouting.results import Finding as Finding
    from lacewing.scouting.results import Report as Report
    from lacewing.scouting.summary import Summary as Summary
    from lacewing.store.backups import backup as backup
    from lacewing.store.backups import restore as restore
    from lacewing.store.batches import record as record
    from lacewing.training.comparing import compare as compare
    from lacewing.training.completion import complete_knowledge as complete_knowledge
    from lacewing.training.compressing import export as export
    from lacewing.training.preview import preview_augmentations as preview_augmentations
    from lacewing.training.searching import search as search
    from lacewing.training.train import train as train
    from lacewing.web.serving import serve as serve

# Names load on first use, so that importing the package costs nothing.
_HOMES = {
    "Adviser": "advice.adviser",
    "Answer": "advice.answers",
    "Finding": "scouting.results",
    "Graph": "knowledge.graph",
    "LanguageModel": "advice.language_model",
    "Report": "scouting.results",
    "Scores": "evaluation.scores",
    "Scout": "scouting.pipeline",
    "Summary": "scouting.summary",
    "ask": "scouting.asking",
    "backup": "store.backups",
    "check_data": "fitting.audit",
    "compare": "training.comparing",
    "complete_knowledge": "training.completion",
    "convert": "datasets.writing",
    "draw_food_web": "knowledge.food_web",
    "evaluate": "evaluation.evaluate",
    "explain": "scouting.explaining",
    "export": "training.compressing",
    "forget_import": "knowledge.additions",
    "import_knowledge": "knowledge.importing.importer",
    "list_imports": "knowledge.additions",
    "list_proposals": "knowledge.review",
    "preview_augmentations": "training.preview",
    "record": "store.batches",
    "restore": "store.backups",
    "review_proposals": "knowledge.review",
    "scout_to_parquet": "cluster.job",
    "search": "training.searching",
    "serve": "web.serving",
    "show_knowledge": "knowledge.profile",
    "teach": "fitting.teaching",
    "train": "training.train",
    "write_outputs": "scouting.outputs",
}
_EXTRAS = {"cluster": "cluster", "training": "train", "store": "web", "web": "web"}
__all__ = ["LacewingError", *(x for x in _HOMES if _HOMES[x].partition(".")[0] not in _EXTRAS)]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'lacewing' has no attribute {name!r}")
    try:
        return getattr(import_module(f"lacewing.{_HOMES[name]}"), name)
    except ModuleNotFoundError as error:
        if not (extra := _EXTRAS.get(_HOMES[name].partition(".")[0])):
            raise
        raise LacewingError(
            f'This needs {error.name}. In Lacewing\'s folder, run: pip install ".[{extra}]"'
        ) from error
