/* Seeded random use of the window, from each of its places. SOAK_SECONDS makes it go on for so
 * long, and SOAK_SEED makes it different. */
#include "places.h"
#include "tutor/steps.h"

enum {
  ROUNDS_IN_ONE_WINDOW = 150,
  ROUNDS_AT_A_GLANCE = 8,
  ROUNDS_IN_A_VISIT = 40,
};

static const char *const keys[] = {
  "alt+Right",   "alt+Left",   "ctrl+1",     "ctrl+2",    "ctrl+3", "ctrl+p",      "ctrl+r",
  "ctrl+period", "ctrl+comma", "ctrl+e",     "ctrl+g",    "ctrl+l", "ctrl+Return", "ctrl+z",
  "Tab",         "shift+Tab",  "Return",     "Escape",    "space",  "Left",        "Right",
  "Up",          "Down",       "shift+Down", "BackSpace", "7",      "p",           "w",
  "semicolon",   "braceright", "F1",         "End",       "F2",     "F8",          "F11",
  "Next",        "F3",         "F4",         "shift+F4",  "F6",     "F6",          "shift+F6",
  "F7",          "shift+F7",   "F5",         "F9",        "F10",    "ctrl+f",      "ctrl+k",
  "ctrl+i",      "ctrl+slash", "ctrl+space", "ctrl+a",    "ctrl+x", "ctrl+v",      "ctrl+shift+z",
  "alt+Up",      "alt+Down",   "alt+Return", "Delete",    "period",
};

static const char *const words[] = {"circle(", "x / 0", "while (1) {", "// ",
                                    "RED",     "[999]", "int n;"};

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

static void click_any_control(Desk *desk, Random *random)
{
  g_autoptr(GPtrArray) widgets = widgets_on_show(desk_front(desk));
  for (guint i = widgets->len; i-- > 0;)
    if (!gtk_widget_get_focusable(widgets->pdata[i]) || !is_in_view(widgets->pdata[i]) ||
        gtk_widget_get_ancestor(widgets->pdata[i], GTK_TYPE_WINDOW_CONTROLS))
      g_ptr_array_remove_index(widgets, i);
  if (widgets->len == 0)
    return;
  Point place = place_on(widgets->pdata[random_below(random, (int)widgets->len)], 0.5);
  xdotool("mousemove -- %d %d click 1", (int)place.x, (int)place.y);
}

static void show_any_page(Desk *desk, Random *random)
{
  static const char *const pages[] = {"step", "workshop", "lessons", "games", "starters", "class"};
  window_show_page(desk, pages[random_below(random, G_N_ELEMENTS(pages))]);
}

static void do_anything(Desk *desk, Random *random)
{
  const char *key = keys[random_below(random, G_N_ELEMENTS(keys))];
  Point from = any_place(desk, random);
  Point to = any_place(desk, random);
  int choice = random_below(random, 40);
  if (choice < 13)
    xdotool("key %s", key);
  else if (choice < 15)
    xdotool("type --delay 0 '%s'", words[random_below(random, G_N_ELEMENTS(words))]);
  else if (choice < 25)
    click_any_control(desk, random);
  else if (choice < 30)
    xdotool("mousemove %d %d click 1", (int)from.x, (int)from.y);
  else if (choice < 32)
    xdotool("mousemove %d %d click %d", (int)from.x, (int)from.y, 3 + random_below(random, 3));
  else if (choice < 35)
    xdotool("mousemove %d %d mousedown 1 mousemove %d %d key %s mouseup 1", (int)from.x,
            (int)from.y, (int)to.x, (int)to.y, key);
  else if (choice < 36)
    gtk_window_set_default_size(GTK_WINDOW(desk), 760 + (int)from.x / 3, 560 + (int)from.y / 4);
  else if (choice < 37)
    tutor_set_language(desk->tutor, random_below(random, LANGUAGE_COUNT));
  else if (choice < 38)
    show_any_page(desk, random);
  else
    open_any_step(desk, random);
}

static int from_environment(const char *name, int otherwise)
{
  return g_getenv(name) ? (int)g_ascii_strtoll(g_getenv(name), NULL, 10) : otherwise;
}

/* Afterwards the window must still hear a key, and run a step. */
static void use_at_random(Desk *desk, Random *random, int rounds)
{
  /* A file chooser would let random clicks write anywhere. */
  for (const char *const *name = (const char *const[]){"save", "open", NULL}; *name; name++)
    window_enable_action(desk, *name, false);
  /* GTK 4.8 warns about its own bookkeeping when a click is cut short. Criticals stay fatal. */
  g_log_set_always_fatal(G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL);
  for (; rounds > 0; rounds--) {
    do_anything(desk, random);
    g_assert_false(GTK_IS_FILE_CHOOSER(desk_dialog(desk)));
  }

  xdotool("key Escape Escape");
  tutor_open(desk->tutor, course_step("bounce/repeats"));
  window_show_page(desk, "step");
  play_pause(desk->tutor->play);
  int tick = desk->tutor->play->clock.tick;
  xdotool("key ctrl+p");
  WAIT_FOR(desk->tutor->play->clock.tick != tick);
}

static void long_use_of_one_window_breaks_nothing(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/walls");
  Random random = {(unsigned)from_environment("SOAK_SEED", 1)};
  use_at_random(desk, &random, ROUNDS_IN_ONE_WINDOW);
}

static void forget(GPtrArray *widgets, GObject *gone)
{
  g_ptr_array_remove_fast(widgets, gone);
}

/* GTK keeps every widget within LeakSanitizer's reach, so those that leak are counted here. */
static void close_leaving_no_widget(Desk *desk)
{
  g_autoptr(GPtrArray) left = widgets_on_show(GTK_WIDGET(desk));
  for (guint i = 0; i < left->len; i++)
    g_object_weak_ref(left->pdata[i], (GWeakNotify)forget, left);
  desk_close(desk);
  for (gint64 end = g_get_monotonic_time() + PATIENCE / 10; left->len > 0 && desk_turn(end);)
    continue;
  for (guint i = 0; i < left->len; i++) {
    g_object_weak_unref(left->pdata[i], (GWeakNotify)forget, left);
    GtkWidget *child = gtk_widget_get_first_child(left->pdata[i]);
    if (!gtk_widget_get_parent(left->pdata[i]))
      g_test_message("a %s outlives its window, with %s in it", G_OBJECT_TYPE_NAME(left->pdata[i]),
                     child ? G_OBJECT_TYPE_NAME(child) : "nothing");
    g_test_fail();
  }
}

/* Each visit has its own seed, so that PLACE and SOAK_SEED can repeat it. */
static void visit(const Place *place, int seed, int rounds)
{
  g_test_message("SOAK_SEED=%d PLACE=%s", seed, place->name);
  Random random = {g_str_hash(place->name) + (unsigned)seed};
  Desk *desk = place_open(place, random_below(&random, LANGUAGE_COUNT));
  use_at_random(desk, &random, rounds);
  close_leaving_no_widget(desk);
}

static void use_of_any_place_breaks_nothing(void)
{
  int seconds = from_environment("SOAK_SECONDS", 0);
  gint64 end = g_get_monotonic_time() + seconds * G_TIME_SPAN_SECOND;
  int seed = from_environment("SOAK_SEED", 1);
  do {
    for (const Place *place = places; place->name && (seconds == 0 || g_get_monotonic_time() < end);
         place++)
      if (!place->is_file_chooser && !place->leads_to_file_chooser && place_is_wanted(place))
        visit(place, seed, seconds > 0 ? ROUNDS_IN_A_VISIT : ROUNDS_AT_A_GLANCE);
    seed++;
  } while (g_get_monotonic_time() < end);
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(long_use_of_one_window_breaks_nothing);
  TEST(use_of_any_place_breaks_nothing);
  return g_test_run();
}
