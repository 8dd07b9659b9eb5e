"""Frozen, validated records, and reading one from a file that a person may have edited."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from lacewing.errors import DataError

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

Validated = TypeVar("Validated", bound=BaseModel)
_MOST_ALIASED = 100_000  # Values that a YAML file's aliases may add to it.


def read_bytes(path: Path) -> bytes:
    """A file's content."""
    try:
        return path.read_bytes()
    except OSError as error:
        raise DataError(f"{path}: {error.strerror}.") from error


def read_text(path: Path) -> str:
    """A UTF-8 file's text, with or without a byte order mark."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise DataError(f"{path} is not UTF-8 text. Save it again as UTF-8.") from error
    except OSError as error:
        raise DataError(f"{path}: {error.strerror}.") from error


class _UniqueKeys(yaml.BaseLoader):
    """YAML forbids a repeated key, but PyYAML keeps the last in silence."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        mapping, firsts = super().construct_mapping(node, deep), dict[str, yaml.Node]()
        for key, value in node.value:
            if (first := firsts.setdefault(key.value, value)) is not value:
                both = " and ".join(map(_as_written, (first, value)))
                line = key.start_mark.line + 1
                raise yaml.YAMLError(f"line {line} repeats {key.value!r}, as {both}. Keep one.")
        return mapping


def _as_written(node: Any) -> str:
    text = node.start_mark.buffer[node.start_mark.pointer : node.end_mark.pointer]
    return f"`{' '.join(text.split())[:60]}`"


def read_yaml(path: Path) -> dict[str, Any]:
    """A YAML mapping whose scalars all stay text, so that a class named ``no`` or ``01`` does."""
    text = read_text(path)
    try:
        content = yaml.load(text, Loader=_UniqueKeys)  # noqa: S506  (it builds no objects)
        if any(islice(_values_within(content), len(text) + _MOST_ALIASED, None)):
            raise DataError(f"{path} has aliases that repeat too much. Write its values out.")
    except (yaml.YAMLError, ValueError, OverflowError) as error:  # The last two from escapes.
        raise DataError(f"{path} is not valid YAML: {error}") from error
    except RecursionError as error:
        raise DataError(f"{path} is nested too deeply.") from error
    if not isinstance(content, dict):
        raise DataError(f"{path} should hold lines of the form `key: value`.")
    return content


def _values_within(value: object) -> Iterator[bool]:
    """True for each value, as often as aliases repeat it."""
    yield True
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _values_within(inner)


def parse_xml(content: bytes, name: object) -> "Element":
    """A root, without namespaces. Entities are refused: they could read files or fill memory."""
    from defusedxml import DefusedXmlException, ElementTree

    try:
        root: Element = ElementTree.fromstring(content)
    except DefusedXmlException as error:
        raise DataError(f"{name} declares XML entities. Write their text out.") from error
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise DataError(f"{name} is not valid XML: {error}.") from error
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def first_few(items: Sequence[object], most: int) -> str:
    """A list for a message, cut short with a count of the rest."""
    more = f" and {len(items) - most} more" * (len(items) > most)
    return ", ".join(map(str, items[:most])) + more


def describe_faults(error: ValidationError) -> str:
    """The first few faults, on one line."""
    return "; ".join(
        ": ".join(filter(None, [".".join(map(str, fault["loc"])), fault["msg"]]))
        for fault in error.errors()[:3]
    )


def validated(shape: type[Validated], content: object, place: object) -> Validated:
    """What a file holds, or an error that starts with ``place``."""
    try:
        return shape.model_validate(content)
    except ValidationError as error:
        raise DataError(f"{place}: {describe_faults(error)}") from error


class Record(BaseModel):
    """Settings or results that never change, and in which a misspelt key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @classmethod
    def from_yaml(cls, path: Path) -> Self:
        """Read and validate a YAML file."""
        return validated(cls, read_yaml(path), path)
