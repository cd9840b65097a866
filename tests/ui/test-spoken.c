/* What a screen reader finds in the real program, through AT-SPI on a private bus. */
#include "edited/written.h"
#include "places.h"

#include <atspi/atspi.h>
#include <glib-unix.h>

#define REGISTRY "/usr/libexec/at-spi2-registryd"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(AtspiAccessible, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AtspiStateSet, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AtspiAction, g_object_unref)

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

/* GTK lets the boxes around controls, and text that can be selected, take the focus too. */
static bool is_control(AtspiRole role)
{
  return role != ATSPI_ROLE_PANEL && role != ATSPI_ROLE_FILLER && role != ATSPI_ROLE_LABEL &&
         role != ATSPI_ROLE_SCROLL_PANE;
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

typedef struct {
  GSubprocess *process;
  AtspiAccessible *program;
  GHashTable *controls; /* by name */
} Listener;

static bool hears(Listener *listener, const char *name)
{
  atspi_accessible_clear_cache(listener->program);
  g_hash_table_remove_all(listener->controls);
  list_controls(listener->program, listener->controls);
  return g_hash_table_contains(listener->controls, name);
}

static Listener listener_of(GSubprocess *process)
{
  Listener listener = {.process = process,
                       .controls =
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref)};
  WAIT_FOR((listener.program = find_program()));
  return listener;
}

/* In Spanish, on a step; or on the browser, with NULL. */
static Listener listen_to(const char *step)
{
  desk_forget_progress();
  return listener_of(g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, g_getenv("REBOTE"), "--lang",
                                      "es", step, NULL));
}

static bool program_is_gone(void)
{
  g_autoptr(AtspiAccessible) desktop = atspi_get_desktop(0);
  atspi_accessible_clear_cache(desktop);
  return atspi_accessible_get_child_count(desktop, NULL) == 0;
}

static void stop_listening(Listener *listener)
{
  g_subprocess_send_signal(listener->process, SIGTERM);
  g_assert_true(g_subprocess_wait_check(listener->process, NULL, NULL));
  WAIT_FOR(program_is_gone());
  g_hash_table_unref(listener->controls);
  g_object_unref(listener->program);
  g_object_unref(listener->process);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Listener, stop_listening)

static void press(Listener *listener, const char *name)
{
  WAIT_FOR(hears(listener, name));
  g_autoptr(AtspiAction) button =
    atspi_accessible_get_action_iface(g_hash_table_lookup(listener->controls, name));
  g_assert_true(atspi_action_do_action(button, 0, NULL));
}

static void assert_each_is_named_in_spanish(const Listener *listener, const char *where)
{
  language_choose(LANGUAGE_SPANISH);
  g_assert_cmpuint(g_hash_table_size(listener->controls), >, 0);
  GHashTableIter each;
  g_hash_table_iter_init(&each, listener->controls);
  for (void *key = NULL, *control = NULL; g_hash_table_iter_next(&each, &key, &control);) {
    const char *name = key;
    /* With no name, GTK gives the widget's type. One that the catalogue changes is in English. */
    if (!name[0] || g_regex_match_simple("^([A-Z][a-z]+){2,}$", name, 0, 0) ||
        !g_str_equal(_(name), name)) {
      g_autofree char *role = atspi_accessible_get_role_name(control, NULL);
      g_test_message("%s: a %s is called “%s”", where, role, name);
      g_test_fail();
    }
  }
}

/* Waits for the control with this name, and then looks at all of them. */
static void assert_all_named_in_spanish(Listener *listener, const char *awaited)
{
  WAIT_FOR(hears(listener, awaited));
  assert_each_is_named_in_spanish(listener, awaited);
}

static gboolean count_signal(void *count)
{
  ++*(int *)count;
  return G_SOURCE_CONTINUE;
}

/* The other end of the next test: it prints each place's name there, and stays until a signal. */
static int give_tour(int count, char **arguments)
{
  g_autofree char *bus = g_strdup(g_getenv("AT_SPI_BUS_ADDRESS"));
  desk_init(&count, &arguments);
  g_setenv("DBUS_SESSION_BUS_ADDRESS", bus, TRUE);
  g_setenv("AT_SPI_BUS_ADDRESS", bus, TRUE);
  g_unsetenv("GTK_A11Y");
  int signals = 0;
  g_unix_signal_add(SIGTERM, count_signal, &signals);
  for (const Place *place = places; place->name; place++) {
    if (place->is_file_chooser || !place_is_wanted(place))
      continue;
    g_autoptr(Desk) desk = place_open(place, LANGUAGE_SPANISH);
    signals = 0;
    /* Not g_print(), whose lines a newer GLib turns into the test's comments. */
    puts(place->name);
    g_assert_cmpint(fflush(stdout), ==, 0);
    while (signals == 0)
      g_main_context_iteration(NULL, TRUE);
  }
  return 0;
}

static void every_control_of_every_place_has_a_spanish_name(void)
{
  g_autoptr(GSubprocess) tour =
    g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "/proc/self/exe", "--tour", NULL);
  g_autoptr(GDataInputStream) lines = g_data_input_stream_new(g_subprocess_get_stdout_pipe(tour));
  for (char *line; (line = g_data_input_stream_read_line(lines, NULL, NULL, NULL)); g_free(line)) {
    if (!g_ascii_isalpha(line[0]) || g_str_has_prefix(line, "TAP "))
      continue;
    g_test_message("at %s", line);
    Listener listener = listener_of(tour);
    hears(&listener, "");
    assert_each_is_named_in_spanish(&listener, line);
    g_hash_table_unref(listener.controls);
    g_object_unref(listener.program);
    g_subprocess_send_signal(tour, SIGTERM);
  }
  g_assert_true(g_subprocess_wait_check(tour, NULL, NULL));
  WAIT_FOR(program_is_gone());
}

static void every_kind_of_control_has_a_spanish_name(void)
{
  static const struct {
    const char *step, *control;
  } steps[] = {
    {.step = NULL, .control = "Rebotes"},
    {.step = "bounce/edge", .control = "Radio"},
    {.step = "bounce/move", .control = "Escenario"},
    {.step = "angles/direction", .control = "Las dos positivas"},
    {.step = "opponent/guess", .control = "El código de la regla"},
    {.step = "match/play", .control = "Rival: Realista"},
    {.step = "platformer/play", .control = "Línea de tiempo"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
    g_auto(Listener) listener = listen_to(steps[i].step);
    assert_all_named_in_spanish(&listener, steps[i].control);
  }
}

static void the_workshop_is_named_in_spanish_and_tells_its_variables(void)
{
  g_autofree char *path = g_build_filename(g_get_home_dir(), "bola.c", NULL);
  g_file_set_contents(path,
                      "const int salto = 3;\nconst bool rebota = true;\ndouble alto;\n"
                      "void tick(void) { alto += salto; }\n",
                      -1, NULL);
  g_auto(Listener) listener = listen_to(path);
  press(&listener, "Pausar");
  press(&listener, "Reiniciar");
  WAIT_FOR(hears(&listener, "alto vale 0"));
  press(&listener, "Un tic adelante");
  press(&listener, "alto vale 3");
  assert_all_named_in_spanish(&listener, "Ir allí");
  g_assert_true(hears(&listener, "salto") && hears(&listener, "▶ Jugar"));
  g_assert_true(is_described_with(g_hash_table_lookup(listener.controls, "Ir allí"),
                                  "La línea 4 le sumó 3, en el tic 1."));
  g_assert_false(hears(&listener, "☰ Lecciones"));
}

static void a_page_that_is_not_on_show_is_not_heard(void)
{
  g_auto(Listener) listener = listen_to("bounce/edge");
  press(&listener, "☰ Lecciones");
  WAIT_FOR(hears(&listener, "Rebotes"));
  g_assert_false(hears(&listener, "Escenario"));
}

static void the_editors_controls_have_spanish_names(void)
{
  g_auto(Listener) listener = listen_to("bounce/edge");
  press(&listener, "Editar");
  assert_all_named_in_spanish(&listener, "Tu código");
}

static void the_editor_tells_of_a_mistake_and_its_cure(void)
{
  g_auto(Listener) listener = listen_to("bounce/edge");
  press(&listener, "Editar");
  WAIT_FOR(hears(&listener, "Tu código"));
  g_autoptr(AtspiAccessible) editor =
    g_object_ref(g_hash_table_lookup(listener.controls, "Tu código"));
  AtspiEditableText *text = atspi_accessible_get_editable_text_iface(editor);
  atspi_editable_text_set_text_contents(text, "void walls(Court *game) { game->ball.x = 1 }", NULL);
  g_object_unref(text);
  WAIT_FOR(is_described_with(editor, "Error. Línea 3: "));
  g_assert_true(is_described_with(editor, "Alt+Intro: Añadir «;»"));
  press(&listener, "Añadir «;»");
  WAIT_FOR(!is_described_with(editor, "Error"));
}

static void the_stage_tells_what_a_tick_did_and_a_slider_what_it_means(void)
{
  g_auto(Listener) listener = listen_to("bounce/edge");
  press(&listener, "Pausar");
  press(&listener, "Reiniciar");
  press(&listener, "Un tic adelante");
  AtspiAccessible *stage = g_hash_table_lookup(listener.controls, "Escenario");
  WAIT_FOR(is_described_with(stage, "Tic 1. ✗ Con fallo. Posición x: 280 px."));
  g_assert_true(is_described_with(stage, "Mover: x 275 → 280, y 200 → 205."));
  g_assert_true(is_described_with(g_hash_table_lookup(listener.controls, "Radio"), "centro"));
}

static void the_code_tells_what_it_did_and_works_out_the_present_line(void)
{
  g_auto(Listener) listener = listen_to("bounce/edge");
  press(&listener, "Pausar");
  press(&listener, "Reiniciar");
  press(&listener, "Un tic adelante");
  g_autoptr(AtspiAccessible) code =
    g_object_ref(g_hash_table_lookup(listener.controls, "El código de la regla"));
  /* A button acts a moment after it is pressed, and until then ignores more presses. */
  WAIT_FOR(is_described_with(g_hash_table_lookup(listener.controls, "Escenario"), "Tic 1. "));
  WAIT_FOR(is_described_with(code, "Línea 8: falso. Línea 9: no se ejecutó."));
  press(&listener, "Línea a línea");
  static const char *const on_the_way[] = {"Línea 3: walls.", "Línea 5: ball =", "Línea 6: wall ="};
  for (size_t i = 0; i < G_N_ELEMENTS(on_the_way); i++) {
    WAIT_FOR(is_described_with(code, on_the_way[i]));
    press(&listener, "↓ Línea siguiente");
  }
  WAIT_FOR(
    is_described_with(code, "Línea 8: ball->y <= wall.top || ball->y >= wall.bottom; 205 <="));
  assert_all_named_in_spanish(&listener, "Dejar de ir línea a línea");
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
  if (g_strcmp0(arguments[1], "--tour") == 0)
    return give_tour(count, arguments);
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

  TEST(every_kind_of_control_has_a_spanish_name);
  TEST(every_control_of_every_place_has_a_spanish_name);
  TEST(the_workshop_is_named_in_spanish_and_tells_its_variables);
  TEST(a_page_that_is_not_on_show_is_not_heard);
  TEST(the_editors_controls_have_spanish_names);
  TEST(the_editor_tells_of_a_mistake_and_its_cure);
  TEST(the_stage_tells_what_a_tick_did_and_a_slider_what_it_means);
  TEST(the_code_tells_what_it_did_and_works_out_the_present_line);
  int status = g_test_run();
  atspi_exit();
  g_subprocess_force_exit(registry);
  g_test_dbus_stop(bus);
  return status;
}
