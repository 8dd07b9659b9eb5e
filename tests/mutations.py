"""Damaging a valid file in ways that know its structure."""

import csv
import gzip
import io
import json
import zipfile
from copy import deepcopy
from pathlib import PurePath
from xml.etree import ElementTree

import yaml

NUMBERS = ["nan", "inf", "-inf", "1e308", "1e39", "1e-320", "-1", "0", "1", "2", "7", "0.5", "1,5"]
LONG_NUMBERS = ["9" * 10, "9" * 30, "9" * 400, "9" * 5000, "\xb2", "\u0663"]
PATHS = [
    ".",
    "..",
    "/",
    "../a.png",
    "C:\\gone\\a.png",
    "/gone/a.png",
    "a.png/b",
    "b.png",
    "a\0.png",
]
TEXTS = [
    "",
    " ",
    "\0",
    "\x1b[2J",
    "\ud800",
    "\u200b",
    '"',
    "a\nb",
    "a;b",
    "true",
    "\xe9",
    "e\u0301",
]
LONG_TEXTS = ["x" * 300, "x" * 5000, "a " * 3000, "a/" * 3000]
WORDS = [*NUMBERS, *LONG_NUMBERS, *PATHS, *TEXTS, *LONG_TEXTS]
VALUES = [None, True, False, [], {}, [[]], [None], {"a": 1}, [1, 2, 3], [[1, 2], [3]], ["a", "b"]]
VALUES += [0, 1, 2, -1, 1.0, 1e308, -1e308, 1e39, 1e-320, 10**400, float("nan"), float("inf")]

_LEVELS = [f"&n{n} [{', '.join([f'*n{n - 1}' if n else 'x'] * 9)}]" for n in range(12)]
ALIAS_BOMB = f"[{', '.join(_LEVELS)}]"
# What no writer would produce takes the place of a marker afterwards.
_RAW = ["[" * 60 + "]" * 60, "[" * 1500 + "]" * 1500, "9" * 5000]
_RAW_YAML = [*_RAW, ALIAS_BOMB, "&self [*self]", "*gone", "!!binary x", "{[a]: b}", "{a: 1, a: 2}"]
_MARKER = "@marker@"


def mutated(random, name, content):
    """The bytes of a file after one change."""
    if random.random() < 0.2:
        return _bytes(random, content)
    change = _BY_SUFFIX.get(PurePath(name).suffix, _lines)
    return change(random, content)


def _encoded(text):
    return text.encode(errors="surrogatepass")


def _bytes(random, content):
    at = random.randint(0, len(content))
    head, tail = content[:at], content[at:]
    flipped = bytes([random.randint(0, 255)])
    return random.choice(
        [head, tail, head + b"\0" + tail, head + flipped + tail[1:], head + tail[9:], content * 2]
    )


def _edit(random, items, at, values):
    """Replace, remove or repeat one item of a list or dictionary."""
    action = random.random()
    if action < 0.7:
        items[at] = random.choice(values)
    elif action < 0.85 or isinstance(items, dict):
        del items[at]
    else:
        items.insert(at, deepcopy(items[at]))


def _slots(node):
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from _slots(node[key])


def _tree(random, root, raw):
    slots = list(_slots(holder := [root]))
    others = [deepcopy(parent[key]) for parent, key in slots[:50]]
    values = random.choice([VALUES, VALUES, WORDS, WORDS, others, [_MARKER]])
    _edit(random, *random.choice(slots), values)
    text = json.dumps(holder[0] if holder else None)
    return text.replace(f'"{_MARKER}"', random.choice(raw)).encode()


def _json(random, content):
    return _tree(random, json.loads(content), _RAW)


def _yaml(random, content):
    return _tree(random, yaml.safe_load(content), _RAW_YAML)


def _xml(random, content):
    root = ElementTree.fromstring(content)
    parent, child = random.choice([(x, child) for x in root.iter() for child in x])
    action = random.random()
    if action < 0.15:
        parent.remove(child)
    elif action < 0.3:
        random.choice([parent, *root.iter()]).append(deepcopy(child))
    elif child.attrib:
        _edit(random, child.attrib, random.choice(list(child.attrib)), WORDS)
    else:
        child.text = random.choice([*WORDS, _MARKER])
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    text = ElementTree.tostring(root, encoding="unicode")
    return _encoded(text.replace(_MARKER, "<a>" * 1500 + "</a>" * 1500))


def _grid(random, rows):
    at = random.randrange(len(rows))
    if random.random() < 0.15 or not rows[at]:
        _edit(random, rows, at, [[], rows[0][::-1], rows[-1] * 2])
    else:
        cells = random.choice([WORDS, WORDS, [cell for row in rows[:20] for cell in row]])
        _edit(random, rows[at], random.randrange(len(rows[at])), cells)
    return rows


def _lines(random, content, mark=" "):
    rows = _grid(random, [line.split(mark) for line in content.decode().split("\n")])
    return _encoded("\n".join(map(mark.join, rows)))


def _tabbed(random, content):
    return _lines(random, content, "\t")


def _csv(random, content):
    rows = _grid(random, list(csv.reader(io.StringIO(content.decode()))))
    csv.writer(text := io.StringIO()).writerows(rows)
    return _encoded(text.getvalue())


def _gzipped(random, content):
    return gzip.compress(_tabbed(random, gzip.decompress(content)), mtime=0)


def zipped(members):
    """The bytes of an archive, from those of its members by name."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _zip(random, content):
    if random.random() < 0.2:
        return _bytes(random, content)
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = {x: archive.read(x) for x in archive.namelist()}
    name = random.choice([x for x in members if members[x] and "theme" not in x])
    members[name] = mutated(random, name.replace(".txt", ".tsv"), members[name])
    return zipped(members)


_BY_SUFFIX = {
    ".json": _json,
    ".yaml": _yaml,
    ".xml": _xml,
    ".csv": _csv,
    ".tsv": _tabbed,
    ".gz": _gzipped,
    ".zip": _zip,
    ".xlsx": _zip,
}
