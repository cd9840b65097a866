"""The Spanish catalogue has every string of the program, no other, and one wording for each."""
import subprocess
import sys
import tempfile
from pathlib import Path

top = Path(sys.argv[1])
sources = sorted(str(path.relative_to(top))
                 for path in [*top.glob("src/**/*.[ch]"), *top.glob("src/**/*.js")])
parts = sorted(top.glob("po/es/*.po"))


def run(*command: str | Path) -> str:
    return subprocess.run(command, cwd=top, check=True, text=True, stdout=subprocess.PIPE).stdout


with tempfile.TemporaryDirectory() as scratch:
    used, spanish = Path(scratch, "used.pot"), Path(scratch, "es.po")
    run("xgettext", "--from-code=UTF-8", "-k", "-k_", "-kN_", "-o", used, *sources)
    run("msgcat", "-o", spanish, *parts)
    merged = Path(scratch, "merged.po")
    run("msgmerge", "--quiet", "--no-fuzzy-matching", "-o", merged, spanish, used)

    faults = {
        "missing from po/es/": run("msgattrib", "--untranslated", "--no-obsolete", merged),
        "no longer used": run("msgattrib", "--only-obsolete", merged),
        "translated in two ways": run("msgattrib", "--only-fuzzy", spanish),
    }
    # The source says which strings are formats, even where a catalogue forgets to.
    run("msgfmt", "--check-format", "-o", Path(scratch, "es.mo"), merged)

for fault, entries in faults.items():
    if entries:
        print(f"Strings {fault}:\n" + entries.partition("\n\n")[2])
sys.exit(any(faults.values()))
