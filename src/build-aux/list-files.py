"""Print the paths under FOLDER that match PATTERN, one a line: list-files.py FOLDER PATTERN

Sources, scenes, rules and catalogues are found this way, so that adding one needs no build file.
"""
import sys
from pathlib import Path


def main(folder: Path, pattern: str) -> None:
    for path in sorted(folder.glob(pattern)):
        print(path.relative_to(folder).as_posix())


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
