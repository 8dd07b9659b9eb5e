"""``serve``: the app on a port."""

import ipaddress
import secrets
import shutil
import socket
import time
from contextlib import suppress
from pathlib import Path

import ifaddr
import segno
import uvicorn

from lacewing.errors import LacewingError
from lacewing.paths import PathName
from lacewing.store.store import Store
from lacewing.web.app import create_app

_LEFT_OVER = 24 * 3600  # Seconds after which an unfinished upload is of no running process.


def serve(
    data: PathName | None = None,
    *,
    host: str = "127.0.0.1",
    port: int = 8000,
    database: str | None = None,
    model: PathName | None = None,
    token: bool = False,
    weights: PathName | None = None,
) -> None:
    """Run the field app until it is interrupted. Port 0 is any free one.

    Any ``host`` but loopback needs a token, which is made and shown. ``token`` asks for one even
    there, as behind a proxy. ``model`` takes over, unless one learned from it is in use.
    """
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server((str(address[0]), port), family=family, backlog=512)
    except OSError as error:
        raise LacewingError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Try another --port."
        ) from error
    # asyncio leaves this to us on such a socket. Without it each answer waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    with listener, Store(data, database, weights=weights) as store:
        if model:
            store.models.prefer(Path(model))
        store.models.current()  # Loaded now, so that the first upload does not wait for it.
        _tidy(store.files.folder / "incoming")
        bound, port = listener.getsockname()[:2]
        guarded = token or not ipaddress.ip_address(bound).is_loopback
        secret = _token(store.files.folder) if guarded else None
        _announce(store, bound, port, secret)
        settings = uvicorn.Config(
            create_app(store, secret, bound), log_level="warning", timeout_graceful_shutdown=10
        )
        with suppress(KeyboardInterrupt):
            uvicorn.Server(settings).run([listener])


def _token(folder: Path) -> str:
    """It is kept, so that phones and traps still get in after a restart."""
    path = folder / "token"
    if not (path.exists() and path.read_text(encoding="utf-8").strip()):
        path.touch(0o600)
        path.write_text(secrets.token_urlsafe(24), encoding="utf-8")
    return path.read_text(encoding="utf-8").strip()


def _tidy(incoming: Path) -> None:
    for path in incoming.iterdir():
        if path.stat().st_mtime > time.time() - _LEFT_OVER:
            continue
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()


def _announce(store: Store, bound: str, port: int, secret: str | None) -> None:
    name = _own_address() if ipaddress.ip_address(bound).is_unspecified else bound
    url = f"http://{f'[{name}]' if ':' in name else name}:{port}/"
    in_use = store.models.name(store.models.current().id)
    print(f"Your photos are kept in {store.files.folder}, and scouted by {in_use}.")
    if secret:
        url += f"#token={secret}"  # A browser sends no fragment, so it gets into no log.
        segno.make(url).terminal(compact=True)
        print("Scan this with the phone. Whoever has this address can read and change everything.")
    else:
        print("To use it from a phone, start it with --host 0.0.0.0.")
    print(f"Lacewing is at {url} until you press Ctrl-C.", flush=True)


def _own_address() -> str:
    """The address by which a phone on the same network most likely reaches this machine."""
    found = (
        x.ip for adapter in ifaddr.get_adapters() for x in adapter.ips if isinstance(x.ip, str)
    )
    usable = [x for x in map(ipaddress.ip_address, found) if not (x.is_loopback or x.is_link_local)]
    # Containers and virtual machines tend to have their networks in 172.16.0.0/12.
    ranked = sorted(
        map(str, usable), key=lambda x: (not x.startswith("192.168."), x.startswith("172."))
    )
    return next(iter(ranked), "localhost")
