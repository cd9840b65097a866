/* One lesson in the browser: its picture, what it teaches, and how far the learner has got. */
#include "tutor/way.h"
#include "ui/backstage.h"
#include "ui/browser/browser.h"
#include "ui/widgets/canvas-view.h"

G_DECLARE_FINAL_TYPE(LessonCard, lesson_card, REBOTE, LESSON_CARD, GtkBox)

struct _LessonCard {
  GtkBox parent;
  Tutor *tutor;
  Lesson *lesson;
  GCancellable *wanted; /* NULL until the picture first comes into view */
  Track *track;
  GtkWidget *picture, *button, *title, *facts, *dots;
};

G_DEFINE_FINAL_TYPE(LessonCard, lesson_card, GTK_TYPE_BOX)

/* A built-in scene has a picture without running a stranger's rules. A game file has none. */
static bool is_built_in(const Machine *machine)
{
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    if (machine->rules[feature] && !machine->rules[feature]->code->run)
      return false;
  return true;
}

/* Where the stage starts along one axis, for `middle` to be centred with no edge left bare. */
static double start_of_stage(double middle, double stage, double window)
{
  return stage < window ? (window - stage) / 2 : clamp(window / 2 - middle, window - stage, 0);
}

/* Where the whole stage must go for this part of it to fit the window. */
static Box window_around(Area frame, const Scene *scene, Box window)
{
  if (frame.size.x < 1 || frame.size.y < 1)
    return window;
  double scale = fmin(window.width / frame.size.x, window.height / frame.size.y);
  Box box = {.width = scene->width * scale, .height = scene->height * scale};
  box.x = start_of_stage((frame.corner.x + frame.size.x / 2) * scale, box.width, window.width);
  box.y = start_of_stage((frame.corner.y + frame.size.y / 2) * scale, box.height, window.height);
  return box;
}

/* NULL if the lesson's game turns out to be broken. One too slow to get there shows its start. */
static void *picture_track(void *data)
{
  const Lesson *lesson = data;
  const Step *step = step_in_full(lesson_step(lesson, lesson->picture_step), NULL);
  if (!step)
    return NULL;
  Track *track = track_new(step_piece(step), VERSION_BUGGY, NULL);
  if (is_built_in(run_machine(track->run))) {
    if (track_go(track, lesson->picture_ticks, NULL))
      track_study(track, NULL);
  } else if (scene_is_game(step->machine.scene)) {
    Pace pace = {.slice = 50 * G_TIME_SPAN_MILLISECOND};
    track->pace = &pace;
    bool arrived = track_go(track, lesson->picture_ticks, NULL);
    track->pace = NULL;
    if (!arrived)
      track_go(track, 0, NULL);
  }
  return track;
}

/* A picture may take a game's compiling and running, so those further down wait. */
static bool is_in_view(GtkWidget *picture)
{
  GtkAdjustment *scroll = scroll_around(picture);
  graphene_rect_t bounds;
  return find_in_scroll(picture, &bounds) &&
         bounds.origin.y < gtk_adjustment_get_value(scroll) + gtk_adjustment_get_page_size(scroll);
}

static void on_track_made(void *data, void *track)
{
  LessonCard *card = data;
  card->track = track;
  canvas_view_refresh(card->picture);
}

static void look_again(LessonCard *card)
{
  if (card->wanted || !is_in_view(card->picture))
    return;
  card->wanted = g_cancellable_new();
  backstage_do((Chore){.work = picture_track,
                       .data = lesson_ref(card->lesson),
                       .free_data = (GDestroyNotify)lesson_unref,
                       .wanted = card->wanted,
                       .take = on_track_made,
                       .owner = card,
                       .discard = (GDestroyNotify)track_free});
}

static void follow_scrolling(GtkWidget *picture, LessonCard *card)
{
  g_signal_connect_object(scroll_around(picture), "notify", G_CALLBACK(look_again), card,
                          G_CONNECT_SWAPPED);
}

static void draw_picture(Canvas *canvas, Box window, void *data)
{
  LessonCard *card = data;
  const Lesson *lesson = card->lesson;
  look_again(card);
  if (!card->track)
    return;
  State blend;
  Stage stage = track_stage(card->track, 1, &blend);
  canvas_shrink_text(canvas, 0.72);
  stage_draw(canvas, &stage,
             window_around(lesson->picture_frame, stage.moment.machine->scene, window));
}

typedef struct {
  int done, stars, stars_to_win;
} Standing;

static Standing standing_in(const Progress *progress, const Lesson *lesson)
{
  Standing standing = {0};
  for (int i = 0; i < lesson_step_count(lesson); i++) {
    const Step *step = lesson_step(lesson, i);
    standing.done += progress_is_done(progress, step);
    standing.stars_to_win += step_asks_for_code(step);
    standing.stars += step_asks_for_code(step) && progress_has(progress, step, FEAT_FIX);
  }
  return standing;
}

static char *facts_in_words(const Lesson *lesson, Standing standing)
{
  GString *text = g_string_new(NULL);
  if (standing.done == 0 && lesson->minutes > 0)
    g_string_append_printf(text, _("%d min · %d steps"), lesson->minutes,
                           lesson_step_count(lesson));
  else
    g_string_append_printf(text, _("%d of %d steps done"), standing.done,
                           lesson_step_count(lesson));
  if (standing.stars_to_win > 0)
    g_string_append_printf(text, " · %s\u00a0%d/%d", standing.stars > 0 ? "★" : "☆", standing.stars,
                           standing.stars_to_win);
  return g_string_free(text, FALSE);
}

/* All that there is to know about it, for which a card has no room. */
static char *summary_in_words(Library *library, const Lesson *lesson, const char *summary)
{
  GString *text = g_string_new(summary);
  for (guint i = 0; i < lesson->needs->len; i++) {
    const char *id = lesson->needs->pdata[i];
    const Lesson *needed = g_ascii_isalnum(id[0]) ? library_find_outline(library, id, NULL) : NULL;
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
  const Step *to_do = lesson_step_to_do(card->tutor->progress, lesson);
  g_autofree char *facts = facts_in_words(lesson, standing_in(card->tutor->progress, lesson));
  button_opens_step(card->button, to_do ? to_do : lesson_step(lesson, 0));
  label_set(card->title, "%s%s", to_do ? "" : "✓ ", lesson_passage(lesson)->title);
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
  GtkWidget *summary = paragraph("caption");
  paragraph_show(summary, about->body);
  g_object_set(summary, "vexpand", TRUE, "yalign", 0.0, "lines", 3, "ellipsize",
               PANGO_ELLIPSIZE_END, NULL);
  card->picture = picture;
  g_signal_connect(picture, "realize", G_CALLBACK(follow_scrolling), card);
  gtk_widget_set_overflow(picture, GTK_OVERFLOW_HIDDEN);
  card->button =
    g_object_new(GTK_TYPE_BUTTON, "child", COLUMN(3, picture, card->title, summary, card->facts),
                 "vexpand", TRUE, NULL);
  set_spoken_name(picture, about->title);
  set_spoken_name(card->button, about->title);
  g_autofree char *in_full =
    summary_in_words(tutor->library, lesson, gtk_label_get_text(GTK_LABEL(summary)));
  set_tooltip(card->button, in_full);
  set_spoken_description(card->button, in_full);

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
  g_cancellable_cancel(card->wanted);
  g_clear_object(&card->wanted);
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
    GtkWidget *label = NULL;
    GtkWidget *remove = styled(wordy_button(&label), "flat small");
    label_set(label, "%s", _("Remove from the browser"));
    gtk_actionable_set_action_target(GTK_ACTIONABLE(remove), "^ay", shelf->folder);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(remove), "win.remove-lesson");
    gtk_box_append(GTK_BOX(card), remove);
  }
  return card;
}
