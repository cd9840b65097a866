/* Going through the course in the window: hints down to a gap, the star, and links to C. */
#include "desk.h"

static bool code_has(Desk *desk, const char *text)
{
  g_autofree char *code = desk_code(desk);
  return strstr(code, text) != NULL;
}

static void click_when_shown(Desk *desk, const char *text)
{
  WAIT_FOR(desk_shows(desk, text));
  scroll_into_view(desk_find(desk, GTK_TYPE_BUTTON, text));
  desk_settle();
  desk_click(desk, text);
}

static void hints_lead_to_a_gap_and_filling_it_wins_a_star(void)
{
  g_autoptr(Desk) desk = desk_open("angles/radians");
  click_when_shown(desk, "Hint 1 of 3");
  click_when_shown(desk, "Hint 2 of 3");
  click_when_shown(desk, "Hint 3 of 3");
  click_when_shown(desk, "Put it in the editor");
  WAIT_FOR(code_has(desk, "game->degrees * ___;"));

  click_when_shown(desk, "Show me the fix");
  WAIT_FOR(code_has(desk, "PI / 180"));
  click_when_shown(desk, "Back to my code");
  WAIT_FOR(code_has(desk, "___"));

  GtkTextIter blank = find_in_code(desk_code_view(desk), "___");
  gtk_text_buffer_place_cursor(gtk_text_iter_get_buffer(&blank), &blank);
  xdotool("key Delete Delete Delete type 0.0174533");
  desk_click(desk, "Check my fix");
  WAIT_FOR(desk_shows(desk, "★ You fixed it!"));
  desk_click(desk, "Lessons");
  WAIT_FOR(desk_shows(desk, "★\u00a01/4"));
}

static void a_new_piece_of_c_links_to_its_step_and_back(void)
{
  g_autoptr(Desk) desk = desk_open("match/play");
  WAIT_FOR(desk_find_exactly(desk, GTK_TYPE_LABEL, "static"));
  desk_settle();
  click_at(place_on(desk_find_exactly(desk, GTK_TYPE_LABEL, "static"), 0.5));
  click_when_shown(desk, "Back to “");
  WAIT_FOR(g_str_equal(desk->tutor->lesson->id, "match"));
  g_assert_false(desk_shows(desk, "Back to “"));
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(hints_lead_to_a_gap_and_filling_it_wins_a_star);
  TEST(a_new_piece_of_c_links_to_its_step_and_back);
  return g_test_run();
}
