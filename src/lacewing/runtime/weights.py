"""Finding a backbone's published weights: in a named folder, or from Hugging Face by name."""

import hashlib
import logging
import os
from pathlib import Path

from platformdirs import user_cache_path
from pydantic import Field

from lacewing.errors import ModelError
from lacewing.records import Record

WEIGHTS_FILE = "model.safetensors"
log = logging.getLogger(__name__)


class Published(Record):
    """One exact file of weights on Hugging Face."""

    name: str
    revision: str
    sha256: str = Field(pattern="^[0-9a-f]{64}$")
    licence: str


def cache_folder() -> Path:
    """Where everything that can be rebuilt is kept."""
    return Path(os.environ.get("LACEWING_CACHE") or user_cache_path("lacewing", appauthor=False))


def fetch_weights(published: Published, folder: Path | None = None) -> Path:
    """The checked weights, from ``folder``, ``LACEWING_WEIGHTS``, the cache or the network."""
    named = folder or os.environ.get("LACEWING_WEIGHTS")
    by_hand = Path(named or cache_folder() / "weights" / published.name) / WEIGHTS_FILE
    if by_hand.is_file():
        path = by_hand
    elif named:
        raise ModelError(f"{by_hand} does not exist. {_by_hand(published, by_hand)}")
    else:
        path = _download(published, by_hand)
    with path.open("rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() != published.sha256:
            raise ModelError(
                f"{path} is not the published {published.name}: its SHA-256 differs. "
                f"Delete it. {_by_hand(published, by_hand)}"
            )
    return path


def _download(published: Published, by_hand: Path) -> Path:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import (
        get_hf_file_metadata,
        hf_hub_download,
        hf_hub_url,
        try_to_load_from_cache,
    )

    cached = try_to_load_from_cache(published.name, WEIGHTS_FILE, revision=published.revision)
    if isinstance(cached, str):
        return Path(cached)
    log.info("Downloading %s from Hugging Face. This happens once.", published.name)
    try:
        # With no network this fails at once, where the download would retry for half a minute.
        url = hf_hub_url(published.name, WEIGHTS_FILE, revision=published.revision)
        get_hf_file_metadata(url, token=False, timeout=30)
        return Path(
            hf_hub_download(published.name, WEIGHTS_FILE, revision=published.revision, token=False)
        )
    except Exception as error:  # The client lets its transport's own errors through.
        raise ModelError(
            f"Could not download {published.name} ({type(error).__name__}). "
            + _by_hand(published, by_hand)
        ) from error


def _by_hand(published: Published, path: Path) -> str:
    return (
        "On a machine with a network, download "
        f"https://huggingface.co/{published.name}/resolve/{published.revision}/{WEIGHTS_FILE} "
        f"and save it here as {path}, or name its folder with --weights."
    )
