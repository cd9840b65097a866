/* Which pieces of C a text uses, and that the course teaches every one that it does. */
#include "lesson/c-teachers.h"
#include "support/play.h"

static void assert_pieces(CPieceSet pieces, const char *expected)
{
  g_autoptr(GString) names = g_string_new(NULL);
  for (int i = 0; i < c_piece_count(); i++)
    if (c_pieces_include(pieces, i))
      g_string_append_printf(names, names->len > 0 ? " %s" : "%s", c_piece(i)->name);
  g_assert_cmpstr(names->str, ==, expected);
}

static void signs_that_look_alike_are_told_apart(void)
{
  static const char *const samples[][2] = {
    {"a->b = 1.5;", "variable arrow"},
    {"a != b && c", "compare and"},
    {"x = a * b;", "variable"},
    {"Ball *b = &c;", "variable pointer"},
    {"x *= -y;", "update"},
    {"if (!f(a)) { g(); }", "call if not braces"},
    {"if (a) b[i].c++;", "increment if array struct"},
    {"void draw(void)\n{\n}", ""},
    {"static int f(int a)\n{\n  return a ? 1 : 0;\n}",
     "int function argument return choice static"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(samples); i++)
    assert_pieces(c_pieces_in(samples[i][0]), samples[i][1]);
}

static void comments_and_quotes_are_not_code(void)
{
  assert_pieces(c_pieces_in("#include \"a.h\"\n// if\n/* for\nwhile */"), "");
  assert_pieces(c_pieces_in("\"if %d \\\" // \" '?'"), "text char");
}

static void a_piece_is_new_only_once_in_a_lesson(void)
{
  assert_pieces(step_first_uses(course_step("gravity/edge")),
                "double if compare and braces struct");
  assert_pieces(step_first_uses(course_step("gravity/bounce")), "");
}

static void check_teachers(const Step *step)
{
  CPieceSet pieces = step_first_uses(step);
  for (int i = 0; i < c_piece_count(); i++)
    if (c_pieces_include(pieces, i) && !c_piece_teacher(course(), step->lesson, i)) {
      g_test_message("%s/%s uses “%s”, which is in no step's teaches-c", step->lesson->id, step->id,
                     c_piece(i)->name);
      g_test_fail();
    }
}

static void every_piece_that_the_course_uses_is_taught(void)
{
  for_each_step(check_teachers);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(signs_that_look_alike_are_told_apart);
  TEST(comments_and_quotes_are_not_code);
  TEST(a_piece_is_new_only_once_in_a_lesson);
  TEST(every_piece_that_the_course_uses_is_taught);
  return g_test_run();
}
