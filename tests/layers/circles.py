"""No file of these libraries may call, through any others, back into itself; and the play may call
nothing of the lessons: circles.py BUILD/src"""
import subprocess
import sys
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

FOLDERS = ["play", "lesson", "store", "tutor"]


@dataclass
class Symbols:
    homes: dict[str, str] = field(default_factory=dict)  # from a symbol to the file that defines it
    wanted: dict[str, set[str]] = field(default_factory=dict)  # from a file to what it lacks


def read_library(build: Path, folder: str, symbols: Symbols) -> None:
    listing = subprocess.check_output(["nm", "-g", "-P", "-A", build / folder / f"lib{folder}.a"], text=True)
    for line in listing.splitlines():
        place, _, rest = line.rpartition("]: ")
        file = f"{folder}/{Path(place.rpartition('[')[2]).stem}"
        name, kind = rest.split()[:2]
        symbols.wanted.setdefault(file, set())
        if kind == "U":
            symbols.wanted[file].add(name)
        else:
            symbols.homes[name] = file


def main(build: Path) -> None:
    symbols = Symbols()
    for folder in FOLDERS:
        read_library(build, folder, symbols)
    calls = {file: {symbols.homes[name] for name in names if name in symbols.homes}
             for file, names in symbols.wanted.items()}
    if "play/present.c" not in calls["play/clock.c"]:
        sys.exit("the clock does not seem to move the play, so the symbols have been misread")

    for file, called in calls.items():
        outside = sorted(other for other in called if not other.startswith("play/"))
        if file.startswith("play/") and outside:
            sys.exit(f"{file} calls {', '.join(outside)}")
    try:
        TopologicalSorter(calls).prepare()
    except CycleError as error:
        sys.exit("these files call one another in a circle: " + " → ".join(reversed(error.args[1])))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
