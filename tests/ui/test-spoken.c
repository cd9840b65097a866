/* What a screen reader finds in the real program, through AT-SPI on a private bus. */
#include "desk.h"

#include <atspi/atspi.h>

#define REGISTRY "/usr/libexec/at-spi2-registryd"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(AtspiAccessible, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AtspiStateSet, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AtspiAction, g_object_unref)

/* libatspi leaks in this process. The program under test is another, which checks its own. */
int __lsan_is_turned_off(void);
int __lsan_is_turned_off(void)
{
  return 1;
}

static AtspiAccessible *find_program(void)
{
  g_autoptr(AtspiAccessible) desktop = atspi_get_desktop(0);
  atspi_accessible_clear_cache(desktop);
  g_autoptr(AtspiAccessible) program = atspi_accessible_get_child_count(desktop, NULL) > 0
                                         ? atspi_accessible_get_child_at_index(desktop, 0, NULL)
                                         : NULL;
  return program && atspi_accessible_get_child_count(program, NULL) > 0 ? g_steal_pointer(&program)
                                                                        : NULL;
}

static bool is_control(AtspiRole role)
{
  return role == ATSPI_ROLE_PUSH_BUTTON || role == ATSPI_ROLE_TOGGLE_BUTTON ||
         role == ATSPI_ROLE_SLIDER || role == ATSPI_ROLE_TEXT || role == ATSPI_ROLE_ENTRY ||
         role == ATSPI_ROLE_CHECK_BOX || role == ATSPI_ROLE_IMAGE;
}

/* Adds every control that takes the focus, by its name. */
static void list_controls(AtspiAccessible *accessible, GHashTable *controls)
{
  g_autoptr(AtspiStateSet) states = atspi_accessible_get_state_set(accessible);
  if (is_control(atspi_accessible_get_role(accessible, NULL)) &&
      atspi_state_set_contains(states, ATSPI_STATE_FOCUSABLE))
    g_hash_table_insert(controls, atspi_accessible_get_name(accessible, NULL),
                        g_object_ref(accessible));

  for (int i = 0; i < atspi_accessible_get_child_count(accessible, NULL); i++) {
    g_autoptr(AtspiAccessible) child = atspi_accessible_get_child_at_index(accessible, i, NULL);
    if (child)
      list_controls(child, controls);
  }
}

static bool is_described_with(AtspiAccessible *accessible, const char *part)
{
  atspi_accessible_clear_cache(accessible);
  g_autofree char *description = atspi_accessible_get_description(accessible, NULL);
  return strstr(description, part);
}

static void controls_are_named_and_the_stage_tells_what_a_tick_did(void)
{
  g_autoptr(GSubprocess) rebote = g_subprocess_new(
    G_SUBPROCESS_FLAGS_NONE, NULL, g_getenv("REBOTE"), "bounce/edge", "--lang", "es", NULL);
  g_autoptr(AtspiAccessible) program = NULL;
  WAIT_FOR((program = find_program()));
  g_autoptr(GHashTable) controls =
    g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
  list_controls(program, controls);

  GHashTableIter each;
  g_hash_table_iter_init(&each, controls);
  for (void *name = NULL; g_hash_table_iter_next(&each, &name, NULL);) {
    g_test_message("%s", (const char *)name);
    g_assert_cmpstr(name, !=, "");
    g_assert_false(g_str_has_prefix(name, "Gtk"));
    /* A name that the catalogue would still translate is in English. */
    language_choose(LANGUAGE_SPANISH);
    g_assert_cmpstr(_(name), ==, name);
  }
  for (const char *const *name =
         (const char *const[]){"Reproducir", "Radio", "Línea de tiempo", "✓ Corregido",
                               "El código de la regla", "Siguiente ›", NULL};
       *name; name++)
    g_assert_true(g_hash_table_contains(controls, *name));

  g_autoptr(AtspiAction) button =
    atspi_accessible_get_action_iface(g_hash_table_lookup(controls, "Un tic adelante"));
  g_assert_true(atspi_action_do_action(button, 0, NULL));
  AtspiAccessible *stage = g_hash_table_lookup(controls, "Escenario");
  WAIT_FOR(is_described_with(stage, "Tic 1. ✗ Con fallo. Posición x: 280 px."));
  g_assert_true(is_described_with(stage, "Mover: x 275 → 280, y 200 → 205."));

  g_subprocess_send_signal(rebote, SIGTERM);
  g_assert_true(g_subprocess_wait_check(rebote, NULL, NULL));
}

static void wait_for_registry(void)
{
  g_autoptr(GDBusProxy) registry = g_dbus_proxy_new_for_bus_sync(
    G_BUS_TYPE_SESSION, G_DBUS_PROXY_FLAGS_DO_NOT_AUTO_START, NULL, "org.a11y.atspi.Registry", "/",
    "org.a11y.atspi.Registry", NULL, NULL);
  g_dbus_connection_set_exit_on_close(g_dbus_proxy_get_connection(registry), FALSE);
  g_autofree char *owner = NULL;
  WAIT_FOR((owner = g_dbus_proxy_get_name_owner(registry)));
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  g_autofree char *display = g_strdup(g_getenv("DISPLAY"));
  /* Freeing it would wait for every connection to close, and libatspi keeps one. */
  static GTestDBus *bus;
  bus = g_test_dbus_new(G_TEST_DBUS_NONE);
  g_test_dbus_up(bus);
  g_setenv("DISPLAY", display, TRUE);
  g_setenv("AT_SPI_BUS_ADDRESS", g_test_dbus_get_bus_address(bus), TRUE);
  g_unsetenv("GTK_A11Y");
  g_autoptr(GSubprocess) registry =
    g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL, REGISTRY, NULL);
  g_assert_nonnull(registry);
  wait_for_registry();
  /* libatspi warns when it asks a program that is still starting for its cache. */
  g_log_set_always_fatal(G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL);
  g_setenv("G_DEBUG", "fatal-warnings", TRUE);
  atspi_init();

  TEST(controls_are_named_and_the_stage_tells_what_a_tick_did);
  int status = g_test_run();
  atspi_exit();
  g_subprocess_force_exit(registry);
  g_test_dbus_stop(bus);
  return status;
}
