"""Write the constants that src/maths starts from: maths-tables.py OUTPUT.h

They are worked out in decimal arithmetic of hundreds of digits, so no system's maths is involved.
"""
import sys
from decimal import Decimal, getcontext, localcontext
from pathlib import Path
from typing import Iterable

SINE_STEPS = 256
SLOPE_STEPS = 128
SLOPE_TERMS = 8
POWER_STEPS = 128
LOG_STEPS = 256
LOG_RANGE = range(LOG_STEPS * 3 // 4, LOG_STEPS * 3 // 2 + 1)
# Enough words of 1 / 2π to reach past the last bit of the largest double, and how many of them
# come before the binary point.
TURN_WORDS = 40
WHOLE_TURN_WORDS = 2


def arc_tangent(slope: Decimal) -> Decimal:
    """Euler's series, which gains at least a bit with each term for slopes up to 1."""
    total, term, n = Decimal(0), slope / (1 + slope * slope), 0
    while total + term != total:
        total += term
        n += 2
        term *= n * slope * slope / ((n + 1) * (1 + slope * slope))
    return total


def sine(angle: Decimal) -> Decimal:
    """Taylor's series, rounded so that the sines of 0, π / 2 and π come out exact."""
    total, term = Decimal(0), angle
    for n in range(2, 200, 2):
        total += term
        term *= -angle * angle / (n * (n + 1))
    return round(total, 45) + 0


def to_bits(value: Decimal, places: int) -> Decimal:
    return Decimal(round(value * (1 << places))) / (1 << places)


def double(value: Decimal) -> str:
    return float(value).hex()


def pair(value: Decimal, places: int = 25) -> str:
    high = to_bits(value, places)
    return f"{{{double(high)}, {double(value - high)}}}"


def arc_tangent_row(slope: Decimal) -> str:
    """Taylor's series about this slope, by integrating that of 1 / (1 + (slope + d)²)."""
    before, term, terms = Decimal(0), 1 / (1 + slope * slope), []
    for power in range(1, SLOPE_TERMS + 1):
        terms.append(term / power)
        before, term = term, -(2 * slope * term + before) / (1 + slope * slope)
    rate = to_bits(terms[0], 25)
    terms[0] -= rate
    return f"{{{pair(arc_tangent(slope))}, {double(rate)}, {{{', '.join(map(double, terms))}}}}}"


def array(declaration: str, items: Iterable[str]) -> str:
    return f"static const {declaration}[] = {{\n" + "".join(f"  {item},\n" for item in items) + "};"


def main(output: Path) -> None:
    getcontext().prec = 60
    with localcontext() as wide:
        wide.prec = 450
        pi = 4 * arc_tangent(Decimal(1))
        turns = int(2 ** (32 * (TURN_WORDS - WHOLE_TURN_WORDS)) / (2 * pi))

    # The first two parts have 33 bits each, so their products with 20 bits are exact.
    step = 2 * pi / SINE_STEPS
    first = to_bits(step, 38)
    second = to_bits(step - first, 71)
    ln_2 = Decimal(2).ln()
    constants = {"HALF_PI": pi / 2, "WHOLE_TURN": 2 * pi, "LN_2": ln_2, "ONE_THIRD": 1 / Decimal(3),
                 "LOG2_E": 1 / ln_2, "LOG10_E": 1 / Decimal(10).ln()}
    counts = {"SINE_STEPS": SINE_STEPS, "SLOPE_STEPS": SLOPE_STEPS, "POWER_STEPS": POWER_STEPS,
              "LOG_STEPS": LOG_STEPS, "FIRST_LOG_STEP": LOG_RANGE[0],
              "WHOLE_TURN_WORDS": WHOLE_TURN_WORDS}

    output.write_text("\n".join([
        "/* Written by build-aux/maths-tables.py. Each Pair's high part is a multiple of 2^-25. */",
        '#pragma once\n#include "maths/pair.h"',
        *(f"enum {{ {name} = {count} }};" for name, count in counts.items()),
        *(f"static const Pair {name} = {pair(value)};" for name, value in constants.items()),
        array("double sine_step_parts", map(double, [first, second, step - first - second])),
        array("uint32_t turns_in_a_radian",
              (hex(turns >> 32 * i & 0xFFFFFFFF) for i in reversed(range(TURN_WORDS)))),
        array("Pair sines", (pair(sine(step * i)) for i in range(SINE_STEPS))),
        "/* atan(slope + d) = angle + rate · d + terms[0] · d + terms[1] · d² …; rate is short. */",
        f"typedef struct {{ Pair angle; double rate, terms[{SLOPE_TERMS}]; }} ArcTangent;",
        array("ArcTangent arc_tangents",
              (arc_tangent_row(Decimal(i) / SLOPE_STEPS) for i in range(SLOPE_STEPS + 1))),
        array("Pair powers_of_two",
              (pair((ln_2 * i / POWER_STEPS).exp()) for i in range(POWER_STEPS))),
        "/* These have 42 places instead, because a huge power magnifies their low parts. */",
        array("Pair logarithms", (pair((Decimal(i) / LOG_STEPS).ln(), 42) for i in LOG_RANGE)),
        "",
    ]), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
