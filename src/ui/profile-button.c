/* Lets pupils who share a login each pick a name, and so keep their own progress. */
#include "tutor/pupils.h"
#include "ui/panes.h"
#include "ui/window.h"

enum {
  SECONDS_ON_OFFER = 20,
};

G_DECLARE_FINAL_TYPE(ProfileButton, profile_button, REBOTE, PROFILE_BUTTON, AdwBin)

struct _ProfileButton {
  AdwBin parent;
  Tutor *tutor;
  GtkWidget *button;
};

G_DEFINE_FINAL_TYPE(ProfileButton, profile_button, ADW_TYPE_BIN)

static bool has_worked_with_no_name(ProfileButton *self)
{
  const Window *window = REBOTE_WINDOW(gtk_widget_get_root(self->button));
  return !progress_name(self->tutor->progress) &&
         (self->tutor->visit_noted || (window->workshop && window->workshop->game));
}

/* It may be someone else's, so it is not brought along unasked. */
static void offer_work_left_behind(ProfileButton *self)
{
  AdwToast *message = toast(self->button, "%s", _("Is the work done with no name yours?"));
  adw_toast_set_timeout(message, SECONDS_ON_OFFER);
  adw_toast_set_button_label(message, _("Add to Mine"));
  adw_toast_set_action_name(message, "win.claim-work");
}

static void switch_to(ProfileButton *self, const char *name)
{
  g_autoptr(GError) error = NULL;
  gtk_menu_button_popdown(GTK_MENU_BUTTON(self->button));
  if (name && !profile_name_is_valid(name, &error)) {
    toast(self->button, "%s", error->message);
    return;
  }
  if (name && has_worked_with_no_name(self))
    offer_work_left_behind(self);
  tutor_set_profile(self->tutor, name);
}

static void on_name_picked(GtkButton *button, ProfileButton *self)
{
  switch_to(self, gtk_button_get_label(button));
}

static void on_name_typed(GtkEditable *entry, ProfileButton *self)
{
  switch_to(self, gtk_editable_get_text(entry));
}

static void on_no_name(ProfileButton *self)
{
  switch_to(self, NULL);
}

static void on_hand_in(ProfileButton *self)
{
  gtk_menu_button_popdown(GTK_MENU_BUTTON(self->button));
  gtk_widget_activate_action(self->button, "win.hand-in", NULL);
}

static void fill_popover(GtkMenuButton *button, void *data)
{
  ProfileButton *self = data;
  GtkWidget *names = COLUMN(0, NULL);
  g_auto(GStrv) known = tutor_profile_names(self->tutor);
  for (char **name = known; *name; name++) {
    GtkWidget *pick = styled(gtk_button_new_with_label(*name), "flat");
    g_signal_connect(pick, "clicked", G_CALLBACK(on_name_picked), self);
    gtk_box_append(GTK_BOX(names), pick);
  }
  if (progress_name(self->tutor->progress))
    gtk_box_append(GTK_BOX(names),
                   styled(button_calling(N_("No name"), G_CALLBACK(on_no_name), self), "flat"));
  GtkWidget *list = scrolling_beyond(names, 280);
  gtk_widget_set_visible(list, gtk_widget_get_first_child(names) != NULL);

  GtkWidget *entry = saying(named(gtk_entry_new(), N_("A new name")), "placeholder-text",
                            N_("Type a name and press Enter"));
  gtk_editable_set_width_chars(GTK_EDITABLE(entry), 28);
  g_signal_connect(entry, "activate", G_CALLBACK(on_name_typed), self);
  GtkWidget *why = saying(paragraph("quiet"), "label",
                          N_("Sharing this computer? Each name keeps its own progress."));
  GtkWidget *hand_in = button_calling(N_("Hand In…"), G_CALLBACK(on_hand_in), self);
  gtk_menu_button_set_popover(
    button, g_object_new(GTK_TYPE_POPOVER, "child", COLUMN(8, why, entry, list, hand_in), NULL));
}

static void update(void *data, G_GNUC_UNUSED Changes changes)
{
  ProfileButton *self = data;
  const char *name = progress_name(self->tutor->progress);
  label_set(gtk_menu_button_get_child(GTK_MENU_BUTTON(self->button)), "%s",
            name ? name : _("Your name"));
}

static void profile_button_class_init(G_GNUC_UNUSED ProfileButtonClass *class)
{
}

static void profile_button_init(G_GNUC_UNUSED ProfileButton *self)
{
}

GtkWidget *profile_button_new(Tutor *tutor)
{
  GtkWidget *label =
    g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 14, NULL);
  GtkWidget *button =
    g_object_new(GTK_TYPE_MENU_BUTTON, "child", label, "always-show-arrow", TRUE, NULL);
  ProfileButton *self = g_object_new(profile_button_get_type(), "child", button, NULL);
  self->tutor = tutor;
  self->button = button;
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_popover, self, NULL);
  play_observe(tutor->play, CHANGED_LANGUAGE, update, self);
  update(self, 0);
  explained(styled(button, "flat"), N_("Whose progress this is"));
  return GTK_WIDGET(self);
}
