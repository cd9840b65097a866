"""Write the C file that compiles a rule and embeds its text: wrap-rule.py RULE.c SYMBOL OUTPUT.c

All the rules of a feature define a function of the same name, so each is renamed here. The one
file is both included and quoted, which is why the code on screen is the code that runs.
"""
import sys
from pathlib import Path

TEMPLATE = """\
#include "engine/scene.h"
#include "scenes/{scene}/{scene}.h"

#define {function}(game) {symbol}_rule(game)
static void {function}({type} *game);
#include "scenes/{scene}/rules/{file}" // NOLINT(bugprone-suspicious-include)

static void run_{symbol}(void *game)
{{
  {function}(game);
}}

static const unsigned char source[] = {{{source}0}};

const RuleCode {symbol} = {{.file = "{file}", .source = (const char *)source, .run = run_{symbol}}};
"""


def main(rule: Path, symbol: str, output: Path) -> None:
    feature, scene = rule.parent.name, rule.parents[2].name
    output.write_text(TEMPLATE.format(
        scene=scene,
        type=scene.capitalize(),
        function=feature.replace("-", "_"),
        file=f"{feature}/{rule.name}",
        symbol=symbol,
        source="".join(f"{byte}," for byte in rule.read_bytes()),
    ))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3]))
