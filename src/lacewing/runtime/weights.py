"""Finding published weights: in a named folder, or from Hugging Face by name."""

import hashlib
import logging
import os
from collections.abc import Sequence
from pathlib import Path

from pydantic import Field

from lacewing.cache import cache_folder
from lacewing.errors import ModelError
from lacewing.records import Record

_PART = "[A-Za-z0-9_][A-Za-z0-9_.-]*"  # Names become paths in the cache, and come from a manifest.
log = logging.getLogger(__name__)


class Published(Record):
    """One exact file on Hugging Face."""

    name: str = Field(pattern=f"^{_PART}(/{_PART})?$")
    revision: str = Field(pattern="^[0-9a-f]{40}$")
    sha256: str = Field(pattern="^[0-9a-f]{64}$")
    licence: str
    file: str = Field(default="model.safetensors", pattern=f"^{_PART}(/{_PART})*$")


DINOV2_SMALL = Published(
    name="facebook/dinov2-small",
    revision="ed25f3a31f01632728cabb09d1542f84ab7b0056",
    sha256="ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1",
    licence="Apache-2.0",
)
DINOV2_BASE = Published(
    name="facebook/dinov2-base",
    revision="f9e44c814b77203eaa57a6bdbbd535f21ede1415",
    sha256="d73036b56966966d07975d696bde331762f37297e2f095de8cea0040c3aa0841",
    licence="Apache-2.0",
)
RESNET_18 = Published(
    name="timm/resnet18.a1_in1k",
    revision="491b427b45c94c7fb0e78b5474cc919aff584bbf",
    sha256="80c49dee3da4822c009c5a7fe591e9223c5a2cfcf95a4067ca4dfb5a7b89c612",
    licence="Apache-2.0",
)
MOBILENET = Published(
    name="timm/mobilenetv3_small_100.lamb_in1k",
    revision="76b303ec28c466e9df37f4745dfb7aef20ab87ae",
    sha256="46d2c063b18125884c48937afa4c49e18128869e52e8db96df48bf0a4d7ff697",
    licence="Apache-2.0",
)
SENTENCE_ENCODER = Published(
    name="Xenova/all-MiniLM-L6-v2",
    revision="751bff37182d3f1213fa05d7196b954e230abad9",
    sha256="afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    licence="Apache-2.0",
    file="onnx/model_quantized.onnx",
)
SENTENCE_TOKENIZER = SENTENCE_ENCODER.model_copy(
    update={
        "file": "tokenizer.json",
        "sha256": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    }
)
GPT2 = Published(
    name="openai-community/gpt2",
    revision="607a30d783dfa663caf39e06633721c8d4cfcd7e",
    sha256="248dfc3911869ec493c76e65bf2fcf7f615828b0254c12b473182f0f81d3a707",
    licence="MIT",
)
GPT2_TOKENIZER = GPT2.model_copy(
    update={
        "file": "tokenizer.json",
        "sha256": "8414cab924d8b9b33013f0d221c5862f365ee9be39c5c2bfae8a5a9e970478a6",
    }
)
_FIRST_USE = (DINOV2_SMALL, SENTENCE_ENCODER, SENTENCE_TOKENIZER)


def fetch_weights(published: Published, folder: Path | None = None) -> Path:
    """The checked weights, from ``folder``, ``LACEWING_WEIGHTS``, the cache or the network.

    All that the base install needs comes with the first of it, so that it then works offline.
    """
    named = folder or os.environ.get("LACEWING_WEIGHTS")
    by_hand = _place(published, named)
    if by_hand.is_file():
        path = by_hand
    elif named:
        raise ModelError(f"{by_hand} does not exist. {_by_hand(published, by_hand)}")
    else:
        path = _download(published, by_hand)
        try:
            for other in _FIRST_USE if published in _FIRST_USE else ():
                if not (place := _place(other, None)).is_file():
                    _download(other, place)
        except ModelError as error:
            log.warning("%s This command does not need it.", error)
    if _sha256(path) != published.sha256:
        raise ModelError(
            f"{path} is not the published {published.name}: its SHA-256 differs. "
            f"Delete it. {_by_hand(published, by_hand)}"
        )
    return path


def first_file(name: str, files: Sequence[str]) -> Path:
    """The first of some files that a repository has on its main branch."""
    for file in sorted(files, key=lambda file: not _cached(name, file, "main")):
        try:
            return _fetch(name, file, "main")
        except ModelError as error:
            failure = error
    raise ModelError(
        f"{failure} It needs {' or '.join(files)}. If the name is right, download the files of "
        f"https://huggingface.co/{name} and give their folder as the backbone."
    )


def pin(name: str, file: str, licence: str | None) -> Published:
    """The file that a repository has now, so that a model always gets the same one."""
    path = first_file(name, [file])
    terms = licence or f"see https://huggingface.co/{name}"
    # The hub's cache files it under its commit.
    return Published(
        name=name, revision=path.parent.name, sha256=_sha256(path), licence=terms, file=file
    )


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _place(published: Published, folder: Path | str | None) -> Path:
    if folder and published.name == GPT2.name:  # Its files have the names of the backbone's.
        folder = Path(folder) / "gpt2"
    return Path(folder or cache_folder() / "weights" / published.name) / Path(published.file).name


def _download(published: Published, by_hand: Path) -> Path:
    try:
        return _fetch(published.name, published.file, published.revision)
    except ModelError as error:
        raise ModelError(f"{error} {_by_hand(published, by_hand)}") from error


def _cached(name: str, file: str, revision: str) -> Path | None:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import try_to_load_from_cache

    found = try_to_load_from_cache(name, file, revision=revision)
    return Path(found) if isinstance(found, str) else None


def _fetch(name: str, file: str, revision: str) -> Path:
    if cached := _cached(name, file, revision):
        return cached
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

    try:
        # With no network this fails at once, where the download would retry for half a minute.
        get_hf_file_metadata(hf_hub_url(name, file, revision=revision), token=False, timeout=30)
        log.info("Downloading %s of %s. This happens once.", file, name)
        return Path(hf_hub_download(name, file, revision=revision, token=False))
    except Exception as error:  # The client lets its transport's own errors through.
        raise ModelError(f"Could not download {name} ({type(error).__name__}).") from error


def _by_hand(published: Published, path: Path) -> str:
    return (
        "On a machine with a network, download "
        f"https://huggingface.co/{published.name}/resolve/{published.revision}/{published.file} "
        f"and save it here as {path}, or name its folder with --weights."
    )
