/* What a browser is given when a link is opened. */
#include "desk.h"

static const char ADDRESS[] = "https://localhost/lesson";

static char *at_home(const char *name)
{
  return g_build_filename(g_get_home_dir(), name, NULL);
}

/* A browser that only writes down its environment and the address. */
static void install_mock_browser(void)
{
  g_autofree char *script = at_home("browser");
  g_assert_true(g_file_set_contents(
    script, "cd \"$HOME\" && { echo; env; echo \"$1\"; } >part && mv part heard\n", -1, NULL));
  g_autofree char *command = g_strdup_printf("sh %s", script);
  g_autoptr(GAppInfo) mock =
    g_app_info_create_from_commandline(command, "Mock", G_APP_INFO_CREATE_SUPPORTS_URIS, NULL);
  g_assert_true(g_app_info_set_as_default_for_type(mock, "x-scheme-handler/https", NULL));
  g_autoptr(GAppInfo) chosen = g_app_info_get_default_for_uri_scheme("https");
  g_assert_cmpstr(g_app_info_get_name(chosen), ==, "Mock");
}

static void a_browser_gets_the_users_variables_and_none_of_ours(void)
{
  g_autoptr(Desk) desk = desk_open("bounce/walls");
  g_assert_cmpstr(g_getenv("GSK_RENDERER"), ==, "cairo");
  install_mock_browser();
  GtkWidget *text =
    desk_find(desk, GTK_TYPE_LABEL, step_passage(course_step("bounce/walls"), NULL)->title);
  gboolean handled = FALSE;
  g_signal_emit_by_name(text, "activate-link", ADDRESS, &handled);

  g_autofree char *path = at_home("heard");
  g_autofree char *heard = NULL;
  WAIT_FOR(g_file_get_contents(path, &heard, NULL, NULL));
  assert_contains(heard, ADDRESS);
  assert_contains(heard, "\nGDK_DEBUG=default-settings\n");
  g_assert_null(strstr(heard, "\nGSK_RENDERER="));
  g_assert_null(strstr(heard, "\nGDK_DISABLE="));
}

int main(int count, char **arguments)
{
  g_unsetenv("GSK_RENDERER");
  g_unsetenv("GDK_DISABLE");
  g_setenv("GDK_DEBUG", "default-settings", TRUE);
  desk_init(&count, &arguments);
  TEST(a_browser_gets_the_users_variables_and_none_of_ours);
  return g_test_run();
}
