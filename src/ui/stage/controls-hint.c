/* The line under the stage that says who has the controls, and where the keys will go. */
#include "tutor/clock.h"
#include "tutor/steering.h"
#include "tutor/tasks.h"
#include "ui/panes.h"

typedef struct {
  Tutor *tutor;
  GtkWidget *stage, *row, *label, *demo_button;
} ControlsHint;

static char *controls_in_words(const Tutor *tutor)
{
  static const char *const names[KEY_COUNT] = {
    [KEY_LEFT] = "←",          [KEY_RIGHT] = "→", [KEY_UP] = "↑", [KEY_DOWN] = "↓",
    [KEY_SPACE] = N_("space"), [KEY_P] = "P",     [KEY_W] = "W",  [KEY_S] = "S",
    [KEY_CLICK] = N_("click"),
  };
  Controls controls = tutor_controls(tutor);
  if (tutor_arrows_point(tutor))
    controls.keys |= ARROW_KEYS;
  GString *text = g_string_new(controls.pointer ? _("pointer") : "");
  for (Key key = 0; key < KEY_COUNT; key++)
    if (controls.keys & KEY_BIT(key))
      g_string_append_printf(text, "%s%s", text->len > 0 ? "  " : "", _(names[key]));
  return g_string_free(text, FALSE);
}

static void update(void *data, G_GNUC_UNUSED Changes changes)
{
  ControlsHint *hint = data;
  Tutor *tutor = hint->tutor;
  if (!tutor->step)
    return;
  g_autofree char *keys = controls_in_words(tutor);
  bool playable = tutor_is_playable(tutor);
  bool demo = tutor_demo_is_playing(tutor);
  bool focused = gtk_widget_has_focus(hint->stage) && tutor->steering.wants_control;

  if (tutor_awaits_mark(tutor))
    label_set(hint->label, "%s", _("Click the stage, or use the arrow keys, to place your mark"));
  else if (tutor_awaits_answer(tutor))
    label_set(hint->label, "%s", _("Make your prediction on the left, and then it will run"));
  else if (!tutor->clock.playing)
    label_set(hint->label, "%s", _("Paused: drag what is circled, or point at a dot"));
  else if (demo)
    label_set(hint->label, _("Demo. Click the stage to take over:  %s"), keys);
  else if (playable && focused)
    label_set(hint->label, _("You have the controls:  %s"), keys);
  else if (playable)
    label_set(hint->label, _("Click the stage to play:  %s"), keys);
  else
    label_set(hint->label, "%s", "");

  set_style(hint->label, "accent", playable && focused && !demo && tutor->clock.playing);
  gtk_widget_set_visible(hint->demo_button, playable && !demo && tutor->step->demo->len > 0);
}

static void on_focus_changed(ControlsHint *hint)
{
  if (gtk_widget_get_mapped(hint->row))
    update(hint, 0);
}

GtkWidget *controls_hint_new(Tutor *tutor, GtkWidget *stage_focus)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *demo = button_calling(N_("Watch the demo"), G_CALLBACK(tutor_watch_demo), tutor);
  GtkWidget *row = styled(ROW(8, label, styled(demo, "flat small")), "hint");
  gtk_widget_set_halign(row, GTK_ALIGN_CENTER);

  ControlsHint *hint = STATE_OF(row, ControlsHint);
  *hint = (ControlsHint){
    .tutor = tutor, .stage = stage_focus, .row = row, .label = label, .demo_button = demo};
  g_signal_connect_swapped(stage_focus, "notify::has-focus", G_CALLBACK(on_focus_changed), hint);
  tutor_observe(tutor,
                CHANGED_WORDS | CHANGED_STEERING | CHANGED_CLOCK | CHANGED_RULES | CHANGED_TASKS,
                update, hint);
  return row;
}
