"""Real servers for the tests: PostgreSQL, and the app as a process of its own."""

import getpass
import io
import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest


def program(name, *places):
    """A program that the tests need. Without it they fail in CI, and are skipped elsewhere."""
    folders = [
        os.environ["PATH"],
        *(str(x) for place in places for x in sorted(Path("/").glob(place))),
    ]
    if not (found := shutil.which(name, path=os.pathsep.join(folders))):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return found


@contextmanager
def postgresql():
    """The folder of a new server's socket."""
    tools = Path(program("initdb", "usr/lib/postgresql/*/bin")).resolve().parent
    user = "nobody" if getpass.getuser() == "root" else None  # It refuses to run as root.
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        if user:
            shutil.chown(folder, user)

        def run(tool, *arguments):
            subprocess.run(
                [tools / tool, "-D", f"{folder}/data", *arguments],
                user=user,
                cwd=folder,
                check=True,
                stdout=subprocess.DEVNULL,
            )

        run(
            "initdb",
            "--username=lacewing",
            "--auth=trust",
            "--encoding=UTF8",
            "--locale=C",
            "--no-sync",
        )
        run("pg_ctl", "start", "-l", f"{folder}/log", "-o", f"-k {folder} -c listen_addresses=''")
        try:
            yield folder
        finally:
            run("pg_ctl", "stop", "-m", "immediate")


@contextmanager
def served(data, *options, **settings):
    """``lacewing serve`` on a free port of loopback."""
    command = [sys.executable, "-m", "lacewing", "serve", "--port", "0", "--data", data, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **settings) as process:
        try:
            said = ""
            while not (found := re.search(r"is at (http://\S+?)/(?:#token=(\S+))? ", said)):
                line = process.stdout.readline()
                assert line, said
                said += line
            yield SimpleNamespace(url=found[1], token=found[2], said=said, process=process)
        finally:
            process.kill()


def encoded(image, kind="PNG", **options):
    saved = io.BytesIO()
    image.save(saved, kind, **options)
    return saved.getvalue()


def send(client, image, name="a.png", **fields):
    content = image if isinstance(image, bytes) else encoded(image)
    return client.post("/api/photos", files={"photo": (name, content)}, data=fields)
