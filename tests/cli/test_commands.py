import csv
import json
import subprocess
import sys

import pytest
from drawings import DISC, SQUARE, scene, write


@pytest.fixture
def photos(tmp_path):
    folder = tmp_path / "photos"
    write(folder / "a/IMG.png", scene(201, 1)[0])
    write(folder / "b/IMG.png", scene(202, 0)[0])
    write(folder / "a/empty.jpg")
    write(folder / "notes.txt", "north field")
    return folder


def test_json_has_a_line_for_each_photo_in_order_and_nothing_else(command, boxes, photos):
    result = command("scout", photos, photos / "gone.jpg", "--model", boxes.model, "--json")
    lines = [json.loads(line) for line in result.out.splitlines()]
    names = ["a/IMG.png", "a/empty.jpg", "b/IMG.png", "gone.jpg"]
    assert [line["photo"] for line in lines] == [str(photos / name) for name in names]
    assert [line["error"] is None for line in lines] == [True, False, True, False]
    assert result.status == 1
    assert "1 .txt" in result.err
    fixed = "photo width height taken_at location model error findings relations advice"
    assert all(set(fixed.split()) <= set(line) for line in lines)
    finding = lines[2]["findings"][0]
    assert {"label", "rank", "role", "confidence", "path", "box", "corners"} <= set(finding)
    assert finding["candidates"][0] == {"label": DISC, "probability": pytest.approx(1, abs=0.3)}


def test_the_table_shows_names_as_written_and_what_is_not_assessed(command, boxes, photos):
    result = command("scout", photos / "a/IMG.png", "--model", boxes.model)
    assert result.status == 0
    assert SQUARE in result.out
    assert "Not assessed" in result.out


def test_out_writes_pictures_a_table_and_a_page(command, boxes, photos):
    out = photos / "report"
    assert command("scout", photos, "--model", boxes.model, "--out", out).status == 1
    with (out / "findings.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["label"] for row in rows] == [f"'{SQUARE}", "", DISC]
    assert rows[1]["error"] == "the file is empty"
    assert sorted(out.glob("pictures/*")) == [out / rows[0]["picture"], out / rows[2]["picture"]]
    page = (out / "report.html").read_text(encoding="utf-8")
    assert page.count("src=") == page.count('src="data:image/jpeg') == 2
    assert "<i>" not in page
    assert "&lt;i&gt;square" in page
    again = command("scout", photos, "--model", boxes.model, "--out", out)
    assert (again.status, again.out) == (2, "")
    rerun = command("scout", photos, "--model", boxes.model, "--out", out, "--overwrite", "--json")
    assert len(rerun.out.splitlines()) == 3  # Its own annotated copies are not counted again.


def test_train_then_evaluate(command, names, tmp_path):
    out = tmp_path / "model"
    trained = command("train", names.data, "--out", out, "--recipe", "quick", "--steps", 40)
    assert trained.status == 0
    assert "Training loss: namer" in (out / "report.html").read_text(encoding="utf-8")
    for path in out.iterdir():
        assert b"site-packages" not in path.read_bytes()
        assert bytes(names.data) not in path.read_bytes()
    scores = json.loads(command("evaluate", names.data, "--model", out, "--json").out)
    assert (scores["accuracy"], scores["macro_f1"]) == (1, 1)
    assert 0 < scores["ece"] < 0.4
    assert DISC in command("evaluate", names.data, "--model", out).out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("scout missing", "does not exist"),
        ("scout {empty} --model {model}", "no photos"),
        ("scout {data} --model {empty}", "not a model folder"),
        ("evaluate {empty}", "no labelled photos"),
        ("evaluate {data} --split test", "no test split"),
        ("train {data} --out {empty} --minutes 1 --steps 1", "not both"),
        ("train {data} --out {empty} --minutes 0", "above zero"),
        ("train {data} --out {empty} --recipe best", "default, quick"),
    ],
)
def test_a_bad_call_gets_one_message_and_status_2(command, names, tmp_path, arguments, message):
    places = {"empty": tmp_path, "model": names.model, "data": names.data}
    result = command(*(word.format(**places) for word in arguments.split()))
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def run_without(modules, *arguments):
    program = (
        f"import sys; sys.modules.update(dict.fromkeys({modules.split()})); "
        "from lacewing.cli.app import main; main()"
    )
    return subprocess.run(
        [sys.executable, "-c", program, *arguments], capture_output=True, text=True
    )


def test_help_loads_nothing_heavy():
    assert "scout" in run_without("numpy onnxruntime PIL pydantic torch rich", "--help").stdout


def test_scouting_needs_no_pytorch_and_after_first_use_no_network_client(boxes, photos):
    absent = "torch torchvision transformers matplotlib huggingface_hub onnx"
    assert run_without(absent, "scout", photos / "b", "--model", boxes.model).returncode == 0
    refused = run_without(absent, "train", boxes.data, "--out", photos / "model")
    assert (refused.returncode, "[train]" in refused.stderr) == (2, True)
