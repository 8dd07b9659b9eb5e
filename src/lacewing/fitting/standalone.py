"""A model as one ONNX file, from pixels to classes, for programs that have only ONNX Runtime."""

import json

import numpy as np
import onnx
from onnx import compose, helper, numpy_helper, parser

from lacewing.errors import ModelError
from lacewing.geometry.boxes import WHOLE_PHOTO
from lacewing.runtime.assembling import graphs_within
from lacewing.runtime.classifier import NO_CLASS
from lacewing.runtime.model import Model

_HEAD = '<ir_version: 10, opset_import: ["" : 20]> part '
# The values that pass between the parts. All others get their part's prefix.
_OF_THE_LOCATOR = {
    "tokens": "batched_tokens",
    "pixels": "batched_pixels",
    "boxes": "proposed",
    "logits": "located",
}
_SHARED = {"pixels", "tokens", "boxes", "presence", "subjects", "subgraphs", "embeddings"}
_SHARED |= {"probabilities", "familiar", *_OF_THE_LOCATOR.values()}
_BOXING = """() => () {
  clipped = Clip(proposed, zero, one)
  placed = Reshape(clipped, by_subject)
  low, high = Split<axis = 2, num_outputs = 2>(placed)
  extent = Sub(high, low)
  sides = Max(extent, tiny)
  logs = Log(sides)
  log_side = ReduceMean<keepdims = 0>(logs, last)
  raw = Squeeze(located, first)
  from_score = Mul(raw, score_weight)
  from_side = Mul(log_side, side_weight)
  odds = Sum(from_score, from_side, presence_bias)
  likely = Sigmoid(odds)
  scores = Unsqueeze(likely, second)
  kept = NonMaxSuppression(placed, scores, most, overlap, least)
  places = Gather<axis = 1>(kept, subject_and_cell)
  boxes = GatherND(placed, places)
  presence = GatherND(likely, places)
  subjects = Gather<axis = 1>(kept, subject)
}"""
_NAMING = """() => () {
  scores = Gemm<transB = 1>(embeddings, vectors, biases)
  scale = Gather(scales, subjects)
  barred = Gather(others, subjects)
  scaled = Mul(scores, scale)
  logits = Add(scaled, barred)
  probabilities = Softmax(logits)
  best = ArgMax<axis = 1, keepdims = 1>(logits)
  core = Slice(embeddings, first, core_width, second)
  stored = Cast<to = 1>(examples)
  cosines = Gemm<transB = 1>(core, stored)
  own = Equal(best, owners)
  among = Where(own, cosines, never)
  nearest = ReduceMax<keepdims = 0>(among, second)
  fits = Gemm<transB = 1>(core, anchors)
  column = GatherElements<axis = 1>(fits, best)
  fit = Squeeze(column, second)
  familiarity = Mean(fit, nearest)
  chosen = Squeeze(best, second)
  bar = Gather(bars, chosen)
  familiar = GreaterOrEqual(familiarity, bar)
}"""


def check_fits_one_file(model: Model) -> None:
    """Refuse what works only through Lacewing's own code."""
    manifest = model.manifest
    parts = {
        "a first look": model.finder,
        "a hierarchical or language-model head": manifest.head
        in {"hierarchical", "language-model"},
        "a photo graph": model.photo_graph,
    }
    if lacking := [name for name, present in parts.items() if present]:
        raise ModelError(f"A model with {lacking[0]} fits no single file. Distil it: give --data.")


def standalone(model: Model) -> bytes:
    """``model`` must hold its backbone whole. The class names are in the file's metadata."""
    subjects = model.manifest.calibration.subjects
    parts = [onnx.load_from_string(model.backbone)]
    if model.locator:
        locator = onnx.load_from_string(model.locator)
        batched = "".join(
            f" batched_{x.name} = Unsqueeze({x.name}, first)" for x in locator.graph.input
        )
        parts += [_part(f"() => () {{{batched} }}", first=[0]), locator, _boxing(model)]
    else:
        parts.append(
            _part(
                "() => () { boxes = Identity(whole) subjects = Identity(none) }",
                whole=WHOLE_PHOTO,
                none=[0],
            )
        )
    parts += [onnx.load_from_string(model.namer), _naming(model)]
    nodes, weights = [], []
    for number, part in enumerate(parts):
        names = _OF_THE_LOCATOR if model.locator and number == 2 else {x: x for x in _SHARED}
        graph = compose.add_prefix_graph(part.graph, f"{number}/")
        for node in (node for inner in graphs_within(graph) for node in inner.node):
            for ends in (node.input, node.output):
                ends[:] = [names.get(x.removeprefix(f"{number}/"), x) for x in ends]
        nodes += graph.node
        weights += graph.initializer
    if model.knowledge and any("subgraphs" in node.input for node in nodes):
        weights.append(numpy_helper.from_array(model.knowledge.subgraphs, "subgraphs"))
    side, kinds = model.manifest.preprocessing.size, onnx.TensorProto
    outputs = {"probabilities": kinds.FLOAT, "familiar": kinds.BOOL, "boxes": kinds.FLOAT} | (
        {"presence": kinds.FLOAT} if subjects else {}
    )
    given = helper.make_tensor_value_info(
        "pixels", kinds.UINT8, [side, side, 3 + model.manifest.preprocessing.infrared]
    )
    whole = helper.make_graph(
        nodes,
        "lacewing",
        [given],
        [helper.make_tensor_value_info(x, y, None) for x, y in outputs.items()],
        weights,
    )
    versions = {x.domain: x for part in parts for x in part.opset_import}
    result = helper.make_model(whole, opset_imports=[*versions.values()], ir_version=10)
    helper.set_model_props(result, {"classes": json.dumps(model.classes)})
    return bytes(result.SerializeToString())


def _part(text: str, **constants: object) -> onnx.ModelProto:
    part = parser.parse_model(_HEAD + text)
    for name, value in constants.items():
        array = np.asarray(value)
        array = array.astype(np.float32) if array.dtype == np.float64 else array
        part.graph.initializer.append(numpy_helper.from_array(array, name))
    return part


def _boxing(model: Model) -> onnx.ModelProto:
    calibration = model.manifest.calibration
    score, _, side, bias = np.array([x.presence for x in calibration.subjects]).T[..., None]
    return _part(
        _BOXING,
        zero=0.0,
        one=1.0,
        tiny=1e-4,
        by_subject=[len(score), -1, 4],
        first=[0],
        second=[1],
        last=[-1],
        subject=0,
        subject_and_cell=[0, 2],
        score_weight=score,
        side_weight=side,
        presence_bias=bias,
        most=[2**20],
        overlap=[calibration.merge_overlap],
        least=[calibration.min_presence],
    )


def _naming(model: Model) -> onnx.ModelProto:
    assert model.remembered
    classifier, calibration, labels = (
        model.classifier,
        model.manifest.calibration,
        model.manifest.labels,
    )
    namings = {x.name: x.naming for x in calibration.subjects} or {
        labels[0].subject: calibration.namings[0]
    }
    anchors = classifier.vectors[classifier.bases] * (classifier.bases != NO_CLASS)[:, None]
    vectors = np.pad(
        anchors, [(0, 0), (0, model.remembered.embeddings.shape[1] + 1 - anchors.shape[1])]
    )
    vectors += classifier.taught.weights if classifier.taught else 0
    examples, bars = [], []
    for index, (label, base) in enumerate(zip(labels, classifier.bases, strict=True)):
        own, naming = (
            classifier.examples[classifier.example_classes == base],
            namings.get(label.subject, calibration.namings[-1]),
        )
        if base == NO_CLASS and classifier.taught:
            own = classifier.taught.examples.embeddings[classifier.taught.examples.classes == index]
            anchors[index], naming = (
                own.sum(axis=0) / np.linalg.norm(own.sum(axis=0)),
                calibration.taught[label.name].naming,
            )
        examples.append(own)
        bars.append(naming.familiar)
    return _part(
        _NAMING,
        vectors=vectors[:, :-1],
        biases=vectors[:, -1],
        scales=[[x.scale] for x in namings.values()],
        others=[
            [-1e4 * (label.subject != name and bool(calibration.subjects)) for label in labels]
            for name in namings
        ],
        first=[0],
        second=[1],
        core_width=[anchors.shape[1]],
        examples=np.concatenate(examples).astype(np.float16),
        owners=np.arange(len(labels)).repeat([*map(len, examples)]),
        never=-1.0,
        anchors=anchors,
        bars=bars,
    )
