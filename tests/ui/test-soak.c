/* Seeded random use of the window. SOAK_ROUNDS makes it longer, and SOAK_SEED makes it different.
 */
#include "desk.h"
#include "tutor/steps.h"

#include <stdlib.h>

static const char *const keys[] = {
  "alt+Right",   "alt+Left",   "ctrl+1",     "ctrl+2",    "ctrl+3", "ctrl+p",      "ctrl+r",
  "ctrl+period", "ctrl+comma", "ctrl+e",     "ctrl+g",    "ctrl+l", "ctrl+Return", "ctrl+z",
  "Tab",         "shift+Tab",  "Return",     "Escape",    "space",  "Left",        "Right",
  "Up",          "Down",       "shift+Down", "BackSpace", "7",      "p",           "w",
  "semicolon",   "braceright", "F1",         "End",       "F2",     "F8",          "F11",
  "Next",        "F3",         "F4",         "shift+F4",  "F6",     "F6",          "shift+F6",
  "F7",          "shift+F7",
};

/* Now and then GTK 4.8 leaks an input event or a text view's layout of a line, which no suppression
 * can pick out. So only a long run reports leaks; the other window tests always do. */
int __lsan_is_turned_off(void);
int __lsan_is_turned_off(void)
{
  return getenv("SOAK_ROUNDS") == NULL;
}

static Point any_place(Desk *desk, Random *random)
{
  /* Away from the edges and the title bar, which would move, hide or close it. */
  Point place = {.y = random_between(random, 60, gtk_widget_get_height(GTK_WIDGET(desk)) - 12)};
  place.x = random_between(random, 12, gtk_widget_get_width(GTK_WIDGET(desk)) - 12);
  return place;
}

static void open_any_step(Desk *desk, Random *random)
{
  const GPtrArray *shelves = library_shelves(desk->tutor->library);
  const Lesson *lesson =
    ((const Shelf *)shelves->pdata[random_below(random, (int)shelves->len)])->lesson;
  tutor_open(desk->tutor, lesson_step(lesson, random_below(random, lesson_step_count(lesson))));
  window_show_page(desk, "step");
}

static void do_anything(Desk *desk, Random *random)
{
  const char *key = keys[random_below(random, G_N_ELEMENTS(keys))];
  Point from = any_place(desk, random);
  Point to = any_place(desk, random);
  int choice = random_below(random, 20);
  if (choice < 7)
    xdotool("key %s", key);
  else if (choice < 13)
    xdotool("mousemove %d %d click 1", (int)from.x, (int)from.y);
  else if (choice < 15)
    xdotool("mousemove %d %d mousedown 1 mousemove %d %d key %s mouseup 1", (int)from.x,
            (int)from.y, (int)to.x, (int)to.y, key);
  else if (choice < 16)
    gtk_window_set_default_size(GTK_WINDOW(desk), 760 + (int)from.x / 3, 560 + (int)from.y / 4);
  else if (choice < 17)
    tutor_set_language(desk->tutor, random_below(random, LANGUAGE_COUNT));
  else
    open_any_step(desk, random);
}

static int from_environment(const char *name, int otherwise)
{
  return g_getenv(name) ? (int)g_ascii_strtoll(g_getenv(name), NULL, 10) : otherwise;
}

static void random_use_breaks_nothing(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/walls");
  /* A file chooser would let random clicks write anywhere. */
  for (const char *const *name = (const char *const[]){"save", "open", NULL}; *name; name++)
    window_enable_action(desk, *name, false);

  /* GTK 4.8 warns about its own bookkeeping when a click is cut short. Criticals stay fatal. */
  g_log_set_always_fatal(G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL);
  Random random = {(unsigned)from_environment("SOAK_SEED", 1)};
  for (int round = from_environment("SOAK_ROUNDS", 150); round > 0; round--)
    do_anything(desk, &random);

  xdotool("key Escape Escape");
  tutor_open(desk->tutor, course_step("bounce/repeats"));
  window_show_page(desk, "step");
  WAIT_FOR(desk->tutor->play->clock.tick > 3);
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(random_use_breaks_nothing);
  return g_test_run();
}
