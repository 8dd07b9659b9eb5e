"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Data = Annotated[
    Path, Argument(help="Class folders, or photos with YOLO labels, or their data.yaml.")
]
ModelFolder = Annotated[
    Path | None, Option("--model", metavar="DIR", help="A model folder. By default, the starter.")
]
Weights = Annotated[
    Path | None,
    Option(metavar="DIR", help="A folder with the backbone's weights, where there is no network."),
]
Json = Annotated[bool, Option("--json", help="Print JSON, and nothing else on standard output.")]
Overwrite = Annotated[
    bool, Option("--overwrite", help="Replace an --out folder that Lacewing wrote earlier.")
]
