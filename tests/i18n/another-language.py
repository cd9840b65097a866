"""A new folder of .po files is an interface language, with the C as it is: TOP"""
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

top = Path(sys.argv[1])
MAIN = """
#include "i18n/i18n.h"
int main(void)
{
  language_follow_system();
  printf("%d %s: %s, %s", interface_language_count(), own_name_of_code(reading_language()),
         translate("Close"), translate("Minimise"));
}
"""
CATALOGUE = """
msgid ""
msgstr "Content-Type: text/plain; charset=ISO-8859-1\\n"

msgid "English"
msgstr "Valencià"

msgid "Close"
msgstr "Tanca"
"""

with tempfile.TemporaryDirectory() as name:
    scratch = Path(name)
    shutil.copytree(top / "po/es", scratch / "po/es")
    (scratch / "po/ca").mkdir()
    (scratch / "po/ca/some.po").write_text(CATALOGUE, encoding="latin-1")
    (scratch / "main.c").write_text("#include <stdio.h>" + MAIN)
    subprocess.run([sys.executable, top / "src/build-aux/catalogues.py", scratch / "po",
                    scratch / "catalogues.inc", scratch / "catalogues.d"], check=True)
    glib = subprocess.check_output(["pkg-config", "--cflags", "--libs", "glib-2.0"], text=True)
    sources = [scratch / "main.c", top / "src/i18n/i18n.c", top / "src/i18n/own-names.c"]
    subprocess.run(["cc", f"-I{scratch}", f"-I{top}/src", "-o", scratch / "main", *sources,
                    *glib.split()], check=True)

    def said(preference: str) -> str:
        return subprocess.check_output(scratch / "main", encoding="utf-8",
                                       env={**os.environ, "LANGUAGE": preference})

    assert said("ca_ES:es") == "3 Valencià: Tanca, Minimise", said("ca_ES:es")
    assert said("gl:es:en") == "3 Galego: Cerrar, Minimizar", said("gl:es:en")
