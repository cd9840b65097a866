/* Makes up a valid C program from a seed, by expanding a grammar. It may overflow or go outside an
 * array, but it never depends on the order in which operands are worked out.
 * A wild program also does all that it can to misuse pointers. */
#pragma once

#include "engine/prelude.h"

#include <glib.h>
#include <string.h>

/* In a choice, $X stands for one of X's choices, and @ for the seed. When the text has grown deep,
 * only the first `simple` are taken, which must not lead back to X. */
typedef struct {
  char name;
  int simple;
  const char *choices[28];
} Production;

// clang-format off
static const Production grammar[] = {
  {'T', 9, {"char", "unsigned char", "short", "unsigned short", "int", "unsigned", "long", "unsigned long", "_Bool"}},
  {'F', 2, {"float", "double"}},
  {'n', 12, {"1", "2", "3", "7", "9", "100", "255", "65535u", "'a'", "5000000000", "0x80000000", "3ul", "2147483647", "9223372036854775807"}},
  {'x', 5, {"0.5", "0.1f", "3.25", "1e3", "-2.75f"}},
  {'k', 4, {"0", "1", "2", "3", "($I) & 3", "(unsigned)($I) % 4", "3 & ~$I", "$C", "(unsigned)$I % 5"}},
  {'i', 9, {"a", "b", "c", "g@", "h@", "one.n", "p->n", "*q", "s@.m", "row@[$k]", "near[$k]", "many@[$k].m", "p->list[$k]", "grid@[$k][$k]"}},
  {'r', 6, {"x", "y", "z@", "one.v", "p->v", "s@.w", "many@[$k].v", "p[0].w"}},
  {'s', 3, {"one", "s@", "*p", "many@[$k]"}},
  {'o', 7, {"+", "-", "&", "|", "^", "+", "-"}},
  {'c', 6, {"<", "<=", ">", ">=", "==", "!="}},
  {'I', 4, {"$i", "$i", "$i", "$n", "($I $o $I)", "($I $o $I)", "($I * (char)$I)", "($I / ($I | 1))", "($I % ($I | 1))",
            "($I >> ($I & 15))", "((unsigned short)$I << ($I & 7))", "($T)$I", "(~$I)", "(-$I)", "$C", "($C ? $I : $I)",
            "(int)fmod($R, 1000)", "($I * $I)", "($T)$R", "($I << $k)", "mix@($I, $R)", "deep@($k, $I)", "pick@($s, $k).n"}},
  {'R', 3, {"$r", "$r", "$x", "($R + $R)", "($R - $R * $x)", "($R * $x)", "($R / $x)", "($F)$I", "($F)$R", "($R + $I)",
            "(- $R)", "fabs($R)", "floor($R)", "sqrt(fabs($R))", "($C ? $R : $I)"}},
  {'C', 1, {"($i $c $n)", "($I $c $I)", "($R $c $R)", "($I $c $R)", "(!$I)", "($C && $C)", "($C || $I)", "(!$R)", "(p == &one)"}},
  {'S', 5, {"$i = $I;", "$r = $R;", "$i $o= $I;", "$r += $R;", "$r -= $R;", "$r *= $x;", "$i++;", "--$r;", "$i >>= $k;",
            "{ long t = $i++; $i = t; }", "{ double t = $r += $x; $r = t; }", "if ($C) { $S $S } else $S", "if ($I) { $S }",
            "for (int t = 0; t < 3; t++) { $S if ($C) continue; $S if ($C) break; }",
            "switch ($I & 3) { case 0: $S case 1: $S break; default: $S }", "$s = pick@($s, $k);",
            "$s = (S@){.v = $R, $x, .list[2] = $I};", "p = $C ? &many@[$k] : &one;", "q = &near[$k];",
            "{ $T t; if ($C) t = $I; else t = $I; $i = t; }"}},
  {'j', 3, {"$I", "(int)$R", "-1", "4", "2147483647", "sizeof one"}},
  {'v', 4, {"p", "q", "&a", "near", "row@", "&s@.w", "\"text\"", "0", "&p", "&q", "&one", "(char *)$v + $j", "(short *)$v - $j",
            "mix@", "sin", "(int[]){$I, $I}", "gone@()", "kept@"}},
  {'W', 1, {"q = (void *)$v;", "p = (void *)$v;", "kept@ = (void *)$v;", "*($T *)$v = $I;", "a = *($T *)$v;", "x = (($F *)$v)[$j];",
            "*(S@ *)$v = $s;", "$s = *(S@ *)$v;", "memcpy($v, $v, $j);", "memset($v, $I, $j);", "b = strlen((void *)$v);",
            "*(long *)&q ^= 1L << ($I & 63);", "*(unsigned long *)&p += (unsigned long)$I << ($I & 63);", "((char *)&q)[$j] = $I;",
            "c = (($T (*)($T, $F))(void *)$v)($I, $R);", "snprintf((void *)$v, $j, (void *)$v, $I, $R, $v);", "near[$j] = grid@[$j][$j];",
            "{ $T t[3], u; S@ w; if ($C) q = (void *)t; $W t[$k] = w.list[$j] = $I; a = $C ? u : t[$k]; $s = w; }",
            "while ($C) { $W }", "if ($C) run_@();", "switch ($I) { int t[2]; case 1: t[$k] = 1; default: q = t; $W }"}},
  {'P', 1, {"typedef struct { $T n; $F v, w; $T m, list[4]; } S@;\n"
            "$T g@ = $n, row@[4] = {$n, $n}; $T h@, grid@[4][4] = {$n, [2] = {$n, $n}}; $F z@ = $x; S@ s@ = {$n, $x}, many@[4];\n"
            "$T mix@($T n, $F v) { return v > n ? n / 2 : n ^ $n; }\n"
            "$T deep@(int n, $T sum) { return n ? deep@(n - 1, sum / 2) / 2 + deep@(n - 1, n) : sum; }\n"
            "S@ pick@(S@ from, int k) { from.n = from.list[k] ^ from.m; return from; }\n"
            "void *kept@; void *gone@(void) { int t[2] = {1}, *u = t; return u; }\n"
            "void run_@(void) {\n"
            "  $T a = $n; $T b = $n; $T c = -3; $F x = $x; $F y = $x; int near[4] = {4, -5}, *q = near;\n"
            "  S@ one = {$n, $x, $x, $n}, *p = &s@;\n"
            "  $S\n  $S\n  $S\n  $S\n  $S\n  $S\n"
            "  printf(\"@: %ld %ld %ld %ld %ld %.17g %.17g %.17g\\n\", (long)a, (long)b, (long)c, (long)g@, (long)h@, x + 0.0, y + 0.0, z@ + 0.0);\n"
            "  for (int t = 0; t < 4; t++) {\n"
            "    S@ each = t < 2 ? (t ? one : s@) : many@[t];\n"
            "    printf(\"@: %ld %ld %ld %ld %ld %d %.17g %.17g\\n\", (long)each.n, (long)each.m, (long)each.list[t],\n"
            "           (long)row@[t], (long)grid@[t][1], near[t], each.v + 0.0, each.w + 0.0);\n"
            "  }\n"
            "}\n"}},
};
// clang-format on

typedef struct {
  GString *text;
  guint32 seed;
  Random random;
  const char *choices; /* for a wild program: a byte for each choice, until they run out */
} Invention;

static inline int choose(Invention *invention, int count)
{
  if (invention->choices && *invention->choices)
    return (guchar)*invention->choices++ % count;
  return random_below(&invention->random, count);
}

static inline void expand(Invention *invention, char name, int depth)
{
  enum {
    DEEPEST = 5
  };
  if (name == 'S' && invention->choices && choose(invention, 2))
    name = 'W';
  const Production *production = grammar;
  while (production->name != name)
    production++;
  int count =
    depth < DEEPEST ? (int)g_strv_length((char **)production->choices) : production->simple;
  for (const char *at = production->choices[choose(invention, count)]; *at; at++) {
    if (*at == '$')
      expand(invention, *++at, depth + 1);
    else if (*at == '@')
      g_string_append_printf(invention->text, "%u", invention->seed);
    else
      g_string_append_c(invention->text, *at);
  }
}

/* It defines run_SEED(), and all its other global names end in the seed too. */
static inline char *invent_program(guint32 seed, const char *wild_choices)
{
  Invention invention = {g_string_new(""), seed, {seed}, wild_choices};
  expand(&invention, 'P', 0);
  return g_string_free(invention.text, FALSE);
}
