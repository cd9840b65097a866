"""Every C file is named in a meson.build above it: listed.py TOP"""
import re
import sys
from pathlib import Path

# Rules are found by their folder, learners' C is read as text, and tests/fuzz/run builds its own.
BUILT_OTHERWISE = re.compile(
    r"/rules/|/game-starter/|^tests/(fixes|fuzz|(language|web)/programs|(bench|install)/games)/")


def main(top: Path) -> None:
    listed = {
        (build_file.parent / name).resolve()
        for folder in ("src", "tests")
        for build_file in (top / folder).rglob("meson.build")
        for name in re.findall(r"'([\w./-]+\.c)'", build_file.read_text(encoding="utf-8"))
    }
    present = [*top.glob("src/**/*.c"), *top.glob("tests/**/*.c")]
    unlisted = [path.relative_to(top).as_posix() for path in present
                if path.resolve() not in listed]
    faults = [f"{name}: no meson.build lists it" for name in sorted(unlisted)
              if not BUILT_OTHERWISE.search(name)]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
