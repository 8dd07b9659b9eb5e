"""Frames of video files, network streams and cameras, through PyAV (the video extra)."""

import re
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from queue import Empty, Queue
from typing import TYPE_CHECKING

from lacewing.errors import PhotoError
from lacewing.photos.reader import Photo

if TYPE_CHECKING:
    from av import VideoFrame
    from av.container import InputContainer

VIDEOS = {".mp4", ".m4v", ".mov", ".avi", ".mkv", ".webm", ".mts", ".mpg", ".mpeg", ".wmv", ".3gp"}
_LIVE = re.compile(r"(?:rtsps?|rtmps?|https?|udp|tcp|srt)://|camera:")
_SECRETS = re.compile(r"(?<=://)[^/]*@|\?.*")
_PATIENCE = 10  # Seconds without an answer from a stream.
# A playlist in the guise of a video could open other files and addresses.
_CONTAINERS = "mov,matroska,avi,mpegts,mpeg,asf,h264,hevc,mjpeg"


@dataclass(frozen=True, slots=True)
class Frame:
    """One picture of ``source``, or the ``error`` that ended it. ``seconds`` is from its start."""

    source: str
    number: int
    seconds: float
    photo: Photo | None
    error: str | None = None


def is_live(source: str) -> bool:
    """Whether a source is an address or a camera, and so may never end."""
    return bool(_LIVE.match(source))


def frames(source: str, fps: float, seconds: float | None = None) -> Iterator[Frame]:
    """At most ``fps`` frames of each second. A fault ends them with one that says what it was."""
    name = _SECRETS.sub("", source) if is_live(source) else source  # Reports get passed on.
    number, moment, due = 0, 0.0, 0.0
    try:
        decoded = _latest(source) if is_live(source) else _decoded(source)
        for number, moment, frame in decoded:
            if seconds is not None and moment >= seconds:
                return
            if moment >= due - 1e-6:
                due = (int(moment * fps + 1e-3) + 1) / fps
                yield Frame(name, number, round(moment, 3), _upright(frame))
    except PhotoError as error:
        yield Frame(name, number, round(moment, 3), None, str(error))


def frame_at(path: Path, seconds: float) -> Photo:
    """The frame of a file at a time that ``frames`` gave."""
    with _opened(str(path)) as container:
        start = next(container.decode(video=0)).time or 0
        container.seek(int((start + seconds) * 1e6))
        for frame in container.decode(video=0):
            if (frame.time or 0) - start >= seconds - 1e-3:
                return _upright(frame)
    raise PhotoError("the video has no such frame")


def _decoded(source: str) -> Iterator[tuple[int, float, "VideoFrame"]]:
    with _opened(source) as container:
        stream, start, moment, number = container.streams.video[0], None, 0.0, -1
        stream.codec_context.thread_type = "AUTO"
        rate = float(stream.average_rate or stream.guessed_rate or 25)
        for number, frame in enumerate(container.decode(stream)):
            moment = number / rate if frame.time is None else frame.time
            start = moment if start is None else start
            yield number, (moment := moment - start), frame
        promised = (
            float(stream.duration * stream.time_base) if stream.duration and stream.time_base else 0
        )
        promised = promised or (container.duration or 0) / 1e6 * (len(container.streams) == 1)
        if number < 0:
            raise PhotoError("the video has no frames")
        if not is_live(source) and moment < promised - max(1, 3 / rate):
            raise PhotoError(
                f"the video breaks off after {moment:.1f} of its {promised:.1f} seconds"
            )


def _latest(source: str) -> Iterator[tuple[int, float, "VideoFrame"]]:
    """A live source does not wait. Frames that come while we are behind the clock are dropped."""
    waiting: Queue[tuple[int, float, VideoFrame] | PhotoError | None] = Queue(maxsize=2)
    stopped = threading.Event()

    def read() -> None:
        ending, began = None, time.monotonic()
        try:
            for item in _decoded(source):
                # A file behind an address comes faster than it was filmed, and can wait.
                while (
                    waiting.full() and item[1] > time.monotonic() - began and not stopped.is_set()
                ):
                    time.sleep(0.005)
                if stopped.is_set():
                    return
                if waiting.full():
                    with suppress(Empty):
                        waiting.get_nowait()
                waiting.put(item)
        except PhotoError as error:
            ending = error
        finally:
            while waiting.full() and not stopped.is_set():
                time.sleep(0.005)
            if not stopped.is_set():
                waiting.put(ending)

    threading.Thread(target=read, daemon=True).start()
    try:
        while item := waiting.get():
            if isinstance(item, PhotoError):
                raise item
            yield item
    finally:
        stopped.set()


@contextmanager
def _opened(source: str) -> Iterator["InputContainer"]:
    try:
        import av
    except ModuleNotFoundError as error:
        raise PhotoError(
            'video needs PyAV. In Lacewing\'s folder, run: pip install ".[video]"'
        ) from error
    try:
        with ExitStack() as stack:
            if source.startswith("camera:"):
                name = source.removeprefix("camera:")
                systems = {"win32": ("dshow", f"video={name}"), "darwin": ("avfoundation", name)}
                driver, device = systems.get(sys.platform, ("v4l2", f"/dev/video{name}"))
                container = av.open(device, "r", format=driver)
            elif is_live(source):
                container = av.open(source, "r", timeout=_PATIENCE)
            else:
                file = stack.enter_context(Path(source).open("rb"))
                container = av.open(file, "r", container_options={"format_whitelist": _CONTAINERS})
            stack.enter_context(container)
            if not container.streams.video:
                raise PhotoError("the file holds no video")
            yield container
    except (av.FFmpegError, OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or type(error).__name__
        raise PhotoError(f"the video cannot be read any further: {reason}") from error


def _upright(frame: "VideoFrame") -> Photo:
    """Phones store portrait video on its side, with a note to turn it."""
    image = frame.to_image().rotate(frame.rotation, expand=True)
    return Photo(image, image.width, image.height, None, None)
