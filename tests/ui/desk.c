#include "desk.h"

#include "tutor/steps.h"
#include "ui/app.h"
#include "ui/code/source-view.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/prctl.h>
#include <unistd.h>

/* Only a sanitized build has these. */
void __lsan_do_leak_check(void) __attribute__((weak));
void __lsan_ignore_object(const void *object) __attribute__((weak));

static void die_with_parent(G_GNUC_UNUSED void *data)
{
  prctl(PR_SET_PDEATHSIG, SIGTERM);
}

static void start_x_server(int width, int height)
{
  g_autofree char *screen = g_strdup_printf("%dx%dx24", width, height);
  const char *command[] = {"Xvfb", "-displayfd", "1",   "-screen",  "0",
                           screen, "-nolisten",  "tcp", "-noreset", NULL};
  int out = -1;
  g_assert_true(g_spawn_async_with_pipes(NULL, (char **)command, NULL,
                                         G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                           G_SPAWN_STDERR_TO_DEV_NULL,
                                         die_with_parent, NULL, NULL, NULL, &out, NULL, NULL));
  char display[16] = ":";
  for (size_t i = 1;
       i < sizeof display - 1 && read(out, &display[i], 1) == 1 && display[i] != '\n';)
    i++;
  g_setenv("DISPLAY", g_strchomp(display), TRUE);
}

void scratch_remove(const char *name)
{
  g_autofree char *path = g_build_filename(g_get_home_dir(), name, NULL);
  g_spawn_sync(NULL, (char **)(const char *[]){"rm", "-rf", path, NULL}, NULL, G_SPAWN_SEARCH_PATH,
               NULL, NULL, NULL, NULL, NULL, NULL);
}

static void remove_home(void)
{
  scratch_remove("");
}

static void stand_in_for_browser(void)
{
  g_autofree char *entry =
    g_strdup_printf("[Desktop Entry]\nType=Application\nName=Note\nExec=ln -sfn %%u %s/launched\n",
                    g_get_home_dir());
  scratch_write(".local/share/applications/note.desktop", entry);
  scratch_write(".config/mimeapps.list", "[Default Applications]\n"
                                         "text/html=note.desktop\n"
                                         "inode/directory=note.desktop\n"
                                         "x-scheme-handler/http=note.desktop\n"
                                         "x-scheme-handler/https=note.desktop\n");
}

bool desk_has_launched(const char *ending)
{
  g_autofree char *link = scratch_path("launched");
  g_autofree char *address = g_file_read_link(link, NULL);
  return address && g_str_has_suffix(address, ending);
}

static bool has_message_dialog(void)
{
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (const GList *window = windows; window; window = window->next)
    if (ADW_IS_MESSAGE_DIALOG(window->data))
      return true;
  return false;
}

/* libadwaita 1.7 tries a dialog's heading at too small a width, and GTK 4.18 warns of that. */
static GLogWriterOutput forgive_dialog_heading(GLogLevelFlags level, const GLogField *fields,
                                               gsize count, void *data)
{
  for (gsize i = 0; gtk_get_minor_version() == 18 && i < count; i++)
    if (g_str_equal(fields[i].key, "MESSAGE") &&
        g_str_has_prefix(fields[i].value, "Trying to measure GtkLabel") && has_message_dialog())
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default(level, fields, count, data);
}

void desk_init(int *count, char ***arguments)
{
  desk_init_with_screen(count, arguments, 1366, 800);
}

void desk_init_with_screen(int *count, char ***arguments, int width, int height)
{
  g_autofree char *home = g_dir_make_tmp("rebote-desk-XXXXXX", NULL);
  g_assert_nonnull(home);
  g_setenv("HOME", home, TRUE);
  g_assert_cmpstr(g_get_home_dir(), ==, home);
  atexit(remove_home);
  for (const char *const *name =
         (const char *const[]){"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME",
                               "WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", NULL};
       *name; name++)
    g_unsetenv(*name);
  g_setenv("LANGUAGE", "en", TRUE);
  g_setenv("GDK_BACKEND", "x11", TRUE);
  g_setenv("GTK_A11Y", "test", TRUE);
  g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  stand_in_for_browser();
  start_x_server(width, height);
  g_test_init(count, arguments, NULL);
  g_log_set_writer_func(forgive_dialog_heading, NULL, NULL);
}

bool desk_turn(gint64 deadline)
{
  if (!g_main_context_iteration(NULL, FALSE))
    g_usleep(1000);
  return g_get_monotonic_time() < deadline;
}

void desk_work_for(gint64 span)
{
  for (gint64 end = g_get_monotonic_time() + span; desk_turn(end);)
    continue;
}

static void set_flag(bool *flag)
{
  *flag = true;
}

/* Once the server has answered, they have all arrived. */
static void handle_events_so_far(void)
{
  gdk_display_sync(gdk_display_get_default());
  for (int i = 0; i < 200 && g_main_context_iteration(NULL, FALSE); i++)
    continue;
}

void desk_finish_frame(GtkWidget *widget)
{
  bool painted = false;
  GdkFrameClock *clock = gtk_widget_get_frame_clock(widget);
  gulong handler = g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(set_flag), &painted);
  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  WAIT_FOR(painted);
  g_signal_handler_disconnect(clock, handler);
}

void desk_settle(void)
{
  handle_events_so_far();
  GtkWindow *window =
    gtk_application_get_active_window(GTK_APPLICATION(g_application_get_default()));
  for (int frame = 0; frame < 2; frame++)
    desk_finish_frame(GTK_WIDGET(window));
}

GSubprocess *desk_start(const char *line)
{
  g_debug("%s", line);
  g_auto(GStrv) command = NULL;
  g_assert_true(g_shell_parse_argv(line, NULL, &command, NULL));
  /* To close descriptors GLib would fork. The window would then fault on each page of memory that
   * it next wrote to, which adds a third to any time that is measured. */
  GSubprocess *process =
    g_subprocess_newv((const char *const *)command,
                      G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_INHERIT_FDS, NULL);
  g_assert_nonnull(process);
  return process;
}

void desk_run(const char *format, ...)
{
  va_list values;
  va_start(values, format);
  g_autofree char *line = g_strdup_vprintf(format, values);
  va_end(values);
  g_autoptr(GSubprocess) process = desk_start(line);
  WAIT_FOR(!g_subprocess_get_identifier(process));
  g_assert_true(g_subprocess_wait_check(process, NULL, NULL));
  desk_settle();
}

void desk_forget_progress(void)
{
  g_autofree char *progress =
    g_build_filename(g_get_user_data_dir(), "rebote", "progress.ini", NULL);
  g_unlink(progress);
}

void desk_look_for_leaks_now(void)
{
  if (__lsan_do_leak_check)
    __lsan_do_leak_check();
}

/* GTK 4.8 leaks one now and then, from no function with a name. Rebote never keeps one. */
static gboolean forgive_input_event(G_GNUC_UNUSED GSignalInvocationHint *hint,
                                    G_GNUC_UNUSED guint count, const GValue *values,
                                    G_GNUC_UNUSED void *data)
{
  if (__lsan_ignore_object)
    __lsan_ignore_object(g_value_peek_pointer(&values[1]));
  return TRUE;
}

GtkApplication *desk_application(void)
{
  static GtkApplication *application;
  if (application)
    return application;
  application = app_start(NULL);
  g_type_class_ref(GDK_TYPE_SURFACE);
  g_signal_add_emission_hook(g_signal_lookup("event", GDK_TYPE_SURFACE), 0, forgive_input_event,
                             NULL, NULL);
  g_assert_nonnull(application);
  return application;
}

Desk *desk_open(const char *step)
{
  return desk_open_in(step, LANGUAGE_ENGLISH);
}

Desk *desk_open_in(const char *step, Language language)
{
  GtkApplication *application = desk_application();
  desk_forget_progress();
  language_choose(language);
  Tutor *tutor = tutor_new(NULL);
  Desk *desk = window_new(application, tutor);
  if (step)
    tutor_open_in(tutor, course_step(step), MODE_BUGGY, false);
  window_present(desk);
  WAIT_FOR(gtk_widget_get_width(GTK_WIDGET(desk)) > 0);

  /* There is no window manager to hand over the keyboard. */
  xdotool("mousemove 2 2 search --sync --onlyvisible --name Rebote windowfocus --sync");
  WAIT_FOR(gtk_window_is_active(GTK_WINDOW(desk)));
  return desk;
}

void desk_close(Desk *desk)
{
  Tutor *tutor = desk->tutor;
  gdk_display_sync(gdk_display_get_default());
  window_close(desk);
  tutor_free(tutor);
  /* A closed popover is discarded from the main loop. */
  handle_events_so_far();
}

static bool says(GtkWidget *widget, const char *text, bool exactly)
{
  const char *shown = GTK_IS_LABEL(widget) ? gtk_label_get_text(GTK_LABEL(widget))
                      : GTK_IS_INSCRIPTION(widget)
                        ? gtk_inscription_get_text(GTK_INSCRIPTION(widget))
                        : NULL;
  if (shown)
    return exactly ? g_str_equal(shown, text) : strstr(shown, text) != NULL;
  if (!gtk_test_accessible_has_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL))
    return false;
  g_autofree char *other =
    gtk_test_accessible_check_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, text);
  return other == NULL;
}

static GtkWidget *find_in(GtkWidget *widget, GType type, const char *text, bool exactly)
{
  if (!gtk_widget_get_mapped(widget))
    return NULL;
  if ((!text || says(widget, text, exactly)) && gtk_widget_get_ancestor(widget, type))
    return gtk_widget_get_ancestor(widget, type);
  GtkWidget *found = NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = find_in(child, type, text, exactly);
  return found;
}

GtkWidget *desk_find(Desk *desk, GType type, const char *text)
{
  return find_in(GTK_WIDGET(desk), type, text, false);
}

GtkWidget *desk_find_exactly(Desk *desk, GType type, const char *text)
{
  return find_in(GTK_WIDGET(desk), type, text, true);
}

GtkWindow *desk_dialog(Desk *desk)
{
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (const GList *each = windows; each; each = each->next)
    if (gtk_window_get_transient_for(each->data) == GTK_WINDOW(desk) &&
        gtk_widget_get_visible(each->data))
      return each->data;
  return NULL;
}

GtkWidget *desk_front(Desk *desk)
{
  GtkWidget *popover = desk_find(desk, GTK_TYPE_POPOVER, NULL);
  if (desk_dialog(desk))
    return GTK_WIDGET(desk_dialog(desk));
  return popover && gtk_popover_get_autohide(GTK_POPOVER(popover)) ? popover : GTK_WIDGET(desk);
}

static void add_those_on_show(GtkWidget *widget, GPtrArray *found)
{
  if (!gtk_widget_get_mapped(widget))
    return;
  g_ptr_array_add(found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    add_those_on_show(child, found);
}

GPtrArray *widgets_on_show(GtkWidget *top)
{
  GPtrArray *found = g_ptr_array_new();
  add_those_on_show(top, found);
  return found;
}

char *widget_in_words(GtkWidget *widget)
{
  GtkWidget *label = find_in(widget, GTK_TYPE_LABEL, NULL, false);
  return g_strdup_printf("the %s “%.40s” in a %s", G_OBJECT_TYPE_NAME(widget),
                         label ? gtk_label_get_text(GTK_LABEL(label)) : "",
                         GTK_IS_ROOT(widget) ? "screen"
                                             : G_OBJECT_TYPE_NAME(gtk_widget_get_parent(widget)));
}

bool desk_shows(Desk *desk, const char *text)
{
  return desk_find(desk, GTK_TYPE_WIDGET, text) != NULL;
}

char *desk_code(Desk *desk)
{
  char *text = NULL;
  g_object_get(source_view_buffer(desk_find(desk, GTK_SOURCE_TYPE_VIEW, NULL)), "text", &text,
               NULL);
  return text;
}

void desk_resize(Desk *desk, int width, int height)
{
  gtk_window_set_default_size(GTK_WINDOW(desk), width, height);
  WAIT_FOR(abs(desk->step_page->usual_width - width) < 30 &&
           abs(desk->step_page->usual_height - height) < 30);
  desk_settle();
}

GtkTextView *desk_code_view(Desk *desk)
{
  return GTK_TEXT_VIEW(desk_find(desk, GTK_SOURCE_TYPE_VIEW, NULL));
}

GtkTextIter find_in_code(GtkTextView *view, const char *text)
{
  GtkTextIter place;
  gtk_text_buffer_get_start_iter(gtk_text_view_get_buffer(view), &place);
  g_assert_true(gtk_text_iter_forward_search(&place, text, 0, &place, NULL, NULL));
  return place;
}

void desk_wait_for_sliders(Desk *desk)
{
  const GArray *sliders = desk->tutor->step->sliders;
  for (guint i = 0; i < sliders->len; i++) {
    const Quantity *quantity =
      scene_quantity(desk->tutor->step->machine.scene, g_array_index(sliders, Slider, i).quantity);
    WAIT_FOR(desk_find_exactly(desk, GTK_TYPE_SCALE, quantity->label) ||
             desk_find_exactly(desk, GTK_TYPE_SWITCH, quantity->label));
  }
  desk_settle();
}

Point place_within(GtkWidget *widget, Point inside)
{
  GtkNative *native = gtk_widget_get_native(widget);
  Point place;
  Point frame;
  gtk_widget_translate_coordinates(widget, GTK_WIDGET(native), inside.x, inside.y, &place.x,
                                   &place.y);
  gtk_native_get_surface_transform(native, &frame.x, &frame.y);
  GdkSurface *surface = gtk_native_get_surface(native);
  if (GDK_IS_POPUP(surface))
    frame = point_add(frame, (Point){gdk_popup_get_position_x(GDK_POPUP(surface)),
                                     gdk_popup_get_position_y(GDK_POPUP(surface))});
  return point_add(place, frame);
}

bool is_in_view_at(GtkWidget *widget, Point inside)
{
  GtkWidget *native = GTK_WIDGET(gtk_widget_get_native(widget));
  Point place;
  gtk_widget_translate_coordinates(widget, native, inside.x, inside.y, &place.x, &place.y);
  GtkWidget *top = gtk_widget_pick(native, place.x, place.y, GTK_PICK_NON_TARGETABLE);
  return top && (top == widget || gtk_widget_is_ancestor(top, widget));
}

bool is_in_view(GtkWidget *widget)
{
  return is_in_view_at(
    widget, (Point){gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0});
}

Point place_on(GtkWidget *widget, double share)
{
  g_assert_nonnull(widget);
  return place_within(
    widget, (Point){share * gtk_widget_get_width(widget), gtk_widget_get_height(widget) / 2.0});
}

Point place_in_game(Desk *desk, Point place)
{
  GtkWidget *view = desk_find(desk, GTK_TYPE_WIDGET, _("Picture"));
  Camera camera = stage_camera(
    window_play(desk)->scene, (Box){0, 0, gtk_widget_get_width(view), gtk_widget_get_height(view)});
  return place_within(view, camera_to_canvas(&camera, place));
}

void move_to(Point place)
{
  xdotool("mousemove %d %d", (int)round(place.x), (int)round(place.y));
}

void click_at(Point place)
{
  move_to(place);
  xdotool("click 1");
}

void desk_click(Desk *desk, const char *text)
{
  WAIT_FOR(desk_shows(desk, text));
  desk_settle();
  GtkWidget *button = desk_find(desk, GTK_TYPE_BUTTON, text);
  click_at(place_on(button ? button : desk_find(desk, GTK_TYPE_WIDGET, text), 0.5));
}

void tab_to(Desk *desk, GtkWidget *widget)
{
  g_assert_nonnull(widget);
  for (int tabs = 0; tabs < 100; tabs++) {
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(desk));
    if (focus && (focus == widget || gtk_widget_is_ancestor(focus, widget)))
      return;
    g_signal_emit_by_name(GTK_WIDGET(desk), "move-focus", GTK_DIR_TAB_FORWARD);
  }
  g_error("Tab never reaches that %s", G_OBJECT_TYPE_NAME(widget));
}

void drag(Point from, Point to)
{
  move_to(from);
  xdotool("mousedown 1");
  move_to(point_between(from, to));
  move_to(to);
  xdotool("mouseup 1");
}

double desk_value(Desk *desk, const char *quantity)
{
  const Scene *scene = desk->tutor->step->machine.scene;
  int index = scene_find_quantity(scene, quantity, NULL);
  g_assert_cmpint(index, >=, 0);
  return state_get(&play_first_shown(desk->tutor->play)->now, scene, index);
}
