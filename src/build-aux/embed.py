"""Write a file's bytes as the numbers of a C array initialiser: embed.py INPUT OUTPUT"""
import sys
from pathlib import Path


def main(source: Path, output: Path) -> None:
    output.write_text("".join(f"{byte}," for byte in source.read_bytes()) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
