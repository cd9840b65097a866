"""A Windows desktop under Wine, with a taskbar, worked by real key and pointer events."""
import os
import re
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Callable, Optional, TypeVar

PATIENCE_SECONDS = 45
ALT_GRAPH_SIGNS = "[]{}<>|\\"
T = TypeVar("T")


def outcome_of(*command: object, folder: Optional[Path] = None) -> tuple[int, str]:
    """Its status and all that it printed. Wine's desktop would keep a pipe open for ever."""
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as printed:
        status = subprocess.call([str(word) for word in command], cwd=folder, stdout=printed,
                                 stderr=printed, timeout=PATIENCE_SECONDS)
        printed.seek(0)
        return status, printed.read()


def output_of(*command: object) -> str:
    status, printed = outcome_of(*command)
    if status != 0:
        raise RuntimeError(f"{command} ended with {status}: {printed}")
    return printed


def xdotool(*words: object) -> str:
    return output_of("xdotool", *words).strip()


def wait_for(what: str, look: Callable[[], Optional[T]]) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.2)
    return found


class Window:
    def __init__(self, title: str) -> None:
        def search() -> list[str]:
            status, found = outcome_of("xdotool", "search", "--onlyvisible", "--name", title)
            return found.split() if status == 0 else []

        self.id = wait_for(f"a window called {title}", search)[0]
        # A key that comes before the first frame is lost.
        time.sleep(2)
        xdotool("windowfocus", self.id)

    def edges(self) -> tuple[int, int, int, int]:
        """Left, top, right and bottom, on the screen."""
        sizes = dict(re.findall(r"(\w+)=(-?\d+)", xdotool("getwindowgeometry", "--shell", self.id)))
        x, y = int(sizes["X"]), int(sizes["Y"])
        return x, y, x + int(sizes["WIDTH"]), y + int(sizes["HEIGHT"])

    def press(self, *keys: str) -> None:
        for key in keys:
            xdotool("key", key, "sleep", 1)

    def type(self, text: str) -> None:
        for piece in re.split(f"([{re.escape(ALT_GRAPH_SIGNS)}])", text):
            if piece and piece in ALT_GRAPH_SIGNS:
                # Wine reads AltGr as it is when it gets to a key, so this goes at a person's pace.
                key = hex(ord(piece))
                xdotool("sleep", 0.3, "keydown", key, "sleep", 0.3, "keyup", key, "sleep", 0.1)
            else:
                xdotool("type", "--delay", 20, "--", piece)

    def click(self, x: int, y: int) -> None:
        xdotool("mousemove", "--window", self.id, x, y, "sleep", 0.5, "click", 1, "sleep", 1)


class Desktop:
    """The prefix that WINEPREFIX names, in one language. `locales` is a folder of compiled ones."""
    WIDTH, HEIGHT, TASKBAR = 1366, 768, 20

    def __init__(self, locales: Path, locale: str) -> None:
        self.drive = Path(os.environ["WINEPREFIX"]) / "drive_c"
        # Wine takes Windows' language from LC_ALL, which Rebote must not see: Windows has none.
        os.environ.update(LOCPATH=str(locales), LC_ALL=f"{locale}.UTF-8")
        self.plain_windows = ["wine", "cmd", "/c", "set", "LC_ALL=&", "set", "LANG=&"]
        self.started: list["subprocess.Popen[bytes]"] = []
        self.switch_off()
        for key, name, value in (("", "Desktop", "shell"),
                                 (r"\Desktops", "shell", f"{self.WIDTH}x{self.HEIGHT}")):
            output_of("wine", "reg", "add", rf"HKCU\Software\Wine\Explorer{key}",
                      "/v", name, "/d", value, "/f")
        self.switch_off()

    def switch_off(self) -> None:
        """As a power cut does: no program is told."""
        subprocess.run(["wineserver", "--kill"])
        subprocess.run(["wineserver", "--wait"], check=True)
        while self.started:
            self.started.pop().wait()

    def user_folder(self) -> Path:
        return next(folder for folder in self.drive.glob("users/*") if folder.name != "Public")

    def start(self, program: Path, *arguments: str) -> None:
        """As a double click does."""
        self.started.append(
            subprocess.Popen([*self.plain_windows, self.path_of(program), *arguments],
                             cwd=self.drive, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))

    def run(self, program: Path, *arguments: str) -> tuple[int, str]:
        """As a console does."""
        return outcome_of(*self.plain_windows, self.path_of(program), *arguments, folder=self.drive)

    def path_of(self, file: Path) -> str:
        return "C:\\" + "\\".join(file.relative_to(self.drive).parts)

    def photograph(self, picture: Path) -> None:
        output_of("import", "-window", "root", picture)
