#include "ui/workshop/workshop-window.h"

#include "play/clock.h"
#include "store/games/carrying.h"
#include "tutor/notices.h"
#include "tutor/replay-jobs.h"
#include "web/page.h"
#include "workshop/keeping.h"

bool window_shows_workshop(const Window *window)
{
  return window->workshop_page &&
         gtk_stack_get_visible_child(window->pages) == GTK_WIDGET(window->workshop_page);
}

static void follow_tutor(void *data, Changes changes)
{
  Window *window = data;
  if (changes & CHANGED_LANGUAGE)
    workshop_retranslate(window->workshop);
  if (!window->workshop->game || window->games == progress_games(window->tutor->progress))
    return;
  /* The open game is the last pupil's. */
  if (window_shows_workshop(window))
    window_show_page(window, "games");
  workshop_close(window->workshop);
  window_follow_page(window);
}

static void follow_name(void *window, G_GNUC_UNUSED Changes changes)
{
  window_follow_page(window);
}

bool window_make_workshop(Window *window)
{
  if (window->workshop)
    return false;
  window->workshop = workshop_new();
  workshop_close(window->workshop);
  play_connect(window->workshop->play, PLAY_NOTICE, G_CALLBACK(tutor_notify), window->tutor);
  play_observe(window->workshop->play, CHANGED_KEEPING, follow_name, window);
  play_observe(window->tutor->play, ~(Changes)CHANGED_TICK, follow_tutor, window);
  window_add_workshop_page(window);
  gtk_widget_set_visible(GTK_WIDGET(window->workshop_page), FALSE);
  gtk_widget_set_visible(window->workshop_header, FALSE);
  return true;
}

static void open_kept_game(Window *window, KeptGame *game)
{
  g_set_object(&window->games, progress_games(window->tutor->progress));
  window_make_workshop(window);
  window->workshop->starts_playing = window->tutor->starts_playing;
  if (game != window->workshop->game)
    workshop_open(window->workshop, game);
  window_show_page(window, "workshop");
}

bool window_open_game(Window *window, const char *path)
{
  if (name_is_page(path))
    return gtk_widget_activate_action(GTK_WIDGET(window), "win.open-shared", "^ay", path);
  g_autoptr(GError) error = NULL;
  g_autoptr(KeptGame) game = games_open(progress_games(window->tutor->progress), path, &error);
  if (game)
    open_kept_game(window, game);
  else
    tutor_notify(window->tutor, error->message);
  return game != NULL;
}

/* The open game, or else one of the pupil's, if it has this very text. Otherwise it is added. */
static bool open_text(Window *window, const char *name, const char *text)
{
  const KeptGame *open = window->workshop ? window->workshop->game : NULL;
  g_autofree char *path = open && g_str_equal(kept_game_text(open), text)
                            ? g_strdup(kept_game_path(open))
                            : games_receive(progress_games(window->tutor->progress), name, text);
  return window_open_game(window, path);
}

bool window_open_game_replay(Window *window, const char *path, GError **error)
{
  g_auto(Replay) replay = {0};
  if (!replay_read_of_game(&replay, path, error))
    return false;
  if (open_text(window, replay.title, replay.game->machine.rules[GAME_FILE]->code->source)) {
    workshop_show_replay(window->workshop, &replay);
    play_check_replay(window->workshop->play, &replay, path);
  }
  return true;
}

void window_play_alone(Window *window)
{
  Workshop *workshop = window->workshop;
  if (!workshop_page_is_sound(window->workshop_page, _("Mend the mistake first, to play the game")))
    return;
  workshop_page_set_alone(window->workshop_page, true);
  play_restart(workshop->play);
  play_set_speed(workshop->play, 1);
  if (!workshop->play->halt.error)
    play_resume(workshop->play);
}

static void on_play_alone(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *value,
                          void *data)
{
  Window *window = data;
  if (!window_shows_workshop(window))
    return;
  if (window->workshop_page->is_alone)
    workshop_page_escape(window->workshop_page);
  else
    window_play_alone(window);
}

static void on_open_game(G_GNUC_UNUSED GSimpleAction *action, GVariant *path, void *window)
{
  window_open_game(window, g_variant_get_bytestring(path));
}

static void on_open_text(G_GNUC_UNUSED GSimpleAction *action, GVariant *value, void *window)
{
  const char *name = NULL;
  const char *text = NULL;
  g_variant_get(value, "(&s&s)", &name, &text);
  open_text(window, name, text);
}

void window_add_workshop_actions(Window *window)
{
  static const GActionEntry entries[] = {
    {.name = "open-game", .activate = on_open_game, .parameter_type = "ay"},
    {.name = "open-in-workshop", .activate = on_open_text, .parameter_type = "(ss)"},
    {.name = "play-alone", .activate = on_play_alone},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
}
