"""A picture of an entity's food web: what attacks it on the left, what it attacks on the right."""

from dataclasses import dataclass
from pathlib import Path

from lacewing.errors import OutputError
from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.phrasing import UNCHECKED
from lacewing.knowledge.resolving import resolve
from lacewing.knowledge.schema import Fact, Side, opposite
from lacewing.knowledge.taxonomy import role_colour
from lacewing.pages import write_page
from lacewing.paths import PathName
from lacewing.staging import staged_file

_MOST_ROWS, _ROW, _TOP, _CHARACTERS = 18, 42, 70, 34
_MOST_SOURCES = 6
_INHERITED, _OF_A_MEMBER = "7 4", "2 4"  # Patterns of dashes.
_MARK = "Lacewing food web"


@dataclass(frozen=True)
class _Node:
    name: str
    common: str
    colour: str
    y: float
    link: str = ""
    dashes: str = ""


def draw_food_web(name: str, picture: PathName, additions: PathName | None = None) -> None:
    """Write an SVG file. It replaces only an earlier food web."""
    path, graph = Path(picture), Graph(additions)
    if path.suffix.lower() != ".svg":
        raise OutputError(f"{path}: the food web is an SVG picture, so its name must end in .svg.")
    if path.exists() and _MARK.encode() not in path.read_bytes():
        raise OutputError(f"{path} exists and is no food web. Name a new file.")
    entity = resolve(graph, name)
    sides: tuple[Side, ...] = ("object", "subject")
    links = {side: neighbours(graph, entity.name, side) for side in sides}
    rows = max(1, *(min(len(found), _MOST_ROWS) for found in links.values()))
    middle = _TOP + _ROW * rows / 2
    columns = {}
    for side, found in links.items():
        shown = list(found.items())[:_MOST_ROWS]
        top = middle - _ROW * (len(shown) - 1) / 2
        columns[side] = [
            _node(graph, other, top + _ROW * row, fact, fact.end(side) == entity.name)
            for row, (other, fact) in enumerate(shown)
        ]
    credits = {fact.source for found in links.values() for fact in found.values()}
    # The warning comes first, so that many sources cannot crowd it out.
    sources = [UNCHECKED] if schema.MODEL_COMPILED in credits else []
    sources += sorted(credits - {schema.MODEL_COMPILED})
    with staged_file(path) as partial:
        write_page(
            partial,
            "food_web.svg",
            mark=_MARK,
            centre=_node(graph, entity.name, middle),
            columns=columns,
            more={side: len(found) - len(columns[side]) for side, found in links.items()},
            bottom=_TOP + _ROW * rows,
            sources=[_cut(source, 150) for source in sources[:_MOST_SOURCES]],
        )


def neighbours(graph: Graph, name: str, side: Side) -> dict[str, Fact]:
    """What an entity at that end of a fact is linked to, each with its first fact."""
    found: dict[str, Fact] = {}
    for fact in graph.facts(name, side, schema.FOOD_WEB, members=True):
        found.setdefault(fact.end(opposite(side)), fact)
    return found


def _node(graph: Graph, name: str, y: float, fact: Fact | None = None, own: bool = True) -> _Node:
    entity = graph[name]
    common = entity.common[0] if entity.caption != name else ""
    link = " ".join(filter(None, [fact.subject_stage, fact.relation])) if fact else ""
    dashes = ""
    if fact and not own:
        dashes = _INHERITED if fact.inherited_by else _OF_A_MEMBER
    return _Node(_cut(name), _cut(common), role_colour(graph.role(name)), y, link, dashes)


def _cut(text: str, length: int = _CHARACTERS) -> str:
    text = "".join(filter(str.isprintable, text))
    return text if len(text) <= length else text[: length - 1] + "\u2026"
