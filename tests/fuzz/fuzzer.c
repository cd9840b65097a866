/* libFuzzer's way in to the target that FUZZ_TARGET names. */
#include "engine/names.h"
#include "targets.h"

int LLVMFuzzerTestOneInput(const guint8 *bytes, size_t length);

int LLVMFuzzerTestOneInput(const guint8 *bytes, size_t length)
{
  static Workshop workshop;
  static int target;
  if (!workshop.library) {
    workshop = (Workshop){.library = library_new(), .scratch = g_getenv("FUZZ_SCRATCH")};
    target = names_find(NAMES(fuzz_targets, G_N_ELEMENTS(fuzz_targets)), g_getenv("FUZZ_TARGET"),
                        "", NULL);
    g_assert_cmpint(target, >=, 0);
  }

  /* Every file comes through text_file_read(), which lets only UTF-8 by. */
  g_autofree char *text = g_utf8_make_valid((const char *)bytes, (gssize)length);
  fuzz_targets[target].read(&workshop, text);
  return 0;
}
