#include "game/view/sprites.h"

#include <string.h>

enum {
  /* A larger sprite is scaled as it is painted. */
  MOST_DOTS_IN_A_STAMP = 256 * 256,
  MOST_BYTES = 4 << 20,
  BYTES_BESIDES_DOTS = 1024,
};

typedef struct {
  guint64 picture;
  guint32 colour;
  int width, height, flipped;
} StampKey;

struct Stamps {
  GHashTable *bitmaps; /* StampKey → cairo_surface_t */
  size_t bytes;
};

static guint key_hash(const void *data)
{
  const StampKey *key = data;
  return (guint)key->picture + key->colour * 8191 + (guint)(key->width * 257 + key->height);
}

static gboolean keys_equal(const void *a, const void *b)
{
  return memcmp(a, b, sizeof(StampKey)) == 0;
}

Stamps *stamps_new(void)
{
  Stamps *stamps = g_new0(Stamps, 1);
  stamps->bitmaps =
    g_hash_table_new_full(key_hash, keys_equal, g_free, (GDestroyNotify)cairo_surface_destroy);
  return stamps;
}

void stamps_free(Stamps *stamps)
{
  g_hash_table_unref(stamps->bitmaps);
  g_free(stamps);
}

/* Each dot takes the letter that its middle falls on. */
static int letter_under(int dot, int dots, int letters)
{
  return (2 * dot + 1) * letters / (2 * dots);
}

static void fill_row(guint32 *dots, const char *letters, int columns, StampKey key)
{
  char letter = '.';
  guint32 dot = 0;
  for (int x = 0; x < key.width; x++) {
    char next = letters[letter_under(key.flipped ? key.width - 1 - x : x, key.width, columns)];
    if (next != letter)
      dot = letter_colour(next, key.colour, &dot) ? 0xFF000000 | dot : 0;
    letter = next;
    dots[x] = dot;
  }
}

static cairo_surface_t *stamp_new(const Pixels *pixels, StampKey key)
{
  size_t count = (size_t)pixels->columns * (size_t)pixels->rows;
  bool is_solid = !memchr(pixels->letters, '.', count) && !memchr(pixels->letters, ' ', count);
  cairo_surface_t *stamp = cairo_image_surface_create(
    is_solid ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, key.width, key.height);
  guint32 *dots = (guint32 *)cairo_image_surface_get_data(stamp);
  for (int y = 0; y < key.height; y++, dots += key.width) {
    ptrdiff_t row = letter_under(y, key.height, pixels->rows);
    if (y > 0 && row == letter_under(y - 1, key.height, pixels->rows))
      memcpy(dots, dots - key.width, sizeof *dots * (size_t)key.width);
    else
      fill_row(dots, pixels->letters + row * pixels->columns, pixels->columns, key);
  }
  cairo_surface_mark_dirty(stamp);
  return stamp;
}

static cairo_surface_t *stamp_for(Stamps *stamps, const Drawn *sprite)
{
  const Pixels *pixels = sprite->pixels;
  bool fits = sprite->width * sprite->height <= MOST_DOTS_IN_A_STAMP;
  StampKey key = {.picture = pixels->hash,
                  .colour = sprite->colour,
                  .width = fits ? (int)sprite->width : pixels->columns,
                  .height = fits ? (int)sprite->height : pixels->rows,
                  .flipped = sprite->flipped};
  cairo_surface_t *stamp = g_hash_table_lookup(stamps->bitmaps, &key);
  if (stamp)
    return stamp;

  if (stamps->bytes > MOST_BYTES) {
    g_hash_table_remove_all(stamps->bitmaps);
    stamps->bytes = 0;
  }
  stamp = stamp_new(pixels, key);
  stamps->bytes += BYTES_BESIDES_DOTS + sizeof(guint32) * (size_t)(key.width * key.height);
  g_hash_table_insert(stamps->bitmaps, g_memdup2(&key, sizeof key), stamp);
  return stamp;
}

void sprite_paint(Stamps *stamps, const Drawn *sprite, cairo_t *cr)
{
  cairo_surface_t *stamp = stamp_for(stamps, sprite);
  Point centre = sprite->points[0];
  int width = cairo_image_surface_get_width(stamp);
  int height = cairo_image_surface_get_height(stamp);

  cairo_matrix_t to_stamp;
  cairo_matrix_init_scale(&to_stamp, width / sprite->width, height / sprite->height);
  cairo_matrix_translate(&to_stamp, sprite->width / 2, sprite->height / 2);
  cairo_matrix_rotate(&to_stamp, -sprite->turn);
  cairo_matrix_translate(&to_stamp, -centre.x, -centre.y);

  cairo_pattern_t *pattern = cairo_pattern_create_for_surface(stamp);
  cairo_pattern_set_matrix(pattern, &to_stamp);
  cairo_pattern_set_filter(pattern, CAIRO_FILTER_NEAREST);
  cairo_set_source(cr, pattern);
  cairo_pattern_destroy(pattern);
  cairo_paint_with_alpha(cr, sprite->opacity);
}
