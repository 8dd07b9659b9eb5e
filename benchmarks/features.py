"""Time every feature through each interface that has it, at a usual size and at ten times that.

Each figure is one run of a fresh process, from its start to its last answer, with its peak memory.
Over HTTP that process is the server, which also stores each photo, and its clients share its cores.
Every run finds the pretrained networks prepared and no features cached. Linux or macOS.
"""

import argparse
import os
import shlex
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import chdir
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path

from speed import LACEWING, Timing, copies, measure

import lacewing
from lacewing.cache import cache_folder

CROP, NOTES, PEST = "tomato", "brown rings on the lower leaves, after a wet week", "cotton aphid"
CLIENTS, FPS = 8, 25
COLUMNS = (
    *("Feature", "Input at 1x", "Interface", "1x, s", "10x, s", "Time grows", "Each more, ms"),
    *("1x, MB", "10x, MB", "Memory grows", "Time to Python's, 1x", "10x"),
)


@dataclass(frozen=True)
class Sources:
    """The folder of data sets, and a 12 MP JPEG."""

    data: Path
    photo: Path


def spread(folder: Path, count: int) -> list[Path]:
    """So many of the photos below a folder, evenly spaced, so that any count has the same mix."""
    every = sorted(folder.rglob("*.jpg"))
    return [every[number * len(every) // count] for number in range(count)]


def link(file: Path, root: Path) -> None:
    """Have a file of a data set appear at the same place in ``data``."""
    place = "data" / file.relative_to(root)
    place.parent.mkdir(parents=True, exist_ok=True)
    place.symlink_to(file)


def small_photos(sources: Sources, count: int) -> None:
    """``photos``: different pests, at 500 px."""
    from PIL import Image, ImageOps

    Path("photos").mkdir()
    for number, path in enumerate(spread(sources.data / "pests15", count)):
        ImageOps.contain(Image.open(path), (500, 500)).save(f"photos/{number:05}.jpg")


def large_photos(sources: Sources, count: int) -> None:
    """``photos``: the large one, over and over."""
    copies(sources.photo, count, Path("photos"))


def one_photo(sources: Sources, megapixels: float) -> None:
    """``photo.jpg``: the large one, at some size."""
    from PIL import Image

    photo = Image.open(sources.photo)
    scale = (1e6 * megapixels / photo.width / photo.height) ** 0.5
    photo.resize([round(scale * side) for side in photo.size]).save("photo.jpg", quality=90)


def video(width: int, sources: Sources, seconds: int) -> None:
    """``clip.mp4``: a camera that pans to and fro across the large photo, once in ten seconds."""
    import av
    from PIL import Image, ImageOps

    height = width * 9 // 16
    scene = ImageOps.fit(Image.open(sources.photo), (2 * width, height))
    with av.open("clip.mp4", "w") as container:
        stream = container.add_stream("mpeg4", FPS, width=width, height=height, bit_rate=4 * 10**6)
        for frame in range(FPS * seconds):
            left = round(width * abs(frame / FPS / 10 % 2 - 1))
            view = scene.crop((left, 0, left + width, height))
            container.mux(stream.encode(av.VideoFrame.from_image(view)))
        container.mux(stream.encode())


def classes(name: str, sources: Sources, count: int) -> None:
    """``data``: class folders, without splits."""
    for path in spread(root := sources.data / name / "test", count):
        link(path, root)


def boxes(split: str, sources: Sources, count: int) -> None:
    """``data``: pests with YOLO labels."""
    root = sources.data / "pests15"
    for path in spread(root / split, count):
        link(path, root)
        link(root / split / "labels" / f"{path.stem}.txt", root)
    names = (root / "data.yaml").read_text(encoding="utf-8").partition("names:")[2]
    Path("data/data.yaml").write_text(f"names:{names}", encoding="utf-8")


def questions(_: Sources, count: int) -> None:
    """``questions.txt``: one to a line."""
    from knowledge import QUESTIONS

    Path("questions.txt").write_text("\n".join(islice(cycle(QUESTIONS), count)), encoding="utf-8")


def globi(_: Sources, rows: int) -> None:
    """``facts.tsv``: a synthetic GloBI export."""
    from knowledge import write_globi

    write_globi(Path("facts.tsv"), rows)


def imported(sources: Sources, rows: int) -> None:
    """``knowledge``: that export, imported. There is a question too."""
    globi(sources, rows)
    lacewing.import_knowledge("facts.tsv")
    Path("facts.tsv").unlink()
    questions(sources, 1)


def store(sources: Sources, count: int) -> None:
    """``field``: so many photos, which all have the first one's findings."""
    small_photos(sources, count)
    photos = sorted(Path("photos").iterdir())
    first = lacewing.Scout().look(photos[0])
    list(lacewing.record(replace(first, photo=str(path)) for path in photos))


def backup(sources: Sources, count: int) -> None:
    """``season.zip``: a backup of that store, which is gone."""
    store(sources, count)
    lacewing.backup("season.zip")
    shutil.rmtree("field")


def reviewed(sources: Sources, count: int) -> None:
    """``data``: class folders of beans, and ``field``: the same, as findings drawn in the app."""
    from app import send, served

    classes("beans", sources, count)
    with served(Path("field"), None) as (client, _):
        for path in sorted(Path("data").glob("*/*")):
            address = f"photos/{send(client, path.read_bytes())['id']}/findings"
            client.post(address, json={"label": path.parent.name}).raise_for_status()


def asked() -> list[str]:
    """The questions of this run."""
    return Path("questions.txt").read_text(encoding="utf-8").splitlines()


def upload(client, **fields: str) -> None:
    """Send the photos from several clients at once."""
    from app import send

    with ThreadPoolExecutor(CLIENTS) as pool:
        list(pool.map(lambda x: send(client, x.read_bytes(), **fields), Path("photos").iterdir()))


def ask(client) -> None:
    """Put the questions in turn."""
    for question in asked():
        client.post("questions", json={"question": question}).raise_for_status()


def show(client) -> None:
    """Fetch a pest's profile, which comes with its food web."""
    client.get("food-web", params={"name": PEST}).raise_for_status()


def learn(client) -> None:
    """Press the app's button, and wait. It teaches three photos in four, and tests on the rest."""
    learning = client.post("models/learning").raise_for_status().json()
    while learning["state"] == "running":
        time.sleep(0.1)
        learning = client.get("models").json()["learning"]
    if learning["state"] == "failed":
        sys.exit(learning["detail"])


@dataclass(frozen=True)
class Case:
    """A feature and its input, which ``stock`` writes into the folder where it will run.

    ``python`` may use the package's public names. ``command`` runs once for each question if it
    has a place for one. ``http`` is given a client of a new server.
    """

    name: str
    size: float
    unit: str
    stock: Callable[[Sources, float], None]
    python: str
    command: str
    http: Callable[..., None] | None = None


def scouting(arguments: str, settings: str = "") -> str:
    """The Python that does what ``scout --json`` does."""
    return f"for x in lacewing.Scout({settings}).run({arguments}): print(x.to_json())"


SCOUT = scouting("'photos'"), "scout photos --json", upload
OUT = (
    "scout = lacewing.Scout(); lacewing.write_outputs(scout.run('photos'), 'out', scout)",
    "scout photos --out out",
)
VIDEO = scouting("'clip.mp4'"), "scout clip.mp4 --json"
ASK = (
    "adviser = lacewing.Adviser()\nfor x in open('questions.txt'): print(adviser.answer(x).answer)",
    "ask {question}",
    ask,
)
COFFEE, HELD_OUT = partial(classes, "coffee"), partial(boxes, "test")
CASES = (
    Case("scout", 12, "photos of 500 px", small_photos, *SCOUT),
    Case("scout", 5, "photos of 12 MP", large_photos, *SCOUT),
    Case("out", 5, "photos of 500 px", small_photos, *OUT),
    Case("out", 2, "photos of 12 MP", large_photos, *OUT),
    Case(
        "thorough",
        1.2,
        "MP in one photo",
        one_photo,
        scouting("'photo.jpg'", "thorough=True"),
        "scout photo.jpg --thorough --json",
    ),
    Case(
        "notes",
        4,
        "photos of 500 px",
        small_photos,
        scouting(f"'photos', crop={CROP!r}, notes={NOTES!r}"),
        f"scout photos --crop {CROP} --notes {NOTES!r} --json",
        partial(upload, crop=CROP, notes=NOTES),
    ),
    Case("video", 1, "s of 360p", partial(video, 640), *VIDEO),
    Case("video", 1, "s of 1080p", partial(video, 1920), *VIDEO),
    Case("ask", 1, "question", questions, *ASK),
    Case("ask", 5000, "imported rows", imported, *ASK),
    Case(
        "explain",
        1.2,
        "MP in one photo",
        one_photo,
        "lacewing.explain('photo.jpg', 'out')",
        "explain photo.jpg --out out",
    ),
    Case(
        "teach",
        6,
        "photos",
        reviewed,
        "lacewing.teach('data', 'out')",
        "teach data --out out",
        learn,
    ),
    Case("evaluate", 8, "photos", HELD_OUT, "lacewing.evaluate('data')", "evaluate data"),
    Case("check", 10, "photos", HELD_OUT, "lacewing.check_data('data')", "data check data"),
    Case(
        "convert",
        100,
        "photos",
        partial(boxes, "train"),
        "lacewing.convert('data', 'out', 'coco')",
        "data convert data --to coco --out out",
    ),
    Case(
        "show",
        5000,
        "imported rows",
        imported,
        f"print(lacewing.show_knowledge({PEST!r}).text)",
        f"knowledge show {PEST}",
        show,
    ),
    Case(
        "import",
        5000,
        "rows",
        globi,
        "lacewing.import_knowledge('facts.tsv')",
        "knowledge import facts.tsv",
    ),
    Case(
        "record",
        5,
        "photos of 500 px",
        small_photos,
        "for x in lacewing.record(lacewing.Scout().run('photos'), site='A'): print(x.to_json())",
        "scout photos --record field --site A --json",
        partial(upload, site="A"),
    ),
    Case("backup", 80, "photos", store, "lacewing.backup('season.zip')", "backup season.zip"),
    Case("restore", 80, "photos", backup, "lacewing.restore('season.zip')", "restore season.zip"),
    Case(
        "train",
        20,
        "photos, 20 steps",
        COFFEE,
        "lacewing.train('data', 'out', recipe='quick', steps=20)",
        "train data --out out --recipe quick --steps 20",
    ),
    Case(
        "search",
        20,
        "photos, 2 steps",
        COFFEE,
        "lacewing.search('data', 'out', steps=2)",
        "search data --out out --steps 2",
    ),
    Case(
        "export",
        20,
        "photos, 2 steps",
        COFFEE,
        "lacewing.export(None, 'out', data='data', steps=2, tolerance=100)",
        "export --data data --out out --steps 2 --tolerance 100",
    ),
)


def apart(work: Callable, *arguments: object):
    """Call it in a new process, since a child's peak memory starts from its parent's."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def in_python(case: Case) -> Timing:
    """Run its Python."""
    return measure(sys.executable, "-c", f"import lacewing\n{case.python}")


def by_command(case: Case) -> Timing:
    """Run its command."""
    words, each = shlex.split(case.command), asked() if "{question}" in case.command else [""]
    runs = [measure(*LACEWING, *(x.format(question=one) for x in words)) for one in each]
    return Timing([], sum(x.total for x in runs), max(x.memory for x in runs))


def over_http(case: Case) -> Timing:
    """Start a server and make its requests."""
    from app import served

    start = time.perf_counter()
    with served(Path("field"), None) as (client, process):
        case.http(client)
        total = time.perf_counter() - start
        process.terminate()
        peak = os.wait4(process.pid, 0)[2].ru_maxrss
    return Timing([], total, peak / (1e6 if sys.platform == "darwin" else 1e3))


def borrow_cache(source: Path) -> None:
    """``cache``: links to what has been prepared, but to nothing that came from photos."""
    learned = shutil.ignore_patterns("features", "students")
    shutil.copytree(source, "cache", ignore=learned, copy_function=os.symlink)


def prepare(sources: Sources, training: bool) -> None:
    """Do in ``cache`` what only a first use does."""
    lacewing.Scout().look(sources.photo, crop=CROP, notes=NOTES)
    lacewing.ask(f"What eats the {PEST}?")
    if training:
        COFFEE(sources, 20)
        lacewing.train("data", "out", recipe="quick", steps=20)


def time_case(case: Case, sources: Sources, cache: Path) -> dict[str, list[Timing]]:
    """Each interface's timings at 1x and 10x. Every run has its own copy of the input."""
    interfaces = {"Python": in_python, "Command": by_command}
    interfaces |= {"HTTP": partial(apart, over_http)} if case.http else {}
    timings = {name: [] for name in interfaces}
    for size in (case.size, 10 * case.size):
        print(f"{case.name}: {size:g} {case.unit}", file=sys.stderr)
        with tempfile.TemporaryDirectory() as stocked, chdir(stocked):
            borrow_cache(cache)
            apart(case.stock, sources, size)
            for name, run in interfaces.items():
                with tempfile.TemporaryDirectory() as own, chdir(own):
                    shutil.copytree(stocked, own, symlinks=True, dirs_exist_ok=True)
                    timings[name].append(run(case))
    return timings


def rows(case: Case, timings: dict[str, list[Timing]]) -> Iterator[tuple[str, ...]]:
    """The table's cells. "Each more" is the time that one more unit of the input adds."""
    for name, (usual, tenfold) in timings.items():
        pairs = zip((usual, tenfold), timings["Python"], strict=True)
        yield (
            *(case.name, f"{case.size:g} {case.unit}", name),
            *(f"{usual.total:.2f}", f"{tenfold.total:.2f}", f"{tenfold.total / usual.total:.1f}x"),
            f"{1000 * (tenfold.total - usual.total) / (9 * case.size):.2f}",
            *(f"{usual.memory:.0f}", f"{tenfold.memory:.0f}"),
            f"{tenfold.memory / usual.memory:.2f}x",
            *(f"{ours.total / python.total:.2f}x" for ours, python in pairs),
        )


def main() -> None:
    """Run the benchmark. The table is printed last, as far as it got."""
    names = list(dict.fromkeys(case.name for case in CASES))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder that holds beans, coffee and pests15")
    parser.add_argument("photo", type=Path, help="a 12 MP JPEG")
    parser.add_argument(
        "--only", nargs="+", choices=names, default=names, metavar="NAME", help=", ".join(names)
    )
    options = parser.parse_args()
    sources, table = Sources(options.data.resolve(), options.photo.resolve()), []
    for path in (*(sources.data / x for x in ("beans", "coffee", "pests15")), sources.photo):
        if not path.exists():
            parser.error(f"{path} does not exist")
    (usual := cache_folder().resolve()).mkdir(parents=True, exist_ok=True)
    os.environ.update(LACEWING_CACHE="cache", LACEWING_KNOWLEDGE="knowledge", LACEWING_DATA="field")
    for name in ("LACEWING_DATABASE", "LACEWING_LLM"):
        os.environ.pop(name, None)
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        borrow_cache(usual)
        apart(prepare, sources, "train" in options.only)
        try:
            for case in (x for x in CASES if x.name in options.only):
                table += rows(case, time_case(case, sources, Path(scratch, "cache")))
        finally:
            for cells in (COLUMNS, ["---"] * len(COLUMNS), *table):
                print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
