/* The code that a step asks for: what to write, its hints down to a gap, and the way to the answer.
 */
#include "lesson/gap.h"
#include "tutor/editing.h"
#include "tutor/question.h"
#include "tutor/writing.h"
#include "ui/panes.h"
#include "ui/prose/hint-list.h"

enum {
  DEEPEST_INDENT = 4, /* in spaces */
  SPACE_WIDTH = 7,
};

G_DECLARE_FINAL_TYPE(WritingCard, writing_card, REBOTE, WRITING_CARD, GtkBox)

struct _WritingCard {
  GtkBox parent;
  Tutor *tutor;
  GtkWidget *heading, *text, *body, *hints;
  GtkWidget *gap, *gap_caption, *gap_lines, *gap_button;
  GtkWidget *edit_button, *hint_button, *solution_button;
};

G_DEFINE_FINAL_TYPE(WritingCard, writing_card, GTK_TYPE_BOX)

static const char *heading_for(const Tutor *tutor)
{
  bool bug = tutor->step->bug;
  if (tutor->editing->check == CHECK_PASSED)
    return bug ? _("★ You fixed it!") : _("★ Your code passes!");
  if (progress_has(tutor->progress, tutor->step, FEAT_FIX))
    return bug ? _("★ You have fixed it before") : _("★ Your code has passed before");
  return bug ? _("☆ Write the fix") : _("☆ Write it");
}

/* Each line wraps by itself and keeps its indentation, so the code keeps its shape. */
static void show_gap_lines(WritingCard *card, const Gap *gap)
{
  g_autofree char *text = gap_lines(gap);
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  box_clear(card->gap_lines);
  for (char **line = lines; *line; line++) {
    GtkWidget *label = paragraph("");
    int spaces = (int)strspn(*line, " ");
    label_set(label, "%s", *line + spaces);
    gtk_widget_set_margin_start(label, MIN(spaces, DEEPEST_INDENT) * SPACE_WIDTH);
    gtk_box_append(GTK_BOX(card->gap_lines), label);
  }
}

static void show_hints(WritingCard *card, const Passage *passage, bool wanted)
{
  const Step *step = card->tutor->step;
  int count = wanted ? writing_hint_count(step) : 0;
  int given = MIN(card->tutor->writing_hints, count);
  hint_list_show(card->hints, passage ? passage->hints : NULL, given);

  bool gap_given = wanted && step->gap && given == count;
  gtk_widget_set_visible(card->gap, gap_given);
  if (gap_given) {
    g_autofree char *caption =
      g_strdup_printf("<b>%d.</b> %s", count, _("Put your own code in the place of each ___."));
    paragraph_show(card->gap_caption, caption);
    show_gap_lines(card, step->gap);
  }
  hint_button_show(card->hint_button, given, count,
                   gap_given ? card->gap_button : card->solution_button);
}

static void show_buttons(WritingCard *card, bool passed)
{
  const Tutor *tutor = card->tutor;
  bool bug = tutor->step->bug;
  bool open = tutor->editing->drafts[step_asked_feature(tutor->step)].open;
  bool shows_solution = tutor_shows_solution(tutor);
  gtk_button_set_label(GTK_BUTTON(card->edit_button), open  ? _("✎ Back to my code")
                                                      : bug ? _("✎ Fix it yourself")
                                                            : _("✎ Write it"));
  gtk_button_set_label(GTK_BUTTON(card->solution_button),
                       passed ? _("Compare with ours") : _("✓ Show me the fix"));
  gtk_widget_set_visible(card->edit_button, !open || shows_solution);
  gtk_widget_set_visible(card->solution_button, bug && !shows_solution);
}

static void update(void *data, G_GNUC_UNUSED Changes changes)
{
  WritingCard *card = data;
  const Tutor *tutor = card->tutor;
  const Step *step = tutor->step;
  bool shown = step && (step->bug || step_asks_for_code(step)) && !tutor_withholds_truth(tutor);
  gtk_widget_set_visible(GTK_WIDGET(card), shown);
  if (!shown)
    return;

  const Passage *passage = step_passage(step, "write");
  bool passed = tutor->editing->check == CHECK_PASSED;
  label_set(card->heading, "%s", heading_for(tutor));
  /* A bug with no cases can be edited, but there is no star to win. */
  gtk_widget_set_visible(card->heading, step_asks_for_code(step));
  set_style(GTK_WIDGET(card), "starred", passed);
  paragraph_show(card->text, passage ? passage->title_markup : NULL);
  paragraph_show(card->body, passage ? passage->body : NULL);
  show_buttons(card, passed);
  show_hints(card, passage, !passed);
}

static void on_hint(WritingCard *card)
{
  tutor_next_writing_hint(card->tutor);
  scroll_into_view(gtk_widget_get_parent(card->hint_button));
}

static void on_gap(WritingCard *card)
{
  tutor_take_gap(card->tutor);
  gtk_widget_activate_action(GTK_WIDGET(card), "win.edit-bug", NULL);
  toast(GTK_WIDGET(card), "%s",
        _("What you had is kept among the versions, and Ctrl+Z brings it back"));
}

static void writing_card_class_init(G_GNUC_UNUSED WritingCardClass *class)
{
}

static void writing_card_init(G_GNUC_UNUSED WritingCard *self)
{
}

GtkWidget *writing_card_new(Tutor *tutor)
{
  GtkWidget *column = styled(column_of_type(writing_card_get_type(), 0), "panel");
  WritingCard *card = REBOTE_WRITING_CARD(column);
  card->tutor = tutor;
  card->heading = paragraph("heading");
  card->text = paragraph("reading");
  card->body = paragraph("reading");
  card->hints = paragraph("reading");
  card->gap_caption = paragraph("reading");
  card->gap_lines = styled(COLUMN(5, NULL), "gap monospace");
  card->gap_button = button_calling(N_("Put it in the editor"), G_CALLBACK(on_gap), card);
  card->gap = COLUMN(6, card->gap_caption, card->gap_lines, card->gap_button);
  card->edit_button = styled(button_for_action(NULL, "win.edit-bug"), "suggested-action");
  card->hint_button = button_calling(NULL, G_CALLBACK(on_hint), card);
  card->solution_button = button_for_action(NULL, "win.show-fix");
  gtk_box_append(GTK_BOX(column),
                 COLUMN(8, card->heading, card->text, card->body, card->hints, card->gap,
                        COLUMN(6, card->edit_button, card->hint_button, card->solution_button)));
  play_observe(tutor->play,
               CHANGED_WORDS | CHANGED_TASKS | CHANGED_RULES | CHANGED_EDITING | CHANGED_PROGRESS,
               update, card);
  return column;
}
