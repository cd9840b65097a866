/* The header bar while the workshop is on show. */
#include "ui/editing-aids/add-button.h"
#include "ui/editing-aids/commands.h"
#include "ui/header.h"
#include "ui/workshop/workshop-window.h"

G_DECLARE_FINAL_TYPE(WorkshopHeader, workshop_header, REBOTE, WORKSHOP_HEADER, AdwBin)

struct _WorkshopHeader {
  AdwBin parent;
  WorkshopPage *page;
  Tutor *tutor;
  GtkWidget *name, *keeping, *aids, *help, *play, *back;
  GPtrArray *versions; /* as the menu has them */
};

G_DEFINE_FINAL_TYPE(WorkshopHeader, workshop_header, ADW_TYPE_BIN)

static const MenuItem file_items[] = {
  {N_("Share as a Web Page…"), "win.save::page"},
  {N_("Save a Copy of the Code…"), "win.save::code"},
  {N_("Open a Game…"), "win.open::game"},
  {0},
};

static void on_version(G_GNUC_UNUSED GSimpleAction *action, GVariant *index, void *data)
{
  WorkshopHeader *header = data;
  const GameVersion *version = header->versions->pdata[g_variant_get_uint32(index)];
  workshop_replace_text(header->page->workshop, version->text);
  toast(GTK_WIDGET(header), "%s",
        _("What you had is kept among the versions, and Ctrl+Z brings it back"));
  workshop_page_set_alone(header->page, false);
  gtk_widget_grab_focus(GTK_WIDGET(header->page->editor));
}

static GMenuModel *versions_menu_new(WorkshopHeader *header)
{
  g_clear_pointer(&header->versions, g_ptr_array_unref);
  header->versions = kept_game_versions(header->page->workshop->game);
  GMenu *menu = g_menu_new();
  for (guint i = 0; i < header->versions->len; i++) {
    g_autofree char *label = game_version_label(header->versions->pdata[i]);
    g_autofree char *action = g_strdup_printf("game.version(uint32 %u)", i);
    g_menu_append(menu, label, action);
  }
  if (header->versions->len == 0)
    g_menu_append(menu, _("None yet: they are kept as you work"), "game.none");
  return G_MENU_MODEL(menu);
}

static void fill_menu(GtkMenuButton *button, void *header)
{
  g_autoptr(GMenuModel) versions = versions_menu_new(header);
  g_autoptr(GMenuModel) files = MENU_OF(file_items);
  g_autoptr(GMenu) menu = g_menu_new();
  g_menu_append(menu, _("Hand In…"), "win.hand-in");
  g_menu_append(menu, _("All the lessons"), "win.page::lessons");
  g_menu_append_submenu(menu, _("Earlier Versions"), versions);
  g_menu_append_section(menu, NULL, files);
  header_add_run_menu(menu, _("Pictures, Tables and Replays"));
  header_finish_menu(button, menu);
}

static void on_name_typed(GtkEditable *entry, WorkshopHeader *header)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *old = g_strdup(kept_game_path(header->page->workshop->game));
  g_autofree char *renamed = games_rename(progress_games(header->tutor->progress), old,
                                          gtk_editable_get_text(entry), &error);
  if (renamed)
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(GTK_WIDGET(entry), GTK_TYPE_POPOVER)));
  else
    label_set(gtk_widget_get_prev_sibling(GTK_WIDGET(entry)), _("It was not renamed: %s"),
              error->message);
}

static void fill_renaming(GtkMenuButton *button, void *data)
{
  WorkshopHeader *header = data;
  const KeptGame *game = header->page->workshop->game;
  GtkWidget *note = paragraph("");
  GtkWidget *column = COLUMN(6, note);
  g_object_set(note, "width-chars", 30, "max-width-chars", 40, NULL);
  if (games_include(progress_games(header->tutor->progress), kept_game_path(game))) {
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", kept_game_name(game), NULL);
    label_set(note, "%s", _("To rename it, type a name and press Enter."));
    set_spoken_name(entry, _("The game's name"));
    g_signal_connect(entry, "activate", G_CALLBACK(on_name_typed), header);
    gtk_box_append(GTK_BOX(column), entry);
  } else {
    g_autofree char *path = g_filename_display_name(kept_game_path(game));
    label_set(note, _("It has the name of its file, %s"), path);
  }
  gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", column, NULL));
}

static void update(void *data, G_GNUC_UNUSED Changes changes)
{
  WorkshopHeader *header = data;
  const KeptGame *game = header->page->workshop->game;
  if (!game)
    return;
  bool is_unsaved = kept_game_is_unsaved(game);
  label_set(header->name, "%s", kept_game_name(game));
  label_set(header->keeping, "%s", is_unsaved ? _("⚠ Not saved") : _("Saved"));
  set_style(header->keeping, "error", is_unsaved);
  set_style(header->keeping, "quiet", !is_unsaved);
  set_spoken_description(gtk_widget_get_ancestor(header->keeping, GTK_TYPE_BUTTON),
                         gtk_label_get_text(GTK_LABEL(header->keeping)));
}

static void show_view(WorkshopHeader *header)
{
  const WorkshopPage *page = header->page;
  gtk_widget_set_visible(header->aids, !page->is_alone);
  gtk_widget_set_visible(header->play, !page->is_alone);
  gtk_widget_set_visible(header->back, page->is_alone);
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(header->help),
                               workshop_page_shows_reference(page));
}

static void on_help(WorkshopPage *page)
{
  if (workshop_page_shows_reference(page))
    workshop_page_hide_reference(page);
  else
    workshop_page_show_reference(page, NULL);
}

static void workshop_header_finalize(GObject *object)
{
  g_clear_pointer(&REBOTE_WORKSHOP_HEADER(object)->versions, g_ptr_array_unref);
  G_OBJECT_CLASS(workshop_header_parent_class)->finalize(object);
}

static void workshop_header_class_init(WorkshopHeaderClass *class)
{
  G_OBJECT_CLASS(class)->finalize = workshop_header_finalize;
}

static void workshop_header_init(WorkshopHeader *self)
{
  static const GActionEntry entry = {
    .name = "version", .activate = on_version, .parameter_type = "u"};
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(actions), &entry, 1, self);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "game", G_ACTION_GROUP(actions));
}

GtkWidget *workshop_header_new(WorkshopPage *page, Tutor *tutor)
{
  WorkshopHeader *header = g_object_new(workshop_header_get_type(), NULL);
  Play *play = page->workshop->play;
  header->page = page;
  header->tutor = tutor;
  /* Where room is short the name gives way, and never the news that it is not saved. */
  header->name = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  header->keeping = styled(gtk_label_new(NULL), "caption");
  header->help = saying(g_object_new(GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, NULL),
                        "label", N_("Help"));
  header->aids = ROW(6, styled(add_button_new(page->editor), "flat"), styled(header->help, "flat"),
                     editing_buttons_new(page->editor));
  header->play = styled(button_for_action(N_("▶ Play"), "win.play-alone"), "suggested-action");
  header->back = button_for_action(N_("‹ Back to the code"), "win.play-alone");
  GtkWidget *share = styled(button_for_action(N_("Share"), "win.save::page"), "flat");
  saying(share, "tooltip-text", N_("Make one file that plays in any browser, on a phone too"));
  saying(header->play, "tooltip-text", N_("Play from the start, with the game alone"));

  AdwHeaderBar *bar = header_bar_new(tutor, fill_menu, header);
  GtkWidget *name =
    g_object_new(GTK_TYPE_MENU_BUTTON, "child", centred(COLUMN(0, header->name, header->keeping)),
                 "always-show-arrow", TRUE, NULL);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(name), fill_renaming, header, NULL);
  adw_header_bar_set_title_widget(bar,
                                  explained(styled(name, "flat game-name"), N_("Rename the game")));
  adw_header_bar_pack_start(bar, button_for_action(N_("☰ My games"), "win.page::games"));
  adw_header_bar_pack_start(bar, header->aids);
  adw_header_bar_pack_start(bar, header->back);
  adw_header_bar_pack_end(bar, header->play);
  adw_header_bar_pack_end(bar, share);
  adw_bin_set_child(ADW_BIN(header), GTK_WIDGET(bar));

  g_signal_connect_swapped(header->help, "clicked", G_CALLBACK(on_help), page);
  g_signal_connect_object(page, "view-changed", G_CALLBACK(show_view), header, G_CONNECT_SWAPPED);
  play_observe(play, CHANGED_WORDS | CHANGED_KEEPING, update, header);
  update(header, 0);
  show_view(header);
  return GTK_WIDGET(header);
}
