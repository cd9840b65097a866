/* Where Tab goes, and whether one can see it. */
#include "places.h"
#include "play/runs.h"
#include "tutor/steps.h"

/* Anything that takes the focus, but for what only holds such things, and text. */
static bool is_control(GtkWidget *widget)
{
  if (GTK_IS_LIST_BOX_ROW(widget))
    return gtk_list_box_row_is_selected(GTK_LIST_BOX_ROW(widget));
  return gtk_widget_get_focusable(widget) && !GTK_IS_LABEL(widget) && !GTK_IS_PANED(widget) &&
         gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget)) !=
           GTK_ACCESSIBLE_ROLE_SEPARATOR &&
         !GTK_IS_SCROLLED_WINDOW(widget) && !GTK_IS_FLOW_BOX_CHILD(widget) &&
         !GTK_IS_LIST_BOX(widget) && !GTK_IS_LIST_VIEW(widget) && !GTK_IS_NATIVE(widget);
}

static void list_controls(GtkWidget *widget, GPtrArray *controls)
{
  /* The window manager has keys for its own buttons, and the line under the timeline's marker
   * does the same as the marker. */
  if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget) ||
      GTK_IS_WINDOW_CONTROLS(widget) || gtk_widget_has_css_class(widget, "marker"))
    return;
  guint before = controls->len;
  if (is_control(widget))
    g_ptr_array_add(controls, widget);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    list_controls(child, controls);
  /* Arrows reach the others of a group. */
  if (g_str_equal(G_OBJECT_TYPE_NAME(widget), "TabStop") || GTK_IS_SPIN_BUTTON(widget) ||
      GTK_IS_DROP_DOWN(widget))
    g_ptr_array_set_size(controls, (int)MIN(controls->len, before + 1));
}

static void tick_off(GPtrArray *unreached, G_GNUC_UNUSED GParamSpec *property, GtkRoot *window)
{
  g_ptr_array_remove(unreached, gtk_root_get_focus(window));
}

static void assert_tab_reaches_everything(Desk *desk, const char *where)
{
  g_autoptr(GPtrArray) unreached = g_ptr_array_new();
  list_controls(desk_front(desk), unreached);
  GtkRoot *window = gtk_widget_get_root(desk_front(desk));
  tick_off(unreached, NULL, window);
  gulong handler =
    g_signal_connect_swapped(window, "notify::focus-widget", G_CALLBACK(tick_off), unreached);
  /* Links in the text are stops too, and so are those to C, which may come late. */
  guint stops = unreached->len + 14;
  for (int round = 0; round < 4 && unreached->len > 0; round++)
    xdotool("key --delay 0 --repeat %u Tab", stops);
  g_signal_handler_disconnect(window, handler);
  for (guint i = 0; i < unreached->len; i++) {
    g_autofree char *which = widget_in_words(unreached->pdata[i]);
    g_test_message("%s: Tab never reaches %s", where, which);
    g_test_fail();
  }
}

static void tab_reaches_every_control_of_every_step(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/loop");
  desk->tutor->starts_playing = false;
  for (const Step *step = desk->tutor->step; step; step = tutor_neighbour(desk->tutor, 1)) {
    tutor_open(desk->tutor, step);
    play_set_mode(desk->tutor->play, step->index % MODE_COUNT);
    g_autofree char *name = g_strjoin("/", step->lesson->id, step->id, NULL);
    desk_wait_for_sliders(desk);
    assert_tab_reaches_everything(desk, name);
  }
}

static void tab_reaches_links_to_c_that_were_replaced_under_the_focus(void)
{
  g_autoptr(Desk) desk = desk_open("camera/jitter");
  WAIT_FOR(desk_find_exactly(desk, GTK_TYPE_BUTTON, "+="));
  GtkWidget *link = desk_find_exactly(desk, GTK_TYPE_BUTTON, "+=");
  g_object_add_weak_pointer(G_OBJECT(link), (void **)&link);
  g_assert_true(gtk_widget_grab_focus(link));
  tutor_open(desk->tutor, course_step("camera/cycle"));
  WAIT_FOR(!link || !gtk_widget_get_root(link));
  g_clear_weak_pointer(&link);
  desk_wait_for_sliders(desk);
  assert_tab_reaches_everything(desk, "camera/cycle");
}

static void tab_reaches_every_control_of_every_place_and_escape_leaves_it(void)
{
  for (const Place *place = places; place->name; place++) {
    if (place->is_file_chooser || !place_is_wanted(place))
      continue;
    g_autoptr(Desk) desk = place_open(place, LANGUAGE_ENGLISH);
    assert_tab_reaches_everything(desk, place->name);
    xdotool("key Escape");
    WAIT_FOR(desk_front(desk) == GTK_WIDGET(desk));
    desk_settle();
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(desk));
    if (focus && !gtk_widget_get_mapped(focus)) {
      g_test_message("%s: after Escape, something hidden has the keyboard", place->name);
      g_test_fail();
    }
  }
}

static void arrows_choose_a_feature_and_tab_leaves_it_chosen(void)
{
  g_autoptr(Desk) desk = desk_open("paddle/hit");
  tab_to(desk, desk_find(desk, GTK_TYPE_LIST_BOX, NULL));
  xdotool("key Up");
  g_autofree char *chosen = desk_code(desk);
  assert_contains(chosen, "touch(");
  xdotool("key Tab Tab Tab Tab");
  g_assert_true(gtk_widget_has_focus(desk_find(desk, GTK_TYPE_TEXT_VIEW, NULL)));
  g_autofree char *shown = desk_code(desk);
  g_assert_cmpstr(shown, ==, chosen);
}

static void arrows_go_along_the_dots(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/loop");
  tab_to(desk, desk_find(desk, GTK_TYPE_FLOW_BOX, NULL));
  xdotool("key Right Right Right Left Return");
  WAIT_FOR(desk->tutor->step->index == 2);
}

/* The window's pixels on the widget and just around it. */
static GBytes *pixels_around(Desk *desk, GtkWidget *widget)
{
  graphene_rect_t bounds;
  g_assert_true(gtk_widget_compute_bounds(widget, GTK_WIDGET(desk), &bounds));
  graphene_rect_inset(&bounds, -4, -4);
  g_autoptr(GdkPaintable) window = gtk_widget_paintable_new(GTK_WIDGET(desk));
  GtkSnapshot *snapshot = gtk_snapshot_new();
  gdk_paintable_snapshot(window, snapshot, gdk_paintable_get_intrinsic_width(window),
                         gdk_paintable_get_intrinsic_height(window));
  g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
  g_autoptr(GdkTexture) texture =
    gsk_renderer_render_texture(gtk_native_get_renderer(GTK_NATIVE(desk)), node, &bounds);
  return gdk_texture_save_to_png_bytes(texture);
}

static void assert_focus_shows(Desk *desk)
{
  g_autoptr(GPtrArray) controls = g_ptr_array_new();
  list_controls(GTK_WIDGET(desk), controls);
  for (guint i = 0; i < controls->len; i++) {
    GtkWidget *control = controls->pdata[i];
    tab_to(desk, control);
    gtk_window_set_focus_visible(GTK_WINDOW(desk), TRUE);
    desk_settle();
    g_autoptr(GBytes) focused = pixels_around(desk, control);
    gtk_root_set_focus(GTK_ROOT(desk), NULL);
    desk_settle();
    g_autoptr(GBytes) plain = pixels_around(desk, control);
    if (g_bytes_equal(focused, plain))
      g_error("control %u, a %s, looks the same with the focus", i, G_OBJECT_TYPE_NAME(control));
  }
}

static void the_focus_can_be_seen_on_each_control(void)
{
  g_autoptr(Desk) desk = desk_open("paddle/play");
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
  assert_focus_shows(desk);
  tutor_open(desk->tutor, course_step("bounce/edge"));
  play_pause(desk->tutor->play);
  xdotool("key ctrl+3");
  assert_focus_shows(desk);
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(arrows_choose_a_feature_and_tab_leaves_it_chosen);
  TEST(arrows_go_along_the_dots);
  TEST(the_focus_can_be_seen_on_each_control);
  TEST(tab_reaches_every_control_of_every_place_and_escape_leaves_it);
  TEST(tab_reaches_links_to_c_that_were_replaced_under_the_focus);
  TEST(tab_reaches_every_control_of_every_step);
  return g_test_run();
}
