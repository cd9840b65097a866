"""Write the C file with a scene's SceneFacts: scene-facts.py SCENE.h PRELUDE.h OUTPUT.c"""
import sys
from pathlib import Path

MAX_SCENE_STATE = 4096

TEMPLATE = """\
#include "sandbox/scene-facts.h"
#include "scenes/{scene}/{scene}.h"

static const unsigned char header[] = {{{header}0}};

/* C hands these to the fields in order, however they are nested, and drops those left over. */
static const {type} twos = {{{twos}}};

const SceneFacts {scene}_facts = {{.header = (const char *)header, .twos = (const void *)&twos}};
"""


def main(header: Path, prelude: Path, output: Path) -> None:
    lines = (prelude.read_bytes() + b"\n" + header.read_bytes()).splitlines(keepends=True)
    text = b"".join(line for line in lines if not line.startswith((b"#include", b"#pragma once")))
    output.write_text(TEMPLATE.format(
        scene=header.stem,
        type=header.stem.capitalize(),
        header="".join(f"{byte}," for byte in text),
        twos="2," * MAX_SCENE_STATE,
    ))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
