"""Joining the calls of many threads into batches."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from threading import Lock
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


class Batching(Generic[Item, Result]):
    """Whatever came while one batch ran makes the next, so a lone call never waits for company."""

    def __init__(self, work: Callable[[list[Item]], Sequence[Result]], most: int) -> None:
        self._work, self._most, self._running = work, most, Lock()
        self._waiting: deque[tuple[Item, Future[Result]]] = deque()

    def __call__(self, item: Item) -> Result:
        """The item's result. The calling thread may do others' work too."""
        own: Future[Result] = Future()
        self._waiting.append((item, own))
        with self._running:
            while not own.done():
                self._run_one_batch()
        return own.result()

    def _run_one_batch(self) -> None:
        batch = [self._waiting.popleft() for _ in range(min(len(self._waiting), self._most))]
        try:
            results = self._work([item for item, _ in batch])
        except BaseException as error:  # Each caller raises it.
            for _, future in batch:
                future.set_exception(error)
            return
        for (_, future), result in zip(batch, results, strict=True):
            future.set_result(result)
