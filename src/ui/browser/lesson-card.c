/* One lesson in the browser: its picture, what it teaches, and how far the learner has got. */
#include "ui/browser/browser.h"
#include "ui/widgets/canvas-view.h"

G_DECLARE_FINAL_TYPE(LessonCard, lesson_card, REBOTE, LESSON_CARD, GtkBox)

struct _LessonCard {
  GtkBox parent;
  Tutor *tutor;
  Lesson *lesson;
  Track *track; /* made when the picture is first drawn */
  GtkWidget *button, *title, *facts, *dots;
};

G_DEFINE_FINAL_TYPE(LessonCard, lesson_card, GTK_TYPE_BOX)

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
  LessonCard *card = data;
  const Lesson *lesson = card->lesson;
  if (!card->track) {
    card->track =
      track_new(step_piece(lesson_step(lesson, lesson->picture_step)), VERSION_BUGGY, NULL);
    if (is_built_in(run_machine(card->track->run)) &&
        track_go(card->track, lesson->picture_ticks, NULL))
      track_study(card->track, NULL);
  }
  State blend;
  Stage stage = track_stage(card->track, 1, &blend);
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
      g_ascii_isalnum(id[0]) ? library_find_outline(tutor->library, id, NULL) : NULL;
    g_string_append_printf(text, "%s%s %s", i == 0 ? "\n" : "", i == 0 ? _("Builds on:") : ",",
                           needed ? lesson_passage(needed)->title : id);
  }
  return g_string_free(text, FALSE);
}

void lesson_card_show_progress(GtkWidget *widget)
{
  LessonCard *card = REBOTE_LESSON_CARD(widget);
  if (!card->lesson)
    return;
  const Lesson *lesson = card->lesson;
  int done = 0;
  button_opens_step(card->button, first_step_to_do(card->tutor, lesson, &done));
  g_autofree char *facts = facts_in_words(card->tutor, lesson, done);
  label_set(card->title, "%s%s", done == lesson_step_count(lesson) ? "✓ " : "",
            lesson_passage(lesson)->title);
  label_set(card->facts, "%s", facts);
  step_dots_show(card->dots, card->tutor, lesson, NULL);
}

static void fill_with_lesson(GtkWidget *widget, Tutor *tutor, const Lesson *lesson)
{
  LessonCard *card = REBOTE_LESSON_CARD(widget);
  card->tutor = tutor;
  card->lesson = lesson_ref(lesson);
  card->title = paragraph("title-4");
  card->facts = paragraph("quiet caption");
  card->dots = step_dots_new();

  const Passage *about = lesson_passage(lesson);
  GtkWidget *picture = styled(canvas_view_new(SURFACE_STAGE, draw_picture, card), "picture");
  GtkWidget *summary = paragraph("");
  paragraph_show(summary, about->body);
  g_object_set(summary, "vexpand", TRUE, "yalign", 0.0, NULL);
  card->button =
    g_object_new(GTK_TYPE_BUTTON, "child", COLUMN(6, picture, card->title, summary, card->facts),
                 "vexpand", TRUE, NULL);
  set_spoken_name(picture, about->title);
  set_spoken_name(card->button, about->title);

  lesson_card_show_progress(widget);
  gtk_box_append(GTK_BOX(widget), styled(card->button, "flat wordy opening"));
  gtk_box_append(GTK_BOX(widget), one_tab_stop(card->dots));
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

static void lesson_card_dispose(GObject *object)
{
  LessonCard *card = REBOTE_LESSON_CARD(object);
  g_clear_pointer(&card->track, track_free);
  g_clear_pointer(&card->lesson, lesson_unref);
  G_OBJECT_CLASS(lesson_card_parent_class)->dispose(object);
}

static void lesson_card_class_init(LessonCardClass *class)
{
  G_OBJECT_CLASS(class)->dispose = lesson_card_dispose;
}

static void lesson_card_init(G_GNUC_UNUSED LessonCard *self)
{
}

GtkWidget *lesson_card_new(Tutor *tutor, const Shelf *shelf)
{
  GtkWidget *card = styled(column_of_type(lesson_card_get_type(), 0), "panel lesson-card");
  gtk_widget_set_vexpand(card, FALSE);
  if (shelf->lesson)
    fill_with_lesson(card, tutor, shelf->lesson);
  else
    gtk_box_append(GTK_BOX(card), problems_list_new(shelf));

  if (!shelf->in_course) {
    GtkWidget *remove =
      styled(gtk_button_new_with_label(_("Remove from the browser")), "flat small");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(remove), "^ay", shelf->folder);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(remove), "win.remove-lesson");
    gtk_box_append(GTK_BOX(card), remove);
  }
  return card;
}
