/* Pointing at a shape on a paused game's stage, to see its way and the line that drew it. */
#include "game/game.h"
#include "game/view/outlines.h"
#include "play/following.h"
#include "play/watching.h"
#include "ui/stage/stage-private.h"

/* In screen pixels. */
enum {
  SLACK = 3,
  MARGIN = 4,
  LABEL_GAP = 20,
};

bool stage_pane_can_point(const StagePane *pane)
{
  const Play *play = pane->play;
  return play->scene && scene_is_game(play->scene) && pane->allows_pointing && !pane->aiming &&
         !play->clock.playing && play->suspense == SUSPENSE_NONE && play->secret_feature < 0;
}

/* Leaves what the side shows in the pane's frame, and returns the machine that drew it. */
static const Machine *draw_again(const Side *side)
{
  StagePane *pane = side->pane;
  const Track *track = play_on_stage(pane->play, side->version);
  typesetter_tidy(pane->typesetter);
  game_draw(run_machine(track->run), track_on_show(track), 0, pane->frame, NULL);
  return run_machine(track->run);
}

static const Side *first_side(const StagePane *pane)
{
  bool is_fixed = play_first_shown(pane->play) == pane->play->tracks[VERSION_FIXED];
  return &pane->sides[is_fixed ? VERSION_FIXED : VERSION_BUGGY];
}

static const Drawn *drawn_at(const StagePane *pane, int index)
{
  return &g_array_index(pane->frame->drawn, Drawn, index);
}

/* False if there is only the background. */
static bool find_under(const Side *side, Point pixel, Watched *watch)
{
  const StagePane *pane = side->pane;
  Point place = camera_to_game(&side->screen, pixel);
  if (!stage_pane_can_point(pane) || !play_shows(pane->play, side->version) || place.x < 0 ||
      place.x > GAME_WIDTH || place.y < 0 || place.y > GAME_HEIGHT)
    return false;
  const Machine *machine = draw_again(side);
  int index = frame_find_at(pane->typesetter, pane->frame, place, SLACK / side->screen.scale);
  if (index >= 0)
    *watch = watched_shape(machine, pane->frame, index);
  return index >= 0;
}

bool stage_point_at(Side *side, Point pixel)
{
  Watched watch;
  bool found = find_under(side, pixel, &watch);
  play_glance(side->pane->play, found ? &watch : NULL);
  return found;
}

/* False if this side does not show the chosen shape. */
static bool tell_of_choice(const Side *side)
{
  StagePane *pane = side->pane;
  int index = watched_find(&pane->play->watch, draw_again(side), pane->frame);
  if (index < 0)
    return false;
  const Drawn *drawn = drawn_at(pane, index);
  Culprit call = {.feature = drawn->feature,
                  .line = drawn->line,
                  .start = drawn->call.start,
                  .end = drawn->call.end,
                  .tick = pane->play->clock.tick};
  g_signal_emit_by_name(pane, "shape-chosen", &call);
  return true;
}

static bool let_go_of_shape(StagePane *pane)
{
  if (!stage_pane_can_point(pane) || play_watched(pane->play)->kind != WATCH_SHAPE)
    return false;
  play_watch_nothing(pane->play);
  return true;
}

bool stage_choose_at(Side *side, Point pixel)
{
  Watched watch;
  if (!find_under(side, pixel, &watch))
    return let_go_of_shape(side->pane);
  play_watch(side->pane->play, &watch);
  /* The text from before a change is no longer there to go to. */
  tell_of_choice(side->pane->play->piece.shows_a_change ? first_side(side->pane) : side);
  return true;
}

/* A whole map of tiles is one stop. */
static bool is_a_stop(const StagePane *pane, int index)
{
  const Drawn *drawn = drawn_at(pane, index);
  return drawn_may_show(drawn) &&
         !(drawn->is_tile && index > 0 && drawn_by_same_call(drawn, drawn_at(pane, index - 1)));
}

static void choose_next(StagePane *pane, int direction)
{
  const Machine *machine = draw_again(first_side(pane));
  int count = (int)frame_affordable(pane->frame);
  int index = watched_find(play_watched(pane->play), machine, pane->frame);
  index = index < 0 && direction < 0 ? 0 : index;
  for (int tries = 0; tries < count; tries++) {
    index = (index + direction + count) % count;
    if (!is_a_stop(pane, index))
      continue;
    Watched watch = watched_shape(machine, pane->frame, index);
    play_watch(pane->play, &watch);
    return;
  }
}

bool stage_choose_by_key(StagePane *pane, guint keyval)
{
  if (!stage_pane_can_point(pane))
    return false;
  switch (keyval) {
  case GDK_KEY_period:
  case GDK_KEY_comma:
    choose_next(pane, keyval == GDK_KEY_period ? 1 : -1);
    return true;
  case GDK_KEY_Return:
  case GDK_KEY_KP_Enter:
    return tell_of_choice(first_side(pane));
  case GDK_KEY_Escape:
    return let_go_of_shape(pane);
  default:
    return false;
  }
}

/* The watched shape as this side shows it, with the words for it; or NULL. */
static const Drawn *find_watched(const Side *side, char **words)
{
  const StagePane *pane = side->pane;
  if (!stage_pane_can_point(pane) || play_watched(pane->play)->kind != WATCH_SHAPE)
    return NULL;
  const Machine *machine = draw_again(side);
  int index = watched_find(play_watched(pane->play), machine, pane->frame);
  if (index < 0)
    return NULL;
  Watched found = watched_shape(machine, pane->frame, index);
  g_autofree char *function =
    g_utf8_make_valid(found.call, (gssize)strcspn(found.call, "( \t\r\n"));
  *words = g_strdup_printf(_("Drawn by line %d: %s(…)"), found.shape.line, function);
  return drawn_at(pane, index);
}

char *stage_watched_in_words(const StagePane *pane)
{
  char *words = NULL;
  find_watched(first_side(pane), &words);
  return words;
}

void stage_pointing_draw(Canvas *canvas, const Side *side)
{
  g_autofree char *words = NULL;
  const Drawn *drawn = find_watched(side, &words);
  if (!drawn || !drawn_may_show(drawn))
    return;

  canvas_use_camera(canvas, side->screen);
  Box box = drawn_outline(side->pane->typesetter, drawn);
  double margin = canvas_pixels(canvas, MARGIN);
  double edge = canvas_pixels(canvas, 2);
  Point least = {fmax(box.x - margin, edge), fmax(box.y - margin, edge)};
  Point most = {fmin(box.x + box.width + margin, GAME_WIDTH - edge),
                fmin(box.y + box.height + margin, GAME_HEIGHT - edge)};
  box = (Box){least.x, least.y, most.x - least.x, most.y - least.y};
  canvas_round_box(canvas, box, margin, (Pen){.ink = INK_BACKGROUND, .fade = 0.6, .width = 4});
  canvas_round_box(canvas, box, margin, (Pen){.ink = INK_GOLD, .width = 2});

  /* On the side that has more room, or inside a shape that leaves none. */
  Lettering lettering = {.ink = INK_TEXT, .anchor = ANCHOR_CENTRE, .label = true, .bubble = true};
  Point place = point_between(least, most);
  double gap = canvas_pixels(canvas, LABEL_GAP);
  if (box.width < GAME_WIDTH / 3.0) {
    lettering.anchor = place.x < GAME_WIDTH / 2.0 ? ANCHOR_LEFT : ANCHOR_RIGHT;
    place.x = lettering.anchor == ANCHOR_LEFT ? most.x + gap : least.x - gap;
  }
  canvas_text(canvas, place, lettering, "%s", words);
}
