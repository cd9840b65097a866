/* What the window can be asked to do, by button, shortcut or D-Bus. Files are in file-actions.c. */
#include "play/clock.h"
#include "play/runs.h"
#include "tutor/editing.h"
#include "tutor/notices.h"
#include "tutor/steps.h"
#include "tutor/trying.h"
#include "ui/class/class-window.h"
#include "ui/shortcuts.h"
#include "ui/workshop/workshop-window.h"

#define ACTION(name)                                                                               \
  static void name(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *value, void *data)

static Tutor *tutor_of(void *window)
{
  return ((Window *)window)->tutor;
}

static void stop_filling(Window *window)
{
  if (window->step_page->stage_fills && !window_shows_workshop(window))
    g_action_group_change_action_state(G_ACTION_GROUP(window), "fill",
                                       g_variant_new_boolean(FALSE));
}

static void edit(Window *window, int feature)
{
  stop_filling(window);
  code_pane_edit(window->step_page->code_pane, feature);
}

static void open_step(Window *window, const Step *step)
{
  if (step)
    tutor_open(window->tutor, step);
  window_show_page(window, step && window->tutor->step ? "step" : "lessons");
}

ACTION(on_open_step)
{
  Tutor *tutor = tutor_of(data);
  g_autoptr(GError) error = NULL;
  const Step *step = tutor_find_step(tutor, g_variant_get_string(value, NULL), &error);
  if (step)
    open_step(data, step);
  else
    tutor_notify(tutor, error->message);
}

ACTION(on_start)
{
  if (tutor_of(data)->step)
    window_show_page(data, "step");
  else
    open_step(data, tutor_first_step(tutor_of(data)));
}

ACTION(on_next)
{
  open_step(data, tutor_neighbour(tutor_of(data), 1));
}

ACTION(on_back)
{
  open_step(data, tutor_neighbour(tutor_of(data), -1));
}

ACTION(on_page)
{
  window_show_page(data, g_variant_get_string(value, NULL));
}

ACTION(on_search)
{
  if (window_shows_workshop(data))
    workshop_page_show_reference(((Window *)data)->workshop_page, NULL);
  else
    browser_start_search(window_show_page(data, "lessons"));
}

ACTION(on_play)
{
  play_resume_or_pause(window_play(data));
}

ACTION(on_restart)
{
  play_restart(window_play(data));
}

ACTION(on_tick)
{
  Play *play = window_play(data);
  play_seek(play, play->clock.tick + CLAMP(g_variant_get_int32(value), -MAX_TICKS, MAX_TICKS));
}

static void step(Window *window, GVariant *direction, Stride stride)
{
  if (window_shows_workshop(window)) {
    if (window->workshop_page->is_alone)
      workshop_page_set_alone(window->workshop_page, false);
    step_strip_step(window->workshop_page->strip, g_variant_get_int32(direction) > 0, stride);
    return;
  }
  if (!gtk_widget_get_mapped(GTK_WIDGET(window->step_page)))
    return;
  stop_filling(window);
  code_pane_step(window->step_page->code_pane, g_variant_get_int32(direction) > 0, stride);
}

ACTION(on_line)
{
  step(data, value, STRIDE_OVER);
}

ACTION(on_into)
{
  step(data, value, STRIDE_INTO);
}

ACTION(on_speed)
{
  play_set_speed(window_play(data), clamp(g_variant_get_double(value), 0.01, 1));
}

ACTION(on_mode)
{
  Mode mode = MODE_BUGGY;
  Window *window = data;
  if (!mode_parse(g_variant_get_string(value, NULL), &mode, NULL))
    return;
  if (window_shows_workshop(window))
    workshop_page_compare(window->workshop_page, mode == MODE_BOTH);
  else
    play_set_mode(window->tutor->play, mode);
}

ACTION(on_show_fix)
{
  gtk_widget_grab_focus(((Window *)data)->step_page->stage);
  /* Both would compare the fix with their own code, and leave the editor over its text. */
  play_set_mode(tutor_of(data)->play, editing_the_bug(tutor_of(data)) ? MODE_FIXED : MODE_BOTH);
  play_restart(tutor_of(data)->play);
  if (tutor_of(data)->starts_playing)
    play_resume(tutor_of(data)->play);
}

ACTION(on_choose)
{
  Tutor *tutor = tutor_of(data);
  guint menu_index = 0;
  guint rule_index = 0;
  g_variant_get(value, "(ii)", &menu_index, &rule_index);
  const GArray *menus = tutor->step->menus;
  const Menu *menu = menu_index < menus->len ? &g_array_index(menus, Menu, menu_index) : NULL;
  if (menu && rule_index < menu->rules->len)
    tutor_choose_rule(tutor, menu->feature, menu->rules->pdata[rule_index]);
}

ACTION(on_edit)
{
  Window *window = data;
  if (window_shows_workshop(window))
    workshop_page_edit(window->workshop_page);
  else
    edit(window, -1);
}

ACTION(on_edit_bug)
{
  edit(data, step_asked_feature(tutor_of(data)->step));
}

ACTION(on_check)
{
  tutor_check_fix(tutor_of(data));
}

ACTION(on_focus_stage)
{
  Window *window = data;
  if (window_shows_workshop(window))
    workshop_page_set_alone(window->workshop_page, window->workshop_page->is_alone);
  else
    window_show_page(window, "step");
}

ACTION(on_language)
{
  tutor_read_in(tutor_of(data), g_variant_get_string(value, NULL));
}

ACTION(on_projector)
{
  g_simple_action_set_state(action, value);
  window_set_projector(data, g_variant_get_boolean(value));
}

ACTION(on_fill)
{
  if (window_shows_workshop(data)) {
    WorkshopPage *page = ((Window *)data)->workshop_page;
    workshop_page_set_alone(page, !page->is_alone);
    return;
  }
  g_simple_action_set_state(action, value);
  step_page_fill_with_stage(((Window *)data)->step_page, g_variant_get_boolean(value));
}

static gboolean on_escape(GtkWidget *window, G_GNUC_UNUSED GVariant *arguments,
                          G_GNUC_UNUSED void *data)
{
  if (window_shows_workshop(REBOTE_WINDOW(window)))
    return workshop_page_escape(REBOTE_WINDOW(window)->workshop_page);
  const StepPage *page = REBOTE_WINDOW(window)->step_page;
  Play *play = tutor_of(window)->play;
  if (!gtk_widget_get_mapped(GTK_WIDGET(page)) || !(page->stage_fills || play->following.open))
    return FALSE;
  if (page->stage_fills)
    stop_filling(REBOTE_WINDOW(window));
  else
    play_close_following(play);
  return TRUE;
}

static gboolean on_key_for(GtkWidget *window, G_GNUC_UNUSED GVariant *arguments, void *action)
{
  return gtk_widget_activate_action(window, action, NULL);
}

ACTION(on_help)
{
  Window *window = data;
  if (window_shows_workshop(window))
    workshop_page_show_reference(window->workshop_page, NULL);
  else
    window_show_page(window, "shortcuts");
}

ACTION(on_quit)
{
  gtk_window_close(GTK_WINDOW(data));
}

static const GActionEntry anywhere[] = {
  {.name = "open-step", .activate = on_open_step, .parameter_type = "s"},
  {.name = "start", .activate = on_start},
  {.name = "page", .activate = on_page, .parameter_type = "s"},
  {.name = "search", .activate = on_search},
  {.name = "help", .activate = on_help},
  {.name = "focus-stage", .activate = on_focus_stage},
  {.name = "language", .change_state = on_language, .parameter_type = "s", .state = "'en'"},
  {.name = "projector", .change_state = on_projector, .state = "false"},
  {.name = "quit", .activate = on_quit},
};

static const GActionEntry in_a_step[] = {
  {.name = "next", .activate = on_next},
  {.name = "back", .activate = on_back},
  {.name = "choose", .activate = on_choose, .parameter_type = "(ii)"},
};

static const GActionEntry in_a_step_or_a_game[] = {
  {.name = "play", .activate = on_play},
  {.name = "restart", .activate = on_restart},
  {.name = "tick", .activate = on_tick, .parameter_type = "i"},
  {.name = "line", .activate = on_line, .parameter_type = "i"},
  {.name = "into", .activate = on_into, .parameter_type = "i"},
  {.name = "speed", .activate = on_speed, .parameter_type = "d"},
  {.name = "edit", .activate = on_edit},
  {.name = "fill", .change_state = on_fill, .state = "false"},
};

static const GActionEntry on_a_bug[] = {
  {.name = "mode", .change_state = on_mode, .parameter_type = "s", .state = "'buggy'"},
  {.name = "show-fix", .activate = on_show_fix},
};

static const GActionEntry on_asked_code[] = {
  {.name = "edit-bug", .activate = on_edit_bug},
  {.name = "check", .activate = on_check},
};

static GSimpleAction *action_named(Window *window, const char *name)
{
  return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), name));
}

void window_enable_action(Window *window, const char *name, bool enabled)
{
  g_simple_action_set_enabled(action_named(window, name), enabled);
}

static void update(void *data, Changes changes)
{
  Window *window = data;
  /* A new step has text to read. */
  if (changes & CHANGED_STEP)
    stop_filling(window);
  const Tutor *tutor = window->tutor;
  bool in_game = window_shows_workshop(window);
  const Step *step = in_game || window_shows_class(window) ? NULL : tutor->step;
  const Bug *bug = step ? step->bug : NULL;
  for (size_t i = 0; i < G_N_ELEMENTS(in_a_step_or_a_game); i++)
    window_enable_action(window, in_a_step_or_a_game[i].name, step || in_game);
  for (size_t i = 0; i < G_N_ELEMENTS(in_a_step); i++)
    window_enable_action(window, in_a_step[i].name, step != NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(on_a_bug); i++)
    window_enable_action(window, on_a_bug[i].name, bug != NULL);
  bool asks = step && step_asks_for_code(step);
  window_enable_action(window, "edit-bug", bug || asks);
  window_enable_action(window, "mode", bug || in_game);
  window_enable_action(window, "check",
                       asks && tutor->editing->drafts[step_asked_feature(tutor->step)].open);

  g_simple_action_set_state(action_named(window, "mode"),
                            g_variant_new_string(mode_name(tutor->play->mode)));
  g_simple_action_set_state(action_named(window, "language"),
                            g_variant_new_string(tutor_language_shown(tutor)));
}

static void follow_page(Window *window)
{
  update(window, 0);
}

void window_add_actions(Window *window)
{
  GActionMap *map = G_ACTION_MAP(window);
  g_action_map_add_action_entries(map, anywhere, G_N_ELEMENTS(anywhere), window);
  g_action_map_add_action_entries(map, in_a_step, G_N_ELEMENTS(in_a_step), window);
  g_action_map_add_action_entries(map, in_a_step_or_a_game, G_N_ELEMENTS(in_a_step_or_a_game),
                                  window);
  g_action_map_add_action_entries(map, on_a_bug, G_N_ELEMENTS(on_a_bug), window);
  g_action_map_add_action_entries(map, on_asked_code, G_N_ELEMENTS(on_asked_code), window);
  shortcut_add(GTK_WIDGET(window), GTK_SHORTCUT_SCOPE_LOCAL, "Escape", on_escape, NULL);
  /* An editor has its own use for these two, so it hears them first. */
  shortcut_add(GTK_WIDGET(window), GTK_SHORTCUT_SCOPE_LOCAL, "F1", on_key_for, (char *)"win.help");
  shortcut_add(GTK_WIDGET(window), GTK_SHORTCUT_SCOPE_LOCAL, "<Ctrl>f", on_key_for,
               (char *)"win.search");
  g_signal_connect(window, "page-changed", G_CALLBACK(follow_page), NULL);
  play_observe(window->tutor->play, CHANGED_WORDS | CHANGED_RULES, update, window);
  update(window, 0);
}
