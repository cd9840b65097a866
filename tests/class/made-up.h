/* Makes up pupils' files, through the calls that the window makes. */
#pragma once

#include "store/effort.h"
#include "store/transfer.h"
#include "support/play.h"
#include "support/program.h"

static inline void hand_in(Progress *progress, const char *file)
{
  g_autofree char *path = scratch_path(file);
  g_autofree char *folder = g_path_get_dirname(path);
  g_mkdir_with_parents(folder, 0700);
  g_assert_true(progress_export(progress, path, NULL));
}

static inline void do_step(Progress *progress, const Step *step, int number)
{
  progress_note_work(progress, step);
  int choices = step->question ? (int)step->question->choices->len : 0;
  if (step->question)
    progress_predict(
      progress, step,
      (Prediction){.choice = choices ? number % choices : -1, .mark = {9.0 * number, 200}}, true);
  if (step->goal)
    progress_award(progress, step, FEAT_GOAL);
  if (!step_asks_for_code(step))
    return;
  /* Nobody's text is the same as another's, so that each has to be judged. */
  g_autofree char *code = g_strdup_printf("%s// %d\n", step_right_rule(step)->code->source, number);
  progress_set_code(progress, step, step_right_rule(step), code);
  progress_pass_fix(progress, step, code);
}

static inline void do_lesson(Progress *progress, const Lesson *outline, int number)
{
  const Lesson *lesson = lesson_in_full(outline, NULL);
  for (int step = 0; step < lesson_step_count(lesson); step++)
    do_step(progress, lesson_step(lesson, step), number);
}

/* Writes FOLDER/N.ini in the scratch folder, for a pupil who did every step and made one game. */
static inline void make_up_pupil(Library *library, const char *folder, int number)
{
  g_autofree char *name = g_strdup_printf("Pupil %03d", number);
  g_autoptr(Progress) progress = progress_open(name, NULL, NULL);
  const GPtrArray *shelves = library_shelves(library);
  for (guint i = 0; i < shelves->len; i++)
    do_lesson(progress, ((const Shelf *)shelves->pdata[i])->lesson, number);
  g_free(games_add(progress_games(progress), "Dot", "void draw(void) { circle(320, 200, 50); }\n"));
  g_autofree char *file = g_strdup_printf("%s/%d.ini", folder, number);
  hand_in(progress, file);
}

/* The first pupil's file, under another name and with another comment in each text. */
static inline void copy_pupil(const char *first, int number)
{
  g_autoptr(GString) text = g_string_new(first);
  g_autofree char *name = g_strdup_printf("Pupil %03d", number);
  g_autofree char *comment = g_strdup_printf("// %d\\n\n", number);
  g_autofree char *file = g_strdup_printf("class/%d.ini", number);
  g_auto(GStrv) parts = g_strsplit(first, "// 0\\n\n", -1);
  g_autofree char *joined = g_strjoinv(comment, parts);
  g_string_replace(g_string_assign(text, joined), "Pupil 000", name, 1);
  scratch_write(file, text->str);
}
