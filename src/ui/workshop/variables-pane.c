#include "ui/workshop/variables-pane.h"

#include "play/present.h"
#include "ui/workshop/number-card.h"
#include "ui/workshop/variable-row.h"

enum {
  /* Making or showing hundreds of rows would take several frames. */
  ROWS_IN_A_FRAME = 8,
};

G_DECLARE_FINAL_TYPE(VariablesPane, variables_pane, REBOTE, VARIABLES_PANE, GtkBox)

struct _VariablesPane {
  GtkBox parent;
  Workshop *workshop;
  Game *game; /* whose types the lines have */
  GArray *lines;
  GHashTable *opened;
  char *chosen;    /* a number's name, or NULL */
  GPtrArray *rows; /* one for each line, once they are made, and then any spare ones */
  guint shown;     /* how many of them have their line so far */
  guint filler;
  GtkWidget *list, *note;
  NumberCard *card;
  gint64 last_shown;
};

G_DEFINE_FINAL_TYPE(VariablesPane, variables_pane, GTK_TYPE_BOX)

static const VariableLine *line_at(const VariablesPane *pane, guint index)
{
  return index < pane->shown ? &g_array_index(pane->lines, VariableLine, index) : NULL;
}

static void show_values(VariablesPane *pane)
{
  const Track *track = play_first_shown(pane->workshop->play);
  const guint8 *memory = game_memory(track_on_show(track));
  if (play_lags(pane->workshop->play))
    return;
  for (guint i = 0; i < pane->shown; i++) {
    g_autofree char *value =
      memory ? variable_spelt(line_at(pane, i), game_program(pane->game), memory) : NULL;
    variable_row_show_value(pane->rows->pdata[i], value ? value : "");
  }
}

static void lay_out(VariablesPane *pane);

static void on_clicked(VariableRow *row, VariablesPane *pane)
{
  const VariableLine *line = line_at(pane, (guint)index_of(row));
  bool chooses = type_is_number(line->type) && g_strcmp0(pane->chosen, line->name) != 0;
  g_free(pane->chosen);
  pane->chosen = chooses ? g_strdup(line->name) : NULL;
  if (line->is_open)
    g_hash_table_remove(pane->opened, line->name);
  else if (line->can_open)
    g_hash_table_add(pane->opened, g_strdup(line->name));
  lay_out(pane);
  show_values(pane);
  if (chooses)
    number_card_greet(pane->card);
}

static void add_row(VariablesPane *pane)
{
  GtkWidget *row = variable_row_new(pane->workshop);
  set_index(row, (int)pane->rows->len);
  g_signal_connect(row, "clicked", G_CALLBACK(on_clicked), pane);
  gtk_box_append(GTK_BOX(pane->list), row);
  g_ptr_array_add(pane->rows, row);
}

static gboolean add_more_rows(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock,
                              G_GNUC_UNUSED void *data)
{
  VariablesPane *pane = REBOTE_VARIABLES_PANE(widget);
  pane->filler = 0;
  lay_out(pane);
  show_values(pane);
  return G_SOURCE_REMOVE;
}

static void lay_out(VariablesPane *pane)
{
  g_clear_pointer(&pane->lines, g_array_unref);
  g_clear_pointer(&pane->game, game_unref);
  pane->game = game_of(&pane->workshop->play->piece.machine, NULL);
  pane->lines = variable_lines(game_program(pane->game), pane->opened);
  pane->shown = MIN(pane->shown + ROWS_IN_A_FRAME, pane->lines->len);
  while (pane->rows->len < pane->shown)
    add_row(pane);
  if (pane->shown < pane->lines->len && !pane->filler)
    pane->filler = gtk_widget_add_tick_callback(GTK_WIDGET(pane), add_more_rows, NULL, NULL);

  const VariableLine *chosen = NULL;
  for (guint i = 0; i < pane->rows->len; i++) {
    const VariableLine *line = line_at(pane, i);
    bool is_chosen = line && type_is_number(line->type) && g_strcmp0(line->name, pane->chosen) == 0;
    variable_row_show(pane->rows->pdata[i], line, is_chosen);
    if (is_chosen) {
      gtk_box_reorder_child_after(GTK_BOX(pane->list), GTK_WIDGET(pane->card),
                                  pane->rows->pdata[i]);
      chosen = line;
    }
  }
  number_card_show(pane->card, chosen, pane->lines);

  if (pane->lines->len == 0)
    label_set(pane->note, "%s",
              _("A variable at the top of your code, such as “int score;”, shows here."));
  else
    label_set(pane->note, _("Only the first %d lines are shown."), MOST_VARIABLE_LINES);
  gtk_widget_set_visible(pane->note,
                         pane->lines->len == 0 || pane->lines->len == MOST_VARIABLE_LINES);
}

static void update(void *data, Changes changes)
{
  VariablesPane *pane = data;
  if (changes & CHANGED_GAME) {
    g_hash_table_remove_all(pane->opened);
    g_clear_pointer(&pane->chosen, g_free);
    pane->shown = 0;
  }
  if (changes & (CHANGED_WORDS | CHANGED_RULES))
    lay_out(pane);
  if (is_time_to_show(pane->workshop->play, changes, &pane->last_shown, 6) &&
      gtk_widget_get_mapped(GTK_WIDGET(pane)))
    show_values(pane);
}

static void variables_pane_finalize(GObject *object)
{
  VariablesPane *pane = REBOTE_VARIABLES_PANE(object);
  g_array_unref(pane->lines);
  game_unref(pane->game);
  g_hash_table_unref(pane->opened);
  g_ptr_array_unref(pane->rows);
  g_free(pane->chosen);
  G_OBJECT_CLASS(variables_pane_parent_class)->finalize(object);
}

static void variables_pane_class_init(VariablesPaneClass *class)
{
  G_OBJECT_CLASS(class)->finalize = variables_pane_finalize;
}

static void variables_pane_init(VariablesPane *self)
{
  self->opened = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  self->rows = g_ptr_array_new();
}

GtkWidget *variables_pane_new(Workshop *workshop)
{
  GtkWidget *column = column_of_type(variables_pane_get_type(), 2);
  VariablesPane *pane = REBOTE_VARIABLES_PANE(column);
  pane->workshop = workshop;
  pane->card = REBOTE_NUMBER_CARD(number_card_new(workshop));
  pane->list = COLUMN(0, GTK_WIDGET(pane->card));
  pane->note = paragraph("quiet caption");
  gtk_box_append(GTK_BOX(column), saying(paragraph("heading"), "label", N_("Variables")));
  gtk_box_append(GTK_BOX(column), one_tab_stop(pane->list));
  gtk_box_append(GTK_BOX(column), pane->note);
  g_signal_connect(column, "map", G_CALLBACK(show_values), NULL);
  play_observe(workshop->play,
               CHANGED_WORDS | CHANGED_RULES | CHANGED_TICK | CHANGED_CLOCK | CHANGED_LINE, update,
               pane);
  lay_out(pane);
  return styled(column, "variables");
}
