#include "platform/process.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

const bool FONTS_ARE_BUNDLED = true;
const char SDL_LIBRARY[] = "SDL2.dll";

static GSourceFunc stopper;

/* Output is the same bytes as on Linux, and a console is given whole letters of UTF-8. */
static void connect_stream(FILE *stream, DWORD which)
{
  HANDLE handle = GetStdHandle(which);
  DWORD mode = 0;
  if (GetConsoleMode(handle, &mode) && freopen("CONOUT$", "w", stream))
    setvbuf(stream, NULL, _IOFBF, BUFSIZ);
  else if (_fileno(stream) < 0)
    freopen("NUL", "w", stream);
  _setmode(_fileno(stream), _O_BINARY);
}

/* Pango's own Windows back end draws jagged letters. */
static void use_bundled_fonts(const char *top)
{
  g_autofree char *fonts = g_build_filename(top, "etc", "fonts", NULL);
  g_setenv("PANGOCAIRO_BACKEND", "fc", FALSE);
  if (g_file_test(fonts, G_FILE_TEST_EXISTS))
    g_setenv("FONTCONFIG_PATH", fonts, FALSE);
}

/* Work stays on the stick that Rebote runs from. Otherwise it goes in the roaming profile, which
 * follows a pupil from computer to computer, where GLib's own choice does not. */
static void choose_data_folder(const char *top)
{
  g_autofree char *mark = g_build_filename(top, "portable.txt", NULL);
  g_autofree char *beside = g_build_filename(top, "data", NULL);
  if (g_getenv("XDG_DATA_HOME"))
    return;
  if (g_file_test(mark, G_FILE_TEST_EXISTS) && g_mkdir_with_parents(beside, 0777) == 0)
    g_setenv("XDG_DATA_HOME", beside, TRUE);
  else if (g_getenv("APPDATA"))
    g_setenv("XDG_DATA_HOME", g_getenv("APPDATA"), TRUE);
}

/* GLib would go by the region's formats, and not by the language that Windows speaks. Without the
 * encoding it would ask the console for that, and under Wine abort when there is none. */
static void follow_display_language(void)
{
  char language[LOCALE_NAME_MAX_LENGTH] = "C";
  GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SNAME, language, sizeof language);
  g_autofree char *locale = g_strconcat(g_strdelimit(language, "-", '_'), ".UTF-8", NULL);
  g_setenv("LANG", locale, FALSE);
}

char **process_start(G_GNUC_UNUSED char **arguments)
{
  follow_display_language();
  /* The program has no console of its own, and borrows that of launcher.c, if that has one. */
  AttachConsole(ATTACH_PARENT_PROCESS);
  connect_stream(stdout, STD_OUTPUT_HANDLE);
  connect_stream(stderr, STD_ERROR_HANDLE);

  g_autofree char *top = g_win32_get_package_installation_directory_of_module(NULL);
  use_bundled_fonts(top);
  choose_data_folder(top);
  /* Otherwise GLib looks for a message bus to start, and warns that Windows has none. */
  g_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", FALSE);
  return g_win32_get_command_line();
}

char *process_folder(void)
{
  wchar_t wide[UNICODE_STRING_MAX_CHARS] = L"";
  GetModuleFileNameW(NULL, wide, G_N_ELEMENTS(wide));
  g_autofree char *program = g_utf16_to_utf8(wide, -1, NULL, NULL, NULL);
  return g_path_get_dirname(program ? program : ".");
}

static void call_stopper(void *data)
{
  stopper(data);
}

/* It has a thread of its own, and when a console is closed the program ends as this returns. */
static BOOL WINAPI on_console_event(DWORD event)
{
  g_idle_add_once(call_stopper, NULL);
  if (event == CTRL_CLOSE_EVENT)
    Sleep(INFINITE);
  return TRUE;
}

void process_on_interrupt(GSourceFunc stop)
{
  stopper = stop;
  SetConsoleCtrlHandler(on_console_event, TRUE);
}

char system_list_separator(void)
{
  char separator[4] = "";
  GetLocaleInfoA(LOCALE_USER_DEFAULT, LOCALE_SLIST, separator, sizeof separator);
  return separator[0] == ',' || separator[0] == ';' ? separator[0] : 0;
}
