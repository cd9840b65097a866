/* The list of a game's variables. */
#include "workshop/shop.h"
#include "workshop/variables.h"

/* A line for each, as "name = value", with those names opened. */
static char *listing_of(const char *text, const char *opened_names)
{
  g_autoptr(Workshop) workshop = shop_with(text);
  g_assert_true(workshop_runs_its_text(workshop));
  g_autoptr(Game) game = game_of(&workshop->play->piece.machine, NULL);
  g_auto(GStrv) names = g_strsplit(opened_names, " ", -1);
  g_autoptr(GHashTable) opened = g_hash_table_new(g_str_hash, g_str_equal);
  for (char **name = names; *name; name++)
    g_hash_table_add(opened, *name);
  g_autoptr(GArray) lines = variable_lines(game_program(game), opened);
  GString *listing = g_string_new(NULL);
  for (guint i = 0; i < lines->len; i++) {
    const VariableLine *line = &g_array_index(lines, VariableLine, i);
    g_autofree char *value =
      variable_spelt(line, game_program(game), game_memory(&play_first_shown(workshop->play)->now));
    g_string_append_printf(listing, "%s = %s\n", line->name, value);
  }
  return g_string_free(listing, FALSE);
}

static void structs_and_arrays_open_and_constants_are_left_out(void)
{
  g_autofree char *listing = listing_of("const int speed = 1, table[2] = {1, 2};\n"
                                        "struct { double x; bool alive; } rocks[2] = {{1.5, 1}};\n",
                                        "rocks rocks[1]");
  g_assert_cmpstr(listing, ==,
                  "rocks = [{x 1.5, alive true}, {x 0, alive false}]\n"
                  "rocks[0] = {x 1.5, alive true}\n"
                  "rocks[1] = {x 0, alive false}\n"
                  "rocks[1].x = 0\n"
                  "rocks[1].alive = false\n");
}

static void letters_are_shown_as_text_and_maps_come_last(void)
{
  g_autofree char *listing = listing_of("Map level = {\"#.\", \"##\"};\n"
                                        "char name[9] = \"añil\", full[2] = {'o', 'k'};\n"
                                        "const char *says = \"<b>\", *nothing;\n",
                                        "level");
  g_assert_cmpstr(listing, ==,
                  "name = \"añil\"\nfull = \"ok\"\nsays = \"<b>\"\nnothing = NULL\n"
                  "level = [\"#.\", \"##\"]\nlevel[0] = \"#.\"\nlevel[1] = \"##\"\n");
}

static void any_item_of_a_long_array_is_a_few_lines_away(void)
{
  const char *text = "int big[30000] = {[29871] = 5};\n";
  g_autofree char *closed = listing_of(text, "");
  g_assert_cmpuint(strlen(closed), <, 80);
  g_autofree char *open =
    listing_of(text, "big big[29000…29999] big[29800…29899] big[29870…29879]");
  assert_contains(open, "\nbig[29871] = 5\n");
  g_auto(GStrv) lines = g_strsplit(open, "\n", -1);
  g_assert_cmpuint(g_strv_length(lines), ==, 1 + 30 + 10 + 10 + 10 + 1);
}

static void a_place_is_two_numbers_whose_names_differ_by_x_and_y(void)
{
  g_autoptr(Workshop) workshop =
    shop_with("struct { int x, y; } box[2];\nint playerX, playerY, max;\n");
  g_autoptr(Game) game = game_of(&workshop->play->piece.machine, NULL);
  bool is_x = true;
  g_autofree char *of_box = variable_partner(game_program(game), "box[1].y", &is_x);
  g_assert_cmpstr(of_box, ==, "box[1].x");
  g_assert_false(is_x);
  g_autofree char *of_player = variable_partner(game_program(game), "playerX", &is_x);
  g_assert_cmpstr(of_player, ==, "playerY");
  g_assert_null(variable_partner(game_program(game), "max", &is_x));
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(structs_and_arrays_open_and_constants_are_left_out);
  TEST(letters_are_shown_as_text_and_maps_come_last);
  TEST(any_item_of_a_long_array_is_a_few_lines_away);
  TEST(a_place_is_two_numbers_whose_names_differ_by_x_and_y);
  return g_test_run();
}
