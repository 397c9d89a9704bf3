"""Runs jobs on every core, where forking is safe and worth its cost."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

Result = TypeVar("Result")

_MOST_WORKERS = 8
_tasks: Sequence[Callable[[], Any]] = ()  # workers inherit these, so that the model is never pickled


def run_all(tasks: Sequence[Callable[[], Result]], parallel: bool) -> Iterator[Result]:
    """The tasks' results, in order."""
    global _tasks
    cores = min(len(os.sched_getaffinity(0)), _MOST_WORKERS) if parallel and sys.platform == "linux" else 1
    if cores == 1:
        yield from (task() for task in tasks)
        return
    _tasks = tasks
    try:
        with multiprocessing.get_context("fork").Pool(cores, _leave_signals_to_parent) as pool:
            yield from pool.imap(_run, range(len(tasks)))
    finally:
        _tasks = ()


def _leave_signals_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _run(index: int) -> Any:
    return _tasks[index]()
