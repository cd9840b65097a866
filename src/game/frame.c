#include "game/frame.h"

#include <string.h>

/* How wide a letter is, as a share of its height. */
static const double USUAL_LETTER = 0.55;

const NamedColour named_colours[NAMED_COLOUR_COUNT] = {
  {"BLACK", 'K', 0x14161F},  {"WHITE", 'W', 0xFFFFFF}, {"GREY", 'A', 0x9AA0AC},
  {"SLATE", 'D', 0x4A5060},  {"RED", 'R', 0xE5383B},   {"ORANGE", 'O', 0xFF8C1A},
  {"YELLOW", 'Y', 0xFFD93B}, {"LIME", 'L', 0x9BE04A},  {"GREEN", 'G', 0x3FAE49},
  {"SKY", 'S', 0x7EC8F0},    {"BLUE", 'B', 0x2F6FE4},  {"NAVY", 'V', 0x1B2550},
  {"PURPLE", 'P', 0x8E4FD0}, {"PINK", 'I', 0xFF8FC0},  {"PEACH", 'E', 0xFFCFA0},
  {"BROWN", 'N', 0xA5703A},
};

bool letter_colour(char letter, guint32 present, guint32 *colour)
{
  *colour = present;
  for (int i = 0; i < NAMED_COLOUR_COUNT; i++)
    if (named_colours[i].letter == g_ascii_toupper(letter))
      *colour = named_colours[i].colour;
  return letter != '.' && letter != ' ';
}

static size_t letter_count(const Pixels *pixels)
{
  return (size_t)pixels->columns * (size_t)pixels->rows;
}

static guint pixels_hash(const void *pixels)
{
  return (guint)((const Pixels *)pixels)->hash;
}

static gboolean pixels_equal(const void *first, const void *second)
{
  const Pixels *a = first;
  const Pixels *b = second;
  return a->columns == b->columns && a->rows == b->rows &&
         memcmp(a->letters, b->letters, letter_count(a)) == 0;
}

Frame *frame_new(void)
{
  Frame *frame = g_new(Frame, 1);
  *frame = (Frame){.background = named_colours[0].colour,
                   .drawn = g_array_new(FALSE, FALSE, sizeof(Drawn)),
                   .texts = g_string_chunk_new(256),
                   .pictures = g_hash_table_new_full(pixels_hash, pixels_equal, g_free, NULL)};
  return frame;
}

void frame_free(Frame *frame)
{
  g_array_unref(frame->drawn);
  g_string_chunk_free(frame->texts);
  g_hash_table_unref(frame->pictures);
  g_free(frame);
}

void frame_clear(Frame *frame)
{
  frame->background = named_colours[0].colour;
  g_array_set_size(frame->drawn, 0);
  g_string_chunk_clear(frame->texts);
  g_hash_table_remove_all(frame->pictures);
  frame->bytes = 0;
}

const char *frame_keep_text(Frame *frame, const char *text, size_t length)
{
  g_autofree char *valid = g_utf8_make_valid(text, (gssize)length);
  frame->bytes += length;
  return g_string_chunk_insert(frame->texts, valid);
}

const Pixels *frame_keep_pixels(Frame *frame, Pixels *pixels)
{
  /* FNV-1a */
  pixels->hash = 0xCBF29CE484222325 ^ (guint64)pixels->columns << 32 ^ (guint64)pixels->rows << 48;
  for (size_t i = 0; i < letter_count(pixels); i++)
    pixels->hash = (pixels->hash ^ (guint8)pixels->letters[i]) * 0x100000001B3;

  const Pixels *known = g_hash_table_lookup(frame->pictures, pixels);
  if (known) {
    g_free(pixels);
    return known;
  }
  frame->bytes += letter_count(pixels);
  g_hash_table_add(frame->pictures, pixels);
  return pixels;
}

void drawn_bounds(const Drawn *drawn, Point *top_left, Point *bottom_right)
{
  Point at = *top_left = *bottom_right = drawn->points[0];
  if (drawn->kind == DRAWN_LINE || drawn->kind == DRAWN_TRIANGLE) {
    for (int i = 1; i < (drawn->kind == DRAWN_LINE ? 2 : 3); i++) {
      Point corner = drawn->points[i];
      *top_left = (Point){fmin(top_left->x, corner.x), fmin(top_left->y, corner.y)};
      *bottom_right = (Point){fmax(bottom_right->x, corner.x), fmax(bottom_right->y, corner.y)};
    }
    return;
  }

  double width = drawn->text ? USUAL_LETTER * drawn->height * (double)g_utf8_strlen(drawn->text, -1)
                             : drawn->width;
  if (drawn->kind != DRAWN_RECTANGLE && drawn->kind != DRAWN_TEXT)
    *top_left = (Point){at.x - width / 2, at.y - drawn->height / 2};
  *bottom_right = (Point){top_left->x + width, top_left->y + drawn->height};
}

/* The dash in a score such as "3-1" is no minus sign. */
int drawn_numbers(const Drawn *drawn, gint64 which, double *number)
{
  const char *text = drawn->text;
  int count = 0;
  for (const char *at = text; at && *at;) {
    size_t length = g_ascii_isdigit(*at) ? strspn(at, "0123456789.") : 0;
    if (length > 0 && count++ == which) {
      g_autofree char *digits = g_strndup(at, length);
      bool is_negative = at > text && at[-1] == '-' && (at - 1 == text || !g_ascii_isdigit(at[-2]));
      *number = g_ascii_strtod(digits, NULL) * (is_negative ? -1 : 1);
    }
    at += MAX(length, 1);
  }
  return count;
}
