/* The shortcuts page and the about page. GTK's own would not change language with the rest. */
#include "config.h"
#include "ui/panes.h"
#include "ui/shortcuts.h"

static GtkWidget *page_of(GtkWidget *column)
{
  return scrolling(no_wider_than(styled(column, "browser"), 48));
}

GtkWidget *shortcuts_page_new(void)
{
  return page_of(COLUMN(12, saying(paragraph("title-1"), "label", N_("Keyboard Shortcuts")),
                        shortcuts_list_new()));
}

GtkWidget *about_page_new(void)
{
  GtkWidget *title = paragraph("title-1");
  label_set(title, "Rebote %s", VERSION);
  return page_of(COLUMN(
    12, title,
    saying(paragraph("reading"), "label",
           N_("Rebote teaches how 2D games work by running the classic bugs beside their fixes.")),
    saying(
      paragraph("reading"), "label",
      N_("The code on the screen is the code that runs. It is under the MIT licence, so you may "
         "use it in games of your own."))));
}
