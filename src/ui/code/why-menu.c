#include "ui/code/why-menu.h"

#include "play/asking.h"
#include "play/following.h"

enum {
  MOST_VALUES_OFFERED = 12,
};

/* An array of Subject, or NULL with no present line. */
static GArray *values_used(const Play *play)
{
  const Noted *present = play_present_act(play);
  if (!present)
    return NULL;
  const Rule *rule = run_machine(play->following.track->run)->rules[present->feature];
  return subjects_used_by(&present->act, rule->code->source, present->feature, present->player);
}

static void on_used(G_GNUC_UNUSED GSimpleAction *action, GVariant *which, void *data)
{
  Play *play = data;
  Track *track = play->following.track;
  g_autoptr(GArray) used = values_used(play);
  guint index = (guint)g_variant_get_int32(which);
  if (used && index < used->len)
    play_ask_why(play, track, &g_array_index(used, Subject, index), track->stopped_in, track->act);
}

static void on_variable(G_GNUC_UNUSED GSimpleAction *action, GVariant *which, void *data)
{
  Play *play = data;
  int quantity = g_variant_get_int32(which);
  if (quantity >= 0 && quantity < play->scene->quantities->count)
    play_ask_why_quantity(
      play, play->following.track ? play->following.track : play_first_shown(play), quantity);
}

static void on_when(G_GNUC_UNUSED GSimpleAction *action, GVariant *direction, void *data)
{
  Play *play = data;
  const Noted *present = play_present_act(play);
  if (present)
    play_ask_when(play, play->following.track, present->feature, present->act.line,
                  g_variant_get_int32(direction) > 0);
}

static void offer(GMenu *menu, const char *label, const char *action, int target)
{
  g_autoptr(GMenuItem) item = menu_item_plain(label);
  g_autofree char *detailed = g_strdup_printf("why.%s(%d)", action, target);
  g_menu_item_set_detailed_action(item, detailed);
  g_menu_append_item(menu, item);
}

static void offer_values_used(GMenu *menu, const Play *play)
{
  g_autoptr(GArray) used = values_used(play);
  const Act *act = &play_present_act(play)->act;
  for (guint i = 0; i < MIN(used->len, MOST_VALUES_OFFERED); i++) {
    const Subject *subject = &g_array_index(used, Subject, i);
    const Sighting *sighting = act->sightings;
    while (!locations_match(sighting->from, subject->at))
      sighting++;
    g_autofree char *label =
      g_strdup_printf(_("Why is %s %s?"), subject->name, sighting_spelt(sighting).text);
    offer(menu, label, "used", (int)i);
  }
}

static void fill_menu(GtkMenuButton *button, void *data)
{
  const Play *play = data;
  g_autoptr(GMenu) menu = g_menu_new();
  g_autoptr(GMenu) variables = g_menu_new();
  g_autoptr(GMenu) ticks = g_menu_new();
  if (play->following.track) {
    offer_values_used(menu, play);
    offer(ticks, _("Previous tick at which this line runs"), "when", -1);
    offer(ticks, _("Next tick at which this line runs"), "when", 1);
  }
  for (int i = 0; i < play->scene->quantities->count; i++)
    if (scene_quantity(play->scene, i)->kind == VARIABLE)
      offer(variables, scene_quantity(play->scene, i)->name, "variable", i);
  /* A game that is being written has its own list of them. */
  if (!play->halts)
    g_menu_append_submenu(menu, _("A variable of the game"), G_MENU_MODEL(variables));
  g_menu_append_section(menu, NULL, G_MENU_MODEL(ticks));
  menu_button_set_menu(button, menu);
}

GtkWidget *why_menu_new(Play *play)
{
  static const GActionEntry entries[] = {
    {.name = "used", .activate = on_used, .parameter_type = "i"},
    {.name = "variable", .activate = on_variable, .parameter_type = "i"},
    {.name = "when", .activate = on_when, .parameter_type = "i"},
  };
  GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "direction", GTK_ARROW_UP, NULL);
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), play);
  gtk_widget_insert_action_group(button, "why", G_ACTION_GROUP(actions));
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_menu, play, NULL);
  styled(gtk_widget_get_first_child(button), "small");
  return centred(saying(button, "label", N_("Why?")));
}
