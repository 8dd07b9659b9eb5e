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
from lacewing.runtime.classifier import Classifier, Tree
from lacewing.runtime.decoding import HierarchicalSoftmax, TreeDecoder
from lacewing.runtime.embedded import EmbeddedKnowledge
from lacewing.runtime.finder import Finder
from lacewing.runtime.heads import Heads
from lacewing.runtime.manifest import FORMAT_VERSION, Manifest

STARTER = Path(__file__).parent.parent / "starter"


@dataclass(frozen=True)
class Model:
    """The manifest, the ONNX graphs as bytes, the classes, and digests of the photos learned."""

    manifest: Manifest
    backbone: bytes
    namer: bytes
    locator: bytes | None
    classifier: Classifier
    trained_on: Integers
    finder: Finder | None = None
    knowledge: EmbeddedKnowledge | None = None
    relater: bytes | None = None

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
            "examples": self.classifier.examples.astype(np.float16),
            "example_classes": self.classifier.example_classes,
            "trained_on": self.trained_on,
        }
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
        (folder / "classes.safetensors").write_bytes(save(tensors))


def load_model(folder: Path, weights: Path | None = None) -> Model:
    """Read and check a model folder. ``weights`` is where a language model's are, if it has one."""
    if not (folder / "manifest.json").is_file():
        raise ModelError(f"{folder} is not a model folder: it has no manifest.json.")
    try:
        manifest = _read_manifest(folder / "manifest.json")
        tensors = load((folder / "classes.safetensors").read_bytes())
        examples = tensors["examples"].astype(np.float32)
        taxonomy = Taxonomy([label.name for label in manifest.labels], manifest.taxa)
        knowledge = _knowledge(taxonomy, tensors)
        tree: Tree | None = None
        if manifest.head == "hierarchical":
            tree = HierarchicalSoftmax(Forks(taxonomy), tensors["fork_vectors"])
        elif manifest.head != "flat":
            decoder = (folder / "decoder.onnx").read_bytes(), tensors["shots"], knowledge
            tree = TreeDecoder(Forks(taxonomy), *decoder, manifest.language_model, weights)
        classifier = Classifier(tensors["vectors"], examples, tensors["example_classes"], tree)
        if classifier.vectors.shape != (len(manifest.labels), examples.shape[-1]):
            raise ValueError("the class vectors do not match the manifest's labels")
        return Model(
            manifest,
            (folder / "backbone.onnx").read_bytes(),
            (folder / "namer.onnx").read_bytes(),
            (folder / "locator.onnx").read_bytes() if manifest.calibration.subjects else None,
            classifier,
            tensors["trained_on"],
            Finder(manifest.finder, (folder / "finder.onnx").read_bytes(), *tensors["finder"])
            if manifest.finder
            else None,
            knowledge,
            (folder / "relater.onnx").read_bytes() if manifest.relates else None,
        )
    except (OSError, ValueError, KeyError, SafetensorError) as error:
        reason = describe_faults(error) if isinstance(error, ValidationError) else error
        raise ModelError(f"The model in {folder} is damaged ({reason}). Copy it again.") from error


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
