"""Measures a program that animates by itself, from outside, on a new screen with an empty home."""
import ctypes
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from screen import Screen

SETTLE_SECONDS, SAMPLE_SECONDS, GIVE_UP_SECONDS = 1.0, 3.0, 30.0


class Figures(NamedTuple):
    start_ms: float
    fps: float
    gap_ms: float
    cpu_percent: float
    memory_mb: float
    own_mb: float


def processes_of(session: int) -> Iterator[int]:
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if os.getsid(int(folder.name)) == session:
                yield int(folder.name)


def cpu_seconds(session: int) -> float:
    """From each process's own clock, since /proc counts only hundredths of a second."""
    total = 0.0
    clock = ctypes.c_int()
    for process in processes_of(session):
        with suppress(OSError):
            if ctypes.CDLL(None).clock_getcpuclockid(process, ctypes.byref(clock)) == 0:
                total += time.clock_gettime(clock.value)
    return total


def megabytes(session: int, *fields: str) -> float:
    kilobytes = 0
    for process in processes_of(session):
        with suppress(OSError, ValueError):
            words = Path(f"/proc/{process}/smaps_rollup").read_text().split()
            kilobytes += sum(int(words[words.index(f"{field}:") + 1]) for field in fields)
    return kilobytes / 1024


@contextmanager
def running(command: list[str], screen: Screen) -> Iterator["subprocess.Popen[bytes]"]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        environment = {name: value for name, value in os.environ.items()
                       if not name.startswith(("XDG_", "WAYLAND_", "MALLOC_PERTURB_"))}
        environment |= {"DISPLAY": screen.name, "HOME": home, "TMPDIR": home,
                        "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        program = subprocess.Popen(command, env=environment, start_new_session=True,
                                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            yield program
        finally:
            if program.poll() is None:
                os.killpg(program.pid, signal.SIGKILL)
            program.wait()


def xdotool(screen: Screen, *words: str) -> None:
    subprocess.run(["xdotool", *words], env=os.environ | {"DISPLAY": screen.name},
                   check=True, timeout=GIVE_UP_SECONDS, capture_output=True)


def watch(command: list[str], size: str, moves_pointer: bool = False) -> Figures:
    with closing(Screen(size)) as screen, running(command, screen) as program:
        started = time.monotonic()
        while (moving := screen.moving_since()) is None:
            if time.monotonic() - started > GIVE_UP_SECONDS or program.poll() is not None:
                sys.exit(f"{' '.join(command)}: it never began to animate")
            screen.listen(0.1)
        if moves_pointer:
            xdotool(screen, "mousemove", "200", "300")
        screen.listen(SETTLE_SECONDS)

        cpu_before, began = cpu_seconds(program.pid), time.monotonic()
        screen.listen(0.05)  # takes in the damage that came while the clocks were read
        screen.frames.clear()
        screen.listen(SAMPLE_SECONDS)
        cpu = (cpu_seconds(program.pid) - cpu_before) / (time.monotonic() - began)

        gaps = sorted(b - a for a, b in zip(screen.frames, screen.frames[1:])) or [SAMPLE_SECONDS]
        return Figures(
            start_ms=(moving - started) * 1000,
            fps=len(screen.frames) / SAMPLE_SECONDS,
            gap_ms=gaps[int(len(gaps) * 0.99)] * 1000,
            cpu_percent=cpu * 100,
            memory_mb=megabytes(program.pid, "Pss"),
            own_mb=megabytes(program.pid, "Pss_Anon", "Pss_Shmem"))


class Opening(NamedTuple):
    start_ms: float
    still_ms: float
    cpu_ms: float
    memory_mb: float


def watch_opening(command: list[str], size: str) -> Opening:
    """Of a program whose window fills in, and then stands still."""
    with closing(Screen(size)) as screen, running(command, screen) as program:
        started = time.monotonic()
        while not screen.frames or time.monotonic() - screen.frames[-1] < SETTLE_SECONDS:
            if time.monotonic() - started > GIVE_UP_SECONDS or program.poll() is not None:
                sys.exit(f"{' '.join(command)}: it never opened and stood still")
            screen.listen(0.1)
        return Opening(start_ms=(screen.frames[0] - started) * 1000,
                       still_ms=(screen.frames[-1] - started) * 1000,
                       cpu_ms=cpu_seconds(program.pid) * 1000,
                       memory_mb=megabytes(program.pid, "Pss"))


def watch_idle(command: list[str], size: str, key: str | None = None) -> float:
    """The CPU, in percent, of a program whose window stands still, perhaps after a key."""
    with closing(Screen(size)) as screen, running(command, screen) as program:
        focus = ["search", "--sync", "--onlyvisible", "--pid", str(program.pid), "windowfocus"]
        press = ["sleep", str(SETTLE_SECONDS), "key", key] if key else []
        for step in filter(None, [focus, press]):
            xdotool(screen, *step)
        screen.listen(SAMPLE_SECONDS)
        cpu_before = cpu_seconds(program.pid)
        screen.listen(SAMPLE_SECONDS)
        return (cpu_seconds(program.pid) - cpu_before) / SAMPLE_SECONDS * 100
