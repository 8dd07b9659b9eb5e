"""The server as a process: who gets in, overload, being killed, and its own description."""

import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

import httpx
import pytest
from drawings import scene, write
from servers import encoded, send, served

from lacewing.web import serving
from lacewing.web.guards import MOST_UPLOADS

# A form sends everything as text, so a number in place of a crop cannot be told from a crop.
UPLOADS_ARE_TEXT = """
[[operations]]
include-name = "POST /api/photos"
checks.negative_data_rejection.enabled = false
"""


@pytest.fixture(scope="module")
def server(boxes, tmp_path_factory):
    with served(tmp_path_factory.mktemp("field"), "--model", boxes.model) as running:
        yield running


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "localhost:1", "Origin": "http://localhost:1"}, 200),
        ({"Host": "[::1]:1"}, 200),
        ({"Host": "rebound.example"}, 403),
        ({"Host": "localhost.example"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_on_loopback_only_its_own_pages_get_in(server, headers, status):
    assert (server.url.startswith("http://127.0.0.1:"), server.token) == (True, None)
    answer = httpx.get(f"{server.url}/api/sites", headers=headers)
    assert answer.status_code == status
    assert "default-src 'self'" in answer.headers["content-security-policy"]


def test_a_token_is_shown_needed_and_kept(tmp_path):
    with served(tmp_path, "--token") as server, httpx.Client(base_url=server.url) as client:
        assert "\u2588" in server.said  # The QR code.
        assert (tmp_path / "token").stat().st_mode & 0o077 == 0
        assert [
            client.get(x).status_code for x in ("/", "/api/sites", "/api/photos/1/picture")
        ] == [200, 401, 401]
        assert (
            client.get("/api/sites", headers={"Authorization": "Bearer wrong"}).status_code == 401
        )
        assert (
            client.get(
                "/api/sites",
                headers={"Authorization": f"Bearer {server.token}", "Host": "farm.example"},
            ).status_code
            == 200
        )
        assert client.post("/api/session", json={"token": "wrong"}).status_code == 401
        client.post("/api/session", json={"token": server.token})
        assert client.get("/api/sites").status_code == 200
        assert (
            client.get("/api/sites", headers={"Origin": "http://other.example"}).status_code == 403
        )
    with served(tmp_path, "--token") as again:
        assert again.token == server.token


def test_any_other_address_needs_a_token_unasked(tmp_path, monkeypatch):
    class Listener(ExitStack):
        def getsockname(self):
            return "0.0.0.0", 8000

        def setsockopt(self, *_):
            pass

    apps = []
    monkeypatch.setattr(serving.socket, "create_server", lambda *_, **__: Listener())
    monkeypatch.setattr(serving.uvicorn.Server, "run", lambda self, _: apps.append(self.config.app))
    serving.serve(tmp_path, host="0.0.0.0")
    assert apps[0].state.field.token == (tmp_path / "token").read_text(encoding="utf-8")


def test_a_port_in_use_gets_a_message(server, tmp_path, command):
    done = command("serve", "--port", server.url.rpartition(":")[2], "--data", tmp_path)
    assert (done.status, "Try another --port" in done.err) == (2, True)


def test_overload_gets_429_and_passes(server):
    address, head = httpx.URL(server.url), b"POST /api/photos HTTP/1.1\r\nHost: localhost\r\n"
    head += b"Content-Type: multipart/form-data; boundary=x\r\nContent-Length: 999\r\n\r\n"
    with httpx.Client(base_url=server.url) as client:
        with ExitStack() as slow:
            for _ in range(MOST_UPLOADS):
                slow.enter_context(socket.create_connection((address.host, address.port))).sendall(
                    head
                )
            assert client.get("/api/sites").status_code == 200
            busy = send(client, scene(0, 0)[0])
            assert (busy.status_code, "retry-after" in busy.headers) == (429, True)
        client.get("/api/sites")
        assert send(client, scene(0, 0)[0]).is_success


def test_nothing_acknowledged_is_lost_when_it_is_killed(boxes, database, tmp_path):
    options = "--model", boxes.model, *(["--database", database] if database else [])
    seeds, photos, renamed = count(), {}, {}

    def work(url):
        with httpx.Client(base_url=url) as client, suppress(httpx.TransportError):
            for seed in seeds:
                photo = send(client, content := encoded(scene(seed, 0)[0])).json()
                photos[photo["id"]] = content
                for finding in photo["findings"]:
                    client.put(
                        f"/api/findings/{finding['id']}",
                        json={"status": "renamed", "label": f"no. {seed}"},
                    ).raise_for_status()
                    renamed[photo["id"]] = f"no. {seed}"

    for enough in (12, 30):
        with served(tmp_path, *options) as server:
            workers = [threading.Thread(target=work, args=[server.url]) for _ in range(4)]
            for worker in workers:
                worker.start()
            while len(photos) < enough and any(x.is_alive() for x in workers):
                time.sleep(0.003)
        for worker in workers:
            worker.join()
    assert len(photos) >= 30
    with served(tmp_path, *options) as server, httpx.Client(base_url=server.url) as client:
        listed = {x["id"]: x for x in client.get("/api/photos?limit=200").json()}
        assert all(
            label in [x["label"] for x in listed[number]["found"]]
            for number, label in renamed.items()
        )
        assert {*photos.values()} <= {path.read_bytes() for path in tmp_path.glob("photos/*/*")}
        season = client.get("/api/sites/1/season").json()
        assert sum(x["count"] for x in season["names"]) == sum(
            y["count"] for x in listed.values() for y in x["found"]
        )
        assert season["site"]["photos"] == len(listed)


def test_schemathesis_finds_no_fault(boxes, database, tmp_path):
    options = "--model", boxes.model, *(["--database", database] if database else [])
    with (
        served(tmp_path / "field", *options) as server,
        httpx.Client(base_url=server.url) as client,
    ):
        for seed in range(3):
            send(client, scene(seed, 0)[0], site="North")
        # A value can fit the schema and still be refused: an unknown crop, or bytes of no photo.
        settings = "--exclude-checks positive_data_acceptance --phases coverage,fuzzing"
        settings += " --max-examples 8 --seed 0"
        write(tmp_path / "schemathesis.toml", UPLOADS_ARE_TEXT)
        command = [
            Path(sys.executable).with_name("schemathesis"),
            "run",
            f"{server.url}/openapi.json",
            *settings.split(),
        ]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout[-6000:]
