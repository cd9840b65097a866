/* The tick's features in order, each with what it changed in this tick. */
#include "tutor/editing.h"
#include "tutor/tasks.h"
#include "tutor/words/tick-words.h"
#include "ui/code/code-pane.h"

#include <string.h>

enum {
  LETTERS_A_LINE = 21,
};

typedef struct {
  GtkWidget *row, *title, *changes;
} FeatureRow;

typedef struct {
  Tutor *tutor;
  GtkWidget *list;
  FeatureRow rows[MAX_FEATURES]; /* by feature, made when first needed */
  FeatureChosen chosen;
  void *data;
  bool updating;
  gint64 last_shown;
} FeatureList;

static void add_row(FeatureList *self, int feature)
{
  FeatureRow *row = &self->rows[feature];
  row->title = paragraph("");
  row->changes =
    styled(g_object_new(GTK_TYPE_INSCRIPTION, "min-lines", 2, "nat-lines", 2, "yalign", 0.0,
                        "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL),
           "changes quiet");
  row->row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child",
                          COLUMN(0, steady(row->title), steady(row->changes)), "focus-on-click",
                          FALSE, NULL);
  gtk_list_box_append(GTK_LIST_BOX(self->list), row->row);
}

static void lay_out(FeatureList *self)
{
  const Tutor *tutor = self->tutor;
  const Scene *scene = tutor->lesson->scene;
  int number = 0;
  self->updating = true;
  for (int feature = 0; feature < MAX_FEATURES; feature++) {
    FeatureRow *row = &self->rows[feature];
    if (!row->row && feature < scene->features->count)
      add_row(self, feature);
    if (row->row)
      gtk_widget_set_visible(row->row, tutor->step->machine.rules[feature] != NULL);
    if (!tutor->step->machine.rules[feature])
      continue;
    label_set(row->title, "%d %s%s", ++number, _(scene_feature(scene, feature)->title),
              tutor->editing->drafts[feature].open ? " ✎" : "");
    set_spoken_name(row->row, gtk_label_get_text(GTK_LABEL(row->title)));
  }
  self->updating = false;
}

/* A feature that skips most ticks would, at full speed, only ever seem not to run. */
static const FeatureLog *log_to_show(const Tutor *tutor, const Track *track, int feature)
{
  return &(tutor->clock.playing ? &track->latest : &track->log)->features[feature];
}

static char *changes_of(const Tutor *tutor, int feature)
{
  const Scene *scene = tutor->lesson->scene;
  Track *shown[VERSION_COUNT];
  int count = tutor_shown(tutor, shown);
  if (tutor_is_secret(tutor, feature))
    return g_strdup("?");
  if (tutor->clock.tick == 0)
    return g_strdup("");

  g_autofree char *first = changes_in_words(scene, log_to_show(tutor, shown[0], feature), "\n");
  g_autofree char *second =
    changes_in_words(scene, log_to_show(tutor, shown[count - 1], feature), "\n");
  if (g_str_equal(first, second))
    return g_steal_pointer(&first);
  /* While playing there are two lines, so each run gets one. */
  if (tutor->clock.playing)
    first[strcspn(first, "\n")] = '\0';
  return g_strdup_printf("✗ %s\n✓ %s", first, second);
}

static guint lines_needed(const char *text)
{
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  guint count = 0;
  for (char **line = lines; *line; line++)
    count += 1 + (guint)g_utf8_strlen(*line, -1) / LETTERS_A_LINE;
  return MAX(count, 2);
}

static void update(void *data, Changes changes)
{
  FeatureList *self = data;
  const Tutor *tutor = self->tutor;
  if (!is_time_to_show(tutor, changes, &self->last_shown, 2))
    return;
  if (changes & (CHANGED_WORDS | CHANGED_RULES))
    lay_out(self);

  for (int feature = 0; feature < MAX_FEATURES; feature++) {
    if (!tutor->step->machine.rules[feature])
      continue;
    FeatureRow *row = &self->rows[feature];
    g_autofree char *text = changes_of(tutor, feature);
    gtk_inscription_set_text(GTK_INSCRIPTION(row->changes), text);
    /* Paused, there is time to read all of it, and rows may change height without jumping about. */
    gtk_inscription_set_min_lines(GTK_INSCRIPTION(row->changes),
                                  tutor->clock.playing ? 2 : lines_needed(text));
  }
}

static void on_selected(FeatureList *self, GtkListBoxRow *row)
{
  /* A click can begin in one step and end in the next, on a row that is gone. */
  if (row && gtk_widget_get_visible(GTK_WIDGET(row)) && !self->updating)
    self->chosen(self->data, gtk_list_box_row_get_index(row));
}

void feature_list_select(GtkWidget *list, int feature)
{
  FeatureList *self = state_of(list);
  GtkWidget *row = feature >= 0 ? self->rows[feature].row : NULL;
  self->updating = true;
  gtk_list_box_select_row(GTK_LIST_BOX(self->list), GTK_LIST_BOX_ROW(row));
  self->updating = false;
  if (row)
    scroll_into_view(row);
}

GtkWidget *feature_list_new(Tutor *tutor, FeatureChosen chosen, void *data)
{
  GtkWidget *list =
    named(styled(gtk_list_box_new(), "navigation-sidebar"), N_("Every tick, in order"));
  GtkWidget *heading =
    saying(paragraph("quiet caption list-heading"), "label", N_("Every tick, in order"));
  /* The focus selects a row, so Tab must not pass through them all on its way to the code. */
  GtkWidget *column = styled(COLUMN(0, steady(heading), scrolling(one_tab_stop(list))), "features");
  gtk_widget_set_hexpand(column, FALSE);

  FeatureList *self = STATE_OF(column, FeatureList);
  *self = (FeatureList){.tutor = tutor, .list = list, .chosen = chosen, .data = data};
  g_signal_connect_swapped(list, "row-selected", G_CALLBACK(on_selected), self);
  tutor_observe(tutor, CHANGED_WORDS | CHANGED_TICK | CHANGED_RULES | CHANGED_CLOCK, update, self);
  return column;
}
