/* The suppressions for GTK's leaks hide none of ours. It takes a build with AddressSanitizer. */
#include "desk.h"

int __lsan_do_recoverable_leak_check(void);

typedef struct {
  void *(*make)(void);
  GDestroyNotify free;
  GArray *addresses; /* inverted, so that they do not look like pointers */
} Planting;

static gboolean plant(Planting *planting)
{
  /* The last few may linger on the stack. */
  for (int i = 0; i < 8; i++) {
    guintptr hidden = ~(guintptr)planting->make();
    g_array_append_val(planting->addresses, hidden);
  }
  return FALSE;
}

static void assert_found_until_freed(Planting *planting)
{
  g_assert_cmpuint(planting->addresses->len, >, 0);
  g_assert_true(__lsan_do_recoverable_leak_check());
  for (guint i = 0; i < planting->addresses->len; i++)
    planting->free(GSIZE_TO_POINTER(~g_array_index(planting->addresses, guintptr, i)));
  g_array_set_size(planting->addresses, 0);
}

static void *text_new(void)
{
  return g_strdup("planted");
}

static void *list_new(void)
{
  return g_ptr_array_new();
}

static void *menu_new(void)
{
  return g_menu_new();
}

static void leaks_in_what_gtk_calls_are_found(void)
{
  g_autoptr(Desk) desk = desk_open("first-lines/colour");
  WAIT_FOR(gtk_widget_has_focus(GTK_WIDGET(desk_code_view(desk))));
  GtkTextView *view = desk_code_view(desk);
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(GTK_WIDGET(desk), keys);

  g_autoptr(GArray) addresses = g_array_new(FALSE, FALSE, sizeof(guintptr));
  struct {
    void *object;
    const char *signal;
    Planting planting;
  } beds[] = {
    {keys, "key-pressed", {text_new, g_free, addresses}},
    {gtk_text_view_get_buffer(view), "changed", {menu_new, g_object_unref, addresses}},
    {view, "move-cursor", {list_new, (GDestroyNotify)g_ptr_array_unref, addresses}},
    {gtk_widget_get_frame_clock(GTK_WIDGET(view)), "paint", {text_new, g_free, addresses}},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(beds); i++) {
    gulong handler = g_signal_connect_swapped(beds[i].object, beds[i].signal, G_CALLBACK(plant),
                                              &beds[i].planting);
    xdotool("key ctrl+End Return c i");
    WAIT_FOR(addresses->len > 0);
    g_signal_handler_disconnect(beds[i].object, handler);
    assert_found_until_freed(&beds[i].planting);
    g_assert_false(__lsan_do_recoverable_leak_check());
    xdotool("key Escape");
  }
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(leaks_in_what_gtk_calls_are_found);
  return g_test_run();
}
