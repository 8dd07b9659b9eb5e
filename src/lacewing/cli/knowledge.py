"""``lacewing knowledge``."""

import json
import re
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from lacewing.cli.options import Json
from lacewing.errors import LacewingError

if TYPE_CHECKING:
    from lacewing.knowledge.additions import Import
    from lacewing.knowledge.review import Proposal

knowledge = Typer(no_args_is_help=True, help="Look into the knowledge graph, and add to it.")
Numbers = Annotated[str, Option(metavar="NUMBERS", help="Such as 3,5-8.", show_default=False)]
_MOST_AT_ONCE = 100_000


@knowledge.command()
def show(
    name: Annotated[list[str], Argument(metavar="NAME", help="Common, Latin or old.")],
    picture: Annotated[
        Path | None, Option(metavar="FILE.svg", help="Also draw its food web.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Show all that is known of a pest, enemy, disease or crop."""
    import lacewing
    from lacewing.cli import terminal

    profile = lacewing.show_knowledge(" ".join(name))
    if picture:
        lacewing.draw_food_web(" ".join(name), picture)
    if as_json:
        print(profile.to_json())
    else:
        terminal.say_lines(profile.text + (f"\nThe food web is in {picture}." if picture else ""))


@knowledge.command("import")
def import_(
    file: Annotated[Path, Argument(help="A table, GloBI file, Darwin Core archive or text.")],
    replace: Annotated[
        bool, Option("--replace", help="Drop what an earlier import from this path brought.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Add your own facts and names. A failed import changes nothing."""
    import lacewing
    from lacewing.cli import terminal

    imported = lacewing.import_knowledge(file, replace=replace)
    if as_json:
        print(json.dumps(asdict(imported)))
        return
    terminal.show_notes(imported.notes)
    counts = ", ".join(f"{what}: {count}" for what, count in imported.added.items())
    terminal.say(f"Import {imported.number} ({imported.format}). Added {counts or 'nothing new'}.")
    if "held for review" in imported.added:
        terminal.say("`lacewing knowledge review` lists them.")


@knowledge.command()
def imports(as_json: Json = False) -> None:
    """List what you have imported."""
    import lacewing

    _list(lacewing.list_imports(), ("number", "path", "format", "date", "facts"), as_json)


@knowledge.command()
def forget(number: Annotated[int, Argument(help="As `imports` lists it.")]) -> None:
    """Take one import out again."""
    import lacewing

    lacewing.forget_import(number)
    print(f"Import {number} is gone.")


@knowledge.command()
def review(accept: Numbers = "", reject: Numbers = "", as_json: Json = False) -> None:
    """List extracted and predicted facts, or accept and reject them."""
    import lacewing

    if accept or reject:
        accepted, rejected = _numbers(accept), _numbers(reject)
        lacewing.review_proposals(accepted, rejected)
        print(f"Accepted {len(accepted)} and rejected {len(rejected)}.")
    else:
        columns = ("number", "subject", "relation", "object", "source", "evidence")
        _list(lacewing.list_proposals(), columns, as_json)


@knowledge.command()
def complete(
    method: Annotated[str, Option(metavar="NAME", help="rotate or transe.")] = "rotate",
    epochs: Annotated[int, Option(metavar="N", min=1, help="Passes over the facts.")] = 60,
    min_confidence: Annotated[
        float, Option(metavar="P", min=0, max=1, help="Drop predictions less likely than this.")
    ] = 0.2,
    seed: Annotated[int, Option(metavar="N", min=0, max=2**31)] = 0,
    as_json: Json = False,
) -> None:
    """Predict missing links, and hold them for review. It needs the train extra."""
    import lacewing

    outcome = lacewing.complete_knowledge(
        method=method, epochs=epochs, min_confidence=min_confidence, seed=seed
    )
    print(json.dumps(asdict(outcome)) if as_json else outcome)


def _numbers(text: str) -> list[int]:
    numbers: list[int] = []
    for part in text.replace(",", " ").split():
        span = re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", part)
        if not (span and 0 <= int(span[2] or span[1]) - int(span[1]) < _MOST_AT_ONCE):
            raise LacewingError(f"{part!r} should be a number, or a range such as 5-8.")
        numbers += range(int(span[1]), int(span[2] or span[1]) + 1)
    return numbers


def _list(items: "list[Import] | list[Proposal]", columns: tuple[str, ...], as_json: bool) -> None:
    from lacewing.cli import terminal

    if as_json:
        print(json.dumps([asdict(item) for item in items]))
    elif not items:
        print("There are none.")
    else:
        terminal.show_rows(columns, ([getattr(item, x) for x in columns] for item in items))
