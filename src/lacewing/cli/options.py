"""Options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

if TYPE_CHECKING:
    from lacewing.advice.language_model import LanguageModel

FORMAT_NAMES = "coco, voc, yolo, darknet, yolo-obb, dota, rolabelimg, labelme or cvat"
Data = Annotated[
    Path, Argument(help="Class folders, or photos with boxes in any format, or a label file.")
]
ModelFolder = Annotated[
    Path | None, Option("--model", metavar="DIR", help="A model folder. By default, the starter.")
]
ModelOut = Annotated[Path, Option("--out", metavar="DIR", help="The model folder to write.")]
Names = Annotated[
    Path | None,
    Option(metavar="FILE", help="Links classes to the knowledge graph: columns class and name."),
]
DatabaseUrl = Annotated[
    str | None,
    Option(
        "--database",
        metavar="URL",
        envvar="LACEWING_DATABASE",
        help="PostgreSQL, in place of SQLite.",
    ),
]
Minutes = Annotated[
    float | None, Option(metavar="N", help="The most time for the whole command. By default, 10.")
]
Steps = Annotated[
    int | None, Option(metavar="N", help="A fixed number of steps, in place of --minutes.")
]
Seed = Annotated[int | None, Option(metavar="N", help="Replaces the recipe's seed.")]
Weights = Annotated[
    Path | None,
    Option(metavar="DIR", help="A folder with the published weights, where there is no network."),
]
Device = Annotated[
    str,
    Option(
        "--device",
        metavar="NAME",
        help="auto takes a GPU if it can. Or cpu, cuda, cuda:N.",
    ),
]
Rotated = Annotated[bool, Option("--rotated", help="Turn polygons into rotated boxes.")]
Thorough = Annotated[
    bool, Option("--thorough", help="Also look closer, tile by tile. It takes many times longer.")
]
Json = Annotated[bool, Option("--json", help="Print JSON, and nothing else on standard output.")]
Overwrite = Annotated[
    bool, Option("--overwrite", help="Replace an --out folder that Lacewing wrote earlier.")
]
PageFolder = Annotated[
    Path | None, Option("--out", metavar="DIR", help="Also write report.html in this new folder.")
]
Groups = Annotated[
    Path | None,
    Option(metavar="FILE", help="A table of each photo's plot or visit: columns photo and group."),
]
ErrorRate = Annotated[
    float | None,
    Option(metavar="P", help="The share of names that may be wrong. Lower gives vaguer names."),
]
Pairs = Annotated[
    Path | None,
    Option(metavar="FILE", help="Your own relations: subject, relation, object, and maybe photo."),
]
RecipeName = Annotated[
    str,
    Option(
        "--recipe",
        metavar="NAME|FILE",
        help="default, quick, mobile, a paper's such as tree-guided, or a recipe file.",
    ),
]
LlmUrl = Annotated[
    str | None,
    Option(
        "--llm",
        metavar="URL",
        envvar="LACEWING_LLM",
        help="An OpenAI-compatible server that words the result, such as http://localhost:11434/v1.",
    ),
]
LlmName = Annotated[
    str, Option("--llm-model", metavar="NAME", envvar="LACEWING_LLM_MODEL", help="Its model.")
]
LlmSeconds = Annotated[float, Option("--llm-seconds", metavar="N", help="How long to wait for it.")]


def language_model(url: str | None, name: str, seconds: float) -> "LanguageModel | None":
    """The model that the three options above name, if any."""
    import lacewing

    return lacewing.LanguageModel(url, name, seconds) if url else None
