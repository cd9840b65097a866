/* Keys and pointer on the stage. */
#include "engine/body.h"
#include "tutor/clock.h"
#include "tutor/sliders.h"
#include "tutor/steering.h"
#include "tutor/tasks.h"
#include "ui/stage/stage-pane.h"
#include "ui/widgets/canvas-view.h"

#include <string.h>

/* How far one press of an arrow moves each thing, in the game's pixels. */
enum {
  BODY_NUDGE = 5,
  MARK_NUDGE = 10,
  POINTER_NUDGE = 20,
};

static const struct {
  guint keyval;
  Key key;
} game_keys[] = {
  {GDK_KEY_Left, KEY_LEFT}, {GDK_KEY_KP_Left, KEY_LEFT}, {GDK_KEY_Up, KEY_UP},
  {GDK_KEY_KP_Up, KEY_UP},  {GDK_KEY_Right, KEY_RIGHT},  {GDK_KEY_KP_Right, KEY_RIGHT},
  {GDK_KEY_Down, KEY_DOWN}, {GDK_KEY_KP_Down, KEY_DOWN}, {GDK_KEY_space, KEY_SPACE},
  {GDK_KEY_p, KEY_P},       {GDK_KEY_w, KEY_W},          {GDK_KEY_s, KEY_S},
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
    if (game_keys[i].keyval == gdk_keyval_to_lower(keyval))
      return game_keys[i].key;
  return KEY_COUNT;
}

static bool is_arrow(Key key)
{
  return ARROW_KEYS & KEY_BIT(key);
}

static bool mark_by_key(Tutor *tutor, guint keyval)
{
  const Scene *scene = tutor->lesson->scene;
  Key key = key_for(keyval);
  if (is_arrow(key)) {
    Point from = tutor->asking.marked ? tutor->asking.prediction.mark
                                      : body_place(scene, &tutor_first_shown(tutor)->now);
    tutor_mark(tutor, point_add(from, point_scaled(arrow_directions[key], MARK_NUDGE)));
    return true;
  }
  bool confirms = tutor->asking.marked && (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter);
  if (confirms)
    tutor_answer(tutor, -1);
  return confirms;
}

/* The keyboard's way to drag: Shift and an arrow move the body, and with Ctrl too its arrow. */
static void drag_by_key(Tutor *tutor, Key key, bool arrow)
{
  const Scene *scene = tutor->lesson->scene;
  const Track *track = tutor_first_shown(tutor);
  const Machine *machine = run_machine(track->run);
  Point step = point_scaled(arrow_directions[key],
                            fmax(BODY_NUDGE, fmax(scene->body.cell.x, scene->body.cell.y)));
  Setting settings[2];
  int count =
    arrow ? body_drag_arrow(machine, &track->now,
                            point_add(body_arrow_tip(scene, &track->now), step), settings)
          : body_drag_place(machine, point_add(body_place(scene, &track->now), step), settings);
  tutor_put(tutor, settings, count);
}

static void play_if_unstarted(Tutor *tutor)
{
  if (tutor->clock.end == 0)
    tutor_play(tutor);
}

static gboolean on_key_pressed(StagePane *pane, guint keyval, guint keycode, GdkModifierType held)
{
  Tutor *tutor = pane->tutor;
  Key key = key_for(keyval);
  if (held & GDK_SHIFT_MASK && is_arrow(key) && stage_is_draggable(tutor)) {
    drag_by_key(tutor, key, held & GDK_CONTROL_MASK);
    return TRUE;
  }
  if (held & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (tutor_awaits_mark(tutor) && mark_by_key(tutor, keyval))
    return TRUE;
  if (is_arrow(key) && tutor_arrows_point(tutor) && !tutor_awaits_answer(tutor)) {
    tutor_nudge_pointer(tutor, point_scaled(arrow_directions[key], POINTER_NUDGE));
    play_if_unstarted(tutor);
    return TRUE;
  }
  /* The system repeats a held key as more presses. A game hears only the first. */
  if (key == KEY_COUNT || pane->keycodes[key])
    return key != KEY_COUNT;

  pane->keycodes[key] = keycode;
  if (tutor_controls(tutor).keys & KEY_BIT(key) && !tutor_awaits_answer(tutor)) {
    tutor_press(tutor, key);
    play_if_unstarted(tutor);
  } else if (key == KEY_SPACE) {
    tutor_play_or_pause(tutor);
  }
  /* Arrows never move the focus off the stage by accident. Tab does that. */
  return TRUE;
}

/* A key pressed as "w" may be let go as "W", or in another layout, so its code decides. */
static void on_key_released(StagePane *pane, guint keyval, guint keycode)
{
  Key key = key_for(keyval);
  for (Key down = 0; down < KEY_COUNT; down++)
    if (pane->keycodes[down] == keycode)
      key = down;
  if (key == KEY_COUNT)
    return;
  pane->keycodes[key] = 0;
  tutor_release(pane->tutor, key);
}

/* No release arrives once a popover or another window has the keyboard. */
static void on_focus_lost(StagePane *pane)
{
  memset(pane->keycodes, 0, sizeof pane->keycodes);
  if (pane->tutor->step)
    tutor_blur(pane->tutor);
}

static Grip grip_at(const Side *side, Point place)
{
  const Tutor *tutor = side->pane->tutor;
  const Scene *scene = tutor->lesson->scene;
  if (!stage_is_draggable(tutor) || !tutor->tracks[side->version])
    return GRIP_NONE;

  const State *now = &tutor->tracks[side->version]->now;
  double reach = 12 / side->camera.scale;
  double to_body = point_distance(place, body_place(scene, now));
  double to_tip = point_distance(place, body_arrow_tip(scene, now));
  if (scene->body.vy && to_tip < reach && to_tip < to_body)
    return GRIP_ARROW;
  return to_body < scene->body.radius + reach ? GRIP_BODY : GRIP_NONE;
}

static void drag_to(Side *side, Point place)
{
  Tutor *tutor = side->pane->tutor;
  const Track *track = tutor->tracks[side->version];
  Setting settings[2];
  int count = side->pane->grip == GRIP_BODY
                ? body_drag_place(run_machine(track->run), place, settings)
                : body_drag_arrow(run_machine(track->run), &track->now, place, settings);
  tutor_put(tutor, settings, count);
}

static void on_pointer_moved(Side *side, double x, double y)
{
  StagePane *pane = side->pane;
  Tutor *tutor = pane->tutor;
  Point place = camera_to_game(&side->camera, (Point){x, y});
  /* GTK also reports a pointer that stood still while things changed under it. */
  if (!tutor->tracks[side->version] || (side->hovered && point_distance(place, side->pointer) == 0))
    return;
  side->hovered = true;
  side->pointer = place;

  if (pane->grip != GRIP_NONE && stage_is_draggable(tutor))
    drag_to(side, place);
  else
    tutor_point(tutor, place);
  gtk_widget_set_cursor_from_name(side->view, tutor_awaits_mark(tutor)            ? "crosshair"
                                              : grip_at(side, place) != GRIP_NONE ? "grab"
                                                                                  : NULL);
  if (!tutor->clock.playing)
    canvas_view_refresh(side->view);
}

static void on_pointer_left(Side *side)
{
  side->hovered = false;
  canvas_view_refresh(side->view);
}

static void on_button_pressed(Side *side, double x, double y)
{
  StagePane *pane = side->pane;
  Tutor *tutor = pane->tutor;
  Point place = camera_to_game(&side->camera, (Point){x, y});
  gtk_widget_grab_focus(pane->focus);

  pane->grip = grip_at(side, place);
  if (tutor_awaits_mark(tutor)) {
    tutor_mark(tutor, place);
  } else if (tutor->clock.playing && tutor_is_playable(tutor)) {
    pane->click_is_down = true;
    tutor_press(tutor, KEY_CLICK);
    tutor_point(tutor, place);
  } else if (pane->grip == GRIP_NONE && !tutor_awaits_answer(tutor)) {
    tutor_play(tutor);
  }
}

static void on_button_released(Side *side)
{
  StagePane *pane = side->pane;
  if (pane->click_is_down)
    tutor_release(pane->tutor, KEY_CLICK);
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
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_lost), pane);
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
