#include "ui/workshop/number-card.h"

#include "play/asking.h"
#include "play/clock.h"
#include "play/watching.h"
#include "ui/tools/plot-view.h"

enum {
  MOST_PARTNERS_OFFERED = 12,
};

struct _NumberCard {
  GtkBox parent;
  Workshop *workshop;
  const VariableLine *line;
  const GArray *lines;
  GtkWidget *answer, *why, *plot_button, *plot;
};

G_DEFINE_FINAL_TYPE(NumberCard, number_card, GTK_TYPE_BOX)

static bool has_answer(const NumberCard *card)
{
  const Answer *answer = &card->workshop->play->answer;
  return answer->is_shown_apart && answer->subject.at.offset == card->line->offset;
}

static void ask_why(NumberCard *card)
{
  Global global = {.name = card->line->name,
                   .kind = card->line->type->kind,
                   .is_kept = true,
                   .offset = card->line->offset};
  play_ask_why_global(card->workshop->play, &global);
}

/* One button serves for both, so that the keyboard stays on it. */
static void on_why(NumberCard *card)
{
  if (has_answer(card) && play_answer_has_a_line(card->workshop->play))
    play_go_to_answer(card->workshop->play);
  else
    ask_why(card);
}

static void on_plot(NumberCard *card)
{
  g_autofree char *name = g_strdup(card->line->name);
  workshop_plot(card->workshop, name, workshop_plot_of(card->workshop, name) < 0);
}

static void on_path(G_GNUC_UNUSED GSimpleAction *action, GVariant *pair, void *data)
{
  Play *play = ((NumberCard *)data)->workshop->play;
  const char *x = NULL;
  const char *y = NULL;
  g_variant_get(pair, "(&s&s)", &x, &y);
  if (!x[0]) {
    play_watch_nothing(play);
    return;
  }
  play_watch_pair(play, x, y);
  play_pause(play);
}

static void offer_path(GMenu *menu, const char *x, const char *y)
{
  g_autofree char *pair = g_strdup_printf("(%s, %s)", x, y);
  g_autoptr(GMenuItem) item = menu_item_plain(x[0] ? pair : _("No path"));
  g_menu_item_set_action_and_target(item, "number.path", "(ss)", x, y);
  g_menu_append_item(menu, item);
}

static void fill_paths(GtkMenuButton *button, void *data)
{
  const NumberCard *card = data;
  const char *name = card->line->name;
  g_autoptr(Game) game = game_of(&card->workshop->play->piece.machine, NULL);
  g_autoptr(GMenu) menu = g_menu_new();
  bool is_x = true;
  g_autofree char *partner = variable_partner(game_program(game), name, &is_x);
  if (partner)
    offer_path(menu, is_x ? name : partner, is_x ? partner : name);
  for (guint i = 0; i < card->lines->len; i++) {
    const VariableLine *other = &g_array_index(card->lines, VariableLine, i);
    if (other != card->line && type_is_number(other->type) &&
        g_strcmp0(other->name, partner) != 0 &&
        g_menu_model_get_n_items(G_MENU_MODEL(menu)) < MOST_PARTNERS_OFFERED)
      offer_path(menu, is_x ? name : other->name, is_x ? other->name : name);
  }
  offer_path(menu, "", "");
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void update(void *data, G_GNUC_UNUSED Changes changes)
{
  NumberCard *card = data;
  const Play *play = card->workshop->play;
  if (!card->line)
    return;
  g_autofree char *answer = has_answer(card) ? play_answer_in_words(play) : NULL;
  label_set(card->answer, "%s", answer ? answer : "");
  gtk_widget_set_visible(card->answer, answer != NULL);
  gtk_button_set_label(GTK_BUTTON(card->why),
                       answer && play_answer_has_a_line(play) ? _("Go there") : _("Why?"));
  set_spoken_description(card->why, answer ? answer : "");
}

void number_card_show(NumberCard *card, const VariableLine *line, const GArray *lines)
{
  card->line = line;
  card->lines = lines;
  gtk_widget_set_visible(GTK_WIDGET(card), line != NULL);
  int plot = line ? workshop_plot_of(card->workshop, line->name) : -1;
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(card->plot_button), plot >= 0);
  plot_view_show(card->plot, plot);
  update(card, 0);
}

void number_card_greet(NumberCard *card)
{
  scroll_into_view(card->why);
  if (!card->workshop->play->clock.playing)
    ask_why(card);
}

static void number_card_class_init(G_GNUC_UNUSED NumberCardClass *class)
{
}

static void number_card_init(G_GNUC_UNUSED NumberCard *self)
{
}

static GtkWidget *path_button_new(NumberCard *card)
{
  static const GActionEntry path = {.name = "path", .activate = on_path, .parameter_type = "(ss)"};
  GtkWidget *button = saying(gtk_menu_button_new(), "label", N_("Path"));
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(actions), &path, 1, card);
  gtk_widget_insert_action_group(button, "number", G_ACTION_GROUP(actions));
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_paths, card, NULL);
  styled(gtk_widget_get_first_child(button), "small");
  return saying(button, "tooltip-text",
                N_("Draw where two numbers have been and will go, as a place on the stage"));
}

GtkWidget *number_card_new(Workshop *workshop)
{
  GtkWidget *column = column_of_type(number_card_get_type(), 4);
  NumberCard *card = REBOTE_NUMBER_CARD(column);
  card->workshop = workshop;
  card->answer = paragraph("fixed-text");
  card->why = styled(button_calling(NULL, G_CALLBACK(on_why), card), "small");
  card->plot_button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, NULL);
  saying(styled(card->plot_button, "small"), "label", N_("Plot"));
  g_signal_connect_swapped(card->plot_button, "clicked", G_CALLBACK(on_plot), card);
  card->plot = plot_view_new(workshop->play);
  gtk_box_append(GTK_BOX(column), card->answer);
  gtk_box_append(GTK_BOX(column), ROW(4, card->why, card->plot_button, path_button_new(card)));
  gtk_box_append(GTK_BOX(column), card->plot);
  play_observe(workshop->play, CHANGED_LINE, update, card);
  return styled(column, "caption number-card");
}
