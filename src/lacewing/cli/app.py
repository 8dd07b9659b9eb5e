"""The ``lacewing`` command. Commands import their work when they run, to keep --help quick."""

import gc
import io
import logging
import signal
import sys
import warnings
from typing import Annotated

import typer

from lacewing.cli.ask import ask
from lacewing.cli.compare import compare
from lacewing.cli.data import data
from lacewing.cli.evaluate import evaluate
from lacewing.cli.explain import explain
from lacewing.cli.field import backup, restore, serve
from lacewing.cli.knowledge import knowledge
from lacewing.cli.scout import scout
from lacewing.cli.small import export, search
from lacewing.cli.teach import teach
from lacewing.cli.train import train
from lacewing.errors import LacewingError

BAD_CALL = 2

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    scout,
    serve,
    ask,
    teach,
    train,
    evaluate,
    compare,
    explain,
    search,
    export,
    backup,
    restore,
):
    app.command()(command)
app.add_typer(data, name="data")
app.add_typer(knowledge, name="knowledge")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print("lacewing", version("lacewing"))
        raise typer.Exit


@app.callback()
def lacewing(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Scout crops from photos: locate and name pests, natural enemies, diseases and fruit."""


def main() -> None:
    """Run a command. What a user can put right comes out as one message, with status 2."""
    gc.set_threshold(50_000)  # By default, a tenth of the start-up goes on searching new modules.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    log = logging.getLogger("lacewing")
    log.handlers, log.propagate = [logging.StreamHandler()], False
    log.setLevel(logging.INFO)
    warnings.simplefilter("ignore")  # Those of libraries: odd EXIF tags, coming deprecations.
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Clean up as after Ctrl-C.
    try:
        app(prog_name="lacewing")
    except (LacewingError, OSError) as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(BAD_CALL)
