import json
import socket
import subprocess
import sys
import threading
import time
import urllib.request
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from lacewing import Adviser, LacewingError, LanguageModel
from lacewing.advice.language_model import strays

QUESTION = "What causes late blight?"
SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(scope="module")
def composed(graph):
    return Adviser(graph).answer(QUESTION)


@pytest.fixture
def server():
    """Replies with its ``body``, a byte every ``pause`` seconds."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            served.request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            with suppress(OSError):
                self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n")
                for byte in served.body:
                    self.wfile.write(bytes([byte]))
                    time.sleep(served.pause)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as served:
        served.pause, served.url = 0, f"http://127.0.0.1:{served.server_port}/v1"
        threading.Thread(target=served.serve_forever, args=(0.01,), daemon=True).start()
        yield served
        served.shutdown()


def reply(text):
    return json.dumps(
        {"choices": [{"finish_reason": "stop", "message": {"content": text}}]}
    ).encode()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


def test_a_faithful_reply_is_used_and_keeps_its_facts_and_sources(graph, composed, server):
    server.body = reply("Late blight is caused by Phytophthora infestans.")
    worded = LanguageModel(server.url, "mine").word(graph, QUESTION, composed)
    assert worded.answer.startswith("Late blight is caused by Phytophthora infestans.\nSources:")
    assert (worded.worded_by, worded.facts) == ("mine", composed.facts)
    assert "Phytophthora infestans" in server.request["messages"][1]["content"]


@pytest.mark.parametrize(
    "body",
    [
        reply("Late blight is caused by Phytophthora infestans and Alternaria solani."),
        reply("Phytophthora infestans causes it, and pigeons spread it."),
        reply("Phytophthora infestans causes it. Use copper."),
        reply("Late blight is not caused by Phytophthora infestans."),
        reply("Phytophthora infestans causes late blight in 3 days."),
        reply("Late blight is a serious disease."),
        reply(None),
        b"<html>Bad gateway</html>",
        b'{"choices": []}',
        b"[]",
    ],
)
def test_any_other_reply_is_replaced_by_the_composed_answer(graph, composed, server, body):
    server.body = body
    worded = LanguageModel(server.url).word(graph, QUESTION, composed)
    assert (worded.answer, worded.worded_by) == (composed.answer, None)
    assert "was not used" in worded.notes[-1]


def test_a_server_that_trickles_or_is_down_costs_only_the_wording(graph, composed, server, command):
    server.body, server.pause = reply("Late blight is caused by Phytophthora infestans."), 0.05
    slow = LanguageModel(server.url, seconds=0.3).word(graph, QUESTION, composed)
    assert (slow.answer, "took over" in slow.notes[-1]) == (composed.answer, True)
    down = command("ask", QUESTION, "--llm", f"http://127.0.0.1:{free_port()}/v1")
    assert (down.status, "Phytophthora" in down.out, "was not used" in down.err) == (0, True, True)
    with pytest.raises(LacewingError, match="URL"):
        LanguageModel("file:///etc/hostname")


def test_a_real_server_with_a_real_model(graph, composed, tmp_path):
    port, program = free_port(), Path(sys.executable).with_name("transformers")
    arguments = [
        program,
        "serve",
        SMOL,
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "--device",
        "cpu",
    ]
    with (log := tmp_path / "log").open("wb") as file:
        process = subprocess.Popen(arguments, stdout=file, stderr=file)
    try:
        while True:
            assert process.poll() is None, log.read_text(encoding="utf-8")
            with suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}/health"):
                break
            time.sleep(0.5)
        model = LanguageModel(f"http://127.0.0.1:{port}/v1", SMOL, seconds=300)
        worded = model.word(graph, QUESTION, composed)
        hurried = LanguageModel(model.url, SMOL, seconds=0.01).word(graph, QUESTION, composed)
    finally:
        process.kill()
        process.wait()
    assert "Phytophthora infestans" in worded.answer
    if worded.worded_by:
        assert not strays(graph, worded.answer.partition("\nSources")[0], composed.answer)
    else:  # It did reply, and the reply was judged.
        assert worded.answer == composed.answer
        assert "facts" in worded.notes[-1]
    assert "took over" in hurried.notes[-1]
    assert "failed" in model.word(graph, QUESTION, composed).notes[-1]
