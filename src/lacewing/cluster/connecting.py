"""Reaching Ray, or starting one that talks to nobody else."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from lacewing.errors import LacewingError
from lacewing.runtime.workers import core_count


@contextmanager
def connected(cluster: str | None) -> Iterator[None]:
    """To the program's own Ray, or else to ``cluster``, or else to one on this machine alone.

    That one's ports ask for the token that Ray keeps in ~/.ray, which is its default since 2.61 at
    the latest.
    """
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    import ray

    if ray.is_initialized():
        yield
        return
    alone = {} if cluster else {"include_dashboard": False, "num_cpus": core_count()}
    try:
        with without_dashboard():
            ray.init(cluster or "local", logging_level=logging.ERROR, log_to_driver=False, **alone)
    except (ConnectionError, ValueError, ray.exceptions.RayError) as error:
        raise LacewingError(f"Ray did not start at {cluster or 'this machine'}: {error}") from error
    try:
        yield
    finally:
        ray.shutdown()


@contextmanager
def without_dashboard() -> Iterator[None]:
    """Start no dashboard process, for which Ray has no option.

    With the dashboard and usage statistics off, all that it does is to ask three clouds' metadata
    addresses where it is running (``UsageStatsHead.run`` in Ray 2.61).
    """
    with patch("ray._private.node.Node.start_api_server"):
        yield
