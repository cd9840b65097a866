#include "ui/code/helper-pane.h"

#include "play/words/glossary.h"
#include "play/words/helpers.h"
#include "ui/code/listing.h"
#include "ui/shortcuts.h"

struct _HelperPane {
  GtkBox parent;
  Play *play;
  const char *name; /* interned; or NULL */
  GtkWidget *meaning;
  Listing *listing;
};

G_DEFINE_FINAL_TYPE(HelperPane, helper_pane, GTK_TYPE_BOX)

static void update(void *data, G_GNUC_UNUSED Changes changes)
{
  HelperPane *pane = data;
  const Play *play = pane->play;
  g_autofree char *source = pane->name ? helper_source(play->scene, pane->name) : NULL;
  gtk_widget_set_visible(GTK_WIDGET(pane), source != NULL);
  if (!source)
    return;
  g_autofree char *meaning =
    glossary_explain(&play->piece, &play_first_shown(play)->now, pane->name, 0);
  label_set(pane->meaning, "%s", meaning ? meaning : pane->name);
  set_tooltip(pane->meaning, meaning);
  listing_show(pane->listing, NULL, source);
  listing_set_spoken(pane->listing, _("The helper's code"), meaning ? meaning : pane->name);
}

void helper_pane_show(HelperPane *pane, const char *name)
{
  pane->name = g_intern_string(name);
  update(pane, 0);
}

static gboolean on_escape(GtkWidget *pane, G_GNUC_UNUSED GVariant *arguments,
                          G_GNUC_UNUSED void *data)
{
  return gtk_widget_get_mapped(pane) && gtk_widget_activate_action(pane, "code.close-helper", NULL);
}

static gboolean helper_pane_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(REBOTE_HELPER_PANE(widget)->listing));
}

static void helper_pane_class_init(HelperPaneClass *class)
{
  GTK_WIDGET_CLASS(class)->grab_focus = helper_pane_grab_focus;
}

static void helper_pane_init(G_GNUC_UNUSED HelperPane *self)
{
}

GtkWidget *helper_pane_new(Play *play)
{
  GtkWidget *column = styled(column_of_type(helper_pane_get_type(), 0), "under-code");
  HelperPane *pane = REBOTE_HELPER_PANE(column);
  pane->play = play;
  pane->meaning = widened(paragraph("caption"));
  g_object_set(pane->meaning, "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  pane->listing = REBOTE_LISTING(listing_new(play));
  GtkWidget *close =
    explained(button_for_action(NULL, "code.close-helper"), N_("Close the helper's code"));
  gtk_button_set_icon_name(GTK_BUTTON(styled(close, "flat")), "window-close-symbolic");
  gtk_box_append(GTK_BOX(column), styled(ROW(6, pane->meaning, centred(close)), "code-heading"));
  gtk_box_append(GTK_BOX(column), GTK_WIDGET(pane->listing));
  shortcut_add(column, GTK_SHORTCUT_SCOPE_GLOBAL, "Escape", on_escape, NULL);
  play_observe(play, CHANGED_LANGUAGE, update, pane);
  update(pane, 0);
  return column;
}
