#include "desk.h"
#include "edited/written.h"
#include "tutor/editing.h"

static Desk *editing(const char *step)
{
  Desk *desk = desk_open(step);
  desk_click(desk, "Edit");
  return desk;
}

static void a_fix_is_typed_run_and_checked(void)
{
  g_autoptr(Desk) desk = editing("angles/radians");
  desk_click(desk, "Check my fix");
  WAIT_FOR(desk_shows(desk, "✗ "));

  xdotool("key Down Down End BackSpace type ' / 57.29578'");
  WAIT_FOR(desk_shows(desk, "Line 5:"));
  xdotool("type ';'");
  WAIT_FOR(fabs(desk_value(desk, "ball.vx") - 8) < 0.001);
  xdotool("key ctrl+Return");
  WAIT_FOR(desk_shows(desk, "You fixed it!"));
  g_assert_true(desk_shows(desk, "Convert first"));
}

static void a_reset_can_be_undone(void)
{
  g_autoptr(Desk) desk = editing("bounce/loop");
  xdotool("key ctrl+End type '// 42'");
  desk_click(desk, "Reset, or go back to a version");
  desk_click(desk, "Start again from the original");
  int feature = desk->tutor->step->taught;
  WAIT_FOR(!strstr(desk->tutor->editing->drafts[feature].text, "// 42"));
  xdotool("key ctrl+z");
  g_autofree char *saved = editing_saved_code(desk->tutor, feature);
  assert_contains(saved, "// 42");
}

static void names_are_completed_with_their_meanings(void)
{
  g_autoptr(Desk) desk = editing("bounce/loop");
  xdotool("key ctrl+End type 'game->ball.ra'");
  WAIT_FOR(desk_shows(desk, "From the ball's centre to its edge."));
  xdotool("key Down Return");
  g_autofree char *code = desk_code(desk);
  assert_contains(code, "game->ball.radius");
}

static void brackets_are_typed_with_altgr_on_a_spanish_keyboard(void)
{
  g_autoptr(Desk) desk = editing("bounce/loop");
  desk_run("setxkbmap es");
  /* By key code: AltGr, then the keys that give [ ] { } | # there. */
  xdotool("key ctrl+End keydown 108 key 34 35 48 51 10 12 keyup 108");
  desk_run("setxkbmap us");
  g_autofree char *code = desk_code(desk);
  assert_contains(code, "[]{}|#");
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(a_fix_is_typed_run_and_checked);
  TEST(a_reset_can_be_undone);
  TEST(names_are_completed_with_their_meanings);
  TEST(brackets_are_typed_with_altgr_on_a_spanish_keyboard);
  return g_test_run();
}
