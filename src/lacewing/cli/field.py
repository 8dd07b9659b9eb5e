"""``lacewing serve``, ``backup`` and ``restore``."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from lacewing.cli.options import DatabaseUrl, ModelFolder, Weights

DataFolder = Annotated[
    Path | None, Option("--data", metavar="DIR", help="Where the app keeps photos and records.")
]


def serve(
    port: Annotated[
        int, Option(metavar="N", min=0, max=65535, help="The port to listen on.")
    ] = 8000,
    data: DataFolder = None,
    host: Annotated[
        str, Option(metavar="ADDRESS", help="0.0.0.0 lets phones in, with a token.")
    ] = "127.0.0.1",
    token: Annotated[
        bool, Option("--token", help="Need a token on loopback too, for a proxy.")
    ] = False,
    database: DatabaseUrl = None,
    model: ModelFolder = None,
    weights: Weights = None,
) -> None:
    """Start the field app: upload, review, follow a season, and let it learn."""
    import lacewing

    lacewing.serve(
        data, host=host, port=port, database=database, model=model, token=token, weights=weights
    )


def backup(
    file: Annotated[Path, Argument(help="The new zip file.")],
    data: DataFolder = None,
    database: DatabaseUrl = None,
) -> None:
    """Save the app's records, photos and models. It may be running."""
    import lacewing

    print(f"Saved {lacewing.backup(file, data, database)} photos in {file}.")


def restore(
    file: Annotated[Path, Argument(help="A backup.")],
    data: DataFolder = None,
    database: DatabaseUrl = None,
) -> None:
    """Fill a new data folder, or an empty database, from a backup."""
    import lacewing

    print(f"Restored {lacewing.restore(file, data, database)} photos.")
