#include "ui/prose/hint-list.h"

#include "i18n/i18n.h"
#include "ui/widgets/passages.h"

void hint_list_show(GtkWidget *label, const GPtrArray *hints, int given)
{
  g_autoptr(GString) markup = g_string_new(NULL);
  for (int i = 0; hints && i < MIN(given, (int)hints->len); i++)
    g_string_append_printf(markup, "%s<b>%d.</b> %s", i > 0 ? "\n\n" : "", i + 1,
                           (const char *)hints->pdata[i]);
  paragraph_show(label, markup->str);
}

void hint_button_show(GtkWidget *button, int given, int count, GtkWidget *heir)
{
  g_autofree char *label = g_strdup_printf(_("Hint %d of %d"), given + 1, count);
  gtk_button_set_label(GTK_BUTTON(button), label);
  if (given >= count && gtk_widget_has_focus(button))
    gtk_widget_grab_focus(heir);
  gtk_widget_set_visible(button, given < count);
}
