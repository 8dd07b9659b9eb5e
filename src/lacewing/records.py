"""Frozen, validated records, and reading one from a file that a person may have edited."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from lacewing.errors import DataError


def read_text(path: Path) -> str:
    """A UTF-8 file's text, with or without a byte order mark."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise DataError(f"{path} is not UTF-8 text. Save it again as UTF-8.") from error
    except OSError as error:
        raise DataError(f"{path}: {error.strerror}.") from error


def read_yaml(path: Path) -> dict[str, Any]:
    """A YAML mapping whose scalars all stay text, so that a class named ``no`` or ``01`` does."""
    try:
        content = yaml.load(read_text(path), Loader=yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise DataError(f"{path} is not valid YAML: {error}") from error
    if not isinstance(content, dict):
        raise DataError(f"{path} should hold lines of the form `key: value`.")
    return content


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


class Record(BaseModel):
    """Settings or results that never change, and in which a misspelt key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @classmethod
    def from_yaml(cls, path: Path) -> Self:
        """Read and validate a YAML file."""
        try:
            return cls.model_validate(read_yaml(path))
        except ValidationError as error:
            raise DataError(f"{path}: {describe_faults(error)}") from error
