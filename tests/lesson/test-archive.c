/* A lesson travels as one zip, with its pictures. */
#include "lesson/archive.h"
#include "lesson/sample.h"
#include "print/illustration.h"
#include "tutor/learner.h"
#include "tutor/shelving.h"

#include <glib/gstdio.h>
#include <zip.h>

typedef struct {
  const char *name, *text;
  int repeats;
} ZipEntry;

static char *zip_of(const char *name, const ZipEntry *entries)
{
  char *path = scratch_path(name);
  zipFile zip = zipOpen(path, APPEND_STATUS_CREATE);
  for (; entries->name; entries++) {
    zipOpenNewFileInZip(zip, entries->name, NULL, NULL, 0, NULL, 0, NULL, Z_DEFLATED, 1);
    for (int i = 0; i <= entries->repeats; i++)
      zipWriteInFileInZip(zip, entries->text, (unsigned)strlen(entries->text));
    zipCloseFileInZip(zip);
  }
  g_assert_cmpint(zipClose(zip, NULL), ==, ZIP_OK);
  return path;
}

static bool is_installed(const char *name)
{
  g_autofree char *own = own_lessons_folder();
  g_autofree char *path = g_build_filename(own, name, NULL);
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void write_illustrated_sample(void)
{
  sample_write();
  sample_edit("en.md", "It sinks.\n", "Before.\n\n![A <wall>](Fotos/mi%20muro.PNG)\n\nAfter.\n");
  scratch_write("mine/fotos/holiday.png", "not for the pupils");
  g_autofree char *path = scratch_path("mine/fotos/mi muro.png");
  g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, 1800, 90);
  gdk_pixbuf_fill(picture, 0x3366CCFF);
  g_assert_true(gdk_pixbuf_save(picture, path, "png", NULL, NULL));
}

static void a_saved_zip_installs_with_only_the_pictures_it_shows(void)
{
  write_illustrated_sample();
  g_autofree char *step = scratch_path("mine/go");
  g_autofree char *zip = scratch_path("for you.zip");
  g_autoptr(Tutor) tutor = learner_at(step);
  g_assert_true(tutor_save_lesson(tutor, zip, NULL));
  g_assert_true(tutor_install_lesson(tutor, zip, NULL));
  g_assert_true(is_installed("mine/fotos/mi muro.png"));
  g_assert_false(is_installed("mine/fotos/holiday.png"));

  const Passage *passage = step_passage(lesson_step(tutor->lesson, 1), NULL);
  g_assert_cmpstr(passage->body, ==, "Before.\n\nAfter.");
  const Illustration *wall = &g_array_index(passage->pictures, Illustration, 0);
  g_assert_cmpuint(wall->at, ==, strlen("Before."));
  g_assert_cmpstr(wall->words, ==, "A <wall>");
  g_autoptr(GdkPixbuf) picture = illustration_load(wall);
  g_assert_cmpint(gdk_pixbuf_get_height(picture), ==, 45);
  assert_checks_well("'for you.zip'");
}

static void a_lesson_opened_by_a_relative_path_keeps_its_pictures(void)
{
  write_illustrated_sample();
  g_autofree char *before = g_get_current_dir();
  g_autofree char *scratch = scratch_path(".");
  g_assert_cmpint(g_chdir(scratch), ==, 0);
  g_autoptr(Tutor) tutor = learner_at("./mine/go");
  g_assert_true(tutor_save_lesson(tutor, "mine.zip", NULL));
  g_assert_true(tutor_add_lesson(tutor, NULL));
  g_assert_true(is_installed("mine/fotos/mi muro.png"));
  g_assert_cmpint(g_chdir(before), ==, 0);
}

static void a_newer_zip_replaces_and_the_old_one_is_kept(void)
{
  g_autofree char *first =
    zip_of("wind.zip",
           (ZipEntry[]){{"lesson.yaml", sample_descriptor, 0}, {"en.md", sample_prose, 0}, {0}});
  g_autofree char *longer = g_strconcat(sample_prose, "More.\n", NULL);
  g_autofree char *second =
    zip_of("wind (1).ZIP", (ZipEntry[]){{"lesson.yaml", sample_descriptor, 0},
                                        {"en.md", longer, 0},
                                        {"__MACOSX/._en.md", "x", 0},
                                        {"run.sh", "x", 0},
                                        {0}});
  g_autoptr(Tutor) tutor = tutor_new(NULL);
  g_assert_true(tutor_install_lesson(tutor, first, NULL) &&
                tutor_install_lesson(tutor, first, NULL));
  g_assert_false(is_installed("../lessons-removed"));
  g_assert_true(tutor_install_lesson(tutor, second, NULL));
  g_assert_true(is_installed("../lessons-removed"));
  g_assert_cmpstr(tutor->lesson->id, ==, "wind");
  assert_contains(step_passage(lesson_step(tutor->lesson, 1), NULL)->body, "More.");
  g_assert_false(is_installed("wind/run.sh") || is_installed("../lessons-arriving"));
}

static void a_bad_zip_is_refused_and_leaves_nothing(void)
{
  static const struct {
    ZipEntry entry;
    const char *message;
  } rows[] = {
    {{"../out.md", "x", 0}, "would not be inside"},
    {{"a\\..\\..\\out.md", "x", 0}, "would not be inside"},
    {{"/out.md", "x", 0}, "would not be inside"},
    {{"wind/COM1.md", "x", 0}, "would not be inside"},
    {{"C:out.md", "x", 0}, "would not be inside"},
    {{"es.md", sample_descriptor, 60000}, "at most 32 MB"},
    {{"es.md", "no heading", 0}, "bad.zip/es.md:1: text must come after a heading"},
  };
  g_autoptr(Tutor) tutor = tutor_new(NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autofree char *zip = zip_of("bad.zip", (ZipEntry[]){{"lesson.yaml", sample_descriptor, 0},
                                                          {"en.md", sample_prose, 0},
                                                          rows[i].entry,
                                                          {0}});
    g_autoptr(GError) error = NULL;
    g_assert_false(tutor_install_lesson(tutor, zip, &error));
    assert_contains(error->message, rows[i].message);
    g_assert_false(is_installed("bad") || is_installed("../lessons-arriving"));
  }
  scratch_write("cut.zip", "PK\3\4");
  g_auto(Outcome) cut = rebote("cut.zip");
  g_assert_cmpint(cut.status, ==, 1);
  assert_contains(cut.err, "cut.zip:1: this zip is damaged");
}

static void a_zip_of_another_method_is_refused_as_such(void)
{
  g_autofree char *path = scratch_path("bzipped.zip");
  zipFile zip = zipOpen(path, APPEND_STATUS_CREATE);
  zipOpenNewFileInZip(zip, "lesson.yaml", NULL, NULL, 0, NULL, 0, NULL, 0, 0);
  zipClose(zip, NULL);
  g_autofree char *bytes = NULL;
  gsize length = 0;
  g_assert_true(g_file_get_contents(path, &bytes, &length, NULL));
  /* The method is the eleventh byte of the entry in the zip's directory. */
  for (gsize i = 0; i + 10 < length; i++)
    if (memcmp(bytes + i, "PK\1\2", 4) == 0)
      bytes[i + 10] = Z_BZIP2ED;
  g_assert_true(g_file_set_contents(path, bytes, (gssize)length, NULL));
  g_auto(Outcome) outcome = rebote("check bzipped.zip");
  assert_contains(outcome.err, "bzipped.zip:1: this zip is compressed in an unusual way");
}

static void a_picture_from_outside_is_only_its_words(void)
{
  write_illustrated_sample();
  g_autofree char *link = scratch_path("mine/link.png");
  make_link("fotos/mi muro.png", link);
  sample_edit("en.md", "![A <wall>](Fotos/mi%20muro.PNG)",
              "![a](../mine/fotos/holiday.png) ![b](link.png) ![c](lesson.yaml)");
  g_autofree char *step = scratch_path("mine/sink");
  g_assert_cmpstr(step_passage(course_step(step), NULL)->body, ==, "Before.\n\na b c\n\nAfter.");
  g_auto(Outcome) outcome = rebote("check ./mine");
  g_assert_cmpint(outcome.status, ==, 0);
  assert_contains(outcome.err, "en.md:14: warning: a picture must be");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_saved_zip_installs_with_only_the_pictures_it_shows);
  TEST(a_lesson_opened_by_a_relative_path_keeps_its_pictures);
  TEST(a_newer_zip_replaces_and_the_old_one_is_kept);
  TEST(a_zip_of_another_method_is_refused_as_such);
  TEST(a_bad_zip_is_refused_and_leaves_nothing);
  TEST_ON_UNIX(a_picture_from_outside_is_only_its_words);
  return g_test_run();
}
