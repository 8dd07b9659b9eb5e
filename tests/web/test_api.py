import csv
import io
import json
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import numpy as np
import pytest
from drawings import DISC, SQUARE, ground, scene, write
from dwca.read import DwCAReader
from PIL import Image, ImageDraw
from pycocotools.coco import COCO
from servers import encoded, send

from lacewing.store import files


def discs(seed, count):
    image = ground(np.random.default_rng(seed))
    for x, y in [(8, 8), (125, 88), (125, 5)][:count]:
        ImageDraw.Draw(image).ellipse((x, y, x + 64, y + 64), "#d02020")
    return image


def correct(client, photo, **correction):
    return client.put(f"/api/findings/{photo['findings'][0]['id']}", json=correction).json()


def counted(client, site=1, label=DISC, **filters):
    visits = client.get(f"/api/sites/{site}/season", params=filters).json()["visits"]
    return [(x["count"], x["rate"]) if (x := y["counts"].get(label)) else None for y in visits]


def test_the_same_photo_counts_once_even_when_sent_at_once(client):
    with ThreadPoolExecutor(4) as pool:
        sent = list(
            pool.map(lambda _: send(client, scene(0, 0)[0], site="North", plants=4), range(6))
        )
    assert sorted(x.status_code for x in sent) == [200] * 5 + [201]
    assert {x.json()["id"] for x in sent} == {1}
    (finding,) = sent[0].json()["findings"]
    assert (finding["label"], finding["model"]) == (DISC, "model (no. 2)")
    assert counted(client) == [(1, 0.25)]
    for address in ("/api/photos/1/picture?size=small", f"/api/findings/{finding['id']}/heat"):
        assert Image.open(io.BytesIO(client.get(address).content)).size == (200, 160)


def test_corrections_change_the_counts_and_keep_the_models_answer(client):
    photo = send(client, scene(0, 0)[0]).json()
    (renamed,) = (changed := correct(client, photo, status="renamed", label="Myzus persicae"))[
        "findings"
    ]
    assert (renamed["role"], renamed["answer"]["label"]) == ("pest", DISC)
    assert {x["about"] for x in changed["advice"]} == {"Myzus persicae"}
    assert (counted(client), counted(client, label="Myzus persicae")) == ([None], [(1, None)])
    assert correct(client, photo, status="deleted")["found"] == []
    assert (
        correct(client, photo, status="renamed", label=DISC.upper())["findings"][0]["status"]
        == "confirmed"
    )
    drawn = client.post(
        "/api/photos/1/findings", json={"label": DISC, "box": [-5, 0, 30, 900]}
    ).json()
    assert drawn["findings"][1]["box"] == [0, 0, 30, 160]
    assert [x["status"] for x in drawn["findings"][0]["corrections"]] == [
        "renamed",
        "deleted",
        "confirmed",
    ]
    again = client.put("/api/photos/1/notes", json={"crop": "tomato", "notes": "red"}).json()
    assert [x["status"] for x in again["findings"]] == ["confirmed", "drawn"]
    assert (again["diagnosis"]["crop"], counted(client)) == ("tomato", [(2, None)])
    assert (
        client.post("/api/photos/1/findings", json={"label": "x", "box": [9, 9, 1, 1]}).status_code
        == 422
    )


def test_a_reopened_finding_keeps_its_history_and_unknown_has_one_spelling(client):
    photo = send(client, scene(0, 0)[0]).json()
    correct(client, photo, status="renamed", label="Unknown")
    (finding,) = correct(client, photo, status="open")["findings"]
    assert [x["label"] for x in finding["corrections"]] == ["unknown", DISC]


def test_review_starts_with_the_least_certain(client):
    photos = [send(client, scene(seed, seed % 2)[0]).json() for seed in range(6)]
    client.post("/api/photos/1/confirmation")
    waiting = [x["finding"]["confidence"] for x in client.get("/api/findings").json()]
    assert waiting == sorted(x["confidence"] for photo in photos[1:] for x in photo["findings"])


def test_a_card_photographed_again_adds_only_its_new_insects(client):
    visits = [
        ("01", 1, 4),
        ("01", 1, None),
        ("03", 3, None),
        ("05", 2, 8),
        ("07", 3, None),
        ("10", 2, 2),
        ("11", 0, 0),
        ("15", 1, 4),
    ]
    for seed, (day, count, days) in enumerate(visits):
        effort = {} if days is None else {"card_days": days}
        send(client, discs(seed, count), site="T1", day=f"2026-06-{day}", **effort)
    expected = [(1, 0.25), (2, 1), (0, 0), (0, 0), (2, 1), (0, None), (1, 0.25)]
    assert counted(client) == expected
    assert counted(client, since="2026-06-05", until="2026-06-10") == expected[2:5]


def test_card_changes_slips_and_new_names_keep_a_traps_counts_right(client):
    def visit(day, days, name, count):
        effort = {} if days is None else {"card_days": days}
        photo = send(
            client, discs(int(day) + 9 * (days or 0), 0), site="T", day=f"2026-06-{day}", **effort
        ).json()
        for _ in range(count):
            client.post(
                f"/api/photos/{photo['id']}/findings", json={"label": name, "box": [0, 0, 9, 9]}
            )

    visit("08", 7, "Tephritidae", 5)
    visit("08", 0, "Tephritidae", 0)  # The new card.
    visit("15", None, "Tephritidae", 4)
    visit("22", None, "Bactrocera oleae", 6)
    visit("29", None, "Bactrocera oleae", 1)
    client.post(
        "/api/thresholds", json={"name": "fruit flies", "value": 2, "unit": "per 7 trap-days"}
    )
    visits = client.get("/api/sites/1/season").json()["visits"]
    assert [sum(y["count"] for y in x["counts"].values()) for x in visits] == [5, 4, 2, 0]
    assert [(x["sampled"], x["card_in_doubt"]) for x in visits[::3]] == [(7, False), (7, True)]
    assert [x["checks"][0]["status"] for x in visits[2:]] == ["reached", "unclear"]
    client.put(f"/api/visits/{visits[0]['id']}", json={"plants": None})
    client.put("/api/photos/5/origin", json={"day": "2026-06-30", "card_days": 9})
    assert counted(client, label="Bactrocera oleae")[-1] == (1, 0.1111)
    refused = {"name": "aphids", "value": 1, "unit": "per week"}
    assert client.post("/api/thresholds", json=refused).status_code == 422
    assert client.put("/api/photos/5/origin", json={"day": "2190-01-01"}).status_code == 422
    assert client.put("/api/sites/1", json={"name": "T2"}).json()["kind"] == "trap"


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"site": "North", "card_days": 7}, "card_days: North is a field"),
        ({"site": "T1", "plants": 7}, "plants: T1 is a trap"),
        ({"kind": "trap", "card_days": 7}, "card_days: Unsorted is a field"),
        ({"day": "2190-01-01"}, "day: 2190-01-01 is in the future"),
        ({"crop": "zzz"}, "crop: No crop called"),
    ],
)
def test_a_detail_that_cannot_be_used_is_left_out_and_the_photo_kept(client, fields, why):
    for name, kind in (("North", "field"), ("T1", "trap")):
        client.post("/api/sites", json={"name": name, "kind": kind})
    sent = send(client, scene(0, 0)[0], **fields)
    (left_out,) = (photo := sent.json())["left_out"]
    assert (sent.status_code, photo["crop"]) == (201, None)
    assert left_out.startswith(why)
    (visit,) = client.get(f"/api/sites/{photo['site_id']}/season").json()["visits"]
    assert (visit["day"], visit["plants"], visit["card_days"]) == (str(date.today()), None, None)


def test_a_field_takes_no_trap_days_from_a_change_or_a_move(client):
    send(client, scene(0, 0)[0], site="North")
    send(client, scene(1, 0)[0], site="T1", card_days=7)
    for address in ("/api/visits/1", "/api/photos/1/origin"):
        assert "North is a field" in client.put(address, json={"card_days": 7}).json()["detail"]
    client.put("/api/photos/2/origin", json={"site": "North"})
    (visit,) = client.get("/api/sites/1/season").json()["visits"]
    assert (visit["photos"], visit["card_days"]) == (2, None)


def test_thresholds_alert_on_the_latest_visit_in_the_sites_own_unit(client):
    for unit in ("per plant", "per trap-day"):
        assert (
            client.post(
                "/api/thresholds", json={"name": DISC, "value": 0.5, "unit": unit}
            ).status_code
            == 201
        )
    assert (
        client.post(
            "/api/thresholds", json={"name": "zzz", "value": 1, "unit": "per plant"}
        ).status_code
        == 422
    )
    send(client, discs(0, 2), site="North", day="2026-06-01")
    (visit,) = client.get("/api/sites/1/season").json()["visits"]
    assert ([x["status"] for x in visit["checks"]], client.get("/api/alerts").json()) == (
        ["not assessed"],
        [],
    )
    client.put(f"/api/visits/{visit['id']}", json={"plants": 4})
    assert "0.5 per plant found" in client.get("/api/alerts").json()[0]["text"]
    send(client, discs(1, 1), site="north ", day="2026-06-08", plants=4)
    assert client.get("/api/alerts").json() == []


def test_history_is_searched_paged_moved_and_deleted(client, store):
    for seed in range(5):
        fields = {
            "site": "AB"[seed % 2],
            "day": f"2026-06-0{5 - seed}",
            "notes": ["Ärg 100%", "plain"][seed > 0],
        }
        send(client, scene(seed, seed == 4)[0], f"C:\\DCIM\\IMG_{seed}.png", **fields)

    def found(**search):
        return [x["id"] for x in client.get("/api/photos", params=search).json()]

    assert (found(limit=2), found(after=2)) == ([1, 2], [3, 4, 5])
    assert [found(q=x) for x in ("ärg", "%", "img_3", "SQUARE plain", "'; --")] == [
        [1],
        [1],
        [4],
        [5],
        [],
    ]
    assert (found(label=SQUARE), found(site_id=2, until="2026-06-03")) == ([5], [4])
    client.put("/api/photos/1/origin", json={"site": "B", "day": "2026-06-04"})
    assert counted(client, 2) == [(1, None), (2, None)]
    kept = store.files.photo(*store.file_of(2))
    assert client.delete("/api/photos/2").status_code == 204
    assert (counted(client, 2), kept.exists()) == ([(1, None), (1, None)], False)
    assert client.get("/api/photos/2").status_code == 404
    assert client.get("/api/photos?after=2").status_code == 404


def test_exports_open_in_real_readers_and_text_stays_text(client, tmp_path):
    photo = send(client, scene(0, 0)[0], site="=HYPERLINK(1)", notes='two "lines"\nhere').json()
    correct(client, photo, status="renamed", label="green peach aphid")
    correct(client, send(client, scene(1, 0)[0]).json(), status="deleted")
    send(client, scene(2, 1)[0])
    rows = list(
        csv.DictReader(io.StringIO(client.get("/api/exports/csv").content.decode("utf-8-sig")))
    )
    assert [(x["label"], x["model_label"], x["status"]) for x in rows] == [
        ("green peach aphid", DISC, "renamed"),
        (DISC, DISC, "deleted"),
        (f"'{SQUARE}", f"'{SQUARE}", "open"),
    ]
    assert rows[0]["site"] == "'=HYPERLINK(1)"
    assert len(client.get("/api/exports/csv?site_id=1&unreviewed=true").text.splitlines()) == 1
    zipfile.ZipFile(io.BytesIO(client.get("/api/exports/coco").content)).extractall(
        tmp_path / "coco"
    )
    coco = COCO(tmp_path / "coco/annotations/instances_default.json")
    assert [coco.cats[x["category_id"]]["name"] for x in coco.anns.values()] == [
        "green peach aphid",
        SQUARE,
    ]
    assert all(
        (tmp_path / "coco/images/default" / x["file_name"]).exists() for x in coco.imgs.values()
    )
    with DwCAReader(
        str(write(tmp_path / "a.zip", client.get("/api/exports/dwca").content))
    ) as archive:
        (row,) = [{x.rpartition("/")[2]: y for x, y in one.data.items()} for one in archive]
        assert archive.metadata.find("dataset/title") is not None
    assert (row["scientificName"], row["family"], row["individualCount"]) == (
        "Myzus persicae",
        "Aphididae",
        "1",
    )


def test_it_learns_from_confirmed_findings_and_rolls_back(client, store, boxes):
    def learn():
        assert client.post("/api/models/learning").status_code == 202
        while (found := client.get("/api/models").json())["learning"]["state"] == "running":
            time.sleep(0.05)
        return found

    def yellow(seed):
        red, green, blue = scene(seed, 0)[0].split()
        return Image.merge("RGB", (red, Image.fromarray(np.maximum(red, green)), blue))

    photos = [send(client, yellow(seed)).json() for seed in range(8)]
    assert learn()["learning"]["state"] == "failed"
    for seed, photo in enumerate(photos):
        client.post(
            f"/api/photos/{photo['id']}/findings", json={"label": "lemon", "box": scene(seed, 0)[1]}
        )
    found = learn()
    assert (found["learning"]["state"], found["models"][0]["trial"]["taught"]) == (
        "took over",
        ["lemon"],
    )
    finding = send(client, yellow(50)).json()["findings"][0]
    assert (finding["answer"]["candidates"][0]["label"], finding["model"]) == (
        "lemon",
        "learned (no. 3)",
    )
    store.models.prefer(boxes.model)
    assert store.models.current().id == 3
    for number in (1, 3, 4, 5, 7, 8):  # All but the held-out lemons are taken back.
        drawn = client.get(f"/api/photos/{number}").json()["findings"][-1]
        client.put(f"/api/findings/{drawn['id']}", json={"status": "deleted"})
    for seed in (60, 61):
        correct(client, send(client, scene(seed, 1)[0]).json(), status="confirmed")
    found = learn()
    assert (found["learning"]["state"], found["models"][1]["in_use"]) == ("kept back", True)
    assert [x["in_use"] for x in client.post("/api/models/rollback").json()["models"]] == [
        False,
        False,
        True,
        False,
    ]
    assert send(client, yellow(51)).json()["model"] == "model (no. 2)"


def test_questions_and_the_food_web(client):
    correct(client, send(client, scene(0, 0)[0]).json(), status="renamed", label="Myzus persicae")
    answer = client.post(
        "/api/questions", json={"question": "What eats this?", "photo_id": 1}
    ).json()
    assert "Coccinell" in answer["answer"]
    web = client.get("/api/food-web", params={"name": "green peach aphid"}).json()
    assert (web["centre"]["name"], bool(web["attackers"] and web["targets"])) == (
        "Myzus persicae",
        True,
    )
    assert client.get("/api/food-web", params={"name": "blight"}).json()["choices"]


@pytest.mark.parametrize("database", [None])
def test_bad_uploads_are_refused_and_leave_nothing(client, store, monkeypatch):
    bomb = encoded(Image.new("1", (9000, 9000)))
    for content, why in (
        (b"", "empty"),
        (b"<html>", "not a JPEG"),
        (bomb, "megapixels"),
        (encoded(scene(0, 0)[0])[:900], "damaged"),
    ):
        refused = send(client, content)
        assert (refused.status_code, why in refused.json()["detail"]) == (422, True)
    for field in (
        {"plants": 0},
        {"card_days": "x"},
        {"day": 5},
        {"kind": "x"},
        {"crop": "x" * 201},
    ):
        assert send(client, scene(0, 0)[0], **field).status_code == 422
    assert client.post("/api/photos", data={"photo": "/etc/hostname"}).status_code == 422
    assert send(client, bytes(40_000_001)).status_code == 413
    chunks = (b" " * 60_000 for _ in range(3))
    assert (
        client.post(
            "/api/sites", content=chunks, headers={"Content-Type": "application/json"}
        ).status_code
        == 413
    )
    assert client.get("/api/photos").json() == []
    assert not any((store.files.folder / "incoming").iterdir())
    photo = send(client, scene(0, 0)[0], "../../up.png").json()
    assert photo["filename"] == "up.png"
    monkeypatch.setattr(files, "_SPARE_BYTES", 2**62)
    assert send(client, scene(1, 0)[0]).status_code == 507
    assert correct(client, photo, status="confirmed")["unreviewed"] == 0


@pytest.mark.parametrize("database", [None])
def test_a_full_database_refuses_the_photo_and_keeps_the_rest(client, store):
    stored = [send(client, scene(0, 0)[0]).json()["id"]]
    store.database.close()
    with store.database.reading() as connection:  # The pool has only this connection.
        connection.exec_driver_sql("PRAGMA max_page_count = 1")
    for seed in range(1, 30):
        if (sent := send(client, scene(seed, 0)[0], notes="x" * 2000)).status_code != 201:
            break
        stored.append(sent.json()["id"])
    assert sent.status_code == 507
    assert sorted(x["id"] for x in client.get("/api/photos").json()) == stored
    assert json.loads(client.get("/api/sites").text)[0]["photos"] == len(stored)
