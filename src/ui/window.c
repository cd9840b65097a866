#include "ui/window.h"

#include "ui/rendering.h"

enum {
  USUAL_WIDTH = 1280,
  USUAL_HEIGHT = 800,
  USUAL_TEXT_SIZE = 15,
};

static GtkPaned *split(GtkOrientation orientation, GtkWidget *first, GtkWidget *second)
{
  return g_object_new(GTK_TYPE_PANED, "orientation", orientation, "start-child", first, "end-child",
                      second, "shrink-start-child", FALSE, "shrink-end-child", FALSE, NULL);
}

static GtkWidget *step_page_new(Window *window)
{
  Tutor *tutor = window->tutor;
  GtkWidget *modes = mode_switch_new(tutor);
  GtkWidget *stage = stage_pane_new(tutor, &window->stage);
  GtkWidget *run = COLUMN(4, steady(modes), stage, steady(controls_hint_new(tutor, window->stage)),
                          clock_bar_new(tutor));
  window->code_pane = code_pane_new(tutor);
  window->code_split = split(GTK_ORIENTATION_VERTICAL, run, framed(window->code_pane));

  window->tools = scrolling(styled(COLUMN(12, steady(menus_pane_new(tutor)),
                                          steady(sliders_pane_new(tutor)), plots_pane_new(tutor)),
                                   "page tools"));
  window->right_split =
    split(GTK_ORIENTATION_HORIZONTAL,
          beside_others(styled(GTK_WIDGET(window->code_split), "middle")), window->tools);
  window->left_split = split(GTK_ORIENTATION_HORIZONTAL, beside_others(prose_pane_new(tutor)),
                             GTK_WIDGET(window->right_split));
  gtk_paned_set_resize_end_child(window->right_split, FALSE);
  gtk_paned_set_resize_start_child(window->left_split, FALSE);
  return GTK_WIDGET(window->left_split);
}

/* Shares the room out for a window of this size. The learner can then drag the dividers. */
static void share_room(Window *window, int width, int height, double text_scale)
{
  int left = (int)(clamp(0.255 * width, 270, 330) * text_scale);
  int right = (int)(clamp(0.195 * width, 215, 250) * text_scale);
  gtk_paned_set_position(window->left_split, left);
  gtk_widget_set_size_request(window->tools, right, -1);
  gtk_paned_set_position(window->code_split, (int)(0.64 * (height - 70)));
}

static GdkRectangle screen_size(void)
{
  GdkRectangle screen = {.width = USUAL_WIDTH, .height = USUAL_HEIGHT};
  g_autoptr(GdkMonitor) monitor =
    g_list_model_get_item(gdk_display_get_monitors(gdk_display_get_default()), 0);
  if (monitor)
    gdk_monitor_get_geometry(monitor, &screen);
  return screen;
}

static void size_for_desk(Window *window)
{
  GdkRectangle screen = screen_size();
  int width = MIN(screen.width, MAX(USUAL_WIDTH, screen.width * 3 / 4));
  int height = MIN(screen.height, MAX(USUAL_HEIGHT, screen.height * 3 / 4));
  gtk_window_set_default_size(GTK_WINDOW(window->widget), width, height);
  share_room(window, width, height,
             clamp(text_size_of(window->widget) / USUAL_TEXT_SIZE, 1, width / 1000.0));
}

void window_set_projector(Window *window, bool on)
{
  GdkRectangle screen = screen_size();
  set_style(window->widget, "projector", on);
  g_object_set(window->widget, "fullscreened", on, NULL);
  if (on)
    share_room(window, screen.width, screen.height, screen.width >= 1600 ? 1.4 : 1.15);
  else
    size_for_desk(window);
}

void window_make_room_for_code(Window *window)
{
  int most = gtk_widget_get_height(GTK_WIDGET(window->code_split)) / 2;
  gtk_paned_set_position(window->code_split, MIN(gtk_paned_get_position(window->code_split), most));
}

static GtkWidget *page_new(Window *window, const char *name)
{
  if (g_str_equal(name, "lessons"))
    return browser_new(window->tutor);
  if (g_str_equal(name, "shortcuts"))
    return shortcuts_page_new();
  return g_str_equal(name, "about") ? about_page_new() : NULL;
}

GtkWidget *window_show_page(Window *window, const char *name)
{
  bool is_step = g_str_equal(name, "step");
  GtkWidget *page = gtk_stack_get_child_by_name(window->pages, name);
  if (!page && (page = page_new(window, name)))
    gtk_stack_add_named(window->pages, page, name);
  if (!page || (is_step && !window->tutor->step))
    return NULL;
  gtk_stack_set_visible_child(window->pages, page);
  if (is_step)
    gtk_widget_grab_focus(window->stage);
  return page;
}

static gboolean read_one_more_lesson(void *data)
{
  Window *window = data;
  if (library_read_one_more(window->tutor->library))
    return G_SOURCE_CONTINUE;
  window->reader = 0;
  return G_SOURCE_REMOVE;
}

/* To know which lesson comes next takes reading them all. A key or the pointer is the sign that
 * someone may soon ask, and comes well before the click or the second key that does. */
static gboolean read_lessons_ahead(Window *window, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type(event);
  if ((type == GDK_KEY_PRESS || type == GDK_MOTION_NOTIFY || type == GDK_TOUCH_BEGIN) &&
      !window->reader)
    window->reader = g_idle_add_full(G_PRIORITY_LOW, read_one_more_lesson, window, NULL);
  return FALSE;
}

static void update(void *data, Changes changes)
{
  Window *window = data;
  const Step *step = window->tutor->step;
  if (changes & CHANGED_LANGUAGE)
    widgets_retranslate();
  if (!step)
    return;

  bool has_menu = false;
  for (guint i = 0; i < step->menus->len; i++)
    has_menu |= !g_array_index(step->menus, Menu, i).secret;
  gtk_widget_set_visible(window->tools, has_menu || step->sliders->len > 0 || step->plots->len > 0);
  g_autofree char *title = g_strdup_printf("%s — Rebote", step_passage(step, NULL)->title);
  gtk_window_set_title(GTK_WINDOW(window->widget), title);
}

Window *window_new(GtkApplication *application, Tutor *tutor)
{
  GtkWidget *widget = adw_application_window_new(application);
  Window *window = STATE_OF(widget, Window);
  *window = (Window){.tutor = tutor, .widget = widget};
  gtk_window_set_title(GTK_WINDOW(widget), "Rebote");
  tutor_observe(tutor, CHANGED_WORDS, update, window);
  window_add_actions(window);
  window_add_file_actions(window);

  window->pages = g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE,
                               "vexpand", TRUE, NULL);
  gtk_stack_add_named(window->pages, step_page_new(window), "step");
  GtkWidget *content = COLUMN(0, steady(header_new(tutor, window->pages)), notices_new(tutor),
                              GTK_WIDGET(window->pages));
  adw_application_window_set_content(
    ADW_APPLICATION_WINDOW(widget),
    g_object_new(ADW_TYPE_TOAST_OVERLAY, "child", beside_others(content), NULL));
  GtkEventController *events = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(events, "event", G_CALLBACK(read_lessons_ahead), window);
  gtk_widget_add_controller(widget, events);

  size_for_desk(window);
  tutor->starts_playing = adw_get_enable_animations(widget);
  return window;
}

void window_present(Window *window)
{
  window_show_page(window, window->tutor->step ? "step" : "lessons");
  gtk_window_present(GTK_WINDOW(window->widget));
  pace_frames_only_if_composited(window->widget);
}

void window_close(Window *window)
{
  tutor_drop_observers(window->tutor);
  g_clear_handle_id(&window->reader, g_source_remove);
  /* Losing the focus sets off handlers, which should run while all the panes are still there. */
  gtk_window_set_focus(GTK_WINDOW(window->widget), NULL);
  gtk_window_destroy(GTK_WINDOW(window->widget));
}
