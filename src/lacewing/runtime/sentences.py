"""The sentence encoder, MiniLM in int8: text to unit vectors whose cosine follows meaning."""

import hashlib
import logging
import shutil
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from lacewing.arrays import Floats
from lacewing.cache import cache_folder
from lacewing.runtime.sessions import open_session
from lacewing.runtime.weights import SENTENCE_ENCODER, SENTENCE_TOKENIZER, Published, fetch_weights
from lacewing.runtime.workers import stream
from lacewing.staging import staged_file

WIDTH = 384
_MOST_TOKENS = 256  # What it was trained for.
log = logging.getLogger(__name__)


class SentenceEncoder:
    """One instance may be called from many threads."""

    def __init__(self, weights: Path | None = None) -> None:
        self._session = open_session(_checked_copy(SENTENCE_ENCODER, weights))
        self._tokenizer = Tokenizer.from_file(str(_checked_copy(SENTENCE_TOKENIZER, weights)))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)

    def __call__(self, text: str) -> Floats:
        """(384,). Texts go through singly, since dynamic int8 would let a batch affect each one."""
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean))

    def cached(self, texts: Sequence[str]) -> Floats:
        """(texts, 384), kept on disk for the next call with the same texts."""
        digest = hashlib.sha256(repr([SENTENCE_ENCODER.sha256, *texts]).encode()).hexdigest()
        path = cache_folder() / "sentences" / f"{digest[:24]}.npy"
        if not path.exists():
            log.info("Indexing %d phrases. This happens once.", len(texts))
            vectors = np.array(list(stream(self, texts)), dtype=np.float32).reshape(-1, WIDTH)
            with staged_file(path) as partial, partial.open("wb") as file:
                np.save(file, vectors)
        return np.asarray(np.load(path))

    def is_word(self, word: str) -> bool:
        """Whether a lower-case word, or its singular, is among English's 20,000 or so commonest."""
        forms = (word, word.removesuffix("s"))
        return any(self._tokenizer.token_to_id(form) is not None for form in forms)


def _checked_copy(published: Published, weights: Path | None) -> Path:
    """A copy in our cache, so that later starts need neither the hash nor the hub's client."""
    copy = cache_folder() / "sentences" / f"{published.sha256[:24]}{Path(published.file).suffix}"
    if not copy.exists():
        source = fetch_weights(published, weights)
        with staged_file(copy) as partial:
            shutil.copyfile(source, partial)
    return copy
