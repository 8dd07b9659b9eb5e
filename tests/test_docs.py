"""The examples and links of README.md and docs/*.md.

Each Python block and each ``lacewing`` line in a code block runs in a folder of its own, which is
stocked with the inputs that it names. Of a synopsis, every form is parsed and the shortest is run.
A new example needs no change here, unless it names a new input or cannot be run.
"""

import re
import shlex
import shutil
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

import av
import pytest
import typer
import uvicorn
from drawings import scene, stranger, write, write_class_folders, write_yolo
from markdown_it import MarkdownIt

import lacewing
from lacewing.cli.app import app

ROOT = Path(__file__).parents[1]
PAGES = ["README.md", *sorted(f"docs/{page.name}" for page in ROOT.glob("docs/*.md"))]

# An example is only parsed if one of these matches "its page: its text", less options in brackets.
NOT_RUN = {
    "a camera": r"rtsp://|camera:",
    "a language model's server": r"--llm|LanguageModel",
    "a GPU": r"cuda",
    "a cluster, or several processes": r"parquet|torchrun|accelerate launch",
    "object storage": r"\b(s3|gs)://",
    "an open port": r"--host",
    "no end": r"--watch|watch=",
    "a benchmark": r"^docs/figures\.md",
    "a paper's recipe": r"--recipe (gdmr-net|swin-aarnet|tree-guided|kg-llm|agrinas)",
    "data or weights that are not here": r"IP102|--backbone",
}
PLACEHOLDERS = {
    "--model DIR": "--model my-model",
    "--data DIR": "--data field",
    "show NAME": "show aphids",
    "import FILE": "import facts.csv",
    "convert DATA": "convert boxed/",
    "PATH...": "photos/",
    "PHOTO": "photo.jpg",
    "DATA": "my-labelled-photos/",
    "QUESTION": "'What eats aphids?'",
    "FORMAT": "coco",
    "RECIPE": "quick",
    "NUMBER": "1",
    "N": "1",
    "P": "0.1",
    "PX": "320",
    "M": "2",
}
# These follow a command's own options, and so replace them.
IN_BRIEF = {
    "train": "--steps 5",
    "compare": "--steps 5 --folds 2",
    "search": "--steps 1 --ms 1000",
    "export": "--steps 1 --tolerance 100",
    "knowledge complete": "--epochs 1",
    "serve": "--port 0",
}


@dataclass(frozen=True)
class Example:
    page: str
    text: str

    def __str__(self):
        return f"{self.page}: {self.text}"

    @property
    def runs(self):
        needed = re.sub(r"\[--.*?\]", "", str(self))
        return not any(re.search(pattern, needed) for pattern in NOT_RUN.values())


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def blocks(*languages):
    return [
        Example(page, token.content)
        for page in PAGES
        for token in tokens(ROOT / page)
        if token.type in {"code_block", "fence"} and token.info in languages
    ]


def command_lines(block):
    """Its calls of ``lacewing``, each on one line, and also those behind a variable or launcher."""
    joined = re.sub(r"\\\n\s*|\n\s+(?=\[)", " ", block)
    lines = (re.sub(r"\s+#.*", "", line).strip() for line in joined.splitlines())
    # A table's row may start with "lacewing larva,".
    return [line for line in lines if re.match(r"(\w+=\S+ |.* -m )*lacewing [\w-]+( |$)", line)]


def forms(line):
    """The calls that a line stands for: without its options in brackets, then with each in turn."""
    line = re.split(r" [>&]", line.partition("lacewing ")[2])[0]
    for placeholder, value in PLACEHOLDERS.items():
        line = re.sub(rf"(?<![^ \[]){re.escape(placeholder)}(?![^ \]])", value, line)
    first, *others = map(shlex.split, re.sub(r"\[.*?\]", "", line).split(" | "))
    optional = [x for group in re.findall(r"\[(.*?)\]", line) for x in group.split(" | ")]
    return [first, *(first[:-1] + x for x in others), *(first + shlex.split(x) for x in optional)]


def parse(words):
    """The values that the real command would get."""
    found, words = typer.main.get_command(app), [*words]
    while hasattr(found, "commands") and words[0] in found.commands:
        found = found.commands[words.pop(0)]
    assert not hasattr(found, "commands"), f"there is no command {words[0]}"
    return found.make_context("lacewing", words).params


def in_brief(words):
    """The same call, with seconds of work in place of minutes."""
    line = re.sub(r" --minutes \S+", "", shlex.join(words))
    line += "".join(f" {x}" for start, x in IN_BRIEF.items() if f"{line} ".startswith(f"{start} "))
    if line.startswith("train") and "--recipe" not in line:
        line += " --recipe quick"
    return shlex.split(line)


PROGRAMS = blocks("python")
COMMANDS = [Example(x.page, y) for x in blocks("", "sh", "bash") for y in command_lines(x.text)]


def each(examples):
    return pytest.mark.parametrize(
        "example", [*examples], ids=lambda x: " ".join(str(x).split())[:90]
    )


@pytest.fixture(scope="module")
def inputs(tmp_path_factory, names):
    """A folder with all that the examples read, under the names that they use."""
    root = tmp_path_factory.mktemp("inputs")
    photos = ("leaf.jpg", "photo.jpg", "photos/IMG_0412.jpg", "photos/plot3/IMG_0413.jpg")
    for seed, name in enumerate(photos):
        write(root / name, scene(seed, seed % 2)[0])
    for seed in range(2):
        write(root / f"new-pests/Tuta absoluta/{seed}.jpg", scene(seed, 0)[0])
        write(root / f"new-pests/Orius/{seed}.jpg", stranger(seed))
    shutil.copytree(root / "new-pests", root / "five-photos-of-each")
    write_class_folders(root / "my-labelled-photos", range(100, 106))
    write_yolo(root / "boxed", {"train": range(2)})
    shutil.copytree(names.model, root / "my-model")
    write(root / "notes.csv", "photo,crop,notes\nIMG_0412.jpg,,white powder on top\n")
    write(root / "facts.csv", "predator,prey\nOrius laevigatus,Tuta absoluta\n")
    with av.open(root / "row.mp4", "w") as container:
        stream = container.add_stream("mpeg4", 5, width=200, height=160)
        for _ in range(3):
            container.mux(stream.encode(av.VideoFrame.from_image(scene(0, 0)[0])))
        container.mux(stream.encode())
    list(lacewing.record(lacewing.Scout().run(root / "photos"), root / "field"))
    lacewing.backup(root / "season.zip", root / "field")
    return root


@pytest.fixture
def stock(inputs, tmp_path, additions, monkeypatch):
    """Fills an empty working folder for an example. A server stops as soon as it has started."""

    async def stop(server):
        server.should_exit = True

    def fill(text):
        written = re.findall(r'(?:--out |^backup |(?:teach|train)\("[^"]*", ")([\w.-]+)', text)
        for name in {*re.findall(r"[\w.-]+", text)} - {*written}:
            if source := next((x for x in inputs.iterdir() if x.name == name), None):
                (shutil.copytree if source.is_dir() else shutil.copy)(source, name)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LACEWING_DATA", str(tmp_path / "default-field"))
    monkeypatch.setattr(uvicorn.Server, "main_loop", stop)
    return fill


def test_a_synopsis_stands_for_each_of_its_forms():
    block = "pip install .\nlacewing train DATA [--minutes N | --steps N]\n    [--rotated]  # Hm.\n"
    (line,) = command_lines(block)
    assert [x[2:] for x in forms(line)] == [[], ["--minutes", "1"], ["--steps", "1"], ["--rotated"]]


@pytest.mark.parametrize("line", ["scout a --thoro", "data chek a", "train a", "scout a --fps x"])
def test_a_wrong_call_does_not_parse(line):
    with pytest.raises(Exception, match=r"No such option|no command|Missing|valid"):
        parse(line.split())


@each(COMMANDS)
def test_a_command_parses(example):
    for words in forms(example.text):
        assert parse(words)


@each({x.text: x for x in COMMANDS if x.runs}.values())
def test_a_command_runs(example, stock, command):
    words = in_brief(forms(example.text)[0])
    stock(" ".join(words))
    done = command(*words)
    assert done.status == 0, done.err
    assert done.out
    assert all(any(Path(out).iterdir()) for option, out in pairwise(words) if option == "--out")


@each([x for x in PROGRAMS if x.runs])
def test_a_program_runs(example, stock, capsys):
    stock(example.text)
    before = {*Path().iterdir()}
    program = re.sub(r"minutes=[\d.]+", "steps=5", example.text)
    exec(compile(program, example.page, "exec"), {"__name__": "__main__"})
    assert capsys.readouterr().out or {*Path().iterdir()} - before


def test_the_other_programs_compile_and_use_public_names():
    for example in (x for x in PROGRAMS if not x.runs):
        compile(example.text, example.page, "exec")
        assert all(hasattr(lacewing, x) for x in re.findall(r"lacewing\.(\w+)\(", example.text))


def anchors(page):
    """As GitHub makes them from the headings."""
    found = []
    for opening, heading in pairwise(tokens(page)):
        if opening.type == "heading_open":
            words = "".join(x.content for x in heading.children).lower()
            found.append(re.sub(r"[^\w -]", "", words).replace(" ", "-"))
    return {*found, *(f"{x}-{n}" for x in found for n in range(1, found.count(x)))}


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    inline = (child for token in tokens(ROOT / page) for child in token.children or ())
    links = [urlsplit(link) for x in inline if (link := x.attrGet("href") or x.attrGet("src"))]
    broken = []
    for link in (x for x in links if not x.scheme):
        target = (ROOT / page).parent / unquote(link.path) if link.path else ROOT / page
        if not target.exists() or (link.fragment and unquote(link.fragment) not in anchors(target)):
            broken.append(link.geturl())
    assert broken == []
