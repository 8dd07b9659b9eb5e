import json
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import numpy as np
import psutil
import pytest
from drawings import scene, write
from moto.server import ThreadedMotoServer
from PIL import Image
from pyarrow import fs, parquet

import lacewing
from lacewing.cluster.connecting import without_dashboard
from lacewing.cluster.results import Results
from lacewing.cluster.storage import place_of
from lacewing.errors import LacewingError, OutputError


@pytest.fixture(scope="module")
def cluster(cache):
    """A head with no cores, and two nodes that work."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        patch.setenv("AWS_EC2_METADATA_DISABLED", "true")
        patch.setenv("RAY_AUTH_TOKEN", os.urandom(16).hex())
        import ray
        from ray.cluster_utils import Cluster

        small = {"object_store_memory": 10**8}
        with without_dashboard():
            head = {"num_cpus": 0, "include_dashboard": False, **small}
            nodes = Cluster(initialize_head=True, head_node_args=head)
        try:
            for _ in range(2):
                nodes.add_node(num_cpus=1, **small)
            ray.init(nodes.address, log_to_driver=False)
            yield nodes
        finally:
            ray.shutdown()
            nodes.shutdown()


def photos(folder, numbers):
    for number in numbers:
        write(folder / f"row {number % 3}" / f"{number}.png", scene(number, number % 2)[0])
    return folder


def rows(out, **options):
    return sorted(parquet.read_table(out, **options).to_pylist(), key=lambda row: row["photo"])


def alone(folder, model, **how):
    reports = (x.to_dict() for x in lacewing.Scout(model).run(folder, **how))
    return sorted(reports, key=lambda row: row["photo"])


def wait_for(found):
    for _ in range(3000):
        if result := found():
            return result
        time.sleep(0.05)
    raise TimeoutError


def workers():
    every = psutil.Process().children(recursive=True)
    named = [(x, x.as_dict(["cmdline"])["cmdline"] or [""]) for x in every if x.is_running()]
    return [x for x, words in named if "MapWorker" in words[0]]


def test_killing_workers_and_a_node_loses_and_doubles_nothing(cluster, boxes, tmp_path):
    folder, out = photos(tmp_path / "in", range(280)), tmp_path / "out"
    write(folder / "broken.jpg", "junk")
    with ThreadPoolExecutor(1) as pool:
        job = pool.submit(lacewing.scout_to_parquet, folder, out, model=boxes.model)
        wait_for(lambda: job.done() or any(out.glob("*.parquet")))
        for worker in (killed := workers()):
            worker.kill()
        assert killed
        assert len(rows(out)) < 281
        cluster.remove_node(next(iter(cluster.worker_nodes)), allow_graceful=False)
        done = job.result()
    cluster.add_node(num_cpus=1, object_store_memory=10**8)
    assert (done.photos, done.new, done.unreadable) == (281, 281, 1)
    assert rows(out) == alone(folder, boxes.model)

    lost = next(out.glob("*.parquet"))
    count, kept = len(rows(lost)), {x: x.stat().st_mtime_ns for x in out.iterdir() if x != lost}
    lost.rename(out / ".left-by-a-crash.partial")
    photos(folder, range(300, 303))
    again = lacewing.scout_to_parquet([folder, folder / "row 1"], out, model=boxes.model)
    assert (again.photos, again.new) == (284, count + 3)
    assert rows(out) == alone(folder, boxes.model)
    assert kept == {x: x.stat().st_mtime_ns for x in kept}
    with pytest.raises(OutputError, match="other settings"):
        lacewing.scout_to_parquet(folder, out, model=boxes.model, min_presence=0.9)


def test_object_storage_gives_what_a_disk_does(cluster, boxes, tmp_path):
    folder = photos(tmp_path / "in", range(5))
    size = Image.open(folder / "row 0/0.png").size
    write(folder / "row 0/0.depth.png", Image.fromarray(np.full(size[::-1], 1500, np.uint16)))
    write(folder / "notes.txt", "no photo")
    shutil.copytree(folder / "row 1", folder / ".hidden")
    (server := ThreadedMotoServer("127.0.0.1", 0, verbose=False)).start()
    port = server.get_host_and_port()[1]
    options = f"endpoint_override=127.0.0.1:{port}&scheme=http&region=us-east-1"
    source, out = (f"s3://key:s3cret@traps/{x}?{options}" for x in ("in", "out"))
    try:
        system = place_of(source + "&allow_bucket_creation=true").system
        system.create_dir("traps")
        fs.copy_files(str(folder), "traps/in", destination_filesystem=system)
        assert lacewing.scout_to_parquet(source, out, model=boxes.model).new == 5
        assert lacewing.scout_to_parquet(source, out, model=boxes.model).new == 0
        found = rows("traps/out", filesystem=system)
    finally:
        server.stop()
    wanted = alone(folder, boxes.model)
    assert wanted[0]["findings"][0]["distance"] == 1.5
    assert found == [
        x | {"photo": x["photo"].replace(str(folder), "s3://traps/in")} for x in wanted
    ]


def test_what_a_worker_refuses_ends_the_job(cluster, boxes, tmp_path):
    folder = photos(tmp_path / "in", range(2))
    with pytest.raises(LacewingError, match="device is auto, cpu"):
        lacewing.scout_to_parquet(folder, tmp_path / "out", model=boxes.model, device="tpu")


def test_the_command_starts_its_own_ray_with_no_dashboard_process(boxes, tmp_path):
    folder, seen = photos(tmp_path / "in", range(3)), set()
    arguments = ["scout", folder, "--model", boxes.model, "--parquet", folder / "out", "--json"]
    environment = {x: y for x, y in os.environ.items() if x != "RAY_AUTH_MODE"}
    environment["RAY_AUTH_TOKEN"] = os.urandom(16).hex()
    command = [sys.executable, "-m", "lacewing", *arguments]
    with psutil.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                seen |= {Path(x).name for child in process.children() for x in child.cmdline()[:3]}
            time.sleep(0.2)
        assert json.loads(process.stdout.read()) == {"photos": 3, "new": 3, "unreadable": 0}
    assert "raylet" in seen
    assert "dashboard.py" not in seen
    assert lacewing.scout_to_parquet(folder, folder / "out", model=boxes.model).new == 0


def test_every_field_of_a_report_survives_parquet(tmp_path):
    photo = write(tmp_path / "a.png", scene(0, 0)[0])
    report = lacewing.Scout(min_presence=0).look(
        photo, crop="tomato", notes="brown rings on leaves"
    )
    (results := Results(place_of(str(tmp_path / "out")))).claim("")
    results.write([report])
    results.write([report])
    assert report.diagnosis
    assert rows(tmp_path / "out") == [report.to_dict()]


def test_bad_calls_are_refused_before_ray_starts(command, tmp_path):
    folder = photos(tmp_path / "in", range(1))
    for arguments, message in [
        ([folder, "--parquet", folder], "no photos"),
        ([folder, "--parquet", tmp_path], "no photos"),
        (
            [folder / "row 0/0.png", "--parquet", write(tmp_path / "own/a.txt").parent],
            "other files",
        ),
        ([tmp_path / "gone", "--parquet", tmp_path / "out"], "does not exist"),
        (["zzz://key:s3cret@traps/in", "--parquet", tmp_path / "out"], "does not open"),
        ([folder, "--parquet", tmp_path / "out", "--watch"], "Leave out"),
        ([folder, "--cluster", "auto"], "needs --parquet"),
    ]:
        result = command("scout", *arguments)
        assert (result.status, message in result.err, "s3cret" in result.err) == (2, True, False)
