"""A model, and the folder that holds it."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import ValidationError
from safetensors import SafetensorError
from safetensors.numpy import load, save

from lacewing.arrays import Integers
from lacewing.errors import ModelError
from lacewing.knowledge.forks import Forks
from lacewing.knowledge.taxonomy import Taxonomy
from lacewing.records import describe_faults
from lacewing.runtime.classifier import Classifier, Labelled, Lessons, Tree
from lacewing.runtime.containment import model_files, read_graph
from lacewing.runtime.decoding import HierarchicalSoftmax, TreeDecoder
from lacewing.runtime.embedded import EmbeddedKnowledge
from lacewing.runtime.finder import Finder
from lacewing.runtime.heads import Heads
from lacewing.runtime.manifest import FORMAT_VERSION, Manifest
from lacewing.runtime.packing import pack, unpack
from lacewing.runtime.photo_graph import PhotoGraph

STARTER = Path(__file__).parent.parent / "starter"
REASONER = "reasoner.onnx"
_ROWS_AND_CLASSES = (
    ("examples", "example_classes"),
    ("remembered", "remembered_classes"),
    ("taught_examples", "taught_classes"),
)


@dataclass(frozen=True)
class Model:
    """The manifest, the ONNX graphs as bytes, the classes, and digests of the photos learned.

    ``remembered`` are the held-out embeddings by which ``teach`` keeps the old classes.
    """

    manifest: Manifest
    backbone: bytes
    namer: bytes
    locator: bytes | None
    classifier: Classifier
    trained_on: Integers
    finder: Finder | None = None
    knowledge: EmbeddedKnowledge | None = None
    relater: bytes | None = None
    remembered: Labelled | None = None
    photo_graph: PhotoGraph | None = None
    reasoner: bytes | None = None

    @cached_property
    def classes(self) -> list[str]:
        """The class names, in the order of the class vectors."""
        return [label.name for label in self.manifest.labels]

    @cached_property
    def taxonomy(self) -> Taxonomy:
        """The tree above the classes."""
        return Taxonomy(self.classes, self.manifest.taxa)

    def heads(self) -> Heads:
        """The locator and the namer, ready to run."""
        return Heads(self.namer, self.locator, self.knowledge)

    def save(self, folder: Path) -> None:
        """Write into an existing, empty folder."""
        text = self.manifest.model_dump_json(indent=1) + "\n"
        (folder / "manifest.json").write_text(text, encoding="utf-8")
        (folder / "backbone.onnx").write_bytes(self.backbone)
        (folder / "namer.onnx").write_bytes(self.namer)
        if self.locator:
            (folder / "locator.onnx").write_bytes(self.locator)
        tensors = {
            "vectors": self.classifier.vectors,
            "examples": pack(self.classifier.examples),
            "example_classes": self.classifier.example_classes,
            "trained_on": self.trained_on,
        }
        if self.remembered:
            tensors["remembered"] = pack(self.remembered.embeddings)
            tensors["remembered_classes"] = self.remembered.classes
        if taught := self.classifier.taught:
            tensors |= {"bases": taught.bases, "taught": taught.weights}
            tensors["taught_examples"] = pack(taught.examples.embeddings)
            tensors["taught_classes"] = taught.examples.classes
        if self.photo_graph:
            (folder / "photo_graph.onnx").write_bytes(self.photo_graph.graph)
            tensors |= {"nodes": pack(self.photo_graph.nodes), "places": self.photo_graph.places}
        if self.reasoner:
            (folder / REASONER).write_bytes(self.reasoner)
        if self.finder:
            (folder / "finder.onnx").write_bytes(self.finder.graph)
            tensors["finder"] = np.stack([self.finder.vector, self.finder.usual])
        if self.knowledge:
            tensors |= {"knowledge": self.knowledge.vectors, "subgraphs": self.knowledge.subgraphs}
        if self.relater:
            (folder / "relater.onnx").write_bytes(self.relater)
        if isinstance(tree := self.classifier.tree, TreeDecoder):
            (folder / "decoder.onnx").write_bytes(tree.graph)
            tensors["shots"] = tree.shots
        elif isinstance(tree, HierarchicalSoftmax):
            tensors["fork_vectors"] = tree.vectors
        whole = {name: np.ascontiguousarray(tensor) for name, tensor in tensors.items()}
        (folder / "classes.safetensors").write_bytes(save(whole))


def load_model(folder: Path, weights: Path | None = None) -> Model:
    """Read and check a model folder. ``weights`` is where a language model's are, if it has one."""
    if not (folder / "manifest.json").is_file():
        raise ModelError(f"{folder} is not a model folder: it has no manifest.json.")
    try:
        model_files(folder)
        manifest = _read_manifest(folder / "manifest.json")
        tensors = load((folder / "classes.safetensors").read_bytes())
        _check_tensors(tensors, len(manifest.labels))
        taxonomy = Taxonomy([label.name for label in manifest.labels], manifest.taxa)
        knowledge = _knowledge(taxonomy, tensors)
        classifier = _classifier(folder, manifest, tensors, knowledge, weights)
        linked = unpack(tensors.get("nodes", np.zeros(0))), tensors.get("places", np.zeros(0))
        return Model(
            manifest,
            read_graph(folder / "backbone.onnx"),
            read_graph(folder / "namer.onnx"),
            read_graph(folder / "locator.onnx") if manifest.calibration.subjects else None,
            classifier,
            tensors["trained_on"],
            Finder(manifest.finder, read_graph(folder / "finder.onnx"), *tensors["finder"])
            if manifest.finder
            else None,
            knowledge,
            read_graph(folder / "relater.onnx") if manifest.relates else None,
            Labelled(unpack(tensors["remembered"]), tensors["remembered_classes"]),
            PhotoGraph(read_graph(folder / "photo_graph.onnx"), *linked)
            if manifest.photo_graph
            else None,
            read_graph(folder / REASONER) if manifest.reasons else None,
        )
    except (OSError, ValueError, LookupError, RecursionError, SafetensorError) as error:
        reason = describe_faults(error) if isinstance(error, ValidationError) else error
        raise ModelError(f"The model in {folder} is damaged ({reason}). Copy it again.") from error


def _check_tensors(tensors: dict[str, Any], classes: int) -> None:
    for name, tensor in tensors.items():
        if name != "places" and not np.isfinite(tensor).all():  # A photo may have no place.
            raise ValueError(f"{name} holds values that are not numbers")
    for rows, owners in (x for x in _ROWS_AND_CLASSES if x[0] in tensors):
        found = tensors[owners]
        if tensors[rows].ndim != 2 or found.shape != tensors[rows].shape[:1]:
            raise ValueError(f"{rows} and {owners} do not match")
        if found.dtype.kind != "i" or found.max(initial=0) >= classes:
            raise ValueError(f"{owners} names a class that the manifest lacks")


def _classifier(
    folder: Path,
    manifest: Manifest,
    tensors: dict[str, Any],
    knowledge: EmbeddedKnowledge | None,
    weights: Path | None,
) -> Classifier:
    vectors, examples = tensors["vectors"], unpack(tensors["examples"])
    trained = Taxonomy([label.name for label in manifest.labels[: len(vectors)]], manifest.taxa)
    tree: Tree | None = None
    if manifest.head == "hierarchical":
        tree = HierarchicalSoftmax(Forks(trained), tensors["fork_vectors"])
    elif manifest.head != "flat":
        decoder = read_graph(folder / "decoder.onnx"), tensors["shots"], knowledge
        tree = TreeDecoder(Forks(trained), *decoder, manifest.language_model, weights)
    taught = None
    if "taught" in tensors:
        shown = Labelled(unpack(tensors["taught_examples"]), tensors["taught_classes"])
        taught = Lessons(tensors["bases"], tensors["taught"], shown)
    classifier = Classifier(vectors, examples, tensors["example_classes"], tree, taught)
    if (len(classifier.bases), *vectors.shape[1:]) != (len(manifest.labels), examples.shape[-1]):
        raise ValueError("the class vectors do not match the manifest's labels")
    return classifier


def _knowledge(taxonomy: Taxonomy, tensors: dict[str, Any]) -> EmbeddedKnowledge | None:
    if "knowledge" not in tensors:
        return None
    if len(tensors["knowledge"]) != len(taxonomy.names):
        raise ValueError("the knowledge embeddings do not match the manifest's taxonomy")
    return EmbeddedKnowledge(taxonomy.names, tensors["knowledge"], tensors["subgraphs"])


def _read_manifest(path: Path) -> Manifest:
    content = json.loads(path.read_bytes())
    version = content.get("format_version") if isinstance(content, dict) else None
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise ModelError(
            f"{path} has format {version}, and this Lacewing reads up to {FORMAT_VERSION}. "
            "Upgrade Lacewing."
        )
    return Manifest.model_validate(content)
