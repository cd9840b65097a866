#include "places.h"

#include "class/made-up.h"
#include "tutor/editing.h"
#include "tutor/pupils.h"
#include "tutor/question.h"
#include "tutor/steps.h"
#include "tutor/writing.h"
#include "ui/class/class-window.h"
#include "ui/class/hand-in.h"
#include "ui/workshop/sharing.h"
#include "ui/workshop/workshop-window.h"
#include "workshop/writing/reference.h"

static const char game[] = "const double speed = 2; // 0 to 10\n"
                           "const bool wraps = true;\n"
                           "double x, trail[300];\n"
                           "Picture bird = {\n  \".YY.....\",\n  \"YYYYRR..\",\n};\n"
                           "void tick(void)\n"
                           "{\n"
                           "  x += speed;\n"
                           "  if (wraps && x > WIDTH)\n"
                           "    x = 0;\n"
                           "  if (pressed(SPACE) || ticks() == 9)\n"
                           "    printf(\"x = %g\\n\", x);\n"
                           "}\n"
                           "void draw(void)\n"
                           "{\n"
                           "  colour(SKY);\n"
                           "  circle(x, 200, 30);\n"
                           "  sprite(bird, 320, 100);\n"
                           "}\n";

static void act(Desk *desk, const char *action, const char *target)
{
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(desk), action, target ? "s" : NULL, target));
  desk_settle();
}

static GtkWidget *awaited(Desk *desk, GType type, const char *text)
{
  for (gint64 deadline = g_get_monotonic_time() + PATIENCE; !desk_find(desk, type, text);)
    if (!desk_turn(deadline))
      g_error("waited in vain for a %s that says “%s”", g_type_name(type), text ? text : "");
  return desk_find(desk, type, text);
}

static void press(Desk *desk, const char *text)
{
  g_signal_emit_by_name(awaited(desk, GTK_TYPE_BUTTON, text), "clicked");
  desk_settle();
}

static void pop_up(Desk *desk, const char *text)
{
  gtk_menu_button_popup(GTK_MENU_BUTTON(awaited(desk, GTK_TYPE_MENU_BUTTON, text)));
  awaited(desk, GTK_TYPE_POPOVER, NULL);
}

static void submenu(Desk *desk, const char *text)
{
  pop_up(desk, _("Main menu"));
  GtkWidget *item = gtk_widget_get_parent(awaited(desk, GTK_TYPE_LABEL, text));
  g_signal_emit_by_name(item, "clicked");
  WAIT_FOR(!gtk_widget_get_mapped(item));
}

static void put_cursor_at(Desk *desk, const char *text)
{
  GtkTextIter place = find_in_code(desk_code_view(desk), text);
  gtk_text_buffer_place_cursor(gtk_text_iter_get_buffer(&place), &place);
  gtk_widget_grab_focus(GTK_WIDGET(desk_code_view(desk)));
  gtk_text_view_scroll_to_iter(desk_code_view(desk), &place, 0.2, FALSE, 0, 0);
  desk_settle();
}

static void browser(Desk *desk)
{
  awaited(desk, GTK_TYPE_BUTTON, lesson_passage(course_step("snake")->lesson)->title);
}

static void add_games(Desk *desk)
{
  Games *games = progress_games(desk->tutor->progress);
  g_autofree char *unwanted = games_add(games, "Luna", game);
  g_free(games_remove(games, unwanted, NULL));
  g_free(games_add(games, "Pong", "int broken"));
  g_free(games_add(games, "Bola", game));
}

static void browser_of_newcomer(Desk *desk)
{
  add_games(desk);
  press(desk, _("I have never programmed"));
  browser(desk);
}

static void browser_of_coder(Desk *desk)
{
  act(desk, "win.page", "lessons");
  press(desk, _("I know some code"));
  browser(desk);
}

static void no_games(Desk *desk)
{
  act(desk, "win.page", "games");
}

static void my_games(Desk *desk)
{
  add_games(desk);
  act(desk, "win.page", "games");
  gtk_expander_set_expanded(GTK_EXPANDER(awaited(desk, GTK_TYPE_EXPANDER, NULL)), TRUE);
}

static void menu_of_a_game(Desk *desk)
{
  my_games(desk);
  g_autofree char *name = g_strdup_printf(_("Rename, copy or remove “%s”"), "Bola");
  pop_up(desk, name);
}

static void starters(Desk *desk)
{
  act(desk, "win.page", "starters");
  awaited(desk, GTK_TYPE_BUTTON, "Flappy");
}

static void open_game(Desk *desk, const char *path)
{
  g_assert_true(window_open_game(desk, path));
  play_seek(desk->workshop->play, 50);
  WAIT_FOR(!desk->workshop->play->resumer);
  awaited(desk, GTK_TYPE_SWITCH, "wraps");
}

static void workshop(Desk *desk)
{
  g_autofree char *path = games_add(progress_games(desk->tutor->progress), "Bola", game);
  open_game(desk, path);
}

static void change_game(Desk *desk, const char *old, const char *new)
{
  g_autoptr(GString) text = g_string_new(game);
  g_string_replace(text, old, new, 1);
  workshop_replace_text(desk->workshop, text->str);
  workshop_catch_up(desk->workshop);
}

static void mistake(Desk *desk)
{
  workshop(desk);
  change_game(desk, "x += speed;", "x += sped;");
  awaited(desk, GTK_TYPE_BUTTON, "speed");
}

static void completion(Desk *desk)
{
  workshop(desk);
  put_cursor_at(desk, "\n  if (wraps");
  xdotool("key Return type ci");
  awaited(desk, GTK_TYPE_POPOVER, "circle(");
}

static void help(Desk *desk)
{
  workshop(desk);
  workshop_page_show_reference(desk->workshop_page, "sprite");
  const ReferenceRow *last = reference_rows;
  while (last[1].form)
    last++;
  awaited(desk, GTK_TYPE_BUTTON, _(last->form));
  awaited(desk, GTK_TYPE_BUTTON, _("Add to my game"));
}

static void add(Desk *desk)
{
  workshop(desk);
  pop_up(desk, _("Add…"));
}

static void find(Desk *desk)
{
  workshop(desk);
  xdotool("key ctrl+e ctrl+f");
  xdotool("type speed");
  awaited(desk, GTK_TYPE_LABEL, "/2");
}

static void pick_or_paint(Desk *desk, const char *text)
{
  workshop(desk);
  put_cursor_at(desk, text);
  xdotool("key ctrl+k");
  awaited(desk, GTK_TYPE_POPOVER, NULL);
}

static void swatches(Desk *desk)
{
  pick_or_paint(desk, "SKY");
}

static void painter(Desk *desk)
{
  pick_or_paint(desk, ".YY");
}

static void variables(Desk *desk)
{
  workshop(desk);
  press(desk, "▸ trail");
  g_autofree char *name = g_strdup_printf(_("%s is %s"), "x", "100");
  press(desk, name);
  awaited(desk, GTK_TYPE_BUTTON, _("Go there"));
}

static void before_and_after(Desk *desk)
{
  workshop(desk);
  change_game(desk, "x += speed", "x += 3 * speed");
  act(desk, "win.mode", "both");
  xdotool("key F6 F6");
}

static void alone(Desk *desk)
{
  workshop(desk);
  act(desk, "win.play-alone", NULL);
  play_pause(desk->workshop->play);
}

static void versions(Desk *desk)
{
  workshop(desk);
  change_game(desk, "speed = 2", "speed = 3");
  submenu(desk, _("Earlier Versions"));
}

static void renaming(Desk *desk)
{
  workshop(desk);
  pop_up(desk, _("Rename the game"));
}

static void shared(Desk *desk)
{
  workshop(desk);
  g_autofree char *path = scratch_path("Bola.html");
  g_assert_true(window_share_game(desk, path, NULL));
}

static void not_saved(Desk *desk)
{
  scratch_remove("stick");
  g_autofree char *path = scratch_path("stick/Bola.c");
  scratch_write(path, game);
  open_game(desk, path);
  scratch_remove("stick");
  scratch_write("stick", "no longer a folder");
  change_game(desk, "speed = 2", "speed = 3");
  awaited(desk, GTK_TYPE_LABEL, _("⚠ Not saved"));
}

static void as_it_opens(G_GNUC_UNUSED Desk *desk)
{
}

static void answered(Desk *desk)
{
  tutor_answer(desk->tutor, 0);
  WAIT_FOR(desk->tutor->asking.phase == QUESTION_ANSWERED);
  play_pause(desk->tutor->play);
}

static void failed_check(Desk *desk)
{
  act(desk, "win.edit-bug", NULL);
  act(desk, "win.check", NULL);
  WAIT_FOR(desk->tutor->editing->check == CHECK_FAILED);
  play_pause(desk->tutor->play);
}

static void line_by_line(Desk *desk)
{
  failed_check(desk);
  xdotool("key F6 F6");
}

static void last_hint(Desk *desk)
{
  answered(desk);
  for (int left = writing_hint_count(desk->tutor->step); left > 0; left--) {
    g_autofree char *name = g_strdup_printf(_("Hint %d of %d"), desk->tutor->writing_hints + 1,
                                            writing_hint_count(desk->tutor->step));
    press(desk, name);
  }
}

static void hand_in_with_no_name(Desk *desk)
{
  act(desk, "win.hand-in", NULL);
}

static void hand_in_again(Desk *desk)
{
  tutor_set_profile(desk->tutor, "María José Fernández");
  g_assert_true(window_hand_in_to(desk, g_get_home_dir(), NULL));
  act(desk, "win.hand-in", NULL);
}

/* One pupil has gone on, one is stuck, and one file is nobody's. */
static void make_class(void)
{
  const Step *edge = course_step("bounce/edge");
  g_autoptr(Progress) ana = progress_open("Ana", NULL, NULL);
  g_autoptr(Progress) bea = progress_open("Beatriz Fernández", NULL, NULL);
  for (int i = 0; i < lesson_step_count(edge->lesson); i++)
    do_step(ana, lesson_step(edge->lesson, i), 0);
  do_step(bea, course_step("bounce/walls"), 1);
  progress_set_code(bea, edge, step_right_rule(edge),
                    "#include \"../../court.h\"\n\nvoid walls(Court *game)\n{\n}\n");
  for (int i = 0; i < 3; i++)
    progress_note_failure(bea, edge, "The ball left the court.");
  g_free(games_add(progress_games(bea), "Bola", game));
  hand_in(ana, "2B/ana.ini");
  hand_in(bea, "2B/bea.ini");
  scratch_write("2B/list.txt", "milk");
}

static void grid_of_class(Desk *desk)
{
  g_autofree char *folder = scratch_path("2B");
  if (!g_file_test(folder, G_FILE_TEST_EXISTS))
    make_class();
  g_assert_true(window_open_class(desk, folder, NULL));
  WAIT_FOR(!desk->class_page->reading && class_marks_left(desk->class_page->class) == 0);
}

static void view_of_class(Desk *desk, ClassView view, const char *step)
{
  grid_of_class(desk);
  int first = g_array_index(desk->class_page->begun, int, 0);
  class_page_choose(desk->class_page, 1, first + course_step(step)->index);
  class_page_show(desk->class_page, view);
}

static void work_of_class(Desk *desk)
{
  view_of_class(desk, VIEW_WORK, "bounce/edge");
}

static void answers_of_class(Desk *desk)
{
  view_of_class(desk, VIEW_ANSWERS, "bounce/walls");
}

static void games_of_class(Desk *desk)
{
  view_of_class(desk, VIEW_GAMES, "bounce/edge");
}

static void files_of_class(Desk *desk)
{
  view_of_class(desk, VIEW_FILES, "bounce/edge");
}

static void teachers_menu(Desk *desk)
{
  submenu(desk, _("For Teachers"));
}

static void worksheet(Desk *desk)
{
  act(desk, "win.save", "worksheet");
}

static void saving_guide(Desk *desk)
{
  act(desk, "win.save", "guide");
}

static void installing_zip(Desk *desk)
{
  act(desk, "win.open", "lesson");
}

const Place places[] = {
  {.name = "browser", .go = browser},
  {.name = "browser-newcomer", .go = browser_of_newcomer},
  {.name = "browser-coder", .step = "first-lines/if", .go = browser_of_coder},
  {.name = "games-none", .go = no_games},
  {.name = "games-mine", .go = my_games},
  {.name = "games-menu", .go = menu_of_a_game},
  {.name = "games-starters", .go = starters},
  {.name = "workshop", .go = workshop},
  {.name = "workshop-mistake", .go = mistake},
  {.name = "workshop-completion", .go = completion},
  {.name = "workshop-help", .go = help},
  {.name = "workshop-add", .go = add},
  {.name = "workshop-find", .go = find},
  {.name = "workshop-swatches", .go = swatches},
  {.name = "workshop-painter", .go = painter},
  {.name = "workshop-variables", .go = variables},
  {.name = "workshop-both", .go = before_and_after},
  {.name = "workshop-alone", .go = alone},
  {.name = "workshop-versions", .go = versions},
  {.name = "workshop-renaming", .go = renaming},
  {.name = "workshop-shared", .go = shared},
  {.name = "workshop-not-saved", .go = not_saved},
  {.name = "lesson-question", .step = "first-lines/tick", .go = as_it_opens},
  {.name = "lesson-answered", .step = "first-lines/tick", .go = answered},
  {.name = "lesson-gap", .step = "first-lines/if", .go = as_it_opens},
  {.name = "lesson-order", .step = "first-lines/order", .go = as_it_opens},
  {.name = "lesson-write", .step = "first-lines/colour", .go = failed_check},
  {.name = "lesson-stepping", .step = "first-lines/colour", .go = line_by_line},
  {.name = "lesson-hint", .step = "asteroids/aim", .go = last_hint},
  {.name = "lesson-own-file", .step = "your-pong", .go = as_it_opens},
  {.name = "hand-in-no-name", .go = hand_in_with_no_name},
  {.name = "hand-in-again", .go = hand_in_again},
  {.name = "class-grid", .go = grid_of_class},
  {.name = "class-work", .go = work_of_class},
  {.name = "class-answers", .go = answers_of_class},
  {.name = "class-games", .go = games_of_class},
  {.name = "class-files", .go = files_of_class},
  {.name = "teacher-menu", .step = "first-lines/if", .go = teachers_menu},
  {.name = "teacher-worksheet",
   .step = "first-lines/if",
   .go = worksheet,
   .leads_to_file_chooser = true},
  {.name = "teacher-guide", .go = saving_guide, .is_file_chooser = true},
  {.name = "teacher-zip", .go = installing_zip, .is_file_chooser = true},
  {0},
};

bool place_is_wanted(const Place *place)
{
  return !g_getenv("PLACE") || g_str_has_prefix(place->name, g_getenv("PLACE"));
}

Desk *place_open(const Place *place, Language language)
{
  g_test_message("at %s", place->name);
  scratch_remove(".local/share/rebote");
  if (place->is_file_chooser)
    desk_look_for_leaks_now();
  Desk *desk = desk_open_in(place->step, language);
  desk->tutor->starts_playing = false;
  place->go(desk);
  desk_settle();
  return desk;
}
