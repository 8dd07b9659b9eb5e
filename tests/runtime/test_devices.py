import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch
from drawings import network_input, scene

import lacewing
from lacewing.errors import LacewingError
from lacewing.runtime import devices, sessions
from lacewing.runtime.assembling import with_weights
from lacewing.runtime.backbone import Backbone
from lacewing.runtime.batching import Batching
from lacewing.runtime.model import load_model
from lacewing.runtime.weights import fetch_weights
from lacewing.scouting import pipeline

# Without a GPU, ONNX Runtime warns and runs the GPU's graph on the CPU.
pytestmark = pytest.mark.filterwarnings("ignore:Specified provider")
no_gpu = pytest.mark.skipif(torch.cuda.is_available(), reason="it is of machines without one")


def test_calls_that_come_during_a_batch_make_the_next():
    sizes, going = [], threading.Event()

    def work(items):
        sizes.append(len(items))
        going.wait()
        return [1 / item for item in items]

    batching = Batching(work, most=4)
    with ThreadPoolExecutor(7) as pool:
        results = [pool.submit(batching, 1)]
        while not sizes:
            time.sleep(0.001)
        results += [pool.submit(batching, n) for n in range(2, 8)]
        while len(batching._waiting) < 6:
            time.sleep(0.001)
        going.set()
    assert [x.result() for x in results] == [1 / n for n in range(1, 8)]
    assert sizes == [1, 4, 2]
    with pytest.raises(ZeroDivisionError):
        batching(0)
    assert batching(2) == 0.5


def test_the_gpus_graph_gives_each_photo_of_a_batch_its_float_tokens(boxes):
    model = load_model(boxes.model)
    published, size = model.manifest.backbone, model.manifest.preprocessing.size
    views = [network_input(scene(n, n % 2)[0], size) for n in range(3)]
    exact = sessions.open_session(with_weights(model.backbone, fetch_weights(published)))
    half = Backbone(model.backbone, published, gpu=0)
    for view, tokens in zip(views, half._tokens(views), strict=True):
        np.testing.assert_allclose(tokens, exact.run(None, {"pixels": view})[0], 0.05, 0.15)
    assert half.fingerprint != Backbone(model.backbone, published).fingerprint


def test_the_gpus_path_finds_what_the_cpus_does(boxes, monkeypatch):
    folder = boxes.data / "test"
    usual = list(lacewing.Scout(boxes.model, device="cpu").run(folder))
    monkeypatch.setattr(pipeline, "choose_gpu", lambda _: 0)
    for ours, theirs in zip(lacewing.Scout(boxes.model).run(folder), usual, strict=True):
        assert ours.photo == theirs.photo
        assert ours.findings[0].candidates[0].label == theirs.findings[0].candidates[0].label
        assert ours.findings[0].box == pytest.approx(theirs.findings[0].box, abs=8)


@no_gpu
def test_a_gpu_that_is_not_there_is_refused_unless_it_was_left_open(monkeypatch, tmp_path):
    assert devices.choose_gpu("auto") is None
    for device, message in [("cuda", "onnxruntime-gpu"), ("gpu", "auto, cpu, cuda")]:
        with pytest.raises(LacewingError, match=message):
            devices.choose_gpu(device)
    with pytest.raises(LacewingError, match="finds 0 GPUs"):
        lacewing.train(tmp_path, tmp_path / "model", device="cuda:1")
    library = sessions.onnx_runtime()
    listed = [sessions.CUDA, *library.get_available_providers()]
    monkeypatch.setattr(library, "get_available_providers", lambda: listed)
    assert devices.choose_gpu("auto") is None
    monkeypatch.setenv("LACEWING_DEVICE", "cuda:1")
    with pytest.raises(LacewingError, match="could not start GPU 1"):
        devices.choose_gpu("auto")
    assert devices.choose_gpu("cpu") is None


def test_attention_is_fused_in_each_block(boxes):
    model = load_model(boxes.model)
    graph = Backbone(model.backbone, model.manifest.backbone).graph()
    assert graph.count(b"MultiHeadAttention") == 12
    assert b"Softmax" not in graph
