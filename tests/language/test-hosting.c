/* What a host can ask of the language: sliders, entries that only read, rows, and the outline. */
#include "language/language.h"
#include "support/play.h"

#include <string.h>

enum {
  START,
  TICK,
  DRAW,
};

/* Prints each row and a bar, after the line of the call. */
static Value show_rows(NativeCall *call)
{
  g_string_append_printf(call_host(call), "%d:", call_line(call));
  for (int row = 0; row < call_row_count(call, 0); row++) {
    size_t length = 0;
    const char *letters = call_row(call, 0, row, &length);
    g_string_append_c(g_string_append_len(call_host(call), letters, (gssize)length), '|');
  }
  return (Value){0};
}

static Value poke(NativeCall *call)
{
  call_write_letter(call, 0, (int)call_argument(call, 1).whole,
                    (size_t)call_argument(call, 2).whole, '!');
  return (Value){0};
}

static const Native natives[] = {
  {.name = "show", .call = show_rows},
  {.name = "poke", .call = poke},
  {0},
};

static const char header[] =
  "enum { WIDTH = 640, LEFT = 256 }; typedef const char *Picture[]; typedef char Map[][256];\n"
  "void show(const void *picture); void poke(void *map, int row, int column);\n"
  "double distance(double a, double b) { return fabs(a - b); }\n"
  "bool near(double a, double b) { return distance(a, b) < WIDTH; }\n";

typedef struct {
  Program *program;
  Remarks remarks;
  guint8 *kept;
  GString *printed;
  Remark fault;
} Host;

static void host_clear(Host *host)
{
  g_clear_pointer(&host->program, program_free);
  g_free(host->kept);
  g_string_free(host->printed, TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Host, host_clear)

static Host host_of(const char *source)
{
  Dialect dialect = {
    .header = header,
    .natives = natives,
    .has_sliders = true,
    .entries = {{.name = "start"}, {.name = "tick"}, {.name = "draw", .only_reads = true}},
    .source_limit = MAX_SOURCE_BYTES,
    .kept_limit = MAX_KEPT_BYTES,
  };
  Host host = {.printed = g_string_new("")};
  host.program = program_compile(&dialect, source, &host.remarks);
  if (host.program)
    host.kept = g_memdup2(program_kept_at_start(host.program), program_kept_size(host.program));
  return host;
}

static void print(void *printed, const char *text, size_t length)
{
  g_string_append_len(printed, text, (gssize)length);
}

/* What it printed, or else what stopped it. */
static const char *run(Host *host, int entry)
{
  if (!host->program)
    return host->remarks.mistake.text;
  Invocation invocation = {.entry = entry,
                           .kept = host->kept,
                           .budget = &(gint64){100000},
                           .host = g_string_truncate(host->printed, 0),
                           .print = print};
  return program_run(host->program, &invocation, &host->fault) ? host->printed->str
                                                               : host->fault.text;
}

static Global find(const Host *host, const char *name)
{
  Global global;
  g_assert_true(program_find_global(host->program, name, &global));
  return global;
}

static void slide(Host *host, const char *name, double to)
{
  Global slider = find(host, name);
  Value value;
  g_assert_true(slider.is_slider &&
                value_convert((Value){.real = to}, TYPE_DOUBLE, slider.kind, &value));
  value_write(slider.kind, host->kept + slider.offset, value);
  g_assert_true(program_follow_sliders(host->program, host->kept, &host->fault));
}

static void constants_and_first_values_follow_a_slider(void)
{
  g_auto(Host) host =
    host_of("const double speed = 2; const int count = 3;\n"
            "const double twice = 2 * speed, root = sqrt(twice), both[] = {speed, twice};\n"
            "double vx = twice + 1; int ticks = 7;\n"
            "void tick(void) {\n"
            "  const double local = -speed; static double first = speed; int turns = 0;\n"
            "  for (int i = 0; i < count; i++) turns++;\n"
            "  printf(\"%g %g %g %g %g %g %d %d\", twice, root, both[1], local, vx, first, turns, "
            "ticks++);\n"
            "}");
  g_assert_cmpstr(run(&host, TICK), ==, "4 2 4 -2 5 2 3 7");
  slide(&host, "speed", 8);
  slide(&host, "count", 0);
  g_assert_cmpstr(run(&host, TICK), ==, "16 4 16 -8 5 2 0 8");
  g_assert_true(program_begin(host.program, host.kept, &host.fault));
  g_assert_cmpstr(run(&host, TICK), ==, "16 4 16 -8 17 8 0 7");
}

static void a_constant_that_c_needs_or_that_is_a_name_is_no_slider(void)
{
  g_auto(Host) host = host_of(
    "const int side = 3, cells = side * side, chosen = 2, named = 4, nothing = 0, key = LEFT;\n"
    "const int free = 5, sum = free + side; const char wall = '#'; const double share = 1.0 / "
    "side;\n"
    "const double far = INFINITY, middle = WIDTH / 2, turn = PI; const bool cheats = false;\n"
    "int grid[cells], *none = nothing; enum { FOUR = named };\n"
    "void tick(void) { switch (free) { case chosen: printf(\"%d\", sum); } }");
  g_autoptr(GString) sliders = g_string_new("");
  const GArray *variables = program_variables(host.program);
  for (guint i = 0; i < variables->len; i++)
    if (g_array_index(variables, Variable, i).is_slider)
      g_string_append_printf(sliders, "%s ", g_array_index(variables, Variable, i).name);
  g_assert_cmpstr(sliders->str, ==, "free middle turn cheats ");
  slide(&host, "free", 2);
  g_assert_cmpstr(run(&host, TICK), ==, "5");
}

static void a_program_cannot_change_its_own_slider(void)
{
  g_auto(Host) host = host_of("const double g = 1; double y;\n"
                              "void tick(void) { *(double *)&g = 2; }\n"
                              "void draw(void) { printf(\"%g\", g); }");
  for (int round = 0; round < 2; round++) {
    g_assert_nonnull(strstr(run(&host, TICK), "“const”"));
    g_assert_cmpstr(run(&host, DRAW), ==, "1");
  }
}

static void an_entry_that_only_reads_is_stopped_at_the_line_that_writes(void)
{
  static const char *const writes[] = {
    "void f(bool on) {\nif (on) score++; }",
    "void f(bool on) {\nif (on) all[score].y += 2; }",
    "void f(bool on) { static int calls;\ncalls += on; }",
    "void f(bool on) { int *p = &score;\n*p = on; }",
    "void f(bool on) {\nmemset(all, on, sizeof all); }",
    "void f(bool on) {\nif (on) poke(level, 0, 0); }",
    "void g(bool on) {\nscore += on; } void (*const f)(bool) = g;",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(writes); i++) {
    g_autofree char *source =
      g_strconcat("int score; struct { double x, y; } all[3]; Map level = {\"ab\"};", writes[i],
                  "\nvoid draw(void) { f(true); } void tick(void) { f(true); }", NULL);
    g_auto(Host) host = host_of(source);
    g_assert_true(g_str_has_prefix(run(&host, DRAW), "“draw” may read"));
    g_assert_cmpint(host.fault.line, ==, 2);
    g_assert_cmpstr(run(&host, TICK), ==, "");
  }
}

static void a_host_can_read_the_text_that_a_variable_points_to(void)
{
  g_auto(Host) host =
    host_of("char name[] = \"Ana\", *said = \"hello\", *part = name + 1, *none, *gone;\n"
            "void tick(void) { char local[] = \"x\"; gone = local; name[2] = 'y'; }");
  g_assert_cmpstr(run(&host, TICK), ==, "");
  static const char *const texts[] = {"hello", "ny", NULL, NULL};
  for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
    size_t offset = g_array_index(program_variables(host.program), Variable, i + 1).offset;
    size_t length = 0;
    const char *letters = program_text_at(host.program, host.kept,
                                          value_read(TYPE_POINTER, host.kept + offset), &length);
    g_autofree char *text = g_strndup(letters, length);
    g_assert_cmpstr(text, ==, texts[i]);
  }
}

static void rows_are_read_from_either_kind_of_array(void)
{
  g_auto(Host) host = host_of(
    "Picture bird = {\"ab\", \"\", \"cde\"}, egg = {\"o\"}; Map level = {\"#.\", \"##\"};\n"
    "char full[][2] = {\"xy\", \"zw\"}; const char *frames[2][3] = {{\"1\"}, {\"2\", \"3\"}};\n"
    "void pass(Picture picture) { show(picture); }\n"
    "void tick(void) { poke(level, 1, 1); poke(level, 1, 2); poke(level, 2, 0);\n"
    "  show(bird); show(level); show(full); show(frames[1]); pass(1 ? egg : bird); }\n"
    "void start(void) { poke(bird, 0, 0); }");
  g_assert_cmpstr(run(&host, TICK), ==, "5:ab||cde|5:#.|#!|5:xy|zw|5:2|3|3:o|");
  g_assert_nonnull(strstr(run(&host, START), "cannot be changed"));
}

static void own_names_hide_the_headers_without_changing_it(void)
{
  g_auto(Host) host = host_of(
    "#define WIDTH 1\nenum { LEFT }; typedef struct { int a; } Map; int show;\n"
    "double distance(double a, double b) { return 1e9; }\n"
    "void tick(void) { printf(\"%d %d %d %g\", WIDTH, LEFT, near(0, 5), distance(0, 5)); }");
  g_assert_cmpstr(run(&host, TICK), ==, "1 0 1 1e+09");
}

static void assert_span(const char *source, Span span, const char *text)
{
  g_assert_cmpmem(source + span.start, span.end - span.start, text, strlen(text));
}

static void the_outline_is_in_the_order_of_the_text(void)
{
  const char *source = "struct { int id; struct { double y; }; } rocks[3] = {[2] = {1, {2.5}}};\n"
                       "int twice(int n);\n"
                       "static void tick(void) { twice(abs(LEFT)); }\n"
                       "int twice(int n) { return 2 * n; }";
  g_auto(Host) host = host_of(source);
  const Variable *rocks = &g_array_index(program_variables(host.program), Variable, 0);
  assert_span(source, rocks->value_span, "{[2] = {1, {2.5}}}");
  g_assert_cmpfloat(find(&host, "rocks[2].y").value.real, ==, 2.5);
  static const char *const absent[] = {"rocks",   "rocks[3].y", "rocks[-1].y", "rocks[1].z",
                                       "rocks[1", "rocks.y",    "PI",          ""};
  for (size_t i = 0; i < G_N_ELEMENTS(absent); i++)
    g_assert_false(program_find_global(host.program, absent[i], &(Global){0}));

  const Definition *functions = (const Definition *)program_definitions(host.program)->data;
  assert_span(source, functions[0].span, "static void tick(void) { twice(abs(LEFT)); }");
  g_assert_true(functions[0].is_plain && !functions[1].is_plain && functions[1].line == 4);

  const WrittenCall *calls = (const WrittenCall *)program_calls(host.program)->data;
  assert_span(source, calls[0].span, "twice(abs(LEFT))");
  g_assert_cmpstr(calls[1].caller, ==, "tick");
  g_assert_true(calls[0].is_own && !calls[0].first_is_fixed);
  g_assert_true(!calls[1].is_own && calls[1].first_is_fixed && calls[1].first == 256);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(constants_and_first_values_follow_a_slider);
  TEST(a_constant_that_c_needs_or_that_is_a_name_is_no_slider);
  TEST(a_program_cannot_change_its_own_slider);
  TEST(an_entry_that_only_reads_is_stopped_at_the_line_that_writes);
  TEST(a_host_can_read_the_text_that_a_variable_points_to);
  TEST(rows_are_read_from_either_kind_of_array);
  TEST(own_names_hide_the_headers_without_changing_it);
  TEST(the_outline_is_in_the_order_of_the_text);
  return g_test_run();
}
