#include "sandbox/helper/lockdown.h"

#include <errno.h>
#include <glib.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
  SPARE_MEMORY = 128 << 20,
};

/* AddressSanitizer, if it is built in, would hold on to more freed memory than that. */
const char *__asan_default_options(void);
const char *__asan_default_options(void)
{
  return "quarantine_size_mb=8";
}

static int limit_resources(void)
{
  /* Memory is counted from what is mapped already, which under AddressSanitizer is terabytes. */
  g_autofree char *pages = NULL;
  if (!g_file_get_contents("/proc/self/statm", &pages, NULL, NULL))
    return ENOENT;
  rlim_t mapped = g_ascii_strtoull(pages, NULL, 10) * (rlim_t)getpagesize();

  const struct {
    int resource;
    rlim_t most;
  } limits[] = {
    {RLIMIT_AS, mapped + SPARE_MEMORY},
    {RLIMIT_STACK, STACK_BYTES},
    {RLIMIT_CORE, 0},
    {RLIMIT_FSIZE, 0},
    {RLIMIT_NOFILE, 0},
    {RLIMIT_NPROC, 0},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(limits); i++) {
    struct rlimit limit;
    if (getrlimit(limits[i].resource, &limit) != 0)
      return errno;
    limit.rlim_cur = limit.rlim_max = MIN(limit.rlim_max, limits[i].most);
    if (setrlimit(limits[i].resource, &limit) != 0)
      return errno;
  }
  return 0;
}

static int filter_system_calls(void)
{
  const struct {
    int call;
    struct scmp_arg_cmp only_if;
  } allowed[] = {
    {.call = SCMP_SYS(read), .only_if = SCMP_A0(SCMP_CMP_EQ, REBOTE_SOCKET, 0)},
    {.call = SCMP_SYS(write), .only_if = SCMP_A0(SCMP_CMP_EQ, REBOTE_SOCKET, 0)},
    {.call = SCMP_SYS(mmap), .only_if = SCMP_A3(SCMP_CMP_MASKED_EQ, MAP_ANONYMOUS, MAP_ANONYMOUS)},
    /* longjmp(), by which the compiler gives up, asks which stack it is on. */
    {.call = SCMP_SYS(sigaltstack), .only_if = SCMP_A0(SCMP_CMP_EQ, 0, 0)},
    {.call = SCMP_SYS(brk)},
    {.call = SCMP_SYS(mprotect)},
    {.call = SCMP_SYS(mremap)},
    {.call = SCMP_SYS(munmap)},
    {.call = SCMP_SYS(getppid)},
    {.call = SCMP_SYS(rt_sigreturn)},
    {.call = SCMP_SYS(exit_group)},
  };

  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(EPERM));
  int result = filter ? 0 : -ENOSYS;
  for (size_t i = 0; result == 0 && i < G_N_ELEMENTS(allowed); i++)
    result = seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, allowed[i].call,
                                    allowed[i].only_if.op != 0, &allowed[i].only_if);
  if (result == 0)
    result = seccomp_load(filter);
  /* libseccomp reports any refusal by the kernel as ECANCELED. The real reason is in errno. */
  if (result == -ECANCELED && errno != 0)
    result = -errno;
  seccomp_release(filter);
  return -result;
}

int lock_down(void)
{
  int fault = limit_resources();
  return fault ? fault : filter_system_calls();
}
