"""Runs tasks on every core, where forking is safe and worth its cost."""

import contextlib
import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

Result = TypeVar("Result")

_MOST_WORKERS = 8


def run_all(tasks: Sequence[Callable[[], Result]], parallel: bool) -> Iterator[tuple[int, Result]]:
    """Each task's index and result, as it finishes. Workers inherit the tasks, so only results are pickled."""
    cores = min(len(os.sched_getaffinity(0)), _MOST_WORKERS, len(tasks)) if parallel and sys.platform == "linux" else 1
    if cores <= 1:
        yield from enumerate(task() for task in tasks)
        return
    # Not a Pool: its threads spin while results arrive, and an idle parent is a third copy of the model in memory.
    import fcntl
    from multiprocessing import connection, get_context

    context = get_context("fork")
    queue = _untaken(len(tasks), context.Value("i", 0))
    workers: dict[Any, Any] = {}
    try:
        for _ in range(cores - 1):
            reader, writer = context.Pipe(duplex=False)
            with contextlib.suppress(OSError):  # a small pipe only makes a worker wait while the parent is busy
                fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, 1 << 20)
            workers[reader] = context.Process(target=_work, args=(tasks, queue, reader, writer), daemon=True)
            workers[reader].start()
            writer.close()
        for index in queue:
            yield index, tasks[index]()
            while waiting := connection.wait(list(workers), 0):
                yield from _receive(waiting[0], workers)
        while workers:
            yield from _receive(connection.wait(list(workers))[0], workers)
    finally:
        for worker in workers.values():
            worker.kill()
            worker.join()


def _untaken(count: int, taken: Any) -> Iterator[int]:
    """The indexes that no other process has taken."""
    while True:
        with taken.get_lock():
            index = taken.value
            taken.value += 1
        if index >= count:
            return
        yield index


def _receive(reader: Any, workers: dict[Any, Any]) -> Iterator[tuple[int, Any]]:
    try:
        index, result = reader.recv()
    except EOFError:
        worker = workers.pop(reader)
        worker.join()
        if worker.exitcode:
            raise ChildProcessError("a worker process was stopped, perhaps for lack of memory") from None
        return
    if index is None:
        raise result
    yield index, result


def _work(tasks: Sequence[Callable[[], Any]], queue: Iterator[int], reader: Any, writer: Any) -> None:
    reader.close()  # so that sending fails, and this ends, if the parent is killed
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    try:
        for index in queue:
            writer.send((index, tasks[index]()))
    except Exception as error:
        error.add_note(traceback.format_exc())
        writer.send((None, error))
