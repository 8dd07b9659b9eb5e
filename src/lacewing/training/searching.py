"""``search``: find a small network for some labelled photos, and train it."""

from typing import Any

from lacewing.errors import DataError
from lacewing.paths import PathName
from lacewing.training.recipe import Recipe
from lacewing.training.recipes import load_recipe
from lacewing.training.stages import Outcome
from lacewing.training.train import train


def search(
    data: PathName,
    out: PathName,
    *,
    recipe: PathName | Recipe = "search",
    milliseconds: float | None = None,
    adaptive: bool | None = None,
    **options: Any,
) -> Outcome:
    """As ``train``, whose other options it takes, with a backbone that is searched for first.

    ``milliseconds`` bounds that backbone's time for one view on one core of this machine. If it is
    ``adaptive``, each photo's complexity chooses among three architectures.
    """
    settings = load_recipe(recipe)
    if settings.backbone != "searched":
        raise DataError(f"{recipe} has no `backbone: searched`. Use search or agrinas.")
    stated = {"milliseconds": milliseconds, "adaptive": adaptive}
    changes = dict(settings.search) | {x: y for x, y in stated.items() if y is not None}
    return train(data, out, recipe=settings.changed(search=changes), **options)
