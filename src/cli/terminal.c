#include "cli/terminal.h"

#include "i18n/i18n.h"

#include <stdio.h>

static bool line_is_open;

/* A stranger's text stays text: it cannot command the terminal. */
void terminal_print(const char *text, size_t length)
{
  g_autofree char *shown = g_memdup2(text, length);
  for (size_t i = 0; i < length; i++)
    if (g_ascii_iscntrl(shown[i]) && shown[i] != '\n' && shown[i] != '\t')
      shown[i] = '?';
  if (length > 0) {
    fwrite(shown, 1, length, stderr);
    line_is_open = shown[length - 1] != '\n';
  }
}

void terminal_warn(const char *path, const Remarks *remarks)
{
  for (int i = 0; i < remarks->warning_count; i++)
    fprintf(stderr, _("%s:%d: warning: %s\n"), path, remarks->warnings[i].line,
            remarks->warnings[i].text);
}

void terminal_end_line(void)
{
  if (line_is_open)
    terminal_print("\n", 1);
}
