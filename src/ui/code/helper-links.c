#include "ui/code/helper-links.h"

#include "edited/edited.h"
#include "play/words/helpers.h"
#include "play/words/name-chain.h"
#include "ui/code/code-buffer.h"
#include "ui/shortcuts.h"

static GtkTextTag *link_tag(GtkTextBuffer *buffer)
{
  GtkTextTag *tag = gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(buffer), "helper");
  GdkRGBA blue = {0.21F, 0.52F, 0.89F, 1};
  if (tag)
    return tag;
  tag = gtk_text_buffer_create_tag(buffer, "helper", "underline", PANGO_UNDERLINE_SINGLE,
                                   "foreground-rgba", &blue, NULL);
  /* A mistake's underline goes over it. */
  gtk_text_tag_set_priority(tag, 0);
  return tag;
}

bool is_on_helper_link(const GtkTextIter *place)
{
  return gtk_text_iter_has_tag(place, link_tag(gtk_text_iter_get_buffer(place)));
}

bool letter_at_pointer(GtkTextView *view, double x, double y, GtkTextIter *place)
{
  int across = 0;
  int down = 0;
  gtk_text_view_window_to_buffer_coords(view, GTK_TEXT_WINDOW_WIDGET, (int)x, (int)y, &across,
                                        &down);
  return gtk_text_view_get_iter_at_position(view, place, NULL, across, down);
}

static void link_calls(GtkTextBuffer *buffer, const char *name)
{
  g_autofree char *call = g_strconcat(name, "(", NULL);
  GtkTextIter start;
  GtkTextIter end;
  gtk_text_buffer_get_start_iter(buffer, &end);
  while (gtk_text_iter_forward_search(&end, call, 0, &start, &end, NULL)) {
    GtkTextIter before = start;
    gtk_text_iter_backward_char(&end);
    /* On the first line it is the heading of the helper itself. */
    if (gtk_text_iter_get_line(&start) > 0 && gtk_text_iter_backward_char(&before) &&
        !is_word_letter((char)gtk_text_iter_get_char(&before)))
      gtk_text_buffer_apply_tag(buffer, link_tag(buffer), &start, &end);
  }
}

static void link_helpers(GtkTextBuffer *buffer, Play *play)
{
  code_buffer_clear_tag(REBOTE_CODE_BUFFER(buffer), link_tag(buffer));
  if (!play->scene || scene_is_game(play->scene) ||
      gtk_text_buffer_get_char_count(buffer) > MAX_RULE_BYTES)
    return;
  g_auto(GStrv) names = helper_names(play->scene);
  for (char **name = names; *name; name++)
    link_calls(buffer, *name);
}

static void follow_buffer(GtkTextView *view, G_GNUC_UNUSED GParamSpec *property, Play *play)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);
  g_signal_handlers_disconnect_by_func(buffer, link_helpers, play);
  g_signal_connect_object(buffer, "end-user-action", G_CALLBACK(link_helpers), play, 0);
  g_signal_connect_object(buffer, "undo", G_CALLBACK(link_helpers), play, G_CONNECT_AFTER);
  g_signal_connect_object(buffer, "redo", G_CALLBACK(link_helpers), play, G_CONNECT_AFTER);
  link_helpers(buffer, play);
}

static bool open_helper_at(GtkWidget *view, GtkTextIter place)
{
  if (!is_on_helper_link(&place))
    return false;
  GtkTextTag *tag = link_tag(gtk_text_iter_get_buffer(&place));
  GtkTextIter end = place;
  gtk_text_iter_forward_to_tag_toggle(&end, tag);
  place = end;
  gtk_text_iter_backward_to_tag_toggle(&place, tag);
  g_autofree char *name = gtk_text_iter_get_text(&place, &end);
  return gtk_widget_activate_action(view, "code.open-helper", "s", name);
}

static void on_click_ended(GtkTextView *view, int clicks, double x, double y)
{
  GtkTextIter place;
  if (clicks == 1 && !gtk_text_buffer_get_has_selection(gtk_text_view_get_buffer(view)) &&
      letter_at_pointer(view, x, y, &place))
    open_helper_at(GTK_WIDGET(view), place);
}

static gboolean open_helper_at_cursor(GtkWidget *view, G_GNUC_UNUSED GVariant *arguments,
                                      G_GNUC_UNUSED void *data)
{
  GtkTextIter place =
    code_buffer_cursor(REBOTE_CODE_BUFFER(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view))));
  /* Moving by words leaves the cursor just after a name. */
  if (!is_on_helper_link(&place))
    gtk_text_iter_backward_char(&place);
  if (open_helper_at(view, place))
    gtk_widget_activate_action(view, "code.focus-helper", NULL);
  else
    toast(view, "%s", _("Put the cursor on an underlined name first"));
  return TRUE;
}

void helper_links_add(GtkTextView *view, Play *play)
{
  GtkWidget *widget = GTK_WIDGET(view);
  g_signal_connect(view, "notify::buffer", G_CALLBACK(follow_buffer), play);
  follow_buffer(view, NULL, play);

  GtkGesture *click = gtk_gesture_click_new();
  g_signal_connect_swapped(click, "released", G_CALLBACK(on_click_ended), view);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));
  shortcut_add(widget, GTK_SHORTCUT_SCOPE_LOCAL, "F12", open_helper_at_cursor, NULL);
}
