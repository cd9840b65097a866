#include "ui/window.h"

#include "platform/display/desktop.h"
#include "platform/display/rendering.h"
#include "tutor/replay-jobs.h"
#include "ui/browser/games-parts.h"
#include "ui/class/class-window.h"
#include "ui/getting-ready.h"
#include "ui/header.h"
#include "ui/workshop/workshop-window.h"

enum {
  USUAL_WIDTH = 1280,
  USUAL_HEIGHT = 800,
  USUAL_TEXT_SIZE = 15,
  /* In sizes of the text: a window that is narrower is cramped. */
  ROOMY_WIDTH = 60,
};

G_DEFINE_FINAL_TYPE(Window, window, ADW_TYPE_APPLICATION_WINDOW)

static GdkRectangle screen_size(void)
{
  GdkRectangle screen = {.width = USUAL_WIDTH, .height = USUAL_HEIGHT};
  g_autoptr(GdkMonitor) monitor =
    g_list_model_get_item(gdk_display_get_monitors(gdk_display_get_default()), 0);
  if (monitor)
    gdk_monitor_get_geometry(monitor, &screen);
  return screen;
}

static double text_scale(Window *window)
{
  return fmax(text_size_of(GTK_WIDGET(window)) / USUAL_TEXT_SIZE, 1);
}

static void fit_pages(Window *window, int width, int height)
{
  GtkWidget *widget = GTK_WIDGET(window);
  set_style(widget, "cramped", width < ROOMY_WIDTH * text_size_of(widget));
  step_page_fit(window->step_page, width, height, text_scale(window));
  if (window->workshop_page)
    workshop_page_fit(window->workshop_page, width);
}

static void size_for_desk(Window *window)
{
  GdkRectangle screen = screen_size();
  double scale = text_scale(window);
  int width = (int)clamp(USUAL_WIDTH * scale, 0.75 * screen.width, screen.width);
  int height = (int)clamp(USUAL_HEIGHT * scale, 0.75 * screen.height, screen.height);
  gtk_window_set_default_size(GTK_WINDOW(window), width, height);
  fit_pages(window, width, height);
}

static void follow_size(GtkWidget *widget)
{
  fit_pages(REBOTE_WINDOW(widget), gtk_widget_get_width(widget), gtk_widget_get_height(widget));
}

static void follow_size_soon(GtkWidget *widget)
{
  after_next_frame(widget, follow_size);
}

void window_set_projector(Window *window, bool on)
{
  set_style(GTK_WIDGET(window), "projector", on);
  g_object_set(GTK_WIDGET(window), "fullscreened", on, NULL);
  follow_size_soon(GTK_WIDGET(window));
}

static GtkWidget *page_new(Window *window, const char *name)
{
  if (g_str_equal(name, "lessons"))
    return browser_new(window->tutor);
  if (g_str_equal(name, "games"))
    return games_page_new(window->tutor);
  if (g_str_equal(name, "starters"))
    return starters_page_new(window->tutor);
  if (g_str_equal(name, "shortcuts"))
    return shortcuts_page_new();
  return g_str_equal(name, "about") ? about_page_new() : NULL;
}

void window_add_workshop_page(Window *window)
{
  window->workshop_page = workshop_page_new(window->workshop);
  window->workshop_header = steady(workshop_header_new(window->workshop_page, window->tutor));
  gtk_stack_add_named(window->pages, GTK_WIDGET(window->workshop_page), "workshop");
  gtk_box_prepend(GTK_BOX(gtk_widget_get_parent(window->header)), window->workshop_header);
  int width = 0;
  gtk_window_get_default_size(GTK_WINDOW(window), &width, &(int){0});
  workshop_page_fit(window->workshop_page, width);
  follow_size_soon(GTK_WIDGET(window));
}

Play *window_play(const Window *window)
{
  return window_shows_workshop(window) ? window->workshop->play : window->tutor->play;
}

static void show_title(Window *window)
{
  const Step *step = window->tutor->step;
  const char *name = step ? step_passage(step, NULL)->title : NULL;
  if (window->workshop && window_shows_workshop(window))
    name = kept_game_name(window->workshop->game);
  g_autofree char *title = name ? g_strdup_printf("%s — Rebote", name) : g_strdup("Rebote");
  gtk_window_set_title(GTK_WINDOW(window), title);
}

void window_follow_page(Window *window)
{
  gtk_widget_set_visible(window->header, !window_shows_workshop(window));
  if (window->workshop_header)
    gtk_widget_set_visible(window->workshop_header, window_shows_workshop(window));
  show_title(window);
  g_signal_emit_by_name(window, "page-changed");
}

GtkWidget *window_show_page(Window *window, const char *name)
{
  bool is_workshop = g_str_equal(name, "workshop");
  bool is_step = g_str_equal(name, "step");
  GtkWidget *page = gtk_stack_get_child_by_name(window->pages, name);
  if (!page && (page = page_new(window, name)))
    gtk_stack_add_named(window->pages, page, name);
  if (!page || (is_step && !window->tutor->step) || (is_workshop && !window->workshop->game))
    return NULL;

  steady_expect_changes();
  /* GTK 4.8 tells screen readers of a stack's other pages too, unless they are hidden. */
  GtkWidget *last = gtk_stack_get_visible_child(window->pages);
  gtk_widget_set_visible(page, TRUE);
  gtk_stack_set_visible_child(window->pages, page);
  gtk_widget_set_visible(last, last == page);
  /* The header or its buttons may be hidden next, and GTK can fail to free what has the focus. */
  if (gtk_widget_get_focus_child(window->header))
    gtk_window_set_focus(GTK_WINDOW(window), NULL);
  window_follow_page(window);
  if (is_step)
    gtk_widget_grab_focus(window->step_page->stage);
  else if (is_workshop)
    workshop_page_take_keys(window->workshop_page);
  else if (!gtk_widget_get_focus_child(page))
    gtk_widget_child_focus(page, GTK_DIR_TAB_FORWARD);
  return page;
}

static void update(void *data, Changes changes)
{
  Window *window = data;
  steady_expect_changes();
  if (changes & CHANGED_LANGUAGE)
    widgets_retranslate();
  show_title(window);
}

static void window_class_init(WindowClass *class)
{
  g_signal_new("page-changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void window_init(G_GNUC_UNUSED Window *self)
{
}

/* Closed from a submenu, a menu takes the focus back into its hidden self, where no key arrives. */
static void keep_focus_out_of_closed_menus(GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus(window);
  GtkWidget *menu = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER_MENU) : NULL;
  if (menu && !gtk_widget_get_visible(menu))
    gtk_widget_grab_focus(gtk_widget_get_parent(menu));
}

Window *window_new(GtkApplication *application, Tutor *tutor)
{
  Window *window = g_object_new(window_get_type(), "application", application, NULL);
  GtkWidget *widget = GTK_WIDGET(window);
  window->tutor = tutor;
  gtk_window_set_title(GTK_WINDOW(widget), "Rebote");
  play_observe(tutor->play, CHANGED_WORDS, update, window);
  window_add_actions(window);
  window_add_workshop_actions(window);
  window_add_file_actions(window);
  window_add_progress_actions(window);
  window_add_games_actions(window);
  window_add_class_actions(window);

  window->pages = g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE,
                               "vexpand", TRUE, NULL);
  window->step_page = step_page_new(tutor);
  gtk_stack_add_named(window->pages, GTK_WIDGET(window->step_page), "step");
  window->header = steady(header_new(window));
  GtkWidget *content = COLUMN(0, window->header, notices_new(tutor), GTK_WIDGET(window->pages));
  adw_application_window_set_content(ADW_APPLICATION_WINDOW(widget),
                                     with_toasts(beside_others(content)));
  getting_ready_add(window);
  g_signal_connect(window, "notify::focus-widget", G_CALLBACK(keep_focus_out_of_closed_menus),
                   NULL);

  size_for_desk(window);
  tutor->starts_playing = adw_get_enable_animations(widget);
  return window;
}

void window_present(Window *window)
{
  /* A shared page of several games has already led to My games. */
  if (gtk_stack_get_visible_child(window->pages) == GTK_WIDGET(window->step_page))
    window_show_page(window, window->tutor->step ? "step" : "lessons");
  else
    window_show_page(window, gtk_stack_get_visible_child_name(window->pages));
  desktop_present(GTK_WINDOW(window));
  pace_frames_only_if_composited(GTK_WIDGET(window));
  g_signal_connect_object(gtk_native_get_surface(GTK_NATIVE(window)), "notify",
                          G_CALLBACK(follow_size_soon), GTK_WIDGET(window), G_CONNECT_SWAPPED);
  g_signal_connect_object(gtk_widget_get_settings(GTK_WIDGET(window)), "notify",
                          G_CALLBACK(follow_size_soon), GTK_WIDGET(window), G_CONNECT_SWAPPED);
}

void window_close(Window *window)
{
  /* Popovers and the focus set off handlers as they go, which need all the panes to be there. */
  gtk_widget_set_visible(GTK_WIDGET(window), FALSE);
  gtk_window_set_focus(GTK_WINDOW(window), NULL);
  if (window->class_page)
    class_page_finish_saving(window->class_page);
  g_autoptr(Games) games = window->games;
  g_autoptr(Workshop) workshop = window->workshop;
  if (workshop) {
    workshop_catch_up(workshop);
    play_stop_checking_replay(workshop->play);
  }
  /* Whatever else still holds the window, its panes must go before what they show does. */
  g_autoptr(GObject) closed = g_object_ref(G_OBJECT(window));
  gtk_window_destroy(GTK_WINDOW(window));
  g_object_run_dispose(closed);
}
