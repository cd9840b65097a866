#include "ui/stage/controls-hint.h"

#include "play/clock.h"
#include "play/present.h"
#include "play/steering.h"

G_DECLARE_FINAL_TYPE(ControlsHint, controls_hint, REBOTE, CONTROLS_HINT, GtkBox)

struct _ControlsHint {
  GtkBox parent;
  Play *play;
  StagePane *stage;
  GtkWidget *label, *demo_button;
  KeySet keys; /* that it names */
};

G_DEFINE_FINAL_TYPE(ControlsHint, controls_hint, GTK_TYPE_BOX)

static char *controls_in_words(const Play *play)
{
  static const char *const names[KEY_COUNT] = {
    [KEY_LEFT] = "←",
    [KEY_RIGHT] = "→",
    [KEY_UP] = "↑",
    [KEY_DOWN] = "↓",
    [KEY_SPACE] = N_("space"),
    [KEY_ENTER] = N_("Enter"),
    [KEY_BACKSPACE] = N_("Backspace"),
    [KEY_CLICK] = N_("click"),
  };
  Controls controls = play_controls(play);
  GString *text = g_string_new(controls.pointer ? _("pointer") : "");
  if (play_arrows_point(play) && scene_is_game(play->scene))
    g_string_assign(text, _("pointer (the arrows move it too)"));
  else if (play_arrows_point(play))
    controls.keys |= ARROW_KEYS;
  for (Key key = 0; key < KEY_COUNT; key++)
    if (names[key] && controls.keys & KEY_BIT(key))
      g_string_append_printf(text, "  %s", _(names[key]));
  for (int character = '0'; character <= 'Z'; character++)
    if (g_ascii_isalnum(character) && controls.keys & KEY_BIT(key_of_character(character)))
      g_string_append_printf(text, "  %c", character);
  return g_strchug(g_string_free(text, FALSE));
}

static void update(void *data, G_GNUC_UNUSED Changes changes)
{
  ControlsHint *hint = data;
  Play *play = hint->play;
  if (!play->scene)
    return;
  g_autofree char *keys = controls_in_words(play);
  bool playable = play_takes_input(play);
  bool demo = play_demo_is_playing(play);
  bool focused = gtk_widget_has_focus(stage_pane_focus(hint->stage)) &&
                 (play->steering.wants_control || scene_is_game(play->scene));
  hint->keys = play_controls(play).keys;

  if (play_lags(play))
    label_set(hint->label, _("Working out tick %d…"), play->clock.tick);
  else if (stage_pane_is_aiming(hint->stage))
    label_set(hint->label, "%s", _("Click the stage, or use the arrow keys, to place your mark"));
  else if (play->suspense == SUSPENSE_WAITING)
    label_set(hint->label, "%s", _("Make your prediction on the left, and then it will run"));
  else if (play->following.track)
    label_set(hint->label, _("Tick %d, as far as the yellow line"),
              play->following.track->stopped_in);
  else if (!play->clock.playing && playable && play->clock.end == 0)
    label_set(hint->label, _("Paused. It is played with:  %s"), keys);
  else if (stage_pane_can_point(hint->stage))
    label_set(hint->label, "%s",
              _("Paused: point at a shape to see its path and its line of code"));
  else if (!play->clock.playing && !scene_has_body(play->scene))
    label_set(hint->label, "%s", _("Paused"));
  else if (!play->clock.playing)
    label_set(hint->label, "%s", _("Paused: drag what is circled, or point at a dot"));
  else if (demo)
    label_set(hint->label, _("Demo. Click the stage to take over:  %s"), keys);
  else if (playable && focused)
    label_set(hint->label, _("You have the controls:  %s"), keys);
  else if (playable)
    label_set(hint->label, _("Click the stage to play:  %s"), keys);
  else
    label_set(hint->label, "%s", "");

  set_style(hint->label, "accent", playable && focused && !demo && play->clock.playing);
  gtk_widget_set_visible(hint->demo_button, playable && !demo && play->piece.demo->len > 0);
}

/* A game may ask about a new key in any tick, and a paused run may be stepped off its start. */
static void on_tick(void *data, Changes changes)
{
  ControlsHint *hint = data;
  const Play *play = hint->play;
  if (play->scene && (!play->clock.playing || play_controls(play).keys != hint->keys))
    update(hint, changes);
}

static void on_focus_changed(ControlsHint *hint)
{
  if (gtk_widget_get_mapped(GTK_WIDGET(hint)))
    update(hint, 0);
}

static void controls_hint_class_init(G_GNUC_UNUSED ControlsHintClass *class)
{
}

static void controls_hint_init(G_GNUC_UNUSED ControlsHint *self)
{
}

GtkWidget *controls_hint_new(Play *play, StagePane *stage)
{
  /* The row is always tall enough for two lines, so that the stage keeps its size. */
  GtkWidget *label = paragraph("");
  g_object_set(label, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, "justify", GTK_JUSTIFY_CENTER,
               "xalign", 0.5, "max-width-chars", -1, NULL);
  GtkWidget *demo = button_calling(N_("Watch the demo"), G_CALLBACK(play_watch_demo), play);
  GtkWidget *row = styled(row_of_type(controls_hint_get_type(), 8), "hint");
  gtk_box_append(GTK_BOX(row), beside_others(label));
  gtk_box_append(GTK_BOX(row), styled(demo, "flat small"));
  gtk_widget_set_halign(row, GTK_ALIGN_CENTER);

  ControlsHint *hint = REBOTE_CONTROLS_HINT(row);
  hint->play = play;
  hint->stage = stage;
  hint->label = label;
  hint->demo_button = demo;
  g_signal_connect_object(stage_pane_focus(stage), "notify::has-focus",
                          G_CALLBACK(on_focus_changed), hint, G_CONNECT_SWAPPED);
  play_observe(play,
               CHANGED_WORDS | CHANGED_STEERING | CHANGED_CLOCK | CHANGED_RULES | CHANGED_SUSPENSE |
                 CHANGED_LINE,
               update, hint);
  play_observe(play, CHANGED_TICK, on_tick, hint);
  update(hint, 0);
  return row;
}
