"""Videos and depth maps. All the scenes are composed."""

import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import av
import numpy as np
import pytest
from drawings import DISC, scene, write
from PIL import Image, ImageDraw

from lacewing import Finding, Report, Scout
from lacewing.photos.video import frame_at, frames
from lacewing.scouting.tracking import Tracker, thumbnail


def row(discs=3):
    """A long strip of ground with discs on it."""
    noise = np.random.default_rng(0).normal((70, 130, 60), 12, (8, 15 * discs + 20, 3))
    strip = Image.fromarray(noise.astype(np.uint8)).resize((300 * discs + 400, 160))
    for left in range(230, 300 * discs, 300):
        ImageDraw.Draw(strip).ellipse((left, 40, left + 70, 110), fill="#d02020")
    return strip


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    """A camera that pans along three discs for 11 seconds."""
    path, strip = tmp_path_factory.mktemp("video") / "row.mp4", row()
    with av.open(path, "w", options={"movflags": "faststart"}) as container:
        stream = container.add_stream("mpeg4", 10, width=200, height=160, bit_rate=10**6)
        for left in range(0, 1100, 10):
            container.mux(
                stream.encode(av.VideoFrame.from_image(strip.crop((left, 0, left + 200, 160))))
            )
        container.mux(stream.encode())
    return path


def test_frames_are_skipped_evenly_and_can_be_found_again(video):
    taken = list(frames(str(video), fps=2, seconds=3))
    assert [(x.number, x.seconds) for x in taken] == [(n, n / 10) for n in range(0, 30, 5)]
    assert frame_at(video, 2.5).image.tobytes() == taken[-1].photo.image.tobytes()


def test_each_thing_in_a_video_counts_once(boxes, video, command, tmp_path):
    result = command("scout", video, "--model", boxes.model, "--json", "--out", tmp_path / "out")
    found = [x for line in result.out.splitlines() for x in json.loads(line)["findings"]]
    assert result.status == 0
    assert sum(x["label"] == DISC for x in found) > 9
    assert [x["label"] for x in found if x["counted"]] == [DISC] * 3
    assert len(list((tmp_path / "out/pictures").iterdir())) == 3


def test_the_moving_half_of_a_live_photo_is_not_counted_again(boxes, video, tmp_path):
    write(tmp_path / "IMG_1.MOV", video.read_bytes())
    write(tmp_path / "IMG_1.jpg", scene(300, 0)[0])
    assert [report.frame for report in Scout(boxes.model).run(tmp_path)] == [None]


def test_a_broken_video_keeps_the_frames_already_read(video, tmp_path):
    content = video.read_bytes()
    *good, last = frames(str(write(tmp_path / "cut.mp4", content[: len(content) // 2])), fps=5)
    assert (len(good) > 10, good[-1].error, bool(last.error)) == (True, None, True)
    playlist = write(tmp_path / "list.mp4", f"ffconcat version 1.0\nfile {video}\n")
    assert [frame.photo for frame in frames(str(playlist), fps=5)] == [None]


def test_a_stream_is_read_and_its_secrets_stay_out_of_reports(video):
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=video.parent)
    ) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        address = f"127.0.0.1:{server.server_port}/row.mp4"
        taken = list(frames(f"http://me:secret@{address}?key=secret", fps=1, seconds=8))
        server.shutdown()
    assert {(frame.source, frame.error) for frame in taken} == {(f"http://{address}", None)}
    assert len(taken) >= 2


def test_tracks_survive_a_jerky_camera_and_a_missed_frame_and_ignore_a_flicker():
    ground = Image.fromarray(
        np.random.default_rng(0).integers(255, size=(60, 200), dtype=np.uint8)
    ).resize((2000, 600))
    tracker, tracks, counted = Tracker(), set(), 0
    for number, left in enumerate([0, 90, 110, 220, 230, 300]):
        places = [(x - left, 300) for x in (400, 440, 480) if (number, x) != (2, 440)]
        places += [(50, 50)] * (number == 3)
        findings = [
            Finding("a", None, None, 1, ("a",), (), (x, y, x + 20, y + 20)) for x, y in places
        ]
        report = Report("v", "m", 600, 600, findings=tuple(findings), seconds=number / 5)
        followed = tracker.follow(report, thumbnail(ground.crop((left, 0, left + 600, 600))))
        tracks |= {(x.track, x.box[0] + left) for x in followed.findings}
        counted += sum(x.counted for x in followed.findings)
    assert (len(tracks), counted) == (4, 3)


def test_depth_gives_distances_and_drops_the_back_row(boxes, tmp_path):
    image, box = scene(300, 0)
    for name, millimetres in {"near": 1200, "far": 2400, "blind": 0}.items():
        depth = np.full((80, 100), 5000, np.uint16)
        depth[box[1] // 2 : box[3] // 2, box[0] // 2 : box[2] // 2] = millimetres
        write(tmp_path / f"{name}.png", image)
        write(tmp_path / f"{name}.depth.png", Image.fromarray(depth))
    write(tmp_path / "plain.png", image)
    write(tmp_path / "wrong.png", image)
    write(tmp_path / "wrong.depth.png", Image.new("L", (100, 80)))
    blind, far, near, plain, wrong = Scout(boxes.model, max_distance=1.5).run(tmp_path)
    assert [[x.distance for x in one.findings] for one in (blind, far, near)] == [[None], [], [1.2]]
    assert ("depth map" in plain.error, "16-bit" in wrong.error) == (True, True)
    assert Scout(boxes.model).look(tmp_path / "far.png").findings[0].distance == 2.4
