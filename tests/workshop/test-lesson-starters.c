#include "support/play.h"
#include "support/program.h"
#include "workshop/lesson-starters.h"
#include "workshop/portrait.h"

static void every_lesson_of_the_course_on_a_built_in_scene_offers_a_starter(void)
{
  const GPtrArray *shelves = library_shelves(course());
  int offers = 0;
  for (guint i = 0; i < shelves->len; i++) {
    const Lesson *lesson = ((const Shelf *)shelves->pdata[i])->lesson;
    if (lesson->has_games && !lesson->starter)
      continue;
    Starter *starter = starter_of_lesson(lesson);
    g_assert_true(starter || lesson->has_games);
    offers += starter != NULL;
    g_clear_pointer(&starter, starter_free);
  }
  g_assert_cmpint(offers, >=, 15);
}

/* Of the lesson that `rebote new --game` writes, with this line added to its descriptor. */
static Starter *starter_with(const char *line)
{
  g_auto(Outcome) made = rebote("new --game mine");
  g_autofree char *descriptor = scratch_read("mine/lesson.yaml");
  g_autofree char *changed = g_strconcat(line, descriptor, NULL);
  scratch_write("mine/lesson.yaml", changed);
  g_autofree char *folder = scratch_path("mine");
  g_autoptr(Problems) problems = problems_new();
  g_autoptr(Lesson) lesson = lesson_outline(folder, problems);
  return starter_of_lesson(lesson);
}

static void a_lesson_on_a_game_file_offers_that_game(void)
{
  Starter *starter = starter_with("");
  g_autofree char *game = scratch_read("mine/game.c");
  g_assert_cmpstr(starter->source, ==, game);
  starter_free(starter);
}

static void a_lesson_can_offer_none(void)
{
  g_assert_null(starter_with("starter: none\n"));
}

static void check_names_a_starter_that_does_not_exist(void)
{
  g_assert_null(starter_with("\nstarter: pang\n"));
  g_auto(Outcome) checked = rebote("check ./mine");
  g_assert_cmpint(checked.status, !=, 0);
  assert_contains(checked.err, "lesson.yaml:2: there is no starter called “pang”");
}

static guint32 middle_of_portrait(const char *source)
{
  cairo_surface_t *surface = game_portrait(source);
  const guint32 *dots = (guint32 *)cairo_image_surface_get_data(surface);
  guint32 colour = dots[100 * 320 + 160] & 0xFFFFFF;
  cairo_surface_destroy(surface);
  return colour;
}

static void a_picture_shows_the_game_as_far_as_it_gets(void)
{
  g_assert_cmphex(middle_of_portrait("int shade = 7;\n"
                                     "void tick(void) { shade = 9; for (;;) {} }\n"
                                     "void draw(void) { background(shade); }"),
                  ==, 7);
  g_assert_null(game_portrait("void start(void) { for (;;) {} }"));
  g_assert_null(game_portrait("int"));
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(every_lesson_of_the_course_on_a_built_in_scene_offers_a_starter);
  TEST(a_lesson_on_a_game_file_offers_that_game);
  TEST(a_lesson_can_offer_none);
  TEST(check_names_a_starter_that_does_not_exist);
  TEST(a_picture_shows_the_game_as_far_as_it_gets);
  return g_test_run();
}
