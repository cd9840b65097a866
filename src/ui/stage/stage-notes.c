/* What the window adds on top of a stage: the page's own notes, a dot's values, a shape's line. */
#include "engine/body.h"
#include "play/words/tick-words.h"
#include "ui/stage/stage-private.h"

typedef struct {
  int tick;
  Point place;
  double distance;
} Dot;

static void find_nearest_dot(const Scene *scene, const Samples *samples, int first, Point pointer,
                             Dot *nearest)
{
  for (int tick = MAX(first, samples->first_tick); tick < samples->first_tick + samples->count;
       tick++) {
    Point place =
      body_to_stage(scene, (Point){samples_at(samples, tick, 0), samples_at(samples, tick, 1)});
    if (point_distance(place, pointer) < nearest->distance)
      *nearest = (Dot){.tick = tick, .place = place, .distance = point_distance(place, pointer)};
  }
}

static void draw_dot_values(Canvas *canvas, const Side *side, const Stage *stage)
{
  const Play *play = side->pane->play;
  const Scene *scene = play->scene;
  Dot dot = {.tick = -1, .distance = canvas_pixels(canvas, 8)};
  int oldest = play->clock.tick - stage_ticks_behind(stage->moment.aids) + 1;
  find_nearest_dot(scene, &stage->behind, oldest, side->pointer, &dot);
  find_nearest_dot(scene, &stage->ahead, 0, side->pointer, &dot);
  State state;
  Run *run = play->tracks[side->version]->run;
  Pace pace = {.slice = play->pace.slice};
  if (dot.tick < 0 || !pace_approach(&pace, run, dot.tick, NULL) ||
      !run_seek(run, dot.tick, &state, NULL))
    return;

  g_autofree char *text = body_in_brief(scene, &state);
  canvas_circle(canvas, dot.place, canvas_pixels(canvas, 5), (Pen){.ink = INK_TEXT, .width = 1.5});
  canvas_text(canvas, point_toward(dot.place, 0, canvas_pixels(canvas, 10)),
              (Lettering){.ink = INK_TEXT, .anchor = ANCHOR_BOTTOM, .label = true}, "%s", text);
}

void stage_notes_draw(Canvas *canvas, const Side *side, const Stage *stage)
{
  g_signal_emit_by_name(side->pane, "draw-notes", canvas);
  if (stage->draggable && side->hovered && side->pane->grip == GRIP_NONE)
    draw_dot_values(canvas, side, stage);
  stage_pointing_draw(canvas, side);
}
