import json
import os
import signal
import sqlite3
import subprocess
import sys
import time
from itertools import islice

import pytest
from drawings import scene, write

from lacewing import Scout
from lacewing.errors import LacewingError, OutputError
from lacewing.scouting import watching


@pytest.fixture
def folder(tmp_path):
    for number in range(6):
        write(tmp_path / f"in/{number}.png", scene(number, number % 2)[0])
    return tmp_path / "in"


@pytest.fixture
def reads(monkeypatch):
    """The names of the photos that have been scouted."""
    names, read = [], Scout.read
    monkeypatch.setattr(Scout, "read", lambda self, x: names.append(x.name) or read(self, x))
    return names


def test_a_stopped_batch_carries_on_and_gives_the_same_reports(folder, reads):
    scout, how = Scout(min_presence=0.05), {"notes": "brown rings", "resume": folder / "kept"}
    write(folder / os.fsdecode(b"caf\xe9.png"), scene(9, 0)[0])
    whole = list(scout.run(folder, notes="brown rings"))
    stopped = scout.run(folder, **how)
    assert list(islice(stopped, 4)) == whole[:4]
    with pytest.raises(OutputError, match="another run"):
        next(scout.run(folder, **how))
    stopped.close()
    reads.clear()
    assert list(scout.run(folder, **how)) == whole
    assert len(reads) == 3
    assert list(scout.run(folder, **how)) == whole
    assert len(reads) == 3


def test_a_kept_report_is_not_used_once_anything_behind_it_changes(boxes, folder, tmp_path, reads):
    def scouted(scout, **how):
        reads.clear()
        list(scout.run(folder, resume=tmp_path / "kept", **how))
        return sorted(reads)

    write(folder / "broken.png", "junk")
    scouted(scout := Scout(boxes.model))
    write(folder / "1.png", scene(50, 0)[0])
    write(folder / "2.depth.png", "junk")
    assert scouted(Scout(boxes.model)) == ["1.png", "2.png", "broken.png"]
    assert len(scouted(scout, notes="")) == 7
    assert len(scouted(Scout(boxes.model, min_presence=0.9), notes="")) == 7
    assert len(scouted(Scout(min_presence=0.9), notes="")) == 7


def test_a_file_of_the_users_is_never_taken_for_kept_reports(folder, tmp_path):
    sqlite3.connect(tmp_path / "own.db").executescript("CREATE TABLE t (x)").connection.close()
    for own in (tmp_path / "own.db", folder / "0.png"):
        before = own.read_bytes()
        with pytest.raises(OutputError, match=own.name):
            next(Scout().run(folder, resume=own))
        assert own.read_bytes() == before


def test_out_carries_on_after_a_kill(boxes, command, folder, tmp_path, reads):
    arguments = ["scout", folder, "--model", boxes.model, "--json", "--out", tmp_path / "report"]
    started = [sys.executable, "-m", "lacewing", *arguments, "--watch"]
    with subprocess.Popen(started, stdout=subprocess.PIPE, text=True) as process:
        lines = list(islice(process.stdout, 6))
        time.sleep(1)
        write(folder / "6.png", scene(6, 0)[0])
        lines.append(next(process.stdout))
        process.kill()
    write(folder / "7.png", scene(7, 1)[0])
    result = command(*arguments)
    assert result.out.splitlines(keepends=True)[:7] == lines
    assert reads == ["7.png"]
    assert json.loads((tmp_path / "report/summary.json").read_bytes())["photos"] == 8
    assert sorted(x.name for x in tmp_path.iterdir()) == ["in", "report"]


def test_ctrl_c_ends_a_watch_with_its_report(boxes, folder, tmp_path):
    arguments = ["scout", folder, "--model", boxes.model, "--json", "--out", folder / "report"]
    started = [sys.executable, "-m", "lacewing", *arguments, "--watch"]
    with subprocess.Popen(started, stdout=subprocess.PIPE) as process:
        assert len(list(islice(process.stdout, 6))) == 6
        time.sleep(0.5)
        process.send_signal(signal.SIGTERM)
        assert (process.stdout.read(), process.wait()) == (b"", 0)
    assert json.loads((folder / "report/summary.json").read_bytes())["photos"] == 6


def test_a_watch_waits_until_a_file_is_whole_and_takes_it_once(tmp_path, monkeypatch):
    slow, quick = tmp_path / "slow.jpg", tmp_path / "quick.jpg"
    changes = iter([(slow, "ab"), (slow, "abc"), None, None, (quick, "new"), None, None])

    def pause(_):
        if change := next(changes):
            write(*change)

    monkeypatch.setattr(watching.time, "sleep", pause)
    write(slow, "a"), write(quick, "q")
    rounds = watching.arrivals(tmp_path.iterdir)
    assert [[x.read_text() for x in next(rounds)] for _ in range(3)] == [["q"], ["abc"], ["new"]]
    with pytest.raises(LacewingError, match="Only a folder"):
        Scout().run(slow, watch=True)
