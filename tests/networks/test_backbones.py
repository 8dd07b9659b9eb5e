import json

import pytest
import timm
import torch
from safetensors.torch import save_file
from transformers import CLIPVisionConfig, CLIPVisionModel

from lacewing.errors import DataError, ModelError
from lacewing.networks.attention_neck import GSA, DWABlock, attention_neck
from lacewing.training.backbones import _CLIP, published_weights
from lacewing.training.export import noise, recipe_trunk
from lacewing.training.recipe import Recipe
from lacewing.training.recipes import RECIPES


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("resnet10t", 64),
        ("convnext_atto", 64),
        ("mobilenetv3_small_050", 64),
        ("vit_tiny_patch16_224", 224),
        ("vit_small_patch14_reg4_dinov2", 56),
        ("swin_tiny_patch4_window7_224", 224),
        ("eva02_tiny_patch14_224", 224),
    ],
)
def test_every_family_keeps_one_contract(name, size):
    recipe = Recipe(backbone=name, pretrained=False, size=size, neck=("dwa",)).checked(name)
    trunk, pixels = recipe_trunk(recipe, None), noise(1, size, size, 3)
    width = sum(recipe.widths) + 3 * sum(recipe.stages[:1])
    with torch.no_grad():
        whole = trunk.tokens([pixels])
        assert whole.shape == (1, 1 + recipe.grid**2, width)
        last = len(trunk.steps) - 1
        assert torch.equal(trunk.tokens(trunk.advance([pixels], 0, last), last), whole)


def test_a_timm_folder_gives_timms_own_features(tmp_path):
    model = timm.create_model("vit_tiny_patch16_224.augreg_in21k", depth=2, num_classes=3).eval()
    timm.models.save_for_hf(model, tmp_path, model_args={"depth": 2}, safe_serialization=True)
    recipe = Recipe(backbone=str(tmp_path), layers=(2,)).checked("it")
    pixels = noise(224, 224, 3)
    expected = model.forward_features((pixels[None].permute(0, 3, 1, 2) / 255 - 0.5) / 0.5)[0]
    assert torch.allclose(recipe_trunk(recipe, None)(pixels), expected, atol=1e-4)
    assert published_weights(str(tmp_path)) is None
    (tmp_path / "model.safetensors").write_text("junk", encoding="utf-8")
    with pytest.raises(ModelError, match=r"model\.safetensors"):
        recipe_trunk(recipe, None)


def test_an_open_clip_tower_agrees_with_transformers(tmp_path):
    sizes = {"image_size": 32, "patch_size": 16}
    config = CLIPVisionConfig(
        hidden_size=128, intermediate_size=512, num_hidden_layers=1, num_attention_heads=2, **sizes
    )
    peer = CLIPVisionModel(config).eval()
    state = {key.removeprefix("vision_model."): x for key, x in peer.state_dict().items()}
    block, own = "transformer.resblocks.0.", "encoder.layers.0."
    tower = {
        "class_embedding": state["embeddings.class_embedding"],
        "positional_embedding": state["embeddings.position_embedding.weight"],
        "conv1.weight": state["embeddings.patch_embedding.weight"],
        "proj": torch.zeros(128, 8),
    }
    names = {"ln_pre": "pre_layrnorm", "ln_post": "post_layernorm"}
    inner = {"ln_1": "layer_norm1", "ln_2": "layer_norm2", "attn.out_proj": "self_attn.out_proj"}
    inner |= {"mlp.c_fc": "mlp.fc1", "mlp.c_proj": "mlp.fc2"}
    names |= {block + key: own + value for key, value in inner.items()}
    for kind in ("weight", "bias"):
        tower |= {f"{key}.{kind}": state[f"{value}.{kind}"] for key, value in names.items()}
        joined = [state[f"{own}self_attn.{x}_proj.{kind}"] for x in "qkv"]
        tower[f"{block}attn.in_proj_{kind}"] = torch.cat(joined)
    save_file(
        {f"visual.{k}": x for k, x in tower.items()}, tmp_path / "open_clip_model.safetensors"
    )
    stated = {"model_cfg": {"quick_gelu": True, "vision_cfg": {"layers": 1, "width": 128, **sizes}}}
    (tmp_path / "open_clip_config.json").write_text(json.dumps(stated), encoding="utf-8")
    pixels, (mean, spread) = noise(32, 32, 3), torch.tensor(_CLIP)
    expected = peer(((pixels[None] / 255 - mean) / spread).permute(0, 3, 1, 2)).pooler_output[0]
    trunk = recipe_trunk(Recipe(backbone=str(tmp_path)).checked("it"), None)
    assert torch.allclose(trunk(pixels)[0], expected, atol=1e-4)


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"backbone": "resnet-one"}, "no timm model"),
        ({"backbone": "resnet18.nothing"}, "no weights called"),
        ({"backbone": "vit_tiny_patch16_224", "size": 128}, "size of 224"),
        ({"backbone": "resnet18", "layers": (2, 3)}, "stride"),
        ({"layers": (13,)}, "only 12"),
    ],
)
def test_a_backbone_that_does_not_fit_is_refused(settings, reason):
    with pytest.raises(DataError, match=reason):
        Recipe().changed(**settings)


def test_the_papers_recipe_is_swin_large_with_the_neck_on_its_last_map():
    recipe = RECIPES["swin-aarnet"].checked("it")
    assert (recipe.widths, recipe.grid, recipe.side) == ((1536,), 7, 224)


def test_the_neck_starts_as_the_identity_or_as_in_the_paper():
    cells = torch.randn(2, 16, 7, 7)
    assert torch.equal(attention_neck(16, ("dwa", "gsa"), identity=True)(cells), cells)
    paper = DWABlock(16, identity=False)
    assert torch.equal(paper(cells), paper.restore(paper.reduce(cells)))  # Alpha and beta are 0.
    gate = GSA(16, identity=False)(cells) / cells
    assert 0 < gate.min() < gate.max() < 1


@pytest.mark.parametrize("parts", [(), ("dwa",), ("gsa",)])
def test_each_part_learns_an_arrangement_that_pooling_cannot_see(parts):
    torch.manual_seed(0)
    neck, names = attention_neck(32, parts, identity=True), torch.nn.Linear(32, 2)
    optimiser = torch.optim.Adam([*neck.parameters(), *names.parameters()], 0.02)
    for _ in range(150):
        labels, cells = torch.randint(2, (32,)), torch.zeros(32, 32, 5, 5)
        cells[:, :16, 2, 2] = 5
        cells[torch.arange(32), 16:, 2, 1 + 2 * labels] = 5  # A spot left or right of another.
        loss = torch.nn.functional.cross_entropy(names(neck(cells).mean(dim=(2, 3))), labels)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
    assert (loss < 0.2) == bool(parts)
