/* One lesson in the browser: its picture, what it teaches, and how far the learner has got. */
#include "ui/panes.h"
#include "ui/widgets/canvas-view.h"

typedef struct {
  Lesson *lesson;
  Track *track; /* made when the picture is first drawn */
} Picture;

static void picture_free(void *data)
{
  Picture *picture = data;
  g_clear_pointer(&picture->track, track_free);
  lesson_unref(picture->lesson);
  g_free(picture);
}

/* Showing a picture is no reason to run a stranger's code. */
static bool is_built_in(const Machine *machine)
{
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    if (machine->rules[feature] && !machine->rules[feature]->code->run)
      return false;
  return true;
}

static void draw_picture(Canvas *canvas, Box window, void *data)
{
  Picture *picture = data;
  const Lesson *lesson = picture->lesson;
  if (!picture->track) {
    picture->track = track_new(lesson_step(lesson, lesson->picture_step), VERSION_BUGGY, NULL);
    if (is_built_in(run_machine(picture->track->run)) &&
        track_go(picture->track, lesson->picture_ticks, NULL))
      track_study(picture->track, NULL);
  }
  State blend;
  Stage stage = track_stage(picture->track, 1, &blend);
  canvas_shrink_text(canvas, 0.72);
  stage_draw(canvas, &stage, window);
}

static const Step *first_step_to_do(const Tutor *tutor, const Lesson *lesson, int *done)
{
  const Step *unseen = NULL;
  for (int i = lesson_step_count(lesson) - 1; i >= 0; i--) {
    const Step *step = lesson_step(lesson, i);
    *done += progress_is_done(tutor->progress, step);
    unseen = progress_has(tutor->progress, step, FEAT_SEEN) ? unseen : step;
  }
  return unseen ? unseen : lesson_step(lesson, 0);
}

static char *facts_in_words(Tutor *tutor, const Lesson *lesson, int done)
{
  GString *text = g_string_new(NULL);
  if (lesson->minutes > 0)
    g_string_append_printf(text, "%d min · ", lesson->minutes);
  g_string_append_printf(text, _("%d of %d steps done"), done, lesson_step_count(lesson));
  for (guint i = 0; i < lesson->needs->len; i++) {
    const char *id = lesson->needs->pdata[i];
    const Lesson *needed =
      g_ascii_isalnum(id[0]) ? library_find_lesson(tutor->library, id, NULL) : NULL;
    g_string_append_printf(text, "%s%s %s", i == 0 ? "\n" : "", i == 0 ? _("Builds on:") : ",",
                           needed ? lesson_passage(needed)->title : id);
  }
  return g_string_free(text, FALSE);
}

static GtkWidget *opening_button_new(Tutor *tutor, const Lesson *lesson)
{
  Picture *picture = g_new0(Picture, 1);
  picture->lesson = lesson_ref(lesson);
  const Passage *about = lesson_passage(lesson);
  GtkWidget *view = styled(canvas_view_new(SURFACE_STAGE, draw_picture, picture), "picture");
  g_object_set_data_full(G_OBJECT(view), "picture", picture, picture_free);
  set_spoken_name(view, about->title);

  int done = 0;
  const Step *next = first_step_to_do(tutor, lesson, &done);
  g_autofree char *facts_text = facts_in_words(tutor, lesson, done);
  GtkWidget *title = paragraph("title-4");
  GtkWidget *summary = paragraph("");
  GtkWidget *facts = paragraph("quiet caption");
  label_set(title, "%s%s", done == lesson_step_count(lesson) ? "✓ " : "", about->title);
  paragraph_show(summary, about->body);
  label_set(facts, "%s", facts_text);
  g_object_set(summary, "vexpand", TRUE, "yalign", 0.0, NULL);

  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", COLUMN(6, view, title, summary, facts),
                                   "vexpand", TRUE, NULL);
  button_opens_step(button, next);
  set_spoken_name(button, about->title);
  return styled(button, "flat wordy opening");
}

static GtkWidget *problems_list_new(const Shelf *shelf)
{
  g_autofree char *problems = problems_text(shelf->problems);
  GtkWidget *title = paragraph("title-4");
  GtkWidget *causes = paragraph("caption error");
  label_set(title, _("“%s” cannot be opened"), shelf->id);
  label_set(causes, "%s", problems);
  g_object_set(causes, "selectable", TRUE, "lines", 6, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  return styled(COLUMN(6, title, causes), "page");
}

GtkWidget *lesson_card_new(Tutor *tutor, const Shelf *shelf)
{
  GtkWidget *card = styled(COLUMN(0, NULL), "panel lesson-card");
  gtk_widget_set_vexpand(card, FALSE);
  if (shelf->lesson) {
    GtkWidget *dots = step_dots_new();
    step_dots_show(dots, tutor, shelf->lesson, NULL);
    gtk_box_append(GTK_BOX(card), opening_button_new(tutor, shelf->lesson));
    gtk_box_append(GTK_BOX(card), one_tab_stop(dots));
  } else {
    gtk_box_append(GTK_BOX(card), problems_list_new(shelf));
  }

  if (!shelf->in_course) {
    GtkWidget *remove =
      styled(gtk_button_new_with_label(_("Remove from the browser")), "flat small");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(remove), "^ay", shelf->folder);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(remove), "win.remove-lesson");
    gtk_box_append(GTK_BOX(card), remove);
  }
  return card;
}
