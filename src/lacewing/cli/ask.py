"""``lacewing ask``."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from lacewing.cli.options import (
    Json,
    LlmName,
    LlmSeconds,
    LlmUrl,
    ModelFolder,
    Weights,
    language_model,
)


def ask(
    question: Annotated[list[str], Argument(metavar="QUESTION", help="In your own words.")],
    photo: Annotated[
        Path | None, Option(metavar="FILE", help='A photo of what "this" or "it" means.')
    ] = None,
    model: ModelFolder = None,
    as_json: Json = False,
    llm: LlmUrl = None,
    llm_model: LlmName = "default",
    llm_seconds: LlmSeconds = 30,
    weights: Weights = None,
) -> None:
    """Answer a question on pests, enemies and diseases, with sources."""
    import lacewing

    wording = language_model(llm, llm_model, llm_seconds)
    answer = lacewing.ask(
        " ".join(question), photo=photo, model=model, language_model=wording, weights=weights
    )
    if as_json:
        print(answer.to_json())
        return
    from lacewing.cli import terminal

    terminal.show_notes(answer.notes)
    terminal.say_lines(answer.answer)
    if answer.worded_by:
        terminal.say(f"Worded by the language model {answer.worded_by}.", "dim")
