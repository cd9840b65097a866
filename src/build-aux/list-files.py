"""Print the paths under FOLDER that match PATTERN, one a line: list-files.py FOLDER PATTERN

A scene's rules are found this way, since its table of features already names them.
"""
import sys
from pathlib import Path


def main(folder: Path, pattern: str) -> None:
    for path in sorted(folder.glob(pattern)):
        print(path.relative_to(folder).as_posix())


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
