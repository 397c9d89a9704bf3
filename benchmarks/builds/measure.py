"""Timing a command, its peak memory, and a server's rebuild. Memory is read from /proc, so this needs Linux."""

import contextlib
import os
import re
import shutil
import socket
import subprocess
import time
import urllib.request
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from urllib.parse import urljoin

EDITS = 5

Edit = Callable[[str, str, str], tuple[str, str]]  # gives the new text, and the address that will show the mark


@dataclass
class Command:
    shell: str
    folder: Path
    outputs: tuple[str, ...] = ("site",)  # removed before each run, off the clock

    def _start(self) -> subprocess.Popen[bytes]:
        for name in self.outputs:
            shutil.rmtree(self.folder / name, ignore_errors=True)
        os.sync()
        self.started = time.perf_counter()
        with (self.folder / "log.txt").open("wb") as log:
            return subprocess.Popen(self.shell, shell=True, cwd=self.folder, stdout=log, stderr=log)

    def _finish(self, process: subprocess.Popen[bytes]) -> None:
        if process.wait():
            raise SystemExit(f"{self.shell} failed: see {self.folder / 'log.txt'}")

    def seconds(self) -> float:
        self._finish(self._start())
        return time.perf_counter() - self.started

    def peak_megabytes(self) -> float:
        """Of the process and its children, counting shared pages once. Sampling slows it, so it is not timed."""
        process, peak = self._start(), 0
        while process.poll() is None:
            peak = max(peak, _tree_kilobytes(process.pid))
            time.sleep(0.02)
        self._finish(process)
        return peak / 1024


def _tree_kilobytes(pid: int) -> int:
    try:
        own = sum(map(int, re.findall(r"^Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.MULTILINE)))
        children = [
            int(child)
            for task in Path(f"/proc/{pid}/task").iterdir()
            for child in (task / "children").read_text().split()
        ]
    except OSError:  # it has just ended
        return 0
    return own + sum(map(_tree_kilobytes, children))


@contextlib.contextmanager
def _serving(shell: str, folder: Path) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with (folder / "log.txt").open("wb") as log:
        server = subprocess.Popen(f"exec {shell.format(port=port)}", shell=True, cwd=folder, stdout=log, stderr=log)
    try:
        yield f"http://127.0.0.1:{port}/"
    finally:
        server.terminate()
        server.wait()


def _wait_for(url: str, text: str) -> None:
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        with contextlib.suppress(OSError), urllib.request.urlopen(url) as response:
            if text in response.read().decode():
                return
        time.sleep(0.01)
    raise SystemExit(f"{url} never showed {text!r}")


def reword(text: str, mark: str, address: str) -> tuple[str, str]:
    return re.sub(r"""(effect: (?:["']|[>|]-?\s+)?)""", rf"\1{mark} ", text, count=1), address


def add_entry(text: str, mark: str, address: str) -> tuple[str, str]:
    return f"- {{name: {mark}, effect: New.}}\n{text}", urljoin(address, f"../{mark}/")


def rebuild_seconds(shell: str, folder: Path, file: Path, address: str, edit: Edit) -> float:
    """The median time from saving an edit to `file`, whose first entry is at `address`, until the server shows it."""
    original = file.read_text("utf-8")
    times = []
    with _serving(shell, folder) as root:
        _wait_for(root + address, "</html>")
        for number in range(EDITS):
            time.sleep(3)
            mark = f"edited{number}"
            text, shown_at = edit(original, mark, address)
            started = time.perf_counter()
            file.write_text(text, "utf-8")
            _wait_for(root + shown_at, mark)
            times.append(time.perf_counter() - started)
    file.write_text(original, "utf-8")
    return median(times)
