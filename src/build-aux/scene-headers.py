"""Write the C file with what each scene's rules can see: OUTPUT.c PRELUDE.h SCENE.h..."""
import sys
from pathlib import Path


def main(output: Path, prelude: Path, *headers: Path) -> None:
    def literal(path: Path) -> str:
        numbers = "".join(f"{byte}," for byte in path.read_bytes())
        return f"(const char *)(const unsigned char[]){{{numbers}0}}"

    rows = "".join(f'  {{"{header.stem}", {literal(header)}}},\n' for header in headers)
    output.write_text(
        '#include "edited/headers.h"\n\n'
        f"const char *const prelude_text = {literal(prelude)};\n"
        f"const SceneHeader scene_headers[] = {{\n{rows}  {{0}},\n}};\n"
    )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
