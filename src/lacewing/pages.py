"""HTML pages. Every value is escaped, so a user's text stays text."""

from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined


def write_page(path: Path, template: str, **values: object) -> None:
    """Fill a template from ``lacewing/templates``, streaming it to disk."""
    pages = Environment(
        loader=PackageLoader("lacewing"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters["percent"] = "{:.0%}".format
    with path.open("w", encoding="utf-8", errors="replace") as file:
        file.writelines(pages.get_template(template).generate(values))
