/* A step as something to play. */
#include "edited/edited.h"
#include "engine/opening.h"
#include "lesson/lesson.h"

#include <string.h>

static void ref_lesson(const void *lesson)
{
  lesson_ref(lesson);
}

static void unref_lesson(const void *lesson)
{
  lesson_unref((Lesson *)lesson);
}

static const char *translate_in_lesson(const void *lesson, const char *text)
{
  return lesson_translate(lesson, text);
}

Piece step_piece(const Step *step)
{
  static const OwnerCalls lesson_calls = {
    .ref = ref_lesson, .unref = unref_lesson, .translate = translate_in_lesson};
  Piece piece = {
    .machine = step->machine,
    .settings = step->settings,
    .demo = step->demo,
    .luck = step->luck,
    .ticks = step->ticks,
    .sliders = step->sliders,
    .menus = step->menus,
    .plots = step->plots,
    .aids = step->aids,
    .hue = step->lesson->hue,
    .smooth = step->smooth,
    .shuffle = step->shuffle,
    .owner = step->lesson,
    .owner_calls = &lesson_calls,
  };
  if (step->bug) {
    piece.bug_feature = step->bug->feature;
    memcpy(piece.bug_rules, step->bug->rules, sizeof piece.bug_rules);
  }
  return piece;
}

const Rule *step_opening_rule(const Step *step)
{
  const Exercise *exercise = step->exercise;
  bool runs_as_given = exercise && exercise->kind != EXERCISE_MEND &&
                       (exercise->kind == EXERCISE_CHANGE || step->question) &&
                       edited_rule_check(exercise->start, NULL, NULL);
  return runs_as_given ? exercise->start : step->blank;
}

Piece step_piece_of(const Step *step, Version version)
{
  Piece piece = step_piece(step);
  if (step->exercise && version == VERSION_BUGGY)
    piece.machine.rules[step->exercise->feature] = step_opening_rule(step);
  return piece;
}

Machine step_machine(const Step *step, Version version, const Variation *variation)
{
  Piece piece = step_piece_of(step, version);
  return piece_machine(&piece, version, variation);
}

void step_start(const Step *step, const Variation *variation, State *start)
{
  Piece piece = step_piece(step);
  piece_start(&piece, variation, start);
}

Run *step_run(const Step *step, Version version, const Variation *variation)
{
  Piece piece = step_piece_of(step, version);
  return piece_run(&piece, version, variation);
}

bool step_honours(const Step *step, Version version, const Variation *variation, int quantity,
                  GError **error)
{
  if (scene_is_game(step->machine.scene))
    return true;
  Machine machine = step_machine(step, version, variation);
  State start;
  step_start(step, variation, &start);
  return opening_honours(&machine, &start, quantity, step->taught, error);
}
