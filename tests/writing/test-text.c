/* What the editing aids do to a text. */
#include "running.h"
#include "workshop/writing/letter-grid.h"
#include "workshop/writing/literals.h"
#include "workshop/writing/suggestions.h"
#include "workshop/writing/tidy.h"

/* A @ marks the cursor. */
static Outline *outline_with_cursor(const char *marked, int *cursor)
{
  g_autoptr(GString) text = g_string_new(marked);
  *cursor = (int)(strchr(marked, '@') - marked);
  return outline_new(g_string_erase(text, *cursor, 1)->str);
}

static void assert_gives(Edits *taken, const char *text, const char *expected)
{
  g_autoptr(Edits) edits = taken;
  g_autofree char *result = edits_apply(edits, text);
  g_assert_cmpstr(result, ==, expected);
}

static char *tidied(const char *text)
{
  g_autoptr(Outline) outline = outline_new(text);
  g_autoptr(Edits) edits = tidy_lines(outline, (Span){0, G_MAXINT});
  return edits_apply(edits, text);
}

static void tidying_finds_the_indentation_from_none(void)
{
  const char *tidy =
    "#define A 1\nenum {\n  B,\n  C\n};\nMap m = {\n  \"#\",\n};\nvoid tick(void)\n{\n"
    "  // a note {\n  if (a)\n    if (b)\n      c();\n    else\n      d();\n  else if (e) {\n    "
    "f(1,\n      2);\n"
    "  } else\n  {\n    g = 1 +\n      2;\n  }\n\n  do {\n    h(\"}\");\n  } while (i);\n  for "
    "(;;)\n    j();\n"
    "  switch (k) {\n  case 1: {\n    break;\n  }\n  default:\n    l();\n  }\n}\n";
  g_autoptr(GRegex) spaces = g_regex_new("^ *", G_REGEX_MULTILINE, 0, NULL);
  for (const char *const *mess = (const char *[]){"", "\t   ", NULL}; *mess; mess++) {
    g_autofree char *messy = g_regex_replace_literal(spaces, tidy, -1, 0, *mess, 0, NULL);
    g_autofree char *result = tidied(messy);
    g_assert_cmpstr(result, ==, tidy);
  }
}

static char *scribble(GRand *dice)
{
  static const char *const scraps[] = {
    "\n",        "\n",     "\n  ",      "\r\n",   "\n\t", " ",    "{",        "}",
    "(",         ")",      "[",         "]",      ";",    "if",   "else",     "do",
    "while",     "case",   ":",         "\"",     "'",    "\\",   "\\\n ",    "//",
    "/*",        "*/",     "#define a", "x",      ".",    "-",    "=",        ",",
    "ñ",         "1",      "0.5",       "struct", "enum", "int ", "typedef ", "for (",
    "Map m = {", "\"ab\"", "rgb(",      "RED",    "f(",   "T T"};
  GString *text = g_string_new(NULL);
  for (int i = g_rand_int_range(dice, 0, 60); i > 0; i--)
    g_string_append(text, scraps[g_rand_int_range(dice, 0, G_N_ELEMENTS(scraps))]);
  return g_string_free(text, FALSE);
}

/* As C reads it, and apart from our own reading: joined at backslashes, and then unindented. */
static char *meaning_of(const char *text)
{
  g_autoptr(GRegex) splice = g_regex_new("\\\\\r?\n", 0, 0, NULL);
  g_autoptr(GRegex) spaces = g_regex_new("(^|\n)[ \t]+", 0, 0, NULL);
  g_autofree char *marked = g_regex_replace_literal(splice, text, -1, 0, "<joined>", 0, NULL);
  return g_regex_replace(spaces, marked, -1, 0, "\\1", 0, NULL);
}

static void tidying_any_text_keeps_its_meaning_and_settles_at_once(void)
{
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);
  for (int round = 0; round < 5000; round++) {
    g_autofree char *text = scribble(dice);
    g_autofree char *once = tidied(text);
    g_autofree char *twice = tidied(once);
    g_autofree char *before = meaning_of(text);
    g_autofree char *after = meaning_of(once);
    g_assert_cmpstr(before, ==, after);
    g_assert_cmpstr(once, ==, twice);
  }
}

static void any_text_can_be_asked_about_anywhere(void)
{
  g_autoptr(GRand) dice = g_rand_new_with_seed(2);
  for (int round = 0; round < 600; round++) {
    g_autofree char *text = scribble(dice);
    g_autofree char *other = scribble(dice);
    g_autoptr(Outline) outline = outline_new(text);
    assert_gives(edits_between(text, other), text, other);
    for (int byte = 0; byte <= (int)strlen(text); byte += 1 + byte % 3) {
      g_auto(CallHint) hint = {0};
      WrittenColour colour;
      g_autoptr(GArray) found = game_suggest(outline, byte);
      g_autofree char *meaning = game_explain(outline, byte);
      g_assert_true(!meaning || g_utf8_validate(meaning, -1, NULL));
      g_assert_true(!call_hint_at(outline, byte, &hint) ||
                    hint.argument.end <= (int)strlen(hint.form));
      g_assert_true(!colour_at(outline, byte, &colour) || colour.span.start <= byte);
    }
  }
}

static void commenting_twice_gives_the_lines_back(void)
{
  const char *text = "a;\n  if (b)\r\n\n    c; // d\ne;";
  const char *commented = "a;\n  // if (b)\r\n\n  //   c; // d\ne;";
  assert_gives(toggle_comment(text, (Span){5, (int)strlen(text) - 2}), text, commented);
  assert_gives(toggle_comment(commented, (Span){5, (int)strlen(commented) - 2}), commented, text);
}

static void a_number_steps_by_its_last_digit(void)
{
  static const struct {
    const char *marked;
    int steps;
    const char *result;
  } cases[] = {
    {"a = 0.4@;", 6, "a = 1.0;"},
    {"a = @0.05;", -7, "a = -0.02;"},
    {"f(-@7)", 8, "f(1)"},
    {"a-1@", -3, "a- -2"},
    {"a - -1@", 1, "a - 0"},
    {"2.5f@", 1, "2.6f"},
    {"1.@", 1, "1.1"},
    {"return -1@;", 2, "return 1;"},
    {"0x1@0", 1, NULL},
    {"1e@3", 1, NULL},
    {"01@0", 1, NULL},
    {"x1@", 1, NULL},
    {"\"1@\"", 1, NULL},
    {"// 1@", 1, NULL},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    int cursor = 0;
    WrittenNumber number;
    g_autoptr(Outline) outline = outline_with_cursor(cases[i].marked, &cursor);
    g_assert_cmpint(number_at(outline, cursor, &number), ==, cases[i].result != NULL);
    if (!cases[i].result)
      continue;
    g_autofree char *stepped = number_stepped(&number, cases[i].steps);
    Edits *edits = edits_new();
    edits_add(edits, number.span, "%s", stepped);
    assert_gives(edits, outline->text, cases[i].result);
  }
}

static void colours_are_read_and_written_unless_their_names_are_taken(void)
{
  int cursor = 0;
  WrittenColour written;
  g_autoptr(Outline) outline =
    outline_with_cursor("enum { RED }; int a = rgb(1, 2,@ 300), b = RED;", &cursor);
  g_assert_true(colour_at(outline, cursor, &written));
  g_assert_cmphex(written.colour, ==, 0x0102FF);
  g_assert_false(colour_at(outline, (int)strlen(outline->text) - 2, &written));
  g_autofree char *red = colour_in_code(outline, 0xE5383B);
  g_autofree char *white = colour_in_code(outline, 0xFFFFFF);
  g_assert_cmpstr(red, ==, "rgb(229, 56, 59)");
  g_assert_cmpstr(white, ==, "WHITE");
}

static void assert_painted(const char *text, int columns, int rows, const char *expected)
{
  g_autoptr(Outline) outline = outline_new(text);
  const Declared *declared = letter_grid_at(outline, 0);
  g_autofree LetterGrid *grid = letter_grid_read(outline, declared);
  grid->letters[0][0] = 'R';
  grid->columns = columns;
  grid->rows = rows;
  assert_gives(letter_grid_write(outline, declared, grid), text, expected);
  assert_compiles(expected, 0);
}

static void a_grid_is_written_in_the_layout_that_it_had(void)
{
  assert_painted("Picture p = {\n  \"..\", // top\n  \"Y\", // end\n};", 2, 3,
                 "Picture p = {\n  \"R.\", // top\n  \"Y.\", // end\n  \"..\",\n};");
  assert_painted("Map m = {\r\n  \"# \",\r\n  \"  \"\r\n};", 3, 3,
                 "Map m = {\r\n  \"R  \",\r\n  \"   \",\r\n  \"   \"\r\n};");
  assert_painted("Picture p = { \"a\", \"b\" };", 1, 3, "Picture p = { \"R\", \"b\", \".\" };");
  assert_painted("Picture p = {\n  \"ab\",\n  \"cd\",\n};", 1, 1, "Picture p = {\n  \"R\",\n};");
  assert_painted("Picture p = { \"a\", // top\n \"b\" };", 1, 1,
                 "Picture p = { \"R\", // top\n  };");
  assert_painted("Picture p = {};", 2, 1, "Picture p = {\n  \"R.\",\n};");
}

static void only_pictures_and_maps_can_be_painted(void)
{
  g_autoptr(Outline) names = outline_new("const char *names[] = {\"Ana\"};");
  g_autoptr(Outline) escaped = outline_new("Map m = {\"a\\\\\"};");
  g_autoptr(Outline) plain =
    outline_new("char m[][4] = {\"#.o\"}; void draw(void) { tiles(m, 8, 'z'); }");
  g_assert_null(letter_grid_at(names, 0));
  g_assert_null(letter_grid_at(escaped, 0));
  g_autofree LetterGrid *grid = letter_grid_read(plain, letter_grid_at(plain, 0));
  g_autofree char *palette = letter_grid_palette(plain, grid);
  g_assert_cmpint(grid->most_columns, ==, 3);
  g_assert_cmpstr(palette, ==, ".#oz");
}

static const char declarations[] =
  "#define ROCKS 3\ntypedef struct { double across, down; } Place;\n"
  "struct Rock { Place place; int size; } rocks[ROCKS];\n"
  "int circles; // how many\nvoid grow(struct Rock *rock, int by) { int growth; }\n";

static void assert_offers(const char *typed, const char *expected)
{
  int cursor = 0;
  g_autofree char *marked = g_strconcat(declarations, typed, NULL);
  g_autoptr(Outline) outline = outline_with_cursor(marked, &cursor);
  g_autoptr(GArray) found = game_suggest(outline, cursor);
  g_autoptr(GString) forms = g_string_new(NULL);
  for (guint i = 0; i < found->len; i++) {
    const Suggestion *each = &g_array_index(found, Suggestion, i);
    g_string_append_printf(forms, "%s%s", i ? "|" : "", each->form ? each->form : each->name);
  }
  g_assert_cmpstr(forms->str, ==, expected);
}

static void names_in_scope_are_offered_with_their_arguments(void)
{
  assert_offers("void tick(void) { gro@ }", "grow(struct Rock *rock, int by)");
  assert_offers("void tick(void) { rect@", "rectangle(x, y, width, height)");
  assert_offers("void tick(void) {\n rect@\n circle(1, 2, 3); }", "rectangle(x, y, width, height)");
  assert_offers("void tick(void) { int rock_count; roc@", "rock_count|rocks|ROCKS");
  assert_offers("void tick(void) { for (int index = 0;;) f(); inde@", "");
  assert_offers("void tick(void) { rocks[f(1)].@", "place|size");
  assert_offers("void f(struct Rock *r) { r->place.a@", "across");
  assert_offers("void tick(void) { colo@", "colour(RED)|color(RED)");
}

static void nothing_is_offered_where_it_would_be_in_the_way(void)
{
  assert_offers("// rect@", "");
  assert_offers("void tick(void) { text(1, 2, \"rect@", "");
  assert_offers("double rect@", "");
  assert_offers("void tick(void) { circle@", "");
  assert_offers("double a = 1.@", "");
}

static void assert_hints(const char *typed, const char *argument)
{
  int cursor = 0;
  g_autofree char *marked = g_strconcat(declarations, "void tick(void) { ", typed, NULL);
  g_autoptr(Outline) outline = outline_with_cursor(marked, &cursor);
  g_auto(CallHint) hint = {0};
  g_autofree char *found =
    call_hint_at(outline, cursor, &hint) ? span_text(hint.form, hint.argument) : NULL;
  g_assert_cmpstr(found, ==, argument);
}

static void a_call_points_at_the_argument_being_typed(void)
{
  assert_hints("circle(@", "x");
  assert_hints("circle(fmin(1, 2), (3 + 4), @", "radius");
  assert_hints("circle(1, fmax(2, @", "b");
  assert_hints("text(1, 2, \"a, b@", "\"words\"");
  assert_hints("text(1, 2, \"%d %d\", 3, @", "…");
  assert_hints("grow(&rocks[0], @)", "int by");
  assert_hints("circle(1, 2, 3)@", NULL);
  assert_hints("if (@", NULL);
}

static void own_names_hide_the_library_and_are_explained_by_their_comments(void)
{
  g_autoptr(Outline) outline = outline_new("int line; // where I am\nint a = line + RED;");
  g_autofree char *own = game_explain(outline, 33);
  g_autofree char *red = game_explain(outline, 40);
  g_assert_cmpstr(own, ==, "line\nint · where I am");
  assert_contains(red, "Its letter in a picture is R");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(tidying_finds_the_indentation_from_none);
  TEST(tidying_any_text_keeps_its_meaning_and_settles_at_once);
  TEST(any_text_can_be_asked_about_anywhere);
  TEST(commenting_twice_gives_the_lines_back);
  TEST(a_number_steps_by_its_last_digit);
  TEST(colours_are_read_and_written_unless_their_names_are_taken);
  TEST(a_grid_is_written_in_the_layout_that_it_had);
  TEST(only_pictures_and_maps_can_be_painted);
  TEST(names_in_scope_are_offered_with_their_arguments);
  TEST(nothing_is_offered_where_it_would_be_in_the_way);
  TEST(a_call_points_at_the_argument_being_typed);
  TEST(own_names_hide_the_library_and_are_explained_by_their_comments);
  return g_test_run();
}
