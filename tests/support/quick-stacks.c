/* To name a leak of GTK's, LeakSanitizer must follow each allocation's stack through libraries that
 * have no frame pointers. With gcc's unwinder the window's tests then take seven times the
 * processor time. Preloaded, this has it use libunwind's, which remembers the frames it has seen.
 */
#include <libunwind.h>
#include <unwind.h>

enum {
  DEEPEST = 32,
};

/* A frame's "context" is only its address, which is all that the sanitizer asks of it. */
_Unwind_Reason_Code _Unwind_Backtrace(_Unwind_Trace_Fn visit, void *data)
{
  void *addresses[DEEPEST];
  int count = unw_backtrace(addresses, DEEPEST);
  for (int i = 0; i < count && visit(addresses[i], data) == _URC_NO_REASON; i++)
    continue;
  return _URC_END_OF_STACK;
}

_Unwind_Ptr _Unwind_GetIP(struct _Unwind_Context *context)
{
  return (_Unwind_Ptr)context;
}
