import json
import os
import random
import shutil

import numpy as np
import onnx
import pytest
from drawings import scene, write
from mutations import mutated
from safetensors.numpy import load_file, save_file

import lacewing
from lacewing.errors import LacewingError, ModelError
from lacewing.runtime.model import STARTER

DAMAGES = int(os.environ.get("LACEWING_TEST_DAMAGES", 40))


@pytest.fixture
def model(boxes, tmp_path):
    return shutil.copytree(boxes.model, tmp_path / "model")


@pytest.mark.parametrize("name", ["namer.onnx", "gallery.safetensors", "recipe.yaml"])
def test_a_link_out_of_the_folder_is_refused(model, tmp_path, name):
    (model / name).symlink_to((model / name).rename(tmp_path / name))
    with pytest.raises(ModelError, match="no plain file"):
        lacewing.Scout(model)


def test_a_link_to_the_folder_is_not(model, tmp_path):
    (tmp_path / "latest").symlink_to(model)
    assert lacewing.Scout(tmp_path / "latest").model.classes


def test_a_pipe_is_refused_and_not_waited_for(model):
    (model / "namer.onnx").unlink()
    os.mkfifo(model / "namer.onnx")
    with pytest.raises(ModelError, match="no plain file"):
        lacewing.Scout(model)


@pytest.mark.parametrize("name", ["namer.onnx", "locator.onnx", "backbone.onnx"])
@pytest.mark.parametrize("nested", [False, True])
def test_a_graph_cannot_take_a_tensor_from_another_file(model, tmp_path, monkeypatch, name, nested):
    monkeypatch.chdir(write(tmp_path / "secret", "1234").parent)
    tensor = onnx.TensorProto(name="t", data_type=1, dims=[1], data_location="EXTERNAL")
    tensor.external_data.add(key="location", value="secret")
    graph = onnx.load(model / name)
    if nested:
        graph.functions.add().node.append(
            onnx.helper.make_node("Constant", [], ["t"], value=tensor)
        )
    else:
        graph.graph.initializer.append(tensor)
    write(model / name, graph.SerializeToString())
    with pytest.raises(ModelError, match="refers to other files"):
        lacewing.Scout(model)


@pytest.mark.parametrize("key", ["name", "revision", "file"])
@pytest.mark.parametrize("path", ["../../secret", "/secret", "a/../../b", "C:\\secret"])
def test_the_backbones_name_cannot_be_a_path(model, key, path):
    manifest = json.loads((model / "manifest.json").read_bytes())
    manifest["backbone"][key] = path
    write(model / "manifest.json", json.dumps(manifest))
    with pytest.raises(ModelError, match=f"backbone.{key}"):
        lacewing.Scout(model)


def test_a_graph_cannot_call_python(model):
    graph = onnx.load(model / "namer.onnx")
    call = onnx.helper.make_node("PyOp", [], ["x"], domain="py", module="os", class_name="system")
    graph.graph.node.append(call)
    graph.opset_import.add(domain="py", version=1)
    write(model / "namer.onnx", graph.SerializeToString())
    with pytest.raises(ModelError, match="does not load"):
        lacewing.Scout(model)


def answers_or_says_why(model, photo):
    try:
        report = lacewing.Scout(model, min_presence=0.05).look(photo)
    except LacewingError:
        return False
    json.loads(report.to_json(), parse_constant=pytest.fail)
    return True


def test_a_damaged_manifest_answers_or_says_why(tmp_path):
    model, rng = shutil.copytree(STARTER, tmp_path / "model"), random.Random(0)
    photo, whole = (
        write(tmp_path / "a.png", scene(0, 0)[0]),
        json.loads((model / "manifest.json").read_bytes()),
    )
    # Damage would otherwise fall mostly on the long lists, and could start a download.
    parts, outcomes = [x for x in whole if x != "backbone"], set()
    for _ in range(DAMAGES):
        part = rng.choice([*parts, *["calibration", "preprocessing", "labels", "taxa"] * 4])
        damaged = mutated(rng, "a.json", json.dumps({part: whole[part]}).encode())
        rest = json.dumps({x: y for x, y in whole.items() if x != part}).encode()
        write(model / "manifest.json", rest[:-1] + b", " + damaged[1:])
        outcomes.add(answers_or_says_why(model, photo))
    assert outcomes == {True, False}


CHANGES = {
    "gone": lambda x: None,
    "short": lambda x: x[:-1],
    "flat": np.ravel,
    "narrow": lambda x: x[..., :-1],
    "huge": lambda x: np.full_like(x, 127 if x.dtype.kind == "i" else np.nan),
    "another type": lambda x: x.astype(np.int64 if x.dtype.kind == "f" else np.float64),
}


@pytest.mark.parametrize("change", CHANGES)
def test_damaged_tensors_answer_or_say_why(tmp_path, change):
    model = shutil.copytree(STARTER, tmp_path / "model")
    photo, whole = (
        write(tmp_path / "a.png", scene(0, 0)[0]),
        load_file(model / "classes.safetensors"),
    )
    outcomes = set()
    for name, tensor in whole.items():
        changed = whole | {name: CHANGES[change](tensor)}
        kept = {x: np.ascontiguousarray(y) for x, y in changed.items() if y is not None}
        save_file(kept, model / "classes.safetensors")
        outcomes.add(answers_or_says_why(model, photo))
    assert False in outcomes
