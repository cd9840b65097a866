#include "engine/event-text.h"
#include "support/play.h"
#include "support/program.h"

#include <string.h>

static void assert_read_as(const char *text, const char *expected)
{
  const Machine *machine = &course_step("bounce/walls")->machine;
  GError *error = NULL;
  g_autoptr(GArray) events = events_parse(machine, text, "keys.txt", 1, &error);
  g_assert_no_error(error);
  g_autoptr(GString) written = g_string_new(NULL);
  for (guint i = 0; i < events->len; i++)
    event_write(machine->scene, &g_array_index(events, Event, i), written);
  g_assert_cmpstr(written->str, ==, expected);
}

static void every_kind_of_event_is_written_as_it_was_read(void)
{
  const char *text = "1 press right\n61 release right\n70 pointer 20.125 -300\n"
                     "80 set ball.vy 0.1\n90 blur\n95 put ball.vx -3\n";
  assert_read_as(text, text);
}

static void events_are_sorted_by_tick_and_otherwise_keep_their_order(void)
{
  assert_read_as("9 blur\n2 release up\n2 press up\n1 press p\n2 press down",
                 "1 press p\n2 release up\n2 press up\n2 press down\n9 blur\n");
}

static void spacing_case_commas_and_comments_do_not_matter(void)
{
  assert_read_as("# mine\r\n\r\n  7\tPOINTER  1,5 2 # here\r\n", "7 pointer 1.5 2\n");
  assert_read_as("", "");
}

static void a_bad_line_is_named_with_its_cause(void)
{
  static const char *const bad[][2] = {
    {"press up", "“press” is not a whole number"},
    {"0 press up", "“0” is not a whole number from 1"},
    {"1,000 blur", "ambiguous"},
    {"5", "such as “1 press right”"},
    {"5 pointer 1", "such as “70 pointer 20 300”"},
    {"5 blur now", "such as “90 blur”"},
    {"5 relase up", "did you mean “release”?"},
    {"5 press rigth", "did you mean “right”?"},
    {"5 pointer 1 nan", "not a finite number"},
    {"5 set ball.vz 1", "unknown quantity “ball.vz”"},
    {"5 set ball.sunk 1", "cannot be set"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
    g_autofree char *text = g_strconcat("1 blur\n\n", bad[i][0], NULL);
    g_autoptr(GError) error = NULL;
    g_assert_null(
      events_parse(&course_step("bounce/walls")->machine, text, "keys.txt", 10, &error));
    g_assert_error(error, REBOTE_ERROR, ERROR_FILE);
    assert_contains(error->message, "keys.txt:12: ");
    assert_contains(error->message, bad[i][1]);
  }
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(every_kind_of_event_is_written_as_it_was_read);
  TEST(events_are_sorted_by_tick_and_otherwise_keep_their_order);
  TEST(spacing_case_commas_and_comments_do_not_matter);
  TEST(a_bad_line_is_named_with_its_cause);
  return g_test_run();
}
