/* The class's page, worked as a teacher would. */
#include "class/made-up.h"
#include "desk.h"
#include "screen.h"
#include "tutor/pupils.h"
#include "ui/class/class-stage.h"
#include "ui/class/class-window.h"
#include "ui/class/grid-drawing.h"

static const char GAME[] = "int x;\nvoid update(void) { x++; }\n"
                           "void draw(void) { circle(x, 200, 50); }\n";

static void hand_in_as(Progress *progress, const char *file)
{
  g_autofree char *path = g_strconcat("class/", file, NULL);
  hand_in(progress, path);
}

/* Ana pasted the fix, and the other is stuck with code that never ends. */
static void make_class(void)
{
  const Step *edge = course_step("bounce/edge");
  g_autoptr(Progress) ana = progress_open("Ana", NULL, NULL);
  do_step(ana, course_step("bounce/walls"), 0);
  do_step(ana, edge, 0);
  hand_in_as(ana, "ana.ini");

  g_autoptr(Progress) bea = progress_open("<b>Bea & co", NULL, NULL);
  do_step(bea, course_step("bounce/walls"), 1);
  progress_set_code(bea, edge, step_right_rule(edge),
                    "#include \"../../court.h\"\n\nvoid walls(Court *game)\n{\n  for (;;) {}\n}\n");
  for (int i = 0; i < 3; i++)
    progress_note_failure(bea, edge, "<i>Bea typed this");
  const char *const games[][2] = {{"<u>Dot", GAME}, {"Broken", "int broken"}};
  g_autoptr(GPtrArray) hers = games_list(progress_games(bea));
  for (size_t i = hers->len; i < G_N_ELEMENTS(games); i++)
    g_free(games_add(progress_games(bea), games[i][0], games[i][1]));
  hand_in_as(bea, "bea.ini");
}

static void open_class(Desk *desk)
{
  g_autofree char *folder = scratch_path("class");
  g_assert_true(window_open_class(desk, folder, NULL));
  g_assert_true(desk_shows(desk, "Reading the files…"));
}

static void wait_for_marks(Desk *desk)
{
  WAIT_FOR(!desk->class_page->reading && class_marks_left(desk->class_page->class) == 0);
}

static Desk *desk_with_class(const char *step)
{
  make_class();
  Desk *desk = desk_open(step);
  open_class(desk);
  wait_for_marks(desk);
  return desk;
}

static Play *play_on_show(Desk *desk)
{
  return REBOTE_CLASS_STAGE(desk_find(desk, class_stage_get_type(), NULL))->play;
}

static void press(Desk *desk, const char *name)
{
  desk_settle();
  tab_to(desk, desk_find(desk, GTK_TYPE_BUTTON, name));
  xdotool("key Return");
}

static void keys_lead_from_who_is_stuck_to_their_code(void)
{
  g_autoptr(Desk) desk = desk_with_class(NULL);
  press(desk, "Next Who Is Stuck (1)");
  GtkWidget *cells = gtk_root_get_focus(GTK_ROOT(desk));
  const Step *edge = course_step("bounce/edge");
  g_autofree char *spoken =
    g_strdup_printf("<b>Bea & co · %s › %d. %s · %s", lesson_passage(edge->lesson)->title,
                    edge->index + 1, step_passage(edge, NULL)->title, standing_meaning(STUCK));
  gtk_test_accessible_assert_property(cells, GTK_ACCESSIBLE_PROPERTY_LABEL, spoken);

  xdotool("key Return");
  WAIT_FOR(desk_shows(desk, "Last failed check: <i>Bea typed this"));
  g_assert_true(desk_shows(desk, "Their code fails"));
  press(desk, "Run Theirs");
  WAIT_FOR(desk_shows(desk, "It stops at line 5"));
  press(desk, "Run This");
  WAIT_FOR(play_on_show(desk)->clock.tick > 3);
  g_assert_false(desk_shows(desk, "It stops at line"));

  xdotool("key Escape Down Return");
  WAIT_FOR(desk_shows(desk, "It is the lesson's own solution"));
  press(desk, "Run Theirs");
  WAIT_FOR(play_on_show(desk)->clock.tick > 3);
  assert_contains(play_on_show(desk)->edits[step_asked_feature(edge)]->code->source, "// 0");
}

static void code_from_free_play_is_shown_and_runs(void)
{
  const Step *step = course_step("bounce/play");
  int walls = scene_find_feature(step->machine.scene, "walls", NULL);
  g_autoptr(Progress) zoe = progress_open("Zoe", NULL, NULL);
  progress_note_work(zoe, step);
  progress_set_code(zoe, step, step->machine.rules[walls], "void walls(Court *game) {} // Zoe's");
  hand_in_as(zoe, "zoe.ini");
  g_autoptr(Desk) desk = desk_with_class(NULL);
  const Class *class = desk->class_page->class;
  int index = 0;
  while (!g_str_equal(class_step(class, index)->lesson->id, "bounce"))
    index++;
  class_page_choose(desk->class_page, 2, index + step->index);
  class_page_show(desk->class_page, VIEW_WORK);
  press(desk, "Run Theirs");
  WAIT_FOR(play_on_show(desk)->clock.tick > 3);
  assert_contains(play_on_show(desk)->edits[walls]->code->source, "// Zoe's");
  press(desk, "Run This");
  WAIT_FOR(!play_on_show(desk)->edits[walls]);
  g_autofree char *hers = scratch_path("class/zoe.ini");
  g_assert_cmpint(remove(hers), ==, 0);
}

static void files_show_as_they_arrive_and_the_choice_stays(void)
{
  g_autoptr(Desk) desk = desk_with_class(NULL);
  xdotool("key Down");
  WAIT_FOR(desk_shows(desk, "Ana · "));
  g_autoptr(Progress) abel = progress_open("Abel", NULL, NULL);
  hand_in_as(abel, "abel.ini");
  scratch_write("class/<s>list.txt", "milk");
  WAIT_FOR(desk_shows(desk, "Pupils: 3") && desk_shows(desk, "Files (1)"));
  g_assert_true(desk_shows(desk, "Ana · "));
  desk_click(desk, "Files (1)");
  WAIT_FOR(desk_shows(desk, "<s>list.txt"));

  window_show_page(desk, "lessons");
  WAIT_FOR(desk->class_page->timer == 0);
}

static void every_view_outlasts_its_pupils(void)
{
  for (ClassView shown = 0; shown < VIEW_COUNT; shown++) {
    g_autoptr(Desk) desk = desk_with_class(NULL);
    class_page_show(desk->class_page, shown);
    desk_settle();
    g_autofree char *folder = scratch_path("class");
    desk_run("rm -r '%s'", folder);
    WAIT_FOR(desk_shows(desk, "Pupils: 0"));
    for (ClassView view = 0; view < VIEW_COUNT; view++) {
      class_page_show(desk->class_page, view);
      desk_settle();
      g_assert_false(desk_shows(desk, "Bea"));
    }
  }
}

static void answers_name_nobody_and_hide_the_right_one_until_asked(void)
{
  g_autoptr(Desk) desk = desk_with_class(NULL);
  class_page_choose(desk->class_page, 0, g_array_index(desk->class_page->begun, int, 0));
  desk_click(desk, "Answers");
  WAIT_FOR(desk_shows(desk, "Answers: 2"));
  g_assert_false(desk_shows(desk, "✓"));
  g_assert_cmpint(play_on_show(desk)->suspense, ==, SUSPENSE_WAITING);
  press(desk, "Show the Answer");
  WAIT_FOR(desk_shows(desk, "of 2 predicted rightly") && desk_shows(desk, "✓"));

  for (int slide = 0; slide < 2; slide++) {
    press(desk, "Next step");
    g_assert_false(desk_shows(desk, "predicted rightly"));
    g_assert_false(desk_shows(desk, "Bea") || desk_shows(desk, "Ana"));
  }
  g_assert_true(desk_shows(desk, "What went wrong in their code"));
  g_assert_true(desk_shows(desk, "Something else"));
}

static char *all_that_is_kept(Desk *desk)
{
  tutor_save_all(desk->tutor);
  g_autofree char *class = scratch_path("class");
  const char *command[] = {"find", g_get_user_data_dir(), class, "-printf", "%p %s %T@\n", NULL};
  char *listed = NULL;
  g_assert_true(g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &listed,
                             NULL, NULL, NULL));
  return listed;
}

static void use_every_view(Desk *desk)
{
  wait_for_marks(desk);
  press(desk, "Next Who Is Stuck");
  xdotool("key ctrl+p alt+Right Return");
  press(desk, "Run This");
  WAIT_FOR(play_on_show(desk)->clock.tick > 3);
  xdotool("key ctrl+p");
  g_assert_false(play_on_show(desk)->clock.playing);
  desk_click(desk, "Games");
  desk_click(desk, "<b>Bea & co: Broken");
  WAIT_FOR(desk_shows(desk, "Broken:1:"));
  desk_click(desk, "<b>Bea & co: <u>Dot");
  press(desk, "▶ Play");
  WAIT_FOR(play_on_show(desk)->clock.tick > 3);
  desk_click(desk, "Answers");
}

static bool is_cell_red(GtkWidget *area, Cell cell)
{
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(area));
  Ruling ruling = ruling_at(area, (Cell){0, 0});
  Point frame;
  Point corner;
  gtk_native_get_surface_transform(GTK_NATIVE(window), &frame.x, &frame.y);
  gtk_widget_translate_coordinates(area, window, frame.x + ruling.left + cell.column * ruling.cell,
                                   frame.y + ruling.top + cell.row * ruling.cell, &corner.x,
                                   &corner.y);
  return screen_colour_at(window, (int)corner.x + 3, (int)corner.y + 3) == 0xBF1C28;
}

static void only_the_cell_where_a_pupil_is_stuck_is_red(void)
{
  g_autoptr(Desk) desk = desk_with_class(NULL);
  const ClassPage *page = desk->class_page;
  GtkWidget *area = desk_find(desk, GTK_TYPE_DRAWING_AREA, NULL);
  int bea = g_str_equal(class_pupil(page->class, 0)->name, "Ana");
  int edge = course_step("bounce/edge")->index;
  WAIT_FOR(is_cell_red(area, (Cell){edge, bea}));
  g_assert_false(is_cell_red(area, (Cell){edge, !bea}));
  g_assert_false(is_cell_red(area, (Cell){edge - 1, bea}));
  g_assert_false(is_cell_red(area, (Cell){edge + 1, bea}));
}

static void nobodys_progress_or_games_change(void)
{
  make_class();
  g_autoptr(Desk) desk = desk_open("bounce/walls");
  const Step *step = desk->tutor->step;
  g_autofree char *before = all_that_is_kept(desk);
  assert_contains(before, "progress.ini");
  open_class(desk);
  use_every_view(desk);
  gtk_widget_activate_action(GTK_WIDGET(desk), "win.class-here", NULL);
  use_every_view(desk);
  g_autofree char *after = all_that_is_kept(desk);
  g_assert_cmpstr(after, ==, before);
  g_assert_true(desk->tutor->step == step);
  g_assert_cmpint(desk->tutor->play->clock.end, ==, 0);
}

static void a_report_waits_for_the_marks_and_the_window_does_not(void)
{
  make_class();
  g_autoptr(Desk) desk = desk_open(NULL);
  open_class(desk);
  g_autofree char *path = scratch_path("2B.csv");
  window_save_class(desk, path, NULL);
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
  window_show_page(desk, "lessons");
  WAIT_FOR(desk_shows(desk, "Saved 2B.csv"));
  g_autofree char *table = scratch_read("2B.csv");
  assert_contains(table, "passed");

  g_autofree char *page = scratch_path("2B.html");
  window_save_class(desk, page, NULL);
  WAIT_FOR(desk_shows(desk, "“Broken” is left out"));
  g_assert_true(g_file_test(page, G_FILE_TEST_EXISTS));
}

static void it_fits_a_small_screen_in_either_language(void)
{
  g_autoptr(Desk) desk = desk_with_class(NULL);
  press(desk, "Next Who Is Stuck");
  for (Language language = 0; language < LANGUAGE_COUNT; language++) {
    tutor_set_language(desk->tutor, language);
    wait_for_marks(desk);
    for (ClassView view = VIEW_COUNT; view-- > 0;) {
      class_page_show(desk->class_page, view);
      desk_settle();
      GtkRequisition least;
      gtk_widget_get_preferred_size(GTK_WIDGET(desk->class_page), &least, NULL);
      g_assert_cmpint(least.width, <=, 1000);
      g_assert_cmpint(least.height, <=, 520);
    }
  }
  g_assert_true(desk_shows(desk, "<b>Bea & co · ") && desk_shows(desk, "Sin terminar tras"));
}

static void answers_show_though_their_lesson_s_game_is_now_broken(void)
{
  g_autoptr(Desk) desk = desk_open(NULL);
  g_autofree char *flappy = g_test_build_filename(G_TEST_DIST, "..", "lessons", "flappy", NULL);
  g_autofree char *mine =
    g_build_filename(g_get_user_data_dir(), "rebote", "lessons", "mine", NULL);
  g_autofree char *game = g_build_filename(mine, "game.c", NULL);
  scratch_remove("class");
  g_mkdir_with_parents(mine, 0700);
  desk_run("cp -r '%s/.' '%s'", flappy, mine);
  g_autoptr(Library) library = library_new();
  g_autoptr(Progress) ana = progress_open("Ana", NULL, NULL);
  do_step(ana, library_find_step(library, "mine/scroll", &(bool){0}, NULL), 0);
  hand_in_as(ana, "ana.ini");
  g_assert_true(g_file_set_contents(game, "int broken", -1, NULL));

  open_class(desk);
  desk_click(desk, "Answers");
  WAIT_FOR(desk_shows(desk, "Answers: 1"));
  desk_run("rm -r '%s'", mine);
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(keys_lead_from_who_is_stuck_to_their_code);
  TEST(only_the_cell_where_a_pupil_is_stuck_is_red);
  TEST(nobodys_progress_or_games_change);
  TEST(code_from_free_play_is_shown_and_runs);
  TEST(files_show_as_they_arrive_and_the_choice_stays);
  TEST(every_view_outlasts_its_pupils);
  TEST(answers_name_nobody_and_hide_the_right_one_until_asked);
  TEST(a_report_waits_for_the_marks_and_the_window_does_not);
  TEST(it_fits_a_small_screen_in_either_language);
  TEST(answers_show_though_their_lesson_s_game_is_now_broken);
  return g_test_run();
}
