#include "ui/code/feature-list.h"

#include "game/scene.h"
#include "play/words/tick-words.h"

#include <string.h>

enum {
  LETTERS_A_LINE = 21,
  LEAST_HEIGHT_OF_TALL_ROW = 44,
  MARGIN_IN_TALL_ROW = 3,
};

/* In sizes of the text. */
static const double LEAST_HEIGHT_WHEN_WIDE = 7.5;

typedef struct {
  GtkWidget *row, *title, *changes;
} FeatureRow;

struct _FeatureList {
  GtkBox parent;
  Play *play;
  GtkWidget *heading, *list;
  FeatureRow rows[MAX_FEATURES]; /* by feature, made when first needed */
  bool open[MAX_FEATURES];
  bool wide;
  bool updating;
  gint64 last_shown;
};

G_DEFINE_FINAL_TYPE(FeatureList, feature_list, GTK_TYPE_BOX)

/* With no style class, which would have every row styled again. */
static void shape_row(const FeatureList *self, const FeatureRow *row)
{
  GtkWidget *box = gtk_list_box_row_get_child(GTK_LIST_BOX_ROW(row->row));
  int margin = self->wide ? 0 : MARGIN_IN_TALL_ROW;
  box_turn(box, self->wide);
  g_object_set(box, "homogeneous", self->wide, "margin-top", margin, "margin-bottom", margin, NULL);
  gtk_widget_set_size_request(row->row, -1, self->wide ? -1 : LEAST_HEIGHT_OF_TALL_ROW);
  gtk_inscription_set_yalign(GTK_INSCRIPTION(row->changes), self->wide ? 0.5F : 0);
}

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
  set_index(row->row, feature);
  shape_row(self, row);
  gtk_list_box_append(GTK_LIST_BOX(self->list), row->row);
}

/* It is there to be read, but is no part of the tick. */
static bool is_whole_game(const Scene *scene, int feature)
{
  return scene_is_game(scene) && feature == GAME_FILE;
}

static int compare_rows(GtkListBoxRow *a, GtkListBoxRow *b, void *data)
{
  const Scene *scene = ((const FeatureList *)data)->play->scene;
  int later = is_whole_game(scene, index_of(a)) - is_whole_game(scene, index_of(b));
  return later != 0 ? later : index_of(a) - index_of(b);
}

static void lay_out(FeatureList *self)
{
  const Play *play = self->play;
  const Scene *scene = play->scene;
  int number = 0;
  self->updating = true;
  for (int feature = 0; feature < MAX_FEATURES; feature++) {
    FeatureRow *row = &self->rows[feature];
    if (!row->row && feature < scene->features->count)
      add_row(self, feature);
    if (row->row)
      gtk_widget_set_visible(row->row, play->piece.machine.rules[feature] != NULL);
    if (!play->piece.machine.rules[feature])
      continue;
    const char *title = _(scene_feature(scene, feature)->title);
    const char *pencil = self->open[feature] ? " ✎" : "";
    gtk_widget_set_visible(row->changes, !is_whole_game(scene, feature));
    if (is_whole_game(scene, feature))
      label_set(row->title, "%s%s", title, pencil);
    else
      label_set(row->title, "%d %s%s", ++number, title, pencil);
    set_spoken_name(row->row, gtk_label_get_text(GTK_LABEL(row->title)));
  }
  gtk_list_box_invalidate_sort(GTK_LIST_BOX(self->list));
  self->updating = false;
}

/* A feature that skips most ticks would, at full speed, only ever seem not to run. */
static const FeatureLog *log_to_show(const Play *play, const Track *track, int feature)
{
  return &(play->clock.playing ? &track->latest : &track->log)->features[feature];
}

static char *changes_of(const Play *play, int feature)
{
  const Scene *scene = play->scene;
  Track *shown[VERSION_COUNT];
  int count = play_shown(play, shown);
  if (feature == play->secret_feature)
    return g_strdup("?");
  if (play->clock.tick == 0)
    return g_strdup("");

  g_autofree char *first = changes_in_words(scene, log_to_show(play, shown[0], feature), "\n");
  g_autofree char *second =
    changes_in_words(scene, log_to_show(play, shown[count - 1], feature), "\n");
  if (g_str_equal(first, second))
    return g_steal_pointer(&first);
  /* While playing there are two lines, so each run gets one. */
  if (play->clock.playing)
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
  const Play *play = self->play;
  if (!is_time_to_show(play, changes, &self->last_shown, 2))
    return;
  if (changes & (CHANGED_WORDS | CHANGED_RULES))
    lay_out(self);

  for (int feature = 0; feature < MAX_FEATURES; feature++) {
    if (!play->piece.machine.rules[feature])
      continue;
    FeatureRow *row = &self->rows[feature];
    g_autofree char *text = changes_of(play, feature);
    gtk_inscription_set_text(GTK_INSCRIPTION(row->changes), text);
    /* Paused, there is time to read all of it, and rows may change height without jumping about. */
    gtk_inscription_set_min_lines(GTK_INSCRIPTION(row->changes),
                                  play->clock.playing ? 2 : lines_needed(text));
  }
}

static void on_selected(FeatureList *self, GtkListBoxRow *row)
{
  /* A click can begin in one step and end in the next, on a row that is gone. */
  if (row && gtk_widget_get_visible(GTK_WIDGET(row)) && !self->updating)
    g_signal_emit_by_name(self, "chosen", index_of(row));
}

void feature_list_set_wide(FeatureList *self, bool wide)
{
  GtkWidget *widget = GTK_WIDGET(self);
  gtk_widget_set_size_request(widget, -1,
                              wide ? (int)(LEAST_HEIGHT_WHEN_WIDE * text_size_of(widget)) : -1);
  if (wide == self->wide)
    return;
  self->wide = wide;
  set_style(self->heading, "low", wide);
  g_object_set(self, "vexpand", !wide, NULL);
  for (const FeatureRow *row = self->rows; row < self->rows + MAX_FEATURES && row->row; row++)
    shape_row(self, row);
  GtkListBoxRow *chosen = gtk_list_box_get_selected_row(GTK_LIST_BOX(self->list));
  if (chosen)
    scroll_into_view(GTK_WIDGET(chosen));
}

void feature_list_mark_open(FeatureList *self, int feature, bool open)
{
  if (open == self->open[feature])
    return;
  self->open[feature] = open;
  lay_out(self);
}

void feature_list_select(FeatureList *self, int feature)
{
  GtkWidget *row = feature >= 0 ? self->rows[feature].row : NULL;
  self->updating = true;
  gtk_list_box_select_row(GTK_LIST_BOX(self->list), GTK_LIST_BOX_ROW(row));
  self->updating = false;
  if (row)
    scroll_into_view(row);
}

static void feature_list_class_init(FeatureListClass *class)
{
  g_signal_new("chosen", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_INT);
}

static void feature_list_init(G_GNUC_UNUSED FeatureList *self)
{
}

GtkWidget *feature_list_new(Play *play)
{
  GtkWidget *list =
    named(styled(gtk_list_box_new(), "navigation-sidebar"), N_("Every tick, in order"));
  GtkWidget *heading =
    saying(paragraph("quiet caption list-heading"), "label", N_("Every tick, in order"));
  /* The list is as wide as this. */
  gtk_label_set_max_width_chars(GTK_LABEL(heading), LETTERS_A_LINE);
  /* The focus selects a row, so Tab must not pass through them all on its way to the code. */
  GtkWidget *column = styled(column_of_type(feature_list_get_type(), 0), "features");
  gtk_box_append(GTK_BOX(column), steady(heading));
  gtk_box_append(GTK_BOX(column), with_room_for_scrollbar(scrolling(one_tab_stop(list))));
  gtk_widget_set_hexpand(column, FALSE);

  FeatureList *self = REBOTE_FEATURE_LIST(column);
  self->play = play;
  self->heading = heading;
  self->list = list;
  gtk_list_box_set_sort_func(GTK_LIST_BOX(list), compare_rows, self, NULL);
  g_signal_connect_swapped(list, "row-selected", G_CALLBACK(on_selected), self);
  play_observe(play, CHANGED_WORDS | CHANGED_TICK | CHANGED_RULES | CHANGED_CLOCK, update, self);
  update(self, CHANGED_WORDS);
  return column;
}
