"""An optional language model that rewords what was composed, and may add nothing to it."""

import json
import os
import re
import threading
import urllib.request
from collections.abc import Iterable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from http.client import HTTPException

from lacewing.advice.answers import Answer
from lacewing.advice.intents import plain_words
from lacewing.errors import LacewingError
from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.pesticides import recommends_pesticide
from lacewing.knowledge.resolving import mentions
from lacewing.knowledge.spelling import stem, words

_INSTRUCTIONS = (
    "You reword notes for a grower in a few plain sentences. Use only the notes, and keep to their "
    "words. Add no organism, product, number or advice of your own."
)
_DENIALS = {"no", "not", "never", "cannot", "t", "without"}
_SOURCES = "\nSources:\n"
_MARKS = re.compile(r" \[[\d, ]+\]")
_LONGEST_REPLY, _MOST_TOKENS, _LONGEST_NOTES = 1 << 16, 400, 6000


@dataclass(frozen=True)
class LanguageModel:
    """A server with OpenAI's chat API, such as ``http://localhost:11434/v1`` for Ollama.

    ``seconds`` bounds the whole call. A key, if one is needed, comes from ``LACEWING_LLM_KEY``.
    """

    url: str
    name: str = "default"
    seconds: float = 30

    def __post_init__(self) -> None:
        if not re.match(r"https?://[^/\s@]+(/\S*)?$", self.url):
            raise LacewingError("The language model's URL must be like http://localhost:11434/v1.")
        if not 0 < self.seconds <= 3600:
            raise LacewingError("The language model's time limit must be from 0 to 3600 seconds.")

    def word(self, graph: Graph, question: str, composed: Answer) -> Answer:
        """The answer in the model's words, or as composed with a note on why not."""
        if composed.declined:
            return composed
        body, _, sources = composed.answer.rpartition(_SOURCES)
        notes = _MARKS.sub("", body)[:_LONGEST_NOTES]
        try:
            reply = self._within_time(f"Notes:\n{notes}\n\nQuestion: {question}")
        except TimeoutError:
            fault = f"it took over {self.seconds:g} s"
        except (OSError, HTTPException, ValueError, LookupError, TypeError) as error:
            fault = f"it failed ({getattr(error, 'reason', None) or type(error).__name__})"
        else:
            if not (fault := strays(graph, reply, notes)):
                return replace(composed, answer=reply + _SOURCES + sources, worded_by=self.name)
        note = f"The language model was not used: {fault}."
        return replace(composed, notes=(*composed.notes, note))

    def _within_time(self, prompt: str) -> str:
        """A socket's own limit starts again with each byte, so a trickle would never meet it."""
        reply: Future[str] = Future()

        def call() -> None:
            try:
                reply.set_result(self._complete(prompt))
            except Exception as error:  # Raised again in the caller's thread.
                reply.set_exception(error)

        threading.Thread(target=call, daemon=True).start()
        return reply.result(self.seconds)

    def _complete(self, prompt: str) -> str:
        messages = [
            {"role": "system", "content": _INSTRUCTIONS},
            {"role": "user", "content": prompt},
        ]
        body = {
            "model": self.name,
            "messages": messages,
            "temperature": 0,
            "max_tokens": _MOST_TOKENS,
        }
        request = urllib.request.Request(  # noqa: S310
            self.url.rstrip("/").removesuffix("/chat/completions") + "/chat/completions",
            json.dumps(body).encode(),
            {"Content-Type": "application/json"},
        )
        if key := os.environ.get("LACEWING_LLM_KEY"):
            request.add_unredirected_header("Authorization", f"Bearer {key.strip()}")
        with urllib.request.urlopen(request, timeout=self.seconds) as response:  # noqa: S310
            choice = json.loads(response.read(_LONGEST_REPLY))["choices"][0]
        if choice["finish_reason"] == "length" or not isinstance(choice["message"]["content"], str):
            return ""
        return str(choice["message"]["content"]).strip()


def strays(graph: Graph, reply: str, notes: str) -> str:
    """How a reply leaves its notes, or nothing if it keeps to them.

    A list of forbidden names could never be whole, so every word must be in the notes or be an
    everyday one. That also stops an added number or denial.
    """
    if not words(reply):
        return "its reply was empty or cut off"
    if recommends_pesticide(reply):
        return "it named a pesticide or a dose"
    text = re.sub(r"(?m)^\s*\d+[.)] ", "", reply)  # The numbers of a list.
    allowed = _roots(plain_words()) - _roots(["wasp", "two", "three"])
    allowed |= _roots(words(notes))
    extra = [word for word in words(text) if not _roots([word]) <= allowed]
    extra += sorted(_DENIALS.intersection(words(text)).difference(words(notes)))
    known = {name for mention in mentions(graph, words(notes)) for name in mention.choices}
    named = [mention.choices for mention in mentions(graph, words(text))]
    extra += [
        choices[0]
        for choices in named
        if not known & set(choices) and graph[choices[0]].kind in {schema.TAXON, schema.DISEASE}
    ]
    if extra:
        return f"it went beyond the facts ({', '.join(list(dict.fromkeys(extra))[:4])})"
    subject = _roots(words(notes.partition("\n")[0]))
    if not _roots(words(text)) & _roots(words(notes)) - subject - _roots(plain_words()):
        return "it gave none of the facts"
    return ""


def _roots(tokens: Iterable[str]) -> set[str]:
    return {stem(re.sub(r"(?<=\w{3})(?:ing|ed|ly)$", "", token)) for token in tokens}
