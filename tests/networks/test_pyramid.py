import math

import pytest
import timm
import torch
from safetensors.torch import save_file
from torch.nn import functional

from lacewing.networks.graph_features import GraphFeatures
from lacewing.networks.pyramid_locator import BINS, expected_boxes
from lacewing.networks.routing_attention import RoutingAttention
from lacewing.networks.turns import smooth_labels
from lacewing.training.backbones import build_trunk


def test_cspxnet_has_the_papers_stages():
    network = build_trunk("cspxnet", (3, 4, 5), None, pretrained=False)
    stages = [stage for stage in network.modules() if hasattr(stage, "blocks")]
    assert [len(stage.blocks) for stage in stages] == [3, 3, 5, 2]
    assert any("Mish" in type(module).__name__ for module in network.modules())
    assert network.eval()(torch.zeros(64, 64, 3, dtype=torch.uint8)).shape == (17, 5120)


def test_the_shallow_swin_starts_from_all_that_it_shares_with_swin_t(tmp_path):
    whole = timm.create_model("swin_tiny_patch4_window7_224")
    save_file(whole.state_dict(), file := tmp_path / "model.safetensors")
    stages = build_trunk("swin-2222", (4,), file, pretrained=True).steps[1:]
    own = [x for stage in stages for name, x in stage.named_parameters() if "qkv.weight" in name]
    given = [block.attn.qkv.weight for stage in whole.layers for block in stage.blocks[:2]]
    assert all(torch.equal(a, b) for a, b in zip(own, given, strict=True))


def test_smooth_labels_wrap_round():
    labels = smooth_labels(torch.tensor([math.radians(-90)]), 180)[0].tolist()
    assert (labels[0], labels[90]) == (1, 0)
    assert labels[179] == pytest.approx(labels[1], abs=1e-4)
    assert labels[179] > 0.9


def test_an_edge_is_the_mean_of_its_distribution():
    edges = torch.full((4, BINS), -30.0)
    edges[:, 3:5] = 0
    box = expected_boxes(edges, torch.tensor([0.5, 0.5]), torch.tensor([0.1]))
    assert box.tolist() == pytest.approx([0.25, 0.25, 0.75, 0.75])


def test_routing_to_every_region_is_plain_attention_and_otherwise_skips_the_unlike():
    torch.manual_seed(0)
    attention, (queries, keys, values) = RoutingAttention(8), torch.randn(3, 2, 4, 16, 8)
    plain = functional.scaled_dot_product_attention(
        *(x.flatten(1, 2) for x in (queries, keys, values))
    )
    assert torch.allclose(attention.attend(queries, keys, values).flatten(1, 2), plain, atol=1e-5)
    keys, values = torch.ones(2, 1, 6, 16, 8)
    keys[0, 4:], values[0, 4:] = -0.01, 100
    assert torch.allclose(attention.attend(torch.ones(1, 6, 16, 8), keys, values), torch.ones(1))


@pytest.mark.parametrize("part", [lambda: GraphFeatures(16, 4), lambda: RoutingAttention(16)])
def test_each_part_learns_a_far_cue_that_a_convolution_cannot_reach(part):
    def final_loss(module):
        torch.manual_seed(0)
        enter, leave = torch.nn.Conv2d(2, 16, 1), torch.nn.Conv2d(16, 1, 1)
        weights = [*enter.parameters(), *module.parameters(), *leave.parameters()]
        optimiser = torch.optim.Adam(weights, 0.02)
        for _ in range(150):
            cue, cells = torch.randint(2, (16,)).float(), torch.zeros(16, 2, 8, 8)
            cells[:, 0, 0, 0], cells[:, 1, 0, 0] = 4, 8 * cue - 4
            found = module(enter(cells))
            found = found[0] if isinstance(found, tuple) else found
            loss = functional.binary_cross_entropy_with_logits(leave(found)[:, 0, 7, 7], cue)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
        return loss.item()

    torch.manual_seed(0)
    assert final_loss(part()) < 0.2 < 0.5 < final_loss(torch.nn.Conv2d(16, 16, 5, padding=2))
