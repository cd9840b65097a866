/* Keys and pointer on the stage. */
#include "engine/body.h"
#include "play/clock.h"
#include "play/sliders.h"
#include "play/steering.h"
#include "play/watching.h"
#include "ui/stage/stage-private.h"
#include "ui/widgets/canvas-view.h"

#include <string.h>

/* How far one press of an arrow moves each thing, in the game's pixels. */
enum {
  BODY_NUDGE = 5,
  POINTER_NUDGE = 20,
};

static const struct {
  guint keyval;
  Key key;
} game_keys[] = {
  {GDK_KEY_Left, KEY_LEFT},    {GDK_KEY_KP_Left, KEY_LEFT},   {GDK_KEY_Up, KEY_UP},
  {GDK_KEY_KP_Up, KEY_UP},     {GDK_KEY_Right, KEY_RIGHT},    {GDK_KEY_KP_Right, KEY_RIGHT},
  {GDK_KEY_Down, KEY_DOWN},    {GDK_KEY_KP_Down, KEY_DOWN},   {GDK_KEY_space, KEY_SPACE},
  {GDK_KEY_Return, KEY_ENTER}, {GDK_KEY_KP_Enter, KEY_ENTER}, {GDK_KEY_BackSpace, KEY_BACKSPACE},
};

static const Point arrow_directions[] = {
  [KEY_LEFT] = {-1, 0},
  [KEY_RIGHT] = {1, 0},
  [KEY_UP] = {0, -1},
  [KEY_DOWN] = {0, 1},
};

static Key key_for(guint keyval)
{
  for (size_t i = 0; i < G_N_ELEMENTS(game_keys); i++)
    if (game_keys[i].keyval == keyval)
      return game_keys[i].key;
  return key_of_character((int)gdk_keyval_to_unicode(keyval));
}

/* With Shift or AltGr down, or in another alphabet, a key still means its letter or its digit. */
static Key key_at(GtkWidget *widget, guint keyval, guint keycode)
{
  Key key = key_for(keyval);
  g_autofree guint *keyvals = NULL;
  int count = 0;
  gdk_display_map_keycode(gtk_widget_get_display(widget), keycode, NULL, &keyvals, &count);
  for (int i = 0; i < count && key == KEY_COUNT; i++)
    key = key_for(keyvals[i]);
  return key;
}

static bool is_arrow(Key key)
{
  return ARROW_KEYS & KEY_BIT(key);
}

static bool aim_by_key(StagePane *pane, guint keyval)
{
  Key key = key_for(keyval);
  gboolean taken = is_arrow(key);
  if (is_arrow(key))
    g_signal_emit_by_name(pane, "aim-nudged", &arrow_directions[key]);
  else if (key == KEY_ENTER)
    g_signal_emit_by_name(pane, "aim-confirmed", &taken);
  return taken;
}

/* The keyboard's way to drag: Shift and an arrow move the body, and with Ctrl too its arrow. */
static void drag_by_key(Play *play, Key key, bool arrow)
{
  const Scene *scene = play->scene;
  const Track *track = play_first_shown(play);
  const Machine *machine = run_machine(track->run);
  Point step = point_scaled(arrow_directions[key],
                            fmax(BODY_NUDGE, fmax(scene->body.cell.x, scene->body.cell.y)));
  Setting settings[2];
  int count =
    arrow ? body_drag_arrow(machine, &track->now,
                            point_add(body_arrow_tip(scene, &track->now), step), settings)
          : body_drag_place(machine, point_add(body_place(scene, &track->now), step), settings);
  play_put(play, settings, count);
}

static void play_if_unstarted(Play *play)
{
  if (play->clock.end == 0)
    play_resume(play);
}

static gboolean on_key_pressed(StagePane *pane, guint keyval, guint keycode, GdkModifierType held)
{
  Play *play = pane->play;
  if (!play->scene)
    return FALSE;
  Key key = key_at(pane->focus, keyval, keycode);
  if (held & GDK_SHIFT_MASK && is_arrow(key) && stage_is_draggable(play)) {
    drag_by_key(play, key, held & GDK_CONTROL_MASK);
    return TRUE;
  }
  if (held & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (pane->aiming ? aim_by_key(pane, keyval) : stage_choose_by_key(pane, keyval))
    return TRUE;
  if (is_arrow(key) && play_arrows_point(play) && play->suspense != SUSPENSE_WAITING) {
    play_nudge_pointer(play, point_scaled(arrow_directions[key], POINTER_NUDGE));
    play_if_unstarted(play);
    return TRUE;
  }
  /* The system repeats a held key as more presses. A game hears only the first. */
  if (key == KEY_COUNT || pane->keycodes[key])
    return key != KEY_COUNT;

  bool is_heard = play_hears(play, key) && play->suspense != SUSPENSE_WAITING;
  /* Arrows never move the focus off the stage by accident. Tab does that. */
  if (!is_heard && !is_arrow(key) && key != KEY_SPACE)
    return FALSE;
  pane->keycodes[key] = keycode;
  if (is_heard) {
    play_press(play, key);
    play_if_unstarted(play);
  } else if (key == KEY_SPACE) {
    play_resume_or_pause(play);
  }
  return TRUE;
}

/* A key pressed as "w" may be let go as "W", or in another layout, so its code decides. */
static void on_key_released(StagePane *pane, guint keyval, guint keycode)
{
  Key key = key_for(keyval);
  for (Key down = 0; down < KEY_COUNT; down++)
    if (pane->keycodes[down] == keycode)
      key = down;
  if (key == KEY_COUNT || !pane->play->scene)
    return;
  pane->keycodes[key] = 0;
  play_release(pane->play, key);
}

/* No release arrives once a popover or another window has the keyboard. */
static void on_focus_lost(StagePane *pane)
{
  memset(pane->keycodes, 0, sizeof pane->keycodes);
  if (pane->play->scene)
    play_blur(pane->play);
}

static Grip grip_at(const Side *side, Point place)
{
  const Play *play = side->pane->play;
  const Scene *scene = play->scene;
  if (!stage_is_draggable(play) || !play->tracks[side->version])
    return GRIP_NONE;

  const State *now = &play->tracks[side->version]->now;
  double reach = 12 / side->camera.scale;
  double to_body = point_distance(place, body_place(scene, now));
  double to_tip = point_distance(place, body_arrow_tip(scene, now));
  if (scene->body.vy && to_tip < reach && to_tip < to_body)
    return GRIP_ARROW;
  return to_body < scene->body.radius + reach ? GRIP_BODY : GRIP_NONE;
}

static void drag_to(Side *side, Point place)
{
  Play *play = side->pane->play;
  const Track *track = play->tracks[side->version];
  Setting settings[2];
  int count = side->pane->grip == GRIP_BODY
                ? body_drag_place(run_machine(track->run), place, settings)
                : body_drag_arrow(run_machine(track->run), &track->now, place, settings);
  play_put(play, settings, count);
}

static void on_pointer_moved(Side *side, double x, double y)
{
  StagePane *pane = side->pane;
  Play *play = pane->play;
  Point place = camera_to_game(&side->camera, (Point){x, y});
  /* GTK also reports a pointer that stood still while things changed under it. */
  if (!play->tracks[side->version] || (side->hovered && point_distance(place, side->pointer) == 0))
    return;
  side->hovered = true;
  side->pointer = place;

  bool is_on_shape = false;
  if (pane->grip != GRIP_NONE && stage_is_draggable(play))
    drag_to(side, place);
  else if (stage_pane_can_point(pane))
    is_on_shape = stage_point_at(side, (Point){x, y});
  else
    play_point(play, camera_to_game(&side->screen, (Point){x, y}));
  gtk_widget_set_cursor_from_name(side->view, pane->aiming                        ? "crosshair"
                                              : grip_at(side, place) != GRIP_NONE ? "grab"
                                              : is_on_shape                       ? "pointer"
                                                                                  : NULL);
  if (!play->clock.playing)
    canvas_view_refresh(side->view);
}

static void on_pointer_left(Side *side)
{
  side->hovered = false;
  play_glance(side->pane->play, NULL);
  canvas_view_refresh(side->view);
}

static void on_button_pressed(Side *side, double x, double y)
{
  StagePane *pane = side->pane;
  Play *play = pane->play;
  Point place = camera_to_game(&side->camera, (Point){x, y});
  gtk_widget_grab_focus(pane->focus);
  if (!play->scene)
    return;

  pane->grip = grip_at(side, place);
  if (scene_is_game(play->scene) && pane->grip == GRIP_NONE && play->suspense == SUSPENSE_NONE &&
      play_hears(play, KEY_CLICK))
    play_if_unstarted(play);
  if (pane->aiming) {
    g_signal_emit_by_name(pane, "aimed", &place);
  } else if (play->clock.playing && play_takes_input(play)) {
    pane->click_is_down = true;
    play_press(play, KEY_CLICK);
    play_point(play, camera_to_game(&side->screen, (Point){x, y}));
  } else if (pane->grip == GRIP_NONE && !stage_choose_at(side, (Point){x, y}) &&
             play->suspense != SUSPENSE_WAITING) {
    play_resume(play);
  }
}

static void on_button_released(Side *side)
{
  StagePane *pane = side->pane;
  if (pane->click_is_down)
    play_release(pane->play, KEY_CLICK);
  pane->click_is_down = false;
  pane->grip = GRIP_NONE;
}

void stage_input_attach(StagePane *pane)
{
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), pane);
  g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), pane);
  gtk_widget_add_controller(pane->focus, keys);

  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_object(focus, "leave", G_CALLBACK(on_focus_lost), pane, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(pane->focus, focus);

  for (Version version = 0; version < VERSION_COUNT; version++) {
    Side *side = &pane->sides[version];
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_pointer_moved), side);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_pointer_left), side);
    gtk_widget_add_controller(side->view, motion);

    GtkGesture *button = gtk_gesture_drag_new();
    g_signal_connect_swapped(button, "drag-begin", G_CALLBACK(on_button_pressed), side);
    g_signal_connect_swapped(button, "drag-end", G_CALLBACK(on_button_released), side);
    gtk_widget_add_controller(side->view, GTK_EVENT_CONTROLLER(button));
  }
}
