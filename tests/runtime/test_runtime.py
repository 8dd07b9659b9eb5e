import hashlib
import itertools
import json
import shutil
import time
from dataclasses import replace

import huggingface_hub
import numpy as np
import pytest
from drawings import network_input, stranger, write

from lacewing import Scout
from lacewing.errors import ModelError
from lacewing.runtime import weights
from lacewing.runtime.assembling import with_weights
from lacewing.runtime.backbone import Backbone
from lacewing.runtime.classifier import Classifier
from lacewing.runtime.heads import Heads
from lacewing.runtime.manifest import Label
from lacewing.runtime.model import load_model
from lacewing.runtime.sessions import open_session
from lacewing.runtime.weights import Published, fetch_weights
from lacewing.runtime.workers import stream

TOY = Published(name="a/b", revision="0" * 40, sha256=hashlib.sha256(b"w").hexdigest(), licence="")


def test_streaming_keeps_order_and_reads_only_a_little_ahead():
    source = itertools.count()
    results = stream(lambda n: time.sleep(0.01 * (n % 2 == 0)) or n, source, workers=2)
    assert list(itertools.islice(results, 10)) == list(range(10))
    assert next(source) < 16


def test_with_no_network_the_message_says_what_to_fetch_and_where_to_put_it(monkeypatch, tmp_path):
    def unreachable(*_, **__):
        raise ConnectionError

    monkeypatch.setattr(huggingface_hub, "get_hf_file_metadata", unreachable)
    monkeypatch.setenv("LACEWING_CACHE", str(tmp_path))
    monkeypatch.delenv("LACEWING_WEIGHTS", raising=False)
    with pytest.raises(ModelError, match=r"https://huggingface\.co/a/b/resolve/") as failure:
        fetch_weights(TOY)
    place = tmp_path / "weights/a/b/model.safetensors"
    assert str(place) in str(failure.value)
    write(place, "w")
    assert fetch_weights(TOY) == place


def test_weights_with_another_hash_are_refused(tmp_path):
    write(tmp_path / "model.safetensors", "other")
    with pytest.raises(ModelError, match="SHA-256"):
        fetch_weights(TOY, tmp_path)


def test_the_int8_backbone_stays_close_to_the_published_one(names):
    model = load_model(names.model)
    pixels = network_input(stranger(1).convert("RGB"), model.manifest.preprocessing.size)
    exact = open_session(with_weights(model.backbone, fetch_weights(model.manifest.backbone)))
    wanted = exact.run(None, {"pixels": pixels})[0].ravel()
    actual = Backbone(model.backbone, model.manifest.backbone)(pixels).ravel()
    assert len(model.backbone) < 200_000
    assert actual @ wanted / np.linalg.norm(actual) / np.linalg.norm(wanted) > 0.98


def test_a_class_can_be_added_without_touching_a_graph(names, tmp_path):
    model = load_model(names.model)
    tokens = Backbone(model.backbone, model.manifest.backbone)(
        network_input(stranger(1).convert("RGB"), model.manifest.preprocessing.size)
    )
    new = Heads(model.namer, None).embed(tokens, np.array([[0, 0, 1, 1]], dtype=np.float32))
    old = model.classifier
    new = old.core(new)
    classifier = Classifier(
        np.vstack([old.vectors, 1.5 * new]),
        np.vstack([old.examples, new]),
        np.append(old.example_classes, 2),
    )
    labels = (
        *model.manifest.labels,
        Label(name="stripes", subject="object", boxed=False, photos=1),
    )
    manifest = model.manifest.model_copy(update={"labels": labels})
    replace(model, manifest=manifest, classifier=classifier).save(tmp_path)
    assert (
        Scout(tmp_path).look(write(tmp_path / "a.png", stranger(2))).findings[0].label == "stripes"
    )


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("manifest.json", json.dumps({"format_version": 2}), "Upgrade Lacewing"),
        ("manifest.json", "{", "damaged"),
        ("manifest.json", "[]", "damaged"),
        ("classes.safetensors", "", "damaged"),
        ("namer.onnx", "junk", "does not load"),
        ("backbone.onnx", "junk", "damaged"),
    ],
)
def test_a_damaged_or_newer_model_says_so(names, tmp_path, name, content, message):
    write(shutil.copytree(names.model, tmp_path / "model") / name, content)
    with pytest.raises(ModelError, match=message):
        Scout(tmp_path / "model")


def test_a_name_on_the_hub_is_pinned_to_its_commit_and_hash():
    found = weights.pin(weights.RESNET_18.name, "model.safetensors", "Apache-2.0")
    assert found.sha256 == weights.RESNET_18.sha256
    assert len(found.revision) == 40
