"""Join the web page's modules into one script: join-script.py SCRIPT CONSTANTS FILE...

Modules share one scope there, so no two may have a name in common. Comments and indentation are
left out. CONSTANTS gets a row of C for each name that from-c.d.ts lists."""
import re
import sys
from graphlib import TopologicalSorter
from pathlib import Path

IMPORT = re.compile(r"^import \{[^}]*\} from '(.*)';$", re.MULTILINE)
COMMENT = re.compile(r"/\*\*.*?\*/|^ *//[^\n]*", re.MULTILINE | re.DOTALL)
BROKEN_STRING = re.compile(r"' \+\n *'")
LINE_START = re.compile(r"^(export |\s+)", re.MULTILINE)


def in_order(modules: dict[Path, str]) -> list[Path]:
    needs = {path: [(path.parent / name).resolve() for name in IMPORT.findall(text)
                    if not name.endswith("/from-c.js")]
             for path, text in modules.items()}
    return list(TopologicalSorter(needs).static_order())


def bare(module: str) -> str:
    lines = BROKEN_STRING.sub("", COMMENT.sub("", IMPORT.sub("", module))).splitlines()
    return "".join(LINE_START.sub("", line) + "\n" for line in lines if line.strip())


def main(script: Path, constants: Path, *files: Path) -> None:
    texts = {path.resolve(): path.read_text(encoding="utf-8") for path in files}
    modules = {path: text for path, text in texts.items() if path.suffix == ".js"}
    script.write_bytes("".join(bare(modules[path]) for path in in_order(modules)).encode())

    declared = next(text for path, text in texts.items() if path.name == "from-c.d.ts")
    names = re.findall(r"(\w+): number", declared.rpartition("export const")[2])
    constants.write_text("".join(f'{{"{name}", {name}}},\n' for name in names))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
