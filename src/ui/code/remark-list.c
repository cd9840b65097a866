#include "ui/code/remark-list.h"

#include "play/words/tick-words.h"
#include "ui/code/remark-marks.h"

enum {
  LONGEST_QUOTE = 14,
};

struct _RemarkList {
  GtkBox parent;
  Remark remarks[1 + MAX_WARNINGS];
  int count;
  GString *words;
};

G_DEFINE_FINAL_TYPE(RemarkList, remark_list, GTK_TYPE_BOX)

static char *cure_in_words(const Cure *cure, const char *source)
{
  Span span = cure->replaced;
  g_autofree char *old = g_strstrip(g_strndup(source + span.start, (gsize)(span.end - span.start)));
  g_autofree char *new = g_strstrip(g_strdup(cure->text));
  const char *quoted = new[0] ? new : old;
  if (!quoted[0] || g_utf8_strlen(quoted, -1) > LONGEST_QUOTE || strchr(quoted, '\n'))
    return g_strdup(_("Mend it"));
  return g_strdup_printf(!new[0]  ? _("Remove “%s”")
                         : old[0] ? _("Write “%s”")
                                  : _("Add “%s”"),
                         quoted);
}

/* It is a copy, since what is done about a remark may change the list. */
static void tell(GtkWidget *button, const char *signal)
{
  RemarkList *list = REBOTE_REMARK_LIST(gtk_widget_get_ancestor(button, remark_list_get_type()));
  Remark remark = list->remarks[index_of(button)];
  g_signal_emit_by_name(list, signal, &remark);
}

static GtkWidget *telling(GtkWidget *button, int index, const char *signal)
{
  set_index(button, index);
  g_signal_connect(button, "clicked", G_CALLBACK(tell), (void *)signal);
  return button;
}

static void add_row(RemarkList *list, const Remark *remark, bool is_mistake, const char *source)
{
  int index = list->count++;
  list->remarks[index] = *remark;
  GtkWidget *label = NULL;
  GtkWidget *words = styled(widened(wordy_button(&label)), "flat");
  g_autofree char *text = remark_in_words(remark);
  label_set(styled(label, "caption"), "%s %s", is_mistake ? MISTAKE_SIGN : WARNING_SIGN, text);
  g_string_append_printf(list->words, is_mistake ? _("Mistake. %s") : _("Warning. %s"), text);
  g_string_append_c(list->words, ' ');
  GtkWidget *row = ROW(0, telling(words, index, "chosen"));
  gtk_box_append(GTK_BOX(list), styled(row, is_mistake ? "remark mistake" : "remark"));
  if (!remark->cure.exists)
    return;

  g_autofree char *cure = cure_in_words(&remark->cure, source);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", cure, "focus-on-click", FALSE, NULL);
  set_tooltip(button, _("Alt+Enter"));
  g_string_append_printf(list->words, "%s: %s. ", _("Alt+Enter"), cure);
  gtk_box_append(GTK_BOX(row), telling(styled(centred(button), "small"), index, "cured"));
}

void remark_list_show(RemarkList *list, const Remarks *remarks, const char *source)
{
  box_clear(GTK_WIDGET(list));
  list->count = 0;
  g_string_truncate(list->words, 0);
  if (remarks->mistake.text[0])
    add_row(list, &remarks->mistake, true, source);
  for (int i = 0; i < remarks->warning_count; i++)
    add_row(list, &remarks->warnings[i], false, source);
  gtk_widget_set_visible(GTK_WIDGET(list), list->count > 0);
}

const Remark *remark_list_curable(RemarkList *list, int line)
{
  const Remark *first = NULL;
  for (const Remark *remark = list->remarks; remark < list->remarks + list->count; remark++) {
    if (remark->cure.exists && remark->line == line)
      return remark;
    if (remark->cure.exists && !first)
      first = remark;
  }
  return first;
}

const char *remark_list_in_words(RemarkList *list)
{
  return list->words->str;
}

static void remark_list_finalize(GObject *object)
{
  g_string_free(REBOTE_REMARK_LIST(object)->words, TRUE);
  G_OBJECT_CLASS(remark_list_parent_class)->finalize(object);
}

static void remark_list_class_init(RemarkListClass *class)
{
  G_OBJECT_CLASS(class)->finalize = remark_list_finalize;
  g_signal_new("chosen", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_signal_new("cured", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void remark_list_init(RemarkList *self)
{
  self->words = g_string_new(NULL);
}

GtkWidget *remark_list_new(void)
{
  GtkWidget *list = column_of_type(remark_list_get_type(), 2);
  gtk_widget_set_visible(list, FALSE);
  return list;
}
