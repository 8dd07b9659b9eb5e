"""Install Lacewing as a stranger would, and do the main job of the base and of each extra.

Each goes into a clean virtual environment, once from a built wheel and once from a git URL. Both
are made from the last commit. The jobs run outside the repository, on made-up pictures, with an
empty cache. The exit status is 1 if any fails.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import tomllib
import venv
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

ROOT = Path(__file__).resolve().parents[1]
BASE, SOURCES = "base", ("wheel", "git")
DRAW = """from pathlib import Path
from PIL import Image, ImageDraw
for shape in ("ellipse", "rectangle"):
    Path("photos", shape).mkdir(parents=True)
    for number in range(8):
        photo, left = Image.new("RGB", (320, 240), (70, 100 + 9 * number, 60)), 20 * number
        getattr(ImageDraw.Draw(photo), shape)((left, 40, left + 150, 190), fill="red")
        photo.save(f"photos/{shape}/{number}.jpg")"""
FILM = """import av, PIL.Image
with av.open("clip.mp4", "w") as clip:
    stream = clip.add_stream("mpeg4", 5, width=320, height=240)
    for number in range(5):
        photo = PIL.Image.open(f"photos/ellipse/{number}.jpg")
        clip.mux(stream.encode(av.VideoFrame.from_image(photo)))
    clip.mux(stream.encode())"""
PHOTO = "photos/ellipse/0.jpg"
RAY_ON_LOOPBACK = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}  # Despite its name, on Linux too.


class CheckError(Exception):
    """An install or a job went wrong."""


def expect(holds: object, fault: str) -> None:
    """Stop this environment's check unless something holds."""
    if not holds:
        raise CheckError(fault)


def run(*command: object, **settings: object) -> str:
    """What a command prints."""
    words = [*map(str, command)]
    done = subprocess.run(words, capture_output=True, encoding="utf-8", **settings)  # noqa: S603
    expect(not done.returncode, f"{' '.join(words)}\n{done.stdout}{done.stderr}".strip())
    return done.stdout


@dataclass(frozen=True)
class Environment:
    """A virtual environment in ``folder``, where its jobs also keep all that they write."""

    folder: Path

    @property
    def settings(self) -> dict[str, object]:
        """For a process that sees nothing of another Lacewing."""
        kept = {x: y for x, y in os.environ.items() if not x.startswith(("LACEWING_", "PYTHON"))}
        own = {
            f"LACEWING_{x.upper()}": str(self.folder / x) for x in ("cache", "knowledge", "data")
        }
        return {"cwd": self.folder, "env": kept | own | RAY_ON_LOOPBACK}

    def program(self, name: str) -> Path:
        """One that is installed here."""
        return self.folder / "venv" / ("Scripts" if os.name == "nt" else "bin") / name

    def run(self, program: str, *arguments: object) -> str:
        """What it prints."""
        return run(self.program(program), *arguments, **self.settings)

    def scout(self, count: int, *arguments: str) -> list[dict]:
        """The reports of ``scout``, of which there must be so many."""
        lines = self.run("lacewing", "scout", "--json", *arguments).splitlines()
        expect(len(lines) == count, f"scout gave {len(lines)} reports, not {count}")
        return [*map(json.loads, lines)]

    def megabytes(self) -> float:
        """The size of what is installed, with pip."""
        files = (self.folder / "venv").rglob("*")
        return sum(x.lstat().st_size for x in files if x.is_file()) / 1e6


def base(here: Environment) -> None:
    """Scout and ask, without PyTorch."""
    here.scout(1, PHOTO, "--out", "report")
    expect((here.folder / "report/report.html").is_file(), "scout wrote no page")
    answer = json.loads(here.run("lacewing", "ask", "What eats aphids?", "--json"))
    expect(answer["facts"], "ask found no facts")
    probe = "import importlib.util; print(importlib.util.find_spec('torch'))"
    expect(here.run("python", "-c", probe).strip() == "None", "PyTorch is installed")


def train(here: Environment) -> None:
    """Train a few steps, and scout with the result."""
    here.run("lacewing", "train", "photos", "--out", "shapes", "--recipe", "quick", "--steps", 20)
    (report,) = here.scout(1, PHOTO, "--model", "shapes")
    best = report["findings"][0]["candidates"][0]["label"]
    expect(best in {"ellipse", "rectangle"}, f"the new model answered {best}")


def video(here: Environment) -> None:
    """Scout a clip."""
    here.run("python", "-c", FILM)
    expect(here.scout(5, "clip.mp4")[-1]["frame"] == 4, "the frames are not numbered")


def web(here: Environment) -> None:
    """Serve on loopback, fetch the page and post a photo."""
    part = b'--edge\r\nContent-Disposition: form-data; name="photo"; filename="a.jpg"\r\n\r\n'
    form = part + (here.folder / PHOTO).read_bytes() + b"\r\n--edge--\r\n"
    kind = {"Content-Type": "multipart/form-data; boundary=edge"}
    command = [here.program("lacewing"), "serve", "--port", "0"]
    direct = build_opener(ProxyHandler({}))
    with subprocess.Popen(  # noqa: S603
        command, stdout=subprocess.PIPE, encoding="utf-8", **here.settings
    ) as server:
        try:
            said = (x[0] for line in server.stdout if (x := re.search(r"http://\S+/", line)))
            expect(url := next(said, None), "the server did not start")
            for page in ("", "static/main.js"):
                expect(direct.open(url + page, timeout=120).read(), f"/{page} is empty")
            request = Request(f"{url}api/photos", form, kind)  # noqa: S310
            expect(json.load(direct.open(request, timeout=120))["width"] == 320, "a wrong answer")
        finally:
            server.terminate()


def cluster(here: Environment) -> None:
    """Scout a batch into Parquet, on a local Ray."""
    here.run("lacewing", "scout", "photos/ellipse", "--parquet", "batch")
    probe = "from pyarrow import parquet; print(parquet.read_table('batch').num_rows)"
    expect((rows := int(here.run("python", "-c", probe))) == 8, f"8 photos gave {rows} rows")


JOBS = {BASE: base, "train": train, "video": video, "web": web, "cluster": cluster}


def extras() -> list[str]:
    """Those that are meant for users."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [name for name in project["optional-dependencies"] if name != "dev"]


def check(url: str, extra: str, scratch: Path) -> tuple[str, str]:
    """The size of a new environment, which is then deleted, and how its job went."""
    size = ""
    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        here, wanted = Environment(Path(folder)), "" if extra == BASE else f"[{extra}]"
        try:
            expect(extra in JOBS, f"{Path(__file__).name} has no job for this extra")
            venv.create(here.folder / "venv", with_pip=True)
            here.run("python", "-m", "pip", "install", "--quiet", f"lacewing{wanted} @ {url}")
            size = f"{here.megabytes():,.0f}"
            here.run("python", "-m", "pip", "check")
            here.run("python", "-c", DRAW)
            JOBS[extra](here)
        except (CheckError, OSError) as error:
            print(error, file=sys.stderr)
            return size, f"FAILED: {str(error).splitlines()[-1]}"
    return size, "passed"


def results(names: list[str], sources: list[str], scratch: Path) -> Iterator[tuple[str, ...]]:
    """A row for each environment."""
    commit = run("git", "-C", ROOT, "rev-parse", "HEAD").strip()
    # Older versions of pip refuse a git URL with no host.
    urls = {"git": f"git+{ROOT.as_uri().replace('///', '//localhost/', 1)}@{commit}"}
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", scratch, urls["git"])
    (wheel,) = scratch.glob("*.whl")
    urls["wheel"] = wheel.as_uri()
    print(f"Commit {commit[:7]}. The wheel has {wheel.stat().st_size / 1e6:.1f} MB.\n")
    print("| Install | From | Environment, MB | Its job |\n|---|---|---|---|", flush=True)
    for name in names:
        for source in sources:
            yield name, source, *check(urls[source], name, scratch)


def main() -> None:
    """Print the table."""
    names = [BASE, *extras()]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=names, default=names)
    parser.add_argument("--source", nargs="+", choices=SOURCES, default=SOURCES)
    parser.add_argument("--scratch", type=Path, help="a folder with room for one environment")
    options, failed = parser.parse_args(), False
    if options.scratch:
        options.scratch.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=options.scratch) as scratch:
        try:
            for row in results(options.only, options.source, Path(scratch).resolve()):
                print(f"| {' | '.join(row)} |", flush=True)
                failed |= row[-1] != "passed"
        except CheckError as error:
            sys.exit(f"The wheel cannot be built: {error}")
    sys.exit(int(failed))


if __name__ == "__main__":
    main()
