/* Starts bin\rebote.exe, which lives among its libraries, and ends with its status.
 *
 * A Windows program either always has a console or never does, so this is built twice. Rebote.exe
 * is for a double click. rebote.com, which a console finds first, lends the program its own. */
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

/* Ctrl+C is for the program to act on. */
static BOOL WINAPI keep_waiting(DWORD event)
{
  return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

static int say_why_not(const wchar_t *program)
{
  static const wchar_t advice[] =
    L"Rebote cannot start. Extract the whole zip, and open it from there.\n"
    L"Rebote no puede arrancar. Extrae todo el zip y \u00e1brelo desde ah\u00ed.\n";
  if (GetConsoleCP() != 0)
    fputws(advice, stderr);
  else
    MessageBoxW(NULL, advice, program, MB_ICONERROR);
  return 1;
}

int main(void)
{
  static wchar_t program[UNICODE_STRING_MAX_CHARS];
  static const wchar_t inside[] = L"\\bin\\rebote.exe";
  GetModuleFileNameW(NULL, program, ARRAYSIZE(program) - ARRAYSIZE(inside));
  wcscpy(wcsrchr(program, L'\\'), inside);

  STARTUPINFOW startup = {0};
  GetStartupInfoW(&startup);
  STARTUPINFOW passed = {.cb = sizeof passed,
                         .dwFlags = STARTF_USESTDHANDLES | (startup.dwFlags & STARTF_USESHOWWINDOW),
                         .wShowWindow = startup.wShowWindow,
                         .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                         .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                         .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
  PROCESS_INFORMATION child;
  if (!CreateProcessW(program, GetCommandLineW(), NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, NULL,
                      &passed, &child))
    return say_why_not(program);

  UINT usual_encoding = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  SetConsoleCtrlHandler(keep_waiting, TRUE);
  AllowSetForegroundWindow(child.dwProcessId);
  ResumeThread(child.hThread);
  WaitForSingleObject(child.hProcess, INFINITE);
  SetConsoleOutputCP(usual_encoding);

  DWORD status = 1;
  GetExitCodeProcess(child.hProcess, &status);
  return (int)status;
}
