/* The stage of a step, with the goal's target and the learner's mark on it. */
#include "engine/body.h"
#include "lesson/gap.h"
#include "tutor/editing.h"
#include "tutor/exercise.h"
#include "tutor/question.h"
#include "ui/panes.h"

#include <string.h>

enum {
  MARK_NUDGE = 10, /* for each press of an arrow, in the game's pixels */
};

G_DECLARE_FINAL_TYPE(StepStage, step_stage, REBOTE, STEP_STAGE, AdwBin)

struct _StepStage {
  AdwBin parent;
  Tutor *tutor;
  StagePane *stage;
};

G_DEFINE_FINAL_TYPE(StepStage, step_stage, ADW_TYPE_BIN)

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
  if (revealed ? tutor->play->clock.tick != asking->truth.tick || tutor->play->clock.playing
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

static void draw_waiting(Canvas *canvas, const Tutor *tutor)
{
  const Scene *scene = tutor->play->scene;
  const char *text = tutor->editing->drafts[step_open_feature(tutor->step)].text;
  canvas_text(canvas, (Point){scene->width / 2, scene->height / 2},
              (Lettering){.ink = INK_MUTED, .height = 22}, "%s",
              strstr(text, BLANK) ? _("Fill in ___, and your game will show here.")
                                  : _("Once the code is right, your game will show here."));
}

static void draw_notes(const Tutor *tutor, Canvas *canvas)
{
  if (tutor_waits_for_code(tutor))
    draw_waiting(canvas, tutor);
  if (tutor->step->goal && !tutor_withholds_truth(tutor))
    draw_target(canvas, tutor);
  if (tutor->asking.phase != QUESTION_NONE && tutor->step->question->choices->len == 0)
    draw_mark(canvas, tutor);
}

static void on_aimed(Tutor *tutor, const Point *place)
{
  tutor_mark(tutor, *place);
}

static void on_nudged(Tutor *tutor, const Point *direction)
{
  const Play *play = tutor->play;
  Point from = tutor->asking.marked ? tutor->asking.prediction.mark
                                    : body_place(play->scene, &play_first_shown(play)->now);
  tutor_mark(tutor, point_add(from, point_scaled(*direction, MARK_NUDGE)));
}

static gboolean on_confirmed(Tutor *tutor)
{
  bool marked = tutor->asking.marked;
  tutor_answer(tutor, -1);
  return marked;
}

static void update(void *data, G_GNUC_UNUSED Changes changes)
{
  StepStage *self = data;
  stage_pane_set_aiming(self->stage, tutor_awaits_mark(self->tutor));
}

static void step_stage_class_init(G_GNUC_UNUSED StepStageClass *class)
{
}

static void step_stage_init(G_GNUC_UNUSED StepStage *self)
{
}

GtkWidget *step_stage_new(Tutor *tutor, StagePane *stage)
{
  StepStage *self = g_object_new(step_stage_get_type(), "child", stage, NULL);
  self->tutor = tutor;
  self->stage = stage;
  g_signal_connect_swapped(stage, "draw-notes", G_CALLBACK(draw_notes), tutor);
  g_signal_connect_swapped(stage, "aimed", G_CALLBACK(on_aimed), tutor);
  g_signal_connect_swapped(stage, "aim-nudged", G_CALLBACK(on_nudged), tutor);
  g_signal_connect_swapped(stage, "aim-confirmed", G_CALLBACK(on_confirmed), tutor);
  play_observe(tutor->play, CHANGED_TASKS, update, self);
  return GTK_WIDGET(self);
}
