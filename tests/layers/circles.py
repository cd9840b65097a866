"""No file below the window may call, through any others, back into itself; and neither the play nor
its panes may call anything of the lessons: circles.py BUILD/src"""
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ABOUT_LESSONS = ("lesson/", "store/", "tutor/")
WITH_NO_CIRCLE = ("play/", *ABOUT_LESSONS)
PANES_OF_A_PLAY = [
    "ui/code_code-editor.c", "ui/code_feature-list.c", "ui/code_listing.c", "ui/stage_clock-bar.c",
    "ui/stage_controls-hint.c", "ui/stage_stage-pane.c", "ui/tools_plots-pane.c",
    "ui/tools_sliders-pane.c", "ui/code_helper-pane.c", "ui/code_printed-pane.c",
    "ui/code_step-strip.c",
]

Calls = dict[str, set[str]]


def read_calls(build: Path) -> Calls:
    """For each file, those that define the symbols it lacks."""
    homes: dict[str, str] = {}
    lacks: dict[str, set[str]] = {}
    for folder in [*WITH_NO_CIRCLE, "ui/"]:
        library = build / folder / f"lib{Path(folder).name}.a"
        for line in subprocess.check_output(["nm", "-gPA", library], text=True).splitlines():
            place, _, symbol = line.rpartition("]: ")
            file = folder + Path(place.rpartition("[")[2]).stem
            name, kind = symbol.split()[:2]
            lacks.setdefault(file, set())
            if kind == "U":
                lacks[file].add(name)
            else:
                homes[name] = file
    return {file: {homes[name] for name in names & homes.keys()} for file, names in lacks.items()}


def reached_from(start: str, calls: Calls) -> set[str]:
    reached, waiting = {start}, [start]
    while waiting:
        new = calls[waiting.pop()] - reached
        reached |= new
        waiting += new
    return reached


def main(build: Path) -> None:
    calls = read_calls(build)
    if "play/present.c" not in reached_from("tutor/tutor.c", calls):
        sys.exit("the tutor does not seem to use the play, so the symbols have been misread")

    for file in [*(file for file in calls if file.startswith("play/")), *PANES_OF_A_PLAY]:
        if wrong := sorted(f for f in reached_from(file, calls) if f.startswith(ABOUT_LESSONS)):
            sys.exit(f"{file} needs {', '.join(wrong)}")
    try:
        TopologicalSorter({f: calls[f] for f in calls if f.startswith(WITH_NO_CIRCLE)}).prepare()
    except CycleError as error:
        sys.exit("these files call one another in a circle: " + " → ".join(reversed(error.args[1])))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
