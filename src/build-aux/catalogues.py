"""Compile each folder of .po files into a row of a C table: catalogues.py PO OUTPUT DEPFILE"""
import subprocess
import sys
from pathlib import Path


def compiled(folder: Path) -> bytes:
    def run(*command: str | Path, given: bytes | None = None) -> bytes:
        return subprocess.run(command, input=given, check=True, stdout=subprocess.PIPE).stdout

    joined = run("msgcat", "--use-first", "--to-code=UTF-8", *sorted(folder.glob("*.po")))
    return run("msgfmt", "--check-format", "--no-hash", "-o", "-", "-", given=joined)


def main(po: Path, output: Path, depfile: Path) -> None:
    # Spanish comes first, since the C knows it by its place.
    folders = sorted({path.parent for path in po.glob("*/*.po")},
                     key=lambda folder: (folder.name != "es", folder.name))
    rows = ""
    for folder in folders:
        catalogue = compiled(folder)
        catalogue += bytes(-len(catalogue) % 4)
        words = "".join(f"{int.from_bytes(catalogue[at:at + 4], sys.byteorder)}U,"
                        for at in range(0, len(catalogue), 4))
        if catalogue:
            rows += f'{{.code = "{folder.name}", .words = (const guint32[]){{{words}}}}},\n'
    output.write_text(rows)

    # A folder's date changes when something is added to it.
    inputs = [po, *po.glob("*/"), *po.glob("*/*.po")]
    escaped = [str(path).replace(" ", "\\ ") for path in (output, *inputs)]
    depfile.write_text(f"{escaped[0]}: {' '.join(escaped[1:])}\n")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
