"""One pass over a set of photos."""

from collections.abc import Callable, Collection

from lacewing.progress import counted
from lacewing.runtime.workers import Item, Result, stream


def sweep(
    title: str, work: Callable[[Item], Result], items: Collection[Item], *, shown: bool
) -> list[Result]:
    """Each item's result in order, worked out on all cores under a progress bar."""
    return list(counted(title, stream(work, items), len(items), shown=shown))
