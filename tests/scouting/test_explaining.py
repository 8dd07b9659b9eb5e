import numpy as np
import pytest
import torch
from drawings import DISC, scene, write
from PIL import Image
from safetensors.torch import load_file

import lacewing
from lacewing.networks.namer import Namer
from lacewing.scouting.heat import weighed_cells


@pytest.mark.parametrize("kind", ["class_activation", "grad_cam"])
def test_the_heat_lies_on_the_thing(names, tmp_path, kind):
    image, box = scene(77, 0)
    (found,) = lacewing.explain(write(tmp_path / "a.png", image), model=names.model).evidence
    heat = np.array(getattr(found, kind))
    x1, y1, x2, y2 = (np.array(box) / (200, 160, 200, 160) * 8).round().astype(int)
    assert found.label == DISC
    assert heat[y1:y2, x1:x2].mean() > 3 * (heat.sum() - heat[y1:y2, x1:x2].sum()) / 50


def test_grad_cam_agrees_with_autograd(names, tmp_path):
    scout = lacewing.Scout(names.model)
    (sight,) = scout.looking.sights(scout.read(write(tmp_path / "a.png", scene(1, 1)[0])), [None])
    namer, vector = Namer(1536, 384, 8, 96), scout.model.classifier.vectors[1]
    stored = load_file(names.model / "heads.safetensors")
    namer.load_state_dict({key.removeprefix("namer."): x for key, x in stored.items()})
    tokens = torch.tensor(sight.tokens, requires_grad=True)
    core = namer(tokens, torch.tensor([[0.0, 0, 1, 1]]))[0, : namer.core_width]
    (core @ torch.tensor(vector)).backward()
    expected = (sight.tokens[1:] - sight.tokens[1:].mean(axis=0)) @ tokens.grad[1:].sum(0).numpy()
    ours = weighed_cells(scout.looking.heads, sight, vector)
    assert ours == pytest.approx(expected, abs=0.05 * float(np.abs(expected).max()))


def test_a_box_has_its_own_similar_things(boxes, tmp_path):
    found = lacewing.explain(write(tmp_path / "a.png", scene(300, 0)[0]), model=boxes.model)
    similar = found.evidence[0].similar
    assert [x.label for x in similar] == [DISC] * 5
    assert all((boxes.data / x.photo).is_file() and x.box[2] - x.box[0] < 0.6 for x in similar)


def test_a_wrong_label_or_photo_is_a_bad_call(names, tmp_path, command):
    photo = write(tmp_path / "a.png", scene(1, 1)[0])
    assert "no class 'x'" in command("explain", photo, "--model", names.model, "--label", "x").err
    assert command("explain", write(tmp_path / "b.jpg", "junk"), "--json").status == 2


def test_the_report_paints_heat_maps_on_request(names, tmp_path, command):
    photo, pictures = write(tmp_path / "a.png", scene(3, 1)[0]), []
    for name, options in {"plain": [], "heated": ["--heat-maps"]}.items():
        command("scout", photo, "--model", names.model, "--out", tmp_path / name, *options)
        pictures.append(np.asarray(Image.open(tmp_path / name / "pictures/00001-a.jpg"), float))
    assert 0.05 < (np.abs(pictures[0] - pictures[1]).max(axis=2) > 30).mean() < 0.5
