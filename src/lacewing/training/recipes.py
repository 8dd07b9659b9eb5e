"""The recipes that have names."""

import logging
from pathlib import Path

import torch

from lacewing.errors import DataError
from lacewing.paths import PathName
from lacewing.training.recipe import Augment, Plan, Reasoning, Recipe, Regime, Search

log = logging.getLogger(__name__)
_EITHER_SIZE = "tree-guided"
_TREE_GUIDED = Recipe(
    head="decoder", knowledge_attention="map", path_weight=1, embedding_weight=0.5
)
_SMALL = Regime(weight_decay=0.05)
RECIPES = {
    "default": Recipe(),
    "quick": Recipe(size=112, views_per_photo=2, tune=0, second_look=False, co_occurrence=False),
    "gdmr-net": Recipe(
        backbone="cspxnet",
        pretrained=False,
        size=640,
        views_per_photo=1,
        mosaic=0.5,
        mosaic_until=440 / 450,
        locator="pyramid",
        locator_width=256,
        neck_depth=3,
        head_depth=2,
        graph_parts=32,
        routing_attention=True,
        angles=180,
        soft_merge=True,
        augment=Augment(rotation=0.3, cutmix=0.1),
        backbone_rate=0.005,
        rate_decay=1,
        locator_rate=0.005,
        classifier_rate=0.1,
        regime=Regime(
            optimiser="sgd",
            momentum=0.943,
            weight_decay=5e-4,
            warm_up="adaptive",
            cosine=True,
            clip=10,
            restarts=(50 / 450, 100 / 450, 200 / 450, 350 / 450),
            lookahead=5,
            ema=0.999,
        ),
        plan=Plan(epochs=450, batch=256),
    ),
    "swin-aarnet": Recipe(
        backbone="swin_large_patch4_window7_224.ms_in22k",
        layers=(4,),
        tune="all",
        neck=("dwa", "gsa"),
        neck_identity=False,
        second_look=False,
        views_per_photo=1,
        mosaic=0,
        augment=Augment(),
        backbone_rate=5e-5,
        rate_decay=1,
        neck_rate=5e-5,
        regime=Regime(weight_decay=0.01, cosine=True, ramp=5 / 200),
        plan=Plan(epochs=200, batch=64),
    ),
    # At higher rates its early layers forget more than a few photos can teach them.
    "mobile": Recipe(backbone="mobile", backbone_rate=1e-3, rate_decay=0.5, regime=_SMALL),
    "search": Recipe(backbone="searched", backbone_rate=4e-3, rate_decay=1, regime=_SMALL),
    "agrinas": Recipe(
        backbone="searched",
        search=Search(order=2, depth=6, adaptive=True, rate=1e-3),
        augment=Augment(rotation=0.5, spatial_time=0.5),
        backbone_rate=1e-3,
        rate_decay=1,
        regime=Regime(weight_decay=0.01),
        plan=Plan(epochs=50, batch=32),
    ),
    "kg-llm": Recipe(
        few_shot="maml",
        photo_graph="graph-attention",
        reasoning=Reasoning(
            layers=6,
            heads=8,
            width=512,
            rate=0.01,
            regime=Regime(optimiser="sgd", weight_decay=1e-4, clip=1),
        ),
    ),
    "tree-guided-cpu": _TREE_GUIDED,
    "tree-guided-paper": _TREE_GUIDED.model_copy(
        update={
            "backbone": "swin-2222",
            "tune": "all",
            "knowledge_attention": "stages",
            "head": "language-model",
            "second_look": False,
            "augment": Augment(lighting=0.3, occlusion=0.3, deformation=0.3),
            "regime": Regime(weight_decay=0.05, cosine=True, ramp=0.05),
            "plan": Plan(epochs=50, batch=32),
        }
    ),
}


def load_recipe(name: PathName | Recipe, *, budgeted: bool = False) -> Recipe:
    """A recipe by name, or from a YAML file. It is ``budgeted`` if minutes or steps are given."""
    if isinstance(name, Recipe):
        return name
    if str(name) == _EITHER_SIZE:
        name = f"{name}-{'cpu' if budgeted and not torch.cuda.is_available() else 'paper'}"
        log.info("The recipe is %s.", name)
    if str(name) in RECIPES:
        return RECIPES[str(name)]
    if not Path(name).is_file():
        raise DataError(
            f"{name} is not a recipe file, nor one of: {', '.join([*RECIPES, _EITHER_SIZE])}."
        )
    return Recipe.from_yaml(Path(name)).checked(name)
