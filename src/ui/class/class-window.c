#include "ui/class/class-window.h"

#include "tutor/notices.h"
#include "ui/class/hand-in.h"

bool window_shows_class(const Window *window)
{
  return window->class_page &&
         gtk_stack_get_visible_child(window->pages) == GTK_WIDGET(window->class_page);
}

static void follow_language(void *page, G_GNUC_UNUSED Changes changes)
{
  class_page_follow_language(page);
}

static void add_page(Window *window, ClassPage *page)
{
  window->class_page = page;
  gtk_stack_add_named(window->pages, GTK_WIDGET(page), "class");
  g_signal_connect_swapped(page, "notice", G_CALLBACK(tutor_notify), window->tutor);
  play_observe(window->tutor->play, CHANGED_LANGUAGE, follow_language, page);
  window_enable_action(window, "back-to-class", true);
}

bool window_open_class(Window *window, const char *folder, GError **error)
{
  g_autoptr(ClassPage) page =
    g_object_ref_sink(window->class_page ? window->class_page : class_page_new());
  progress_flush(window->tutor->progress);
  if (!class_page_open(page, folder, error))
    return false;
  if (!window->class_page)
    add_page(window, page);
  window_show_page(window, "class");
  gtk_widget_grab_focus(page->views[VIEW_GRID]);
  return true;
}

bool window_save_class(Window *window, const char *path, G_GNUC_UNUSED GError **error)
{
  class_page_save(window->class_page, path);
  return true;
}

static void on_hand_in(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *value,
                       void *window)
{
  window_offer_hand_in(window);
}

static void on_class_here(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *value,
                          void *window)
{
  window_open_class(window, NULL, NULL);
}

static void on_back(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *value,
                    void *window)
{
  window_show_page(window, "class");
}

void window_add_class_actions(Window *window)
{
  static const GActionEntry entries[] = {
    {.name = "hand-in", .activate = on_hand_in},
    {.name = "class-here", .activate = on_class_here},
    {.name = "back-to-class", .activate = on_back},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
  window_enable_action(window, "back-to-class", false);
}
