/* What the window adds on top of a stage: the goal's target, the learner's mark, a dot's values. */
#include "engine/body.h"
#include "tutor/tasks.h"
#include "tutor/words/tick-words.h"
#include "ui/stage/stage-pane.h"

static void draw_target(Canvas *canvas, const Tutor *tutor)
{
  Area area = tutor->step->goal->target;
  Box box = {area.corner.x, area.corner.y, area.size.x, area.size.y};
  if (box.width <= 0 || box.height <= 0)
    return;
  Ink ink = tutor->aiming.met ? INK_GOOD : INK_GOLD;
  canvas_box(canvas, box, (Pen){.ink = ink, .fade = 0.8});
  canvas_box(canvas, box, (Pen){.ink = ink, .width = 2, .dashed = !tutor->aiming.met});
}

static void draw_mark(Canvas *canvas, const Tutor *tutor)
{
  const Asking *asking = &tutor->asking;
  Point mark = asking->prediction.mark;
  bool revealed = asking->phase == QUESTION_ANSWERED;
  if (revealed ? tutor->clock.tick != asking->truth.tick || tutor->clock.playing
               : asking->phase != QUESTION_RUNNING && !(tutor_awaits_mark(tutor) && asking->marked))
    return;

  double within = tutor->step->question->within;
  Point truth = revealed ? asking->truth.place : point_add(mark, (Point){0, 1});
  canvas_circle(canvas, mark, within, (Pen){.ink = INK_GOLD, .width = 1.5, .dashed = true});
  mark_cross(canvas, mark, canvas_pixels(canvas, 7), (Pen){.ink = INK_GOLD, .width = 2});
  double away = truth.y >= mark.y ? 0 : PI;
  mark_label_beyond(canvas, mark, point_toward(mark, away, within), INK_GOLD, _("your guess"));
  if (revealed)
    canvas_line(canvas, mark, truth, (Pen){.ink = INK_GOLD, .width = 1.5});
}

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
  const Tutor *tutor = side->pane->tutor;
  const Scene *scene = tutor->lesson->scene;
  Dot dot = {.tick = -1, .distance = canvas_pixels(canvas, 8)};
  int oldest = tutor->clock.tick - stage_ticks_behind(stage->moment.aids) + 1;
  find_nearest_dot(scene, &stage->behind, oldest, side->pointer, &dot);
  find_nearest_dot(scene, &stage->ahead, 0, side->pointer, &dot);
  State state;
  if (dot.tick < 0 || !run_seek(tutor->tracks[side->version]->run, dot.tick, &state, NULL))
    return;

  g_autofree char *text = body_in_brief(scene, &state);
  canvas_circle(canvas, dot.place, canvas_pixels(canvas, 5), (Pen){.ink = INK_TEXT, .width = 1.5});
  canvas_text(canvas, point_toward(dot.place, 0, canvas_pixels(canvas, 10)),
              (Lettering){.ink = INK_TEXT, .anchor = ANCHOR_BOTTOM, .label = true}, "%s", text);
}

void stage_notes_draw(Canvas *canvas, const Side *side, const Stage *stage)
{
  const Tutor *tutor = side->pane->tutor;
  if (tutor->step->goal && !tutor_withholds_truth(tutor))
    draw_target(canvas, tutor);
  if (tutor->asking.phase != QUESTION_NONE && tutor->step->question->choices->len == 0)
    draw_mark(canvas, tutor);
  if (stage->draggable && side->hovered && side->pane->grip == GRIP_NONE)
    draw_dot_values(canvas, side, stage);
}
