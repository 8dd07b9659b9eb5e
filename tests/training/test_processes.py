import os
import socket
import subprocess
import sys

import psutil
import pytest
import torch
from drawings import write
from safetensors.torch import load_file

import lacewing
from lacewing.training.recipe import Recipe
from lacewing.training.spilling import spilled

SMALL = "size: 112\nviews_per_photo: 1\nsecond_look: false\nco_occurrence: false\n"


def train_on(count, *arguments):
    """With one thread each: the number of threads changes the rounding."""
    launcher = [
        "-m",
        "torch.distributed.run",
        f"--nproc-per-node={count}",
        "--master-addr=127.0.0.1",
    ]
    command = [sys.executable, *launcher, "--master-port", free_port(), "-m", "lacewing", "train"]
    done = subprocess.run(
        [*command, *map(str, arguments)],
        capture_output=True,
        text=True,
        env=os.environ | {"OMP_NUM_THREADS": "1"},
    )
    assert done.returncode == 0, done.stderr[-3000:]
    return done.stdout


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return str(listener.getsockname()[1])


def test_two_processes_train_what_one_does(boxes, tmp_path):
    recipe = write(tmp_path / "recipe.yaml", SMALL + "tune: 1\n")
    said = train_on(2, boxes.data, "--out", tmp_path / "two", "--recipe", recipe, "--steps", 12)
    assert said.count("The model is in") == 1
    followed = tmp_path / "two/recipe.yaml"
    assert Recipe.from_yaml(followed).plan.parts == 2
    train_on(1, boxes.data, "--out", tmp_path / "one", "--recipe", followed)
    one, two = (load_file(tmp_path / x / "heads.safetensors") for x in ("one", "two"))
    learned = [x for x in one if x.endswith("weight")]
    assert any(x.startswith("backbone") for x in learned)
    for name in learned:
        torch.testing.assert_close(two[name], one[name], atol=2e-5, rtol=1e-3, msg=name)


def test_two_processes_agree_on_a_plan_under_the_clock(names, tmp_path):
    train_on(2, names.data, "--out", tmp_path / "two", "--recipe", "quick", "--minutes", 5)
    assert lacewing.evaluate(names.data, tmp_path / "two", split="all").accuracy > 0.9
    assert [x.name for x in tmp_path.iterdir()] == ["two"]


@pytest.mark.skipif(sys.platform != "linux", reason="only it tells mapped files from other memory")
def test_spilled_rows_take_no_memory_of_the_process():
    def own():
        memory = psutil.Process().memory_info()
        return memory.rss - memory.shared

    before = own()
    rows = spilled(torch.full((100, 5000), float(n)) for n in range(200))
    assert rows[::100, -1].tolist() == list(range(200))
    assert own() - before < rows.nbytes / 4
    assert spilled([torch.zeros(0, 7)]).shape == (0, 7)
