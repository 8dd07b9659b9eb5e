"""A model folder may come from a stranger. Nothing in it may lead outside it."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from lacewing.errors import ModelError

if TYPE_CHECKING:
    from google.protobuf.message import Message

_READ = {".json", ".onnx", ".safetensors", ".yaml"}
_EXTERNAL = b"location"  # ONNX names a tensor's own file under this key, so its bytes must appear.


def model_files(folder: Path) -> list[Path]:
    """The files of a model folder that Lacewing reads. A link to elsewhere is refused."""
    home, paths = folder.resolve(), sorted(x for x in folder.iterdir() if x.suffix in _READ)
    for path in paths:
        if not (path.is_file() and path.resolve().is_relative_to(home)):
            raise ModelError(
                f"{path} is no plain file of the model's own. If you trust the model, "
                "copy its folder with the links followed: cp -RL."
            )
    return paths


def read_graph(path: Path) -> bytes:
    """An ONNX file, unless it would take a tensor from another file."""
    if _EXTERNAL in (graph := path.read_bytes()):
        import onnx
        from google.protobuf.message import DecodeError

        try:
            parts = _within(onnx.load_from_string(graph))
        except DecodeError as error:
            raise ModelError(f"{path} is damaged. Copy the model again.") from error
        if any(isinstance(x, onnx.TensorProto) and x.external_data for x in parts):
            raise ModelError(f"{path} refers to other files, which no model of Lacewing's does.")
    return graph


def _within(message: "Message") -> Iterator["Message"]:
    """At any depth: tensors also lie in branches, attributes and functions."""
    yield message
    for field, value in message.ListFields():
        if field.message_type:
            for inner in [value] if hasattr(value, "ListFields") else value:
                yield from _within(inner)
