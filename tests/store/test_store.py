import io
import zipfile

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from drawings import DISC, scene, write
from fastapi.testclient import TestClient
from servers import encoded, send

import lacewing
from lacewing.errors import OutputError, StoreError
from lacewing.runtime.model import STARTER
from lacewing.store.schema import metadata
from lacewing.store.shapes import Origin, Told
from lacewing.store.store import Store
from lacewing.web.app import create_app


def test_the_migrations_give_the_schema_and_a_later_one_is_refused(store, database):
    with store.database.writing() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(StoreError, match="later Lacewing"):
        Store(store.files.folder, database)


def test_a_backup_restores_whole_into_the_other_kind_of_database(
    client, store, database, new_database, tmp_path
):
    for seed in range(3):
        photo = send(client, scene(seed, 0)[0], site="Åker", plants=3, crop="tomato").json()
    client.put(
        f"/api/findings/{photo['findings'][0]['id']}", json={"status": "renamed", "label": "x"}
    )
    client.post("/api/photos/1/findings", json={"label": "y"})
    client.post("/api/thresholds", json={"name": DISC, "value": 0.1, "unit": "per plant"})
    saved = tmp_path / "b.zip"
    assert lacewing.backup(saved, store.files.folder, database) == 3
    assert saved.stat().st_mode & 0o077 == 0
    with pytest.raises(OutputError):
        lacewing.restore(saved, store.files.folder, database)
    with zipfile.ZipFile(saved, "a") as archive:
        archive.writestr("photos/../../outside.txt", "no")
    other = None if database else new_database()
    with pytest.raises(StoreError, match="no whole backup"):
        lacewing.restore(
            write(tmp_path / "cut.zip", saved.read_bytes()[:-999]), tmp_path / "new", other
        )
    assert lacewing.restore(saved, tmp_path / "new", other) == 3
    assert not (tmp_path / "outside.txt").exists()
    with (
        Store(tmp_path / "new", other) as restored,
        TestClient(create_app(restored), "http://localhost") as twin,
    ):
        for path in (
            "photos/1",
            "photos/3",
            "photos/2/picture",
            "sites/1/season",
            "alerts",
            "models",
            "exports/csv",
        ):
            assert twin.get(f"/api/{path}").content == client.get(f"/api/{path}").content
        assert restored.add(io.BytesIO(encoded(scene(9, 0)[0])), "n", Origin(), Told()).id == 4


def test_scout_records_into_the_same_store(client, store, database, boxes, tmp_path, command):
    photos = [write(tmp_path / "in" / f"{seed}.png", scene(seed, 0)[0]) for seed in range(3)]
    send(client, photos[0].read_bytes(), site="North")
    options = "--record", store.files.folder, *(["--database", database] if database else [])
    done = command(
        "scout",
        tmp_path / "in",
        "--model",
        boxes.model,
        "--site",
        "North",
        "--effort",
        "6 plants",
        "--json",
        *options,
    )
    assert (done.status, len(done.out.splitlines()), "Recorded 2 photos" in done.err) == (
        0,
        3,
        True,
    )
    as_trap = "--site", "north", "--effort", "7 trap-days"
    refused = command("scout", photos[0], "--model", boxes.model, *as_trap, *options)
    assert refused.status
    assert "North is a field" in refused.err
    (visit,) = client.get("/api/sites/1/season").json()["visits"]
    assert visit["counts"] == {DISC: {"count": 3, "rate": 0.5}}
    assert client.get("/api/photos/3").json()["model"] == "model (no. 2)"


def test_a_model_that_is_asked_for_takes_over_also_if_it_was_used_before(store, boxes):
    store.models.prefer(STARTER)
    assert store.models.current().id == 1
    store.models.prefer(boxes.model)
    assert store.models.current().id == 2


def test_a_backup_of_nothing_and_a_foreign_database_are_refused(tmp_path, command):
    assert "holds no store" in command("backup", tmp_path / "b.zip", "--data", tmp_path).err
    refused = command(
        "serve", "--port", 0, "--data", tmp_path, "--database", "mysql://me:secret@localhost/x"
    )
    assert (refused.status, "secret" in refused.err) == (2, False)
