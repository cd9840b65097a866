#include "platform/display/desktop.h"

#include <gdk/win32/gdkwin32.h>
#include <stdbool.h>
#include <windows.h>

/* ShellExecute reports a failure as a number up to this. */
enum {
  LAST_SHELL_ERROR = 32,
};

static HWND handle_of(GtkWindow *window)
{
  return gdk_win32_surface_get_handle(gtk_native_get_surface(GTK_NATIVE(window)));
}

/* GTK 4.8 centres a dialog before it knows its size, which can leave the buttons off the screen. */
static void centre_on_screen_of(HWND dialog, HWND owner)
{
  MONITORINFO screen = {.cbSize = sizeof screen};
  RECT frame;
  if (!GetMonitorInfoW(MonitorFromWindow(owner, MONITOR_DEFAULTTONEAREST), &screen) ||
      !GetWindowRect(dialog, &frame))
    return;
  int x = (screen.rcWork.left + screen.rcWork.right - (frame.right - frame.left)) / 2;
  int y = (screen.rcWork.top + screen.rcWork.bottom - (frame.bottom - frame.top)) / 2;
  SetWindowPos(dialog, NULL, x, y, 0, 0, SWP_NOSIZE | SWP_NOZORDER | SWP_NOACTIVATE);
}

/* Windows would open it under the taskbar. Its size here is the one that it can be restored to. */
static void fill_screen(GtkWindow *window)
{
  gtk_window_set_default_size(window, GetSystemMetrics(SM_CXMAXIMIZED) * 3 / 4,
                              GetSystemMetrics(SM_CYMAXIMIZED) * 3 / 4);
  gtk_window_maximize(window);
}

void desktop_present(GtkWindow *window)
{
  GtkWindow *owner = gtk_window_get_transient_for(window);
  bool is_new = !gtk_widget_get_visible(GTK_WIDGET(window));
  if (is_new && !owner)
    fill_screen(window);
  gtk_window_present(window);
  if (is_new && owner)
    centre_on_screen_of(handle_of(window), handle_of(owner));
}

/* GLib knows of no program for a folder here. */
void desktop_open(GtkWidget *window, const char *uri, void (*on_failure)(GtkWidget *window))
{
  g_autofree char *path = g_filename_from_uri(uri, NULL, NULL);
  g_autofree wchar_t *wide = g_utf8_to_utf16(path ? path : uri, -1, NULL, NULL, NULL);
  if ((INT_PTR)ShellExecuteW(NULL, NULL, wide, NULL, NULL, SW_SHOWNORMAL) <= LAST_SHELL_ERROR)
    on_failure(window);
}
