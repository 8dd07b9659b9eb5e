import torch

from lacewing.networks.locating_loss import BoxTargets, locating_loss
from lacewing.networks.locator import cell_centres
from lacewing.networks.namer import Namer

CENTRES = cell_centres(8)
LEAF = [0.0, 0.0, 0.5, 0.5]


def gradients(truth, subject, searched, insect_box=(0.7, 0.7, 0.8, 0.8)):
    """On the logits of two channels: 0 for leaves, 1 for insects."""
    logits = torch.zeros(1, 2, 64, requires_grad=True)
    boxes = torch.tensor([LEAF, insect_box])[None, :, None].repeat(1, 1, 64, 1)
    looked = torch.tensor(searched)[None, :, None].expand(1, 2, 64)
    targets = BoxTargets(torch.tensor([[truth]]), torch.tensor([[subject]]), looked, None, None)
    locating_loss(logits, boxes, CENTRES, targets).backward()
    return logits.grad[0]


def test_a_set_of_leaves_teaches_nothing_about_insects():
    leaves, insects = gradients(LEAF, 0, [True, False])
    assert leaves[9] < 0 < leaves[63]
    assert not insects.any()


def test_but_a_labelled_leaf_is_not_an_insect():
    assert (gradients(LEAF, 0, [True, False], insect_box=LEAF)[1] > 0).all()


def test_a_searched_photo_with_no_box_is_background():
    assert (gradients([0.0] * 4, -1, [True, True]) > 0).all()


def test_a_box_between_the_cell_centres_is_still_learned():
    speck = [0.24, 0.24, 0.26, 0.26]
    assert (gradients(speck, 1, [False, False], insect_box=speck)[1] < 0).any()


def test_pooling_reads_the_cells_under_the_box():
    tokens = torch.cat([torch.zeros(1, 2), CENTRES])
    pooled = Namer(2, 2, 8, 4).pool(tokens, torch.tensor([[0.5, 0.125, 0.875, 0.375]]))
    assert torch.allclose(pooled[0, -2:], torch.tensor([0.6875, 0.25]), atol=0.01)
