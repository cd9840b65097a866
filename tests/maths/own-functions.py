"""No part of Rebote may use a maths function of the system's whose last digit can vary:
own-functions.py BUILD/src"""
import re
import subprocess
import sys
from pathlib import Path

INEXACT = re.compile(r"_*(a?(sin|cos|tan)h?|sincos|atan2|hypot|pow|cbrt|exp(2|10|m1)?|log(2|10|1p)?"
                     r"|erfc?|[lt]gamma|[jy][01n])[fl]?(_finite)?")


def wanted_by(library: Path) -> list[tuple[str, str]]:
    """Each object, with a symbol that it needs from elsewhere."""
    listing = subprocess.check_output(["nm", "-u", "-A", library], text=True)
    return [(line.split()[0], line.split()[-1]) for line in listing.splitlines() if " U " in line]


def main(folder: Path) -> None:
    wanted = [each for library in folder.rglob("*.a") for each in wanted_by(library)]
    if not any(symbol.endswith("maths_sin") for _, symbol in wanted):
        sys.exit("nothing uses maths_sin, so these cannot be the right libraries")
    faults = [f"{place} uses the system's {symbol}: call it through maths/usual-names.h"
              for place, symbol in wanted if INEXACT.fullmatch(symbol)]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
