import os
import sys
from itertools import count
from types import SimpleNamespace

import psycopg
import pytest
import timm
import torch
from drawings import write_class_folders, write_yolo
from fastapi.testclient import TestClient
from hypothesis import settings
from servers import postgresql

import lacewing
from lacewing.cli.app import main
from lacewing.store.store import Store
from lacewing.web.app import create_app

settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")
os.environ["ORT_DISABLE_TELEMETRY"] = "1"


@pytest.fixture(scope="session", autouse=True)
def cache(tmp_path_factory):
    """An empty cache, so that every run of the tests is a first use."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LACEWING_CACHE", str(folder := tmp_path_factory.mktemp("cache")))
        patch.setenv("LACEWING_KNOWLEDGE", str(tmp_path_factory.mktemp("no-additions")))
        patch.setenv("LACEWING_DATA", str(tmp_path_factory.mktemp("no-store")))
        patch.delenv("LACEWING_DATABASE", raising=False)
        patch.delenv("LACEWING_LLM", raising=False)
        yield folder


@pytest.fixture
def additions(tmp_path, monkeypatch):
    """An empty folder of the user's own knowledge, for a test that adds to it."""
    monkeypatch.setenv("LACEWING_KNOWLEDGE", str(folder := tmp_path / "additions"))
    return folder


@pytest.fixture(scope="session")
def graph(cache):
    """The built-in knowledge alone."""
    return lacewing.Graph(cache / "no-additions")


@pytest.fixture(scope="session")
def boxes(tmp_path_factory):
    """YOLO data, and a model that locates its shapes."""
    root = tmp_path_factory.mktemp("boxes")
    splits = {"train": range(60), "valid": range(100, 130), "test": range(200, 216)}
    data = write_yolo(root / "data", splits)
    lacewing.train(data, root / "model", recipe="quick", steps=120)
    return SimpleNamespace(data=data, model=root / "model")


@pytest.fixture(scope="session")
def names(tmp_path_factory):
    """Class folders without splits, and a model that names their photos."""
    root = tmp_path_factory.mktemp("names")
    data = write_class_folders(root / "data", range(30))
    lacewing.train(data, root / "model", recipe="quick", steps=80)
    return SimpleNamespace(data=data, model=root / "model")


@pytest.fixture(scope="session")
def tiny_swin(tmp_path_factory):
    """A folder with a Swin of random weights, small enough to train here."""
    sizes = {"embed_dim": 16, "depths": (1, 1, 1, 1), "num_heads": (1, 1, 2, 2), "img_size": 64}
    torch.manual_seed(0)
    model = timm.create_model("swin_tiny_patch4_window7_224", **sizes, window_size=4)
    model.pretrained_cfg["input_size"] = (3, 64, 64)
    folder = tmp_path_factory.mktemp("swin")
    timm.models.save_for_hf(
        model, folder, model_args=sizes | {"window_size": 4}, safe_serialization=True
    )
    return str(folder)


@pytest.fixture
def command(monkeypatch, capsys):
    """Run the command line in this process."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["lacewing", *map(str, arguments)])
        capsys.readouterr()
        with pytest.raises(SystemExit) as stopped:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=stopped.value.code, out=out, err=err)

    return run


@pytest.fixture(scope="session")
def new_database():
    """Makes an empty database on a real PostgreSQL server, and gives its URL."""
    numbers = count()
    with (
        postgresql() as folder,
        psycopg.connect(
            host=folder, user="lacewing", dbname="postgres", autocommit=True
        ) as connection,
    ):

        def make():
            connection.execute(f"CREATE DATABASE {(name := f'test{next(numbers)}')}")
            return f"postgresql://lacewing@/{name}?host={folder}"

        yield make


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """The URL of an empty database of each kind. SQLite needs none."""
    return request.getfixturevalue("new_database")() if request.param == "postgresql" else None


@pytest.fixture
def store(database, boxes, tmp_path):
    """An empty store whose model finds discs and squares."""
    with Store(tmp_path / "field", database) as opened:
        opened.models.use(opened.models.add(boxes.model))
        yield opened


@pytest.fixture
def client(store):
    with TestClient(create_app(store), "http://localhost") as opened:
        yield opened
