#include "ui/code/code-questions.h"

#include "play/asking.h"
#include "play/clock.h"
#include "play/margin.h"
#include "play/words/glossary.h"
#include "ui/code/helper-links.h"
#include "ui/code/shown-rule.h"
#include "ui/shortcuts.h"

typedef struct {
  ShownRule rule;
  int byte;
} Place;

/* The running rules that have this place, with the one that is being stepped through first. */
static int places_at(const Play *play, const GtkTextIter *iter, Place places[VERSION_COUNT])
{
  ShownRule rules[VERSION_COUNT];
  int rule_count = shown_rules(play, REBOTE_CODE_BUFFER(gtk_text_iter_get_buffer(iter)), rules);
  bool backward = rule_count > 1 && rules[1].track == play->following.track;
  int count = 0;
  for (int i = 0; i < rule_count; i++) {
    const ShownRule *rule = &rules[backward ? 1 - i : i];
    places[count] = (Place){.rule = *rule, .byte = shown_rule_byte(rule, iter)};
    count += places[count].byte >= 0;
  }
  return count;
}

static bool point_at(const Play *play, const Place *place, Pointed *pointed)
{
  return margin_point(play, place->rule.track, place->rule.feature, place->byte, pointed);
}

char *value_at_place(const Play *play, const GtkTextIter *iter)
{
  Place places[VERSION_COUNT];
  Pointed pointed[VERSION_COUNT];
  int place_count = places_at(play, iter, places);
  int count = 0;
  for (int i = 0; i < place_count; i++)
    count += point_at(play, &places[i], &pointed[count]);
  if (count == VERSION_COUNT && !g_str_equal(pointed[0].words, pointed[1].words))
    return g_strdup_printf("%s: %s\n%s: %s", look_name(places[0].rule.track->look),
                           pointed[0].words, look_name(places[1].rule.track->look),
                           pointed[1].words);
  return count > 0 ? g_strdup_printf(_("On this line: %s"), pointed[0].words) : NULL;
}

static bool ask_why_at(Play *play, const GtkTextIter *iter)
{
  Place places[VERSION_COUNT];
  Pointed pointed;
  if (places_at(play, iter, places) == 0)
    return false;
  if (point_at(play, places, &pointed) && pointed.has_subject) {
    play_ask_why(play, places->rule.track, &pointed.subject, pointed.tick, pointed.act);
    return true;
  }
  /* Its line did not run. */
  int quantity = glossary_quantity(play->scene, places->rule.source, (size_t)places->byte);
  if (quantity >= 0)
    play_ask_why_quantity(play, places->rule.track, quantity);
  return quantity >= 0;
}

static GtkTextIter cursor_of(GtkWidget *view)
{
  return code_buffer_cursor(REBOTE_CODE_BUFFER(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view))));
}

static bool get_ready_to_ask(GtkWidget *view, Play *play)
{
  if (play->suspense != SUSPENSE_NONE)
    toast(view, "%s", _("First see how the question turns out"));
  else if (play->clock.playing)
    play_pause(play);
  return play->suspense == SUSPENSE_NONE;
}

static gboolean ask_why(GtkWidget *view, G_GNUC_UNUSED GVariant *arguments, void *play)
{
  GtkTextIter place = cursor_of(view);
  /* Moving by words leaves the cursor just after a name. */
  if (get_ready_to_ask(view, play) && !ask_why_at(play, &place) &&
      !(gtk_text_iter_backward_char(&place) && ask_why_at(play, &place)))
    toast(view, "%s", _("Put the cursor on a variable first"));
  return TRUE;
}

static void ask_when(GtkWidget *view, Play *play, bool forward)
{
  GtkTextIter cursor = cursor_of(view);
  Place places[VERSION_COUNT];
  if (!get_ready_to_ask(view, play))
    return;
  if (places_at(play, &cursor, places) == 0) {
    toast(view, "%s", _("This line is not in the code that is running"));
    return;
  }
  int line = 1;
  for (int byte = 0; byte < places->byte; byte++)
    line += places->rule.source[byte] == '\n';
  play_ask_when(play, places->rule.track, places->rule.feature, line, forward);
}

static gboolean ask_when_next(GtkWidget *view, G_GNUC_UNUSED GVariant *arguments, void *play)
{
  ask_when(view, play, true);
  return TRUE;
}

static gboolean ask_when_last(GtkWidget *view, G_GNUC_UNUSED GVariant *arguments, void *play)
{
  ask_when(view, play, false);
  return TRUE;
}

static const struct {
  const char *keys, *label;
  GtkShortcutFunc ask;
} questions[] = {
  {"F3", N_("Why is it so?"), ask_why},
  {"<Shift>F4", N_("Previous tick at which this line runs"), ask_when_last},
  {"F4", N_("Next tick at which this line runs"), ask_when_next},
};

static void on_chosen(GSimpleAction *action, GVariant *which, GtkWidget *view)
{
  questions[g_variant_get_int32(which)].ask(view, NULL,
                                            g_object_get_data(G_OBJECT(action), "play"));
}

static void fill_menu(void *view, G_GNUC_UNUSED Changes changes)
{
  g_autoptr(GMenu) menu = g_menu_new();
  for (size_t i = 0; i < G_N_ELEMENTS(questions); i++) {
    g_autofree char *action = g_strdup_printf("place.ask(%zu)", i);
    g_menu_append(menu, _(questions[i].label), action);
  }
  gtk_text_view_set_extra_menu(view, G_MENU_MODEL(menu));
}

/* GTK would open the menu, and leave the cursor where it was. */
static void on_menu_click(GtkTextView *view, G_GNUC_UNUSED int clicks, double x, double y)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);
  GtkTextIter place;
  letter_at_pointer(view, x, y, &place);
  if (!gtk_text_buffer_get_has_selection(buffer))
    gtk_text_buffer_place_cursor(buffer, &place);
}

void code_questions_add(GtkTextView *view, Play *play)
{
  GtkWidget *widget = GTK_WIDGET(view);
  for (size_t i = 0; i < G_N_ELEMENTS(questions); i++)
    shortcut_add(widget, GTK_SHORTCUT_SCOPE_LOCAL, questions[i].keys, questions[i].ask, play);

  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GSimpleAction) ask = g_simple_action_new("ask", G_VARIANT_TYPE_INT32);
  g_object_set_data(G_OBJECT(ask), "play", play);
  g_signal_connect(ask, "activate", G_CALLBACK(on_chosen), view);
  g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(ask));
  gtk_widget_insert_action_group(widget, "place", G_ACTION_GROUP(actions));
  play_observe(play, CHANGED_LANGUAGE, fill_menu, view);
  fill_menu(view, 0);

  GtkEventController *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY,
                                           "propagation-phase", GTK_PHASE_CAPTURE, NULL);
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_menu_click), view);
  gtk_widget_add_controller(widget, click);
}
