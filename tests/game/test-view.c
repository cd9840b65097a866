/* What a game draws, read back dot by dot. */
#include "game/view/outlines.h"
#include "game/view/view.h"
#include "toy.h"
#include "tutor/picture.h"

#include <glib/gstdio.h>
#include <string.h>

enum {
  BLACK = 0x14161F,
  WHITE = 0xFFFFFF,
  RED = 0xE5383B,
  BLUE = 0x2F6FE4,
  GREEN = 0x3FAE49,
};

typedef cairo_surface_t Image;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Image, cairo_surface_destroy)

static Image *picture_at(const GameAlone *game, int tick, int width, int height, Box box)
{
  g_autoptr(Run) run = game_alone_run(game);
  State state;
  g_assert_true(run_seek(run, tick, &state, NULL));
  Image *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create(image);
  game_paint_still(&game->machine, &state, box, cr);
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(cr);
  return image;
}

static GameAlone *game_drawing(const char *statements)
{
  g_autofree char *source =
    g_strdup_printf("Picture flag = {\"RB\", \"G.\"};\nvoid draw(void) {\n%s\n}", statements);
  return game_with(source, "");
}

static Image *picture_of(const char *statements)
{
  g_autoptr(GameAlone) game = game_drawing(statements);
  return picture_at(game, 0, GAME_WIDTH, GAME_HEIGHT, (Box){0, 0, GAME_WIDTH, GAME_HEIGHT});
}

static guint32 whole_dot(Image *image, int x, int y)
{
  const guint32 *dots = (const guint32 *)cairo_image_surface_get_data(image);
  return dots[y * cairo_image_surface_get_width(image) + x];
}

static guint32 dot(Image *image, int x, int y)
{
  return whole_dot(image, x, y) & WHITE;
}

static int count_dots(Image *image, guint32 colour)
{
  int count = 0;
  for (int y = 0; y < cairo_image_surface_get_height(image); y++)
    for (int x = 0; x < cairo_image_surface_get_width(image); x++)
      count += dot(image, x, y) == colour;
  return count;
}

/* Round all that is not the background. */
static Box inked_box(Image *image)
{
  Point least = {GAME_WIDTH, GAME_HEIGHT};
  Point most = {0, 0};
  for (int y = 0; y < GAME_HEIGHT; y++) {
    for (int x = 0; x < GAME_WIDTH; x++) {
      if (dot(image, x, y) == BLACK)
        continue;
      least = (Point){fmin(least.x, x), fmin(least.y, y)};
      most = (Point){fmax(most.x, x + 1), fmax(most.y, y + 1)};
    }
  }
  return (Box){least.x, least.y, most.x - least.x, most.y - least.y};
}

static void assert_quarters(const char *brush, const guint32 wanted[4])
{
  g_autofree char *statements =
    g_strdup_printf("sprite_size(10); %s sprite(flag, 100, 50);", brush);
  g_autoptr(Image) image = picture_of(statements);
  for (int i = 0; i < 4; i++) {
    g_assert_cmphex(dot(image, i % 2 ? 105 : 95, i / 2 ? 55 : 45), ==, wanted[i]);
    g_assert_true(wanted[i] == BLACK || count_dots(image, wanted[i]) == 100);
  }
}

static void a_sprite_is_crisp_and_flips_before_it_turns_clockwise(void)
{
  assert_quarters("", (guint32[]){RED, BLUE, GREEN, BLACK});
  assert_quarters("sprite_flip(true);", (guint32[]){BLUE, RED, BLACK, GREEN});
  assert_quarters("sprite_turn(PI / 2);", (guint32[]){GREEN, RED, BLACK, BLUE});
  assert_quarters("sprite_flip(true); sprite_turn(PI / 2);", (guint32[]){BLACK, BLUE, GREEN, RED});
}

/* Half see-through, so that an overlap would show as well as a gap. */
static void tiles_cover_the_stage_evenly_at_any_size_and_scroll(void)
{
  static const char *const calls[] = {"tiles(map, 97.3, '#');",
                                      "tile_sprites(map, 97.3, '#', (Picture){\"WW\", \"WW\"});"};
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);
  for (int round = 0; round < 120; round++) {
    g_autofree char *source = g_strdup_printf(
      "#define ROW \"############\"\nMap map = {ROW, ROW, ROW, ROW, ROW, ROW, ROW, ROW};\n"
      "void draw(void) { opacity(0.5); camera(97.3 + %d / 16.0, 97.3 + %d / 16.0); %s }",
      g_rand_int_range(dice, -16, round % 4 < 2 ? 16 : 2000), g_rand_int_range(dice, -16, 16),
      calls[round % 2]);
    g_autoptr(GameAlone) game = game_with(source, "");
    int width = g_rand_int_range(dice, 100, 900);
    int height = width * GAME_HEIGHT / GAME_WIDTH + round % 3;
    g_autoptr(Image) image = picture_at(game, 0, width, height, (Box){0, 0, width, height});
    guint32 blend = dot(image, width / 2, height / 2);
    g_assert_cmphex(blend, !=, BLACK);
    g_assert_cmpint(count_dots(image, blend) + count_dots(image, 0), ==, (gint64)width * height);
  }
}

static void a_row_of_sprites_or_rectangles_has_no_seams(void)
{
  g_autoptr(GameAlone) game =
    game_drawing("for (int i = -1; i < 60; i++) { rectangle(i * 12.1 + 0.37, 0, 12.1, 200);"
                 "sprite_size(12.1); for (int j = 0; j < 18; j++) sprite((Picture){\"W\"}, i * "
                 "12.1, 200 + j * 12.1); }");
  for (int width = 320; width < 1000; width += 88) {
    int height = width * GAME_HEIGHT / GAME_WIDTH;
    g_autoptr(Image) image = picture_at(game, 0, width, height, (Box){0, 0, width, height});
    g_assert_cmpint(count_dots(image, WHITE), ==, (gint64)width * height);
  }
}

static void text_hangs_from_its_corner_and_a_title_is_centred(void)
{
  g_autoptr(Image) text = picture_of("text_size(40); text(100, 50, \"HH\");");
  Box plain = inked_box(text);
  g_assert_cmpfloat_with_epsilon(plain.x, 103, 3);
  g_assert_cmpfloat_with_epsilon(plain.y + plain.height, 82, 1.1);

  g_autoptr(Image) accented = picture_of("text_size(40); text(100, 50, \"ÑÁ\");");
  g_assert_cmpfloat(inked_box(accented).y, <, plain.y - 4);

  g_autoptr(Image) title = picture_of("text_size(150); title(320, 200, \"HH\\nH\");");
  Box both = inked_box(title);
  g_assert_cmpfloat_with_epsilon(both.x + both.width / 2, 320, 2);
  g_assert_cmpfloat_with_epsilon(both.y + both.height / 2, 200, 12);
}

static void what_is_vast_keeps_its_edge_where_it_crosses_the_stage(void)
{
  static const char *const lower_halves[] = {
    "rectangle(-1e9, 200, 2e9, 1e12);",
    "circle(320, 200 + 1e9, 1e9);",
    "triangle(-1e9, 200, 1e9, 200, 0, 1e9);",
    "thickness(400); line(-1e9, 400, 1e9, 400);",
    "thickness(400); ring(320, 400 + 1e9, 1e9);",
    "sprite_size(5000); sprite((Picture){\"W\"}, 320, 2700);",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(lower_halves); i++) {
    g_autoptr(Image) image = picture_of(lower_halves[i]);
    for (int x = 0; x < GAME_WIDTH; x += 71) {
      g_assert_cmphex(dot(image, x, 196), ==, BLACK);
      g_assert_cmphex(dot(image, x, 204), ==, WHITE);
      g_assert_cmphex(dot(image, x, 399), ==, WHITE);
    }
  }
}

static const char *const absurd_game =
  "Picture flag = {\"RB\", \"G.\"}; Picture none = {\"\"};\n"
  "double any(void) {\n"
  "  const double sizes[] = {0, 1e-300, 0.01, 30, 300, 3e4, 1e7, 3e9, 1e18, 1.7e308};\n"
  "  return sizes[random_below(10)] * random_between(-1, 1);\n"
  "}\n"
  "void draw(void) {\n"
  "  camera(ticks() % 4 ? 0 : any(), 0); thickness(any()); text_size(any()); opacity(0.6);\n"
  "  sprite_size(any()); sprite_turn(any());\n"
  "  rectangle(any(), any(), any(), any()); circle(any(), any(), any());\n"
  "  ring(any(), any(), any()); line(any(), any(), any(), any());\n"
  "  triangle(any(), any(), any(), any(), any(), any()); sprite(flag, any(), any());\n"
  "  sprite(none, 9, 9); tile_sprites(flag, 1 + fabs(any()), 'R', flag);\n"
  "  tile_sprites(flag, 30, 'G', none);\n"
  "  text(any(), any(), \"<b>\\xff\\n%%\"); title(any(), any(), \"\"); title(9, 9, \"é\");\n"
  "  camera(0, 0); opacity(1); colour(RED); rectangle(0, 0, 20, 20);\n"
  "}";

static void absurd_numbers_spoil_nothing_and_stay_on_the_stage(void)
{
  g_autoptr(GameAlone) game = game_with(absurd_game, "");
  for (int tick = 0; tick < 400; tick++) {
    g_autoptr(Image) image = picture_at(game, tick, 200, 140, (Box){20, 20, 160, 100});
    g_assert_cmphex(dot(image, 22, 22), ==, RED);
    g_assert_cmpint(count_dots(image, 0), ==, 200 * 140 - 160 * 100);
  }
}

static void a_fault_in_draw_leaves_what_was_drawn_until_then(void)
{
  g_autoptr(Image) image =
    picture_of("rectangle(0, 0, 10, 10); int none = ticks(); rectangle(50, 0, 10 / none, 10);");
  g_assert_cmpint(count_dots(image, WHITE), ==, 100);
}

static guint affordable_of(const char *statement)
{
  g_autofree char *loop = g_strdup_printf("for (int i = 0; i < 20000; i++) { %s }", statement);
  g_autoptr(GameAlone) game = game_drawing(loop);
  g_autoptr(Run) run = game_alone_run(game);
  g_autoptr(Frame) frame = frame_new();
  State state;
  g_assert_true(run_seek(run, 0, &state, NULL));
  g_assert_true(game_draw(&game->machine, &state, 0, frame, NULL));
  return frame_affordable(frame);
}

static void only_what_would_freeze_the_window_is_cut_short(void)
{
  g_assert_cmpuint(affordable_of("circle(i % 640, i % 400, 2);"), ==, MAX_DRAWN);
  g_assert_cmpuint(affordable_of("sprite(flag, i % 640, i % 400);"), ==, MAX_DRAWN);
  g_assert_cmpuint(affordable_of("text(5000 + i, 0, \"far\");"), ==, MAX_DRAWN);
  g_assert_cmpuint(affordable_of("opacity(0.1); circle(320, 200, 900);"), <, 400);
  g_assert_cmpuint(affordable_of("text(9, 9, \"%d\", i);"), <, 5000);
  g_assert_cmpuint(affordable_of("sprite_size(99); sprite_turn(i); sprite(flag, 99, 99);"), <, 300);
}

static const char *const busy_game =
  "Picture flag = {\"RB\", \"G.\"}; Map map = {\"#.#.#.#\", \".#.#.#.\"};\n"
  "void draw(void) {\n"
  "  int t = ticks(); background(t < 50 ? NAVY : SKY);\n"
  "  camera(t > 30 ? t * 0.7 : 0, -300); tile_sprites(map, 31, '#', flag); camera(0, 0);\n"
  "  colour(t % 7 ? RED : GREEN); rectangle(300, 20, 40, 40); colour(YELLOW);\n"
  "  if (t % 3) circle(90 + 3.3 * t, 90, 17);\n"
  "  thickness(1 + t / 9); ring(400, 200, 50); opacity(t < 20 ? 1 : 0.5);\n"
  "  line(10, 390, 60, 200 + t); triangle(500, 300, 600, 300, 550 + t, 390);\n"
  "  text(10, 10, \"¿Ñjf %d\", t / 4); sprite_size(14); sprite_flip(t % 5 == 0);\n"
  "  sprite(flag, 560, 60); sprite_turn(t / 10.0); sprite(flag, 200, 200);\n"
  "}";

static Image *bitmap_of(Canvas *canvas, const GameAlone *game, const State *state,
                        cairo_region_t *changed)
{
  canvas_clear(canvas, (Medium){.device_scale = 1.25, .text_size = 14});
  game_draw_still(canvas, &game->machine, state, (Box){0, 0, 600, 400});
  Painting *painting = g_array_index(canvas_shapes(canvas), Shape, 0).painting.of;
  return painting->kind->update(painting, changed);
}

/* Cairo shades a slanting edge a little differently when it has been clipped. */
static void assert_alike(Image *a, Image *b)
{
  const guint8 *bytes[] = {cairo_image_surface_get_data(a), cairo_image_surface_get_data(b)};
  int worst = 0;
  for (int i = cairo_image_surface_get_stride(a) * cairo_image_surface_get_height(a); i-- > 0;)
    worst = i % 4 == 3 ? worst : MAX(worst, abs(bytes[0][i] - bytes[1][i]));
  g_assert_cmpint(worst, <=, 32);
}

static void repainting_only_what_changed_gives_the_same_picture(void)
{
  g_autoptr(GameAlone) game = game_with(busy_game, "");
  g_autoptr(Run) run = game_alone_run(game);
  g_autoptr(Canvas) kept = canvas_new();
  for (int tick = 0; tick < 60; tick++) {
    State state;
    g_assert_true(run_seek(run, tick, &state, NULL));
    cairo_region_t *changed = cairo_region_create();
    Image *mended = bitmap_of(kept, game, &state, changed);
    g_assert_true(cairo_region_contains_point(changed, 700, 250) == (tick % 50 == 0) || tick > 30);
    g_autoptr(Canvas) fresh = canvas_new();
    assert_alike(mended, bitmap_of(fresh, game, &state, changed));

    cairo_region_subtract(changed, changed);
    bitmap_of(kept, game, &state, changed);
    g_assert_true(cairo_region_is_empty(changed));
    cairo_region_destroy(changed);
  }
}

static int found_at(const Frame *frame, double x, double y)
{
  g_autoptr(Typesetter) typesetter = typesetter_new_scalable();
  return frame_find_at(typesetter, frame, (Point){x, y}, 2);
}

static void pointing_finds_the_front_shape_by_its_true_form(void)
{
  g_autoptr(GameAlone) game = game_drawing(
    "rectangle(0, 0, 300, 300); circle(100, 100, 50); ring(100, 100, 20); line(0, 300, 300, 200);"
    "triangle(400, 0, 500, 0, 400, 100); title(500, 300, \"Hello\");"
    "opacity(0.3); rectangle(0, 0, 640, 350);");
  g_autoptr(Run) run = game_alone_run(game);
  g_autoptr(Frame) frame = frame_new();
  State state;
  g_assert_true(run_seek(run, 0, &state, NULL) &&
                game_draw(&game->machine, &state, 0, frame, NULL));
  static const int rows[][3] = {{55, 55, 0},   {100, 100, 1}, {120, 100, 2},
                                {150, 250, 3}, {20, 220, 0},  {420, 20, 4},
                                {490, 90, 6},  {485, 300, 5}, {600, 390, -1}};
  for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
    g_assert_cmpint(found_at(frame, rows[i][0], rows[i][1]), ==, rows[i][2]);
}

static void a_body_is_marked_where_the_camera_shows_it(void)
{
  g_auto(Toy) toy =
    toy_new("double x = 5000, y = 100; void tick(void) { x += 3; }\n"
            "void draw(void) { text(0, 0, \"\"); camera(x - 200, 0); circle(x, y, 5); }",
            "", 0);
  ((Scene *)toy.play->scene)->body = (Body){.x = "x", .y = "y", .cell = {1, 1}, .radius = 24};
  play_rerun(toy.play);
  play_seek(toy.play, 30);

  State blend;
  Stage stage = track_stage(play_first_shown(toy.play), 1, &blend);
  stage.draggable = true;
  g_autoptr(Canvas) canvas = canvas_new();
  canvas_clear(canvas, (Medium){.device_scale = 1, .text_size = 14});
  stage_draw(canvas, &stage, (Box){0, 0, GAME_WIDTH, GAME_HEIGHT});
  const GArray *shapes = canvas_shapes(canvas);
  const Shape *handle = &g_array_index(shapes, Shape, shapes->len - 1);
  /* The bars round the stage are drawn over it. */
  while (handle->kind == SHAPE_BOX)
    handle--;
  g_assert_true(handle->kind == SHAPE_ARC && handle->arc.radius == 30);
  assert_near(handle->arc.centre.x, 200);
  g_assert_cmpuint(shapes->len, >, 30 + 50);
}

static void text_stays_text_in_a_pdf(void)
{
  g_auto(Toy) toy = toy_new("void draw(void) { text(9, 9, \"¡Año <b>%d!\", 7); }", "", 0);
  g_autofree char *folder = g_dir_make_tmp("rebote-view-XXXXXX", NULL);
  g_autofree char *path = g_build_filename(folder, "stage.pdf", NULL);
  g_assert_true(picture_save(&toy.play->tracks[VERSION_FIXED], 1, path, NULL));
  g_autofree char *command = g_strdup_printf("pdftotext '%s' -", path);
  g_autofree char *text = NULL;
  g_assert_true(g_spawn_command_line_sync(command, &text, NULL, NULL, NULL));
  g_assert_nonnull(strstr(text, "¡Año <b>7!"));
  g_assert_true(g_remove(path) == 0 && g_rmdir(folder) == 0);
}

static void a_title_too_wide_for_the_stage_shrinks_to_fit(void)
{
  g_autoptr(Image) image =
    picture_of("text_size(90); title(320, 200, \"HIGH\\nHELP THE HEN HATCH HER EIGHTH\");");
  Box box = inked_box(image);
  g_assert_cmpfloat_with_epsilon(box.width, 615, 10);
  g_assert_cmpfloat_with_epsilon(box.x + box.width / 2, 320, 2);
  g_assert_cmpfloat_with_epsilon(box.y + box.height / 2, 200, 5);
  g_assert_cmpfloat(box.height, <, 90);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_sprite_is_crisp_and_flips_before_it_turns_clockwise);
  TEST(tiles_cover_the_stage_evenly_at_any_size_and_scroll);
  TEST(a_row_of_sprites_or_rectangles_has_no_seams);
  TEST(text_hangs_from_its_corner_and_a_title_is_centred);
  TEST(what_is_vast_keeps_its_edge_where_it_crosses_the_stage);
  TEST(absurd_numbers_spoil_nothing_and_stay_on_the_stage);
  TEST(a_fault_in_draw_leaves_what_was_drawn_until_then);
  TEST(only_what_would_freeze_the_window_is_cut_short);
  TEST(repainting_only_what_changed_gives_the_same_picture);
  TEST(pointing_finds_the_front_shape_by_its_true_form);
  TEST(a_body_is_marked_where_the_camera_shows_it);
  TEST_ON_UNIX(text_stays_text_in_a_pdf);
  TEST(a_title_too_wide_for_the_stage_shrinks_to_fit);
  return g_test_run();
}
