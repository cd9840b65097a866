/* A game file on the stage: its keys and pointer, pointing at its shapes, and what GTK paints. */
#include "desk.h"
#include "game/toy.h"
#include "play/watching.h"
#include "screen.h"
#include "ui/stage/controls-hint.h"

static const char *const source =
  "int heard, clicks;\n"
  "double x = 100, seen_x, seen_y;\n"
  "void tick(void) {\n"
  "  heard += pressed('Z') + 10 * pressed('7') + 100 * pressed(ENTER) + 1000 * pressed(SPACE);\n"
  "  clicks += pressed(CLICK);\n"
  "  seen_x = pointer_x(); seen_y = pointer_y();\n"
  "  x += 2;\n"
  "}\n"
  "void draw(void) {\n"
  "  colour(RED); rectangle(400, 300, 80, 40);\n"
  "  colour(WHITE); circle(x, 100, 20);\n"
  "}\n";

/* The stage alone in a window, at the game's own size. */
typedef struct {
  Desk *desk; /* behind it, for the application that it brings */
  Toy toy;
  GtkWidget *window, *hint;
  StagePane *pane;
  Culprit chosen;
} Booth;

static void note_choice(Booth *booth, const Culprit *call)
{
  booth->chosen = *call;
}

static Booth *booth_open(int tick)
{
  Booth *booth = g_new0(Booth, 1);
  booth->desk = desk_open(NULL);
  booth->toy = toy_new(source, "", tick);
  booth->pane = REBOTE_STAGE_PANE(stage_pane_new(booth->toy.play));
  booth->hint = controls_hint_new(booth->toy.play, booth->pane);
  gtk_widget_set_size_request(GTK_WIDGET(booth->pane), GAME_WIDTH, GAME_HEIGHT);
  booth->window = g_object_new(GTK_TYPE_WINDOW, "title", "Booth", "decorated", FALSE, "child",
                               COLUMN(0, GTK_WIDGET(booth->pane), booth->hint), NULL);
  g_signal_connect_swapped(booth->pane, "shape-chosen", G_CALLBACK(note_choice), booth);
  gtk_window_present(GTK_WINDOW(booth->window));
  xdotool("mousemove 900 700 search --sync --onlyvisible --name Booth windowfocus --sync");
  gtk_widget_grab_focus(stage_pane_focus(booth->pane));
  return booth;
}

static void booth_close(Booth *booth)
{
  gtk_window_destroy(GTK_WINDOW(booth->window));
  desk_close(booth->desk);
  toy_clear(&booth->toy);
  g_free(booth);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Booth, booth_close)

static double value_now(const Booth *booth, const char *name)
{
  const Play *play = booth->toy.play;
  const Track *track = play_first_shown(play);
  g_autoptr(Game) game = game_of(run_machine(track->run), NULL);
  Global global;
  g_assert_true(program_find_global(game_program(game), name, &global));
  return value_as_double(global_value(&global, &track->now), global.kind);
}

static const char *hint_in(const Booth *booth)
{
  GtkWidget *label = adw_bin_get_child(ADW_BIN(gtk_widget_get_first_child(booth->hint)));
  return gtk_label_get_text(GTK_LABEL(label));
}

static Point on_screen(const Booth *booth, double x, double y)
{
  return place_within(stage_pane_focus(booth->pane), (Point){x, y});
}

static void letters_digits_enter_and_space_reach_it_on_a_spanish_keyboard(void)
{
  g_autoptr(Booth) booth = booth_open(0);
  g_assert_true(g_str_has_suffix(hint_in(booth), "move it too)  space  click  Enter  7  Z"));
  desk_run("setxkbmap es");
  static const struct {
    const char *keys;
    int total;
  } presses[] = {
    {"z", 1},          {"shift+z", 2},        {"7", 12}, {"slash", 22}, {"Return", 122},
    {"KP_Enter", 222}, {"ntilde space", 1222}};
  for (size_t i = 0; i < G_N_ELEMENTS(presses); i++) {
    xdotool("key %s", presses[i].keys);
    WAIT_FOR(value_now(booth, "heard") == presses[i].total);
  }
  g_assert_true(booth->toy.play->clock.playing);
  WAIT_FOR(booth->toy.play->steering.held == 0);
  desk_run("setxkbmap us");
}

static void the_pointer_reaches_it_with_no_click_first(void)
{
  g_autoptr(Booth) booth = booth_open(0);
  play_resume(booth->toy.play);
  move_to(on_screen(booth, 200, 150));
  WAIT_FOR(value_now(booth, "seen_x") == 200 && value_now(booth, "seen_y") == 150);
  click_at(on_screen(booth, 420, 310));
  WAIT_FOR(value_now(booth, "clicks") == 1);
  g_assert_cmpint(booth->chosen.line, ==, 0);
}

static void a_click_on_a_paused_shape_gives_its_line_and_keeps_its_trail(void)
{
  g_autoptr(Booth) booth = booth_open(50);
  Play *play = booth->toy.play;
  move_to(on_screen(booth, 420, 310));
  WAIT_FOR(play_watched(play)->shape.line == 10);
  click_at(on_screen(booth, 205, 105));
  WAIT_FOR(booth->chosen.line == 11);
  g_assert_true(g_str_has_prefix(source + booth->chosen.start, "circle(x, 100, 20)"));

  move_to(on_screen(booth, 420, 310));
  WAIT_FOR(play_watched(play)->shape.line == 10);
  move_to((Point){900, 700});
  WAIT_FOR(play_watched(play)->shape.line == 11 && play_first_shown(play)->trail);
  g_assert_false(play->clock.playing);

  click_at(on_screen(booth, 20, 380));
  WAIT_FOR(play->watch.kind == WATCH_NOTHING);
  g_assert_false(play->clock.playing);
  click_at(on_screen(booth, 60, 380));
  WAIT_FOR(play->clock.playing);
}

static void the_keyboard_goes_through_the_shapes(void)
{
  g_autoptr(Booth) booth = booth_open(0);
  play_seek(booth->toy.play, 50);
  g_assert_true(g_str_has_prefix(hint_in(booth), "Paused: point at a shape"));
  xdotool("key period period Return");
  WAIT_FOR(booth->chosen.line == 11);
  xdotool("key comma Return");
  WAIT_FOR(booth->chosen.line == 10);
  g_assert_cmpuint(booth->toy.play->variation.events->len, ==, 0);
  xdotool("key Escape");
  WAIT_FOR(booth->toy.play->watch.kind == WATCH_NOTHING);
}

/* The X server has the right picture only if GTK was told of each change. */
static void what_moves_is_repainted_on_the_screen(void)
{
  g_autoptr(Booth) booth = booth_open(1);
  for (int tick = 1; tick < 250; tick += 80) {
    play_seek(booth->toy.play, MAX(tick - 40, 1));
    play_seek(booth->toy.play, tick);
    play_seek(booth->toy.play, tick + 1);
    WAIT_FOR(screen_colour_at(booth->window, 100 + 2 * tick, 100) == 0xFFFFFF);
    for (int x = 0; x < 2 * tick + 70; x += 10)
      g_assert_cmphex(screen_colour_at(booth->window, x, 100), !=, 0xFFFFFF);
    desk_work_for(50 * G_TIME_SPAN_MILLISECOND);
  }
}

static void a_click_starts_a_game_that_waits_for_one(void)
{
  g_autoptr(Booth) booth = booth_open(0);
  click_at(on_screen(booth, 420, 310));
  WAIT_FOR(value_now(booth, "clicks") == 1);
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(letters_digits_enter_and_space_reach_it_on_a_spanish_keyboard);
  TEST(the_pointer_reaches_it_with_no_click_first);
  TEST(a_click_on_a_paused_shape_gives_its_line_and_keeps_its_trail);
  TEST(the_keyboard_goes_through_the_shapes);
  TEST(what_moves_is_repainted_on_the_screen);
  TEST(a_click_starts_a_game_that_waits_for_one);
  return g_test_run();
}
