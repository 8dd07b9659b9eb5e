"""Progress bars, on standard error."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn

Item = TypeVar("Item")


@contextmanager
def progress_bar(title: str, total: int | None, *, shown: bool) -> Iterator[Callable[..., None]]:
    """Yield ``advance(count, total=None)``. A total given to it replaces the first estimate."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn(), TimeElapsedColumn())
    console = Console(stderr=True)
    with Progress(
        *columns, console=console, disable=not shown, redirect_stdout=False, refresh_per_second=2
    ) as bars:
        task = bars.add_task(f"{title:<18}", total=total)
        yield lambda count, total=None: bars.update(task, advance=count, total=total)


def counted(title: str, items: Iterable[Item], total: int, *, shown: bool) -> Iterator[Item]:
    """The items, under a bar that moves as they come."""
    with progress_bar(title, total, shown=shown) as advance:
        for item in items:
            yield item
            advance(1)
