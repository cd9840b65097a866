"""Prints the tables of docs/speed.md that set Rebote beside LÖVE, p5.js and a bare window."""
import argparse
import os
import shlex
import shutil
import statistics
import subprocess
from pathlib import Path

from watch import Figures, watch, watch_idle, watch_opening

HERE = Path(__file__).resolve().parent
P5 = "p5@2.4.0"
# Steps that move in every frame when left alone: the screen is how a start is seen.
STEPS = [
    "bounce/walls",
    "platformer/play",
    "match/play",
    "asteroids/play",
    "bricks/double --both",
    "bounce/sticky --both",
]
IN_USE = f"Rebote, `{STEPS[0]}`, in use"
STARTERS = HERE.parents[2] / "data/starters"
GAMES = {"Pong": STARTERS / "pong.c", "1,000 sprites": HERE.parent / "games/swarm.c"}
STAGE_ALONE = "1088x680"  # what --play gives a game on the usual screen


def p5_command(folder: Path, size: str) -> list[str]:
    shutil.copytree(HERE / "p5", folder, dirs_exist_ok=True)
    if not (folder / "node_modules/p5").exists():
        subprocess.run(["npm", "install", "--silent", "--ignore-scripts", "--prefix", folder, P5],
                       check=True)
    # Chromium will not start as root with its sandbox on.
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    return ["chromium", "--no-first-run", "--disable-gpu", "--disable-quic", "--disable-sync",
            "--disable-background-networking", "--disable-component-update", *as_root,
            f"--window-size={size.replace('x', ',')}", f"--app={(folder / 'index.html').as_uri()}"]


def love_command(game: str, size: str) -> list[str]:
    return ["love", str(HERE / "love"), game, *size.split("x")]


def usual_programs(options: argparse.Namespace) -> dict[str, list[str]]:
    rebote, bare_window = options.rebote, options.bare_window.resolve()
    return {
        **{f"Rebote, `{step}`": [rebote, *step.split(), "--play"] for step in STEPS},
        "The same, untuned": [options.untuned, *STEPS[-1].split(), "--play"],
        IN_USE: [rebote, STEPS[0], "--play"],
        "Rebote, an edited rule": [rebote, str(HERE / "edited.rebote"), "--play"],
        "A bare window": [str(bare_window)],
        "LÖVE": love_command("court", "770x560"),
        "p5.js": p5_command(bare_window.parent / "p5", options.screen),
    }


def game_programs(options: argparse.Namespace) -> dict[str, list[str]]:
    programs = {}
    for name, path in GAMES.items():
        programs[f"Rebote, {name}"] = [options.rebote, str(path), "--play"]
        programs[f"LÖVE, {name}"] = love_command(path.stem, STAGE_ALONE)
    programs["Rebote, Pong in the workshop"] = [options.rebote, str(GAMES["Pong"])]
    return programs


def print_idle(options: argparse.Namespace) -> None:
    miner = [options.rebote, str(STARTERS / "miner.c"), "--play"]
    print("\n| the miner, with nothing moving | CPU, % |\n|---|--:|")
    print(f"| running | {watch_idle(miner, options.screen):.1f} |")
    print(f"| paused | {watch_idle(miner, options.screen, key='ctrl+p'):.1f} |")


def print_opening(options: argparse.Namespace) -> None:
    runs = [watch_opening([options.rebote], options.screen) for _ in range(options.runs)]
    medians = (statistics.median(column) for column in zip(*runs))
    print("\n| opening | start, ms | all cards, ms | CPU, ms | memory, MB |\n|---|--:|--:|--:|--:|")
    print("| on the browser | {:.0f} | {:.0f} | {:.0f} | {:.1f} |".format(*medians))


def print_medians(runs: dict[str, list[Figures]]) -> None:
    print("| program | start, ms | fps | gap, ms | CPU, % | memory, MB | own, MB |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for name, figures in runs.items():
        medians = (statistics.median(column) for column in zip(*figures))
        print("| {} | {:.0f} | {:.0f} | {:.1f} | {:.1f} | {:.1f} | {:.1f} |".format(name, *medians))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rebote")
    parser.add_argument("untuned")
    parser.add_argument("bare_window", type=Path)
    parser.add_argument("commands", nargs="*", help="to measure in place of the usual programs")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--screen", default="1280x800")
    parser.add_argument("--games", action="store_true", help="measure game files, not lessons")
    options = parser.parse_intermixed_args()

    programs = ({command: shlex.split(command) for command in options.commands}
                or (game_programs if options.games else usual_programs)(options))
    runs: dict[str, list[Figures]] = {name: [] for name in programs}
    # In turns, so that a slow spell of the machine falls on all of them.
    for _ in range(options.runs):
        for name, command in programs.items():
            runs[name].append(watch(command, options.screen, moves_pointer=name == IN_USE))
    print_medians(runs)
    if options.games:
        print_idle(options)
    elif not options.commands:
        print_opening(options)


if __name__ == "__main__":
    main()
