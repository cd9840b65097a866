/* A lesson is found under the names that editors, downloads and zips give its files. */
#include "lesson/lesson-parts.h"
#include "sample.h"

static void write_as(const char *folder, const char *descriptor, const char *prose)
{
  g_autofree char *descriptor_path = g_build_filename(folder, descriptor, NULL);
  g_autofree char *prose_path = g_build_filename(folder, prose, NULL);
  scratch_write(descriptor_path, sample_descriptor);
  scratch_write(prose_path, sample_prose);
}

static void files_are_found_under_the_names_that_editors_give_them(void)
{
  const char *const names[][2] = {
    {"lesson.yml", "en.md.txt"},          {"Lesson.yaml.txt", "en-GB.md"},
    {"lesson.yml.TXT", "en_us.markdown"}, {"inner/lesson.yaml", "inner/en.md"},
    {"a/b/lesson.yml", "a/b/en.md.md"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *folder = g_strdup_printf("saved%zu", i);
    write_as(folder, names[i][0], names[i][1]);
    g_autofree char *litter = g_build_filename(folder, "__MACOSX/lesson.yaml", NULL);
    g_autofree char *notes = g_build_filename(folder, "to-do.md", NULL);
    scratch_write(litter, "");
    scratch_write(notes, "Not a text.");
    g_autofree char *path = g_strconcat("./", folder, NULL);
    assert_checks_well(path);
  }
}

static void a_regional_text_is_shown_in_its_language(void)
{
  g_autofree char *own = own_lessons_folder();
  write_as(own, "mine/mine/lesson.yaml", "mine/mine/en.md");
  g_autoptr(GString) spanish = g_string_new(sample_prose);
  g_string_replace(spanish, "## Sink", "## Se hunde", 1);
  g_autofree char *path = g_build_filename(own, "mine/mine/es-419.md.txt", NULL);
  scratch_write(path, spanish->str);
  g_auto(Outcome) list = rebote("list --lang es");
  assert_contains(list.out, "\nmine/sink\tbug\tSe hunde\n");
}

static void a_lessons_file_stands_for_its_folder(void)
{
  sample_write();
  assert_checks_well("./mine/lesson.yaml");
  assert_checks_well("mine/en.md");
  g_auto(Outcome) slip = rebote("trace ./mien");
  assert_contains(slip.err, "no lesson folder at “./mien”");
}

static void assert_refused(const char *arguments, const char *cause)
{
  g_auto(Outcome) outcome = rebote("%s", arguments);
  assert_contains(outcome.err, cause);
  g_assert_cmpint(count_lines(outcome.err), ==, 1);
  g_assert_cmpint(outcome.status, ==, 1);
}

static void a_file_that_cannot_be_used_is_named_with_the_cause(void)
{
  const char *const extras[][2] = {
    {"lesson.yml", "lesson.yaml describes this lesson too"},
    {"en.md.txt", "en.md is in this language too"},
    {"es.docx", "es.docx:1: this file is not read: save it as plain text, named es.md"},
    {"Español.md", "named es.md"},
    {"es (1).md", "named es.md"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(extras); i++) {
    g_autofree char *folder = g_strdup_printf("extra%zu", i);
    g_autofree char *extra = g_build_filename(folder, extras[i][0], NULL);
    g_autofree char *check = g_strconcat("check ./", folder, NULL);
    write_as(folder, "lesson.yaml", "en.md");
    scratch_write(extra, sample_prose);
    assert_refused(check, extras[i][1]);
  }

  write_as("named", "leccion.yaml", "en.md");
  assert_refused("check ./named", "leccion.yaml:1: this file is not read");
  write_as("class/a", "lesson.yaml", "en.md");
  write_as("class/b", "lesson.yaml", "en.md");
  assert_refused("check ./class", "holds several lessons");
  sample_write();
  scratch_write("mine/en.md", "{\\rtf1\\ansi # Title}");
  assert_refused("check ./mine", "en.md:1: this is rich text");
}

static void another_archive_is_to_be_extracted(void)
{
  scratch_write("got/mine.rar", "Rar!");
  g_autofree char *own = own_lessons_folder();
  g_autofree char *installed = g_build_filename(own, "mine.rar", NULL);
  scratch_write(installed, "Rar!");
  const char *const commands[] = {"check ./got/mine.rar", "check ./got", "./got/mine.rar",
                                  "trace got/mine.rar", "list"};
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
    assert_refused(commands[i], "mine.rar:1: this is a compressed file: extract it");

  write_as(own, "mine/lesson.yaml", "mine/en.md");
  g_auto(Outcome) extracted = rebote("list");
  g_assert_cmpstr(extracted.err, ==, "");
}

static void a_nested_lessons_own_rule_is_found(void)
{
  write_as("mine/mine", "lesson.yaml", "en.md");
  g_auto(Outcome) source = rebote("source bounce/move");
  scratch_write("mine/mine/Rules/move/glide.c.txt", source.out);
  sample_edit("mine/lesson.yaml", "straight", "glide");
  g_auto(Outcome) shown = rebote("source ./mine/go");
  g_assert_cmpstr(shown.out, ==, source.out);

  g_autofree char *folder = scratch_path("mine");
  g_auto(LessonParts) parts = lesson_parts(folder);
  g_assert_cmpuint(parts.files->len, ==, 3);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(files_are_found_under_the_names_that_editors_give_them);
  TEST(a_regional_text_is_shown_in_its_language);
  TEST(a_lessons_file_stands_for_its_folder);
  TEST(a_file_that_cannot_be_used_is_named_with_the_cause);
  TEST(another_archive_is_to_be_extracted);
  TEST(a_nested_lessons_own_rule_is_found);
  return g_test_run();
}
