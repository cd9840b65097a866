/* The library's sprites and tile maps, which are both rows of letters. */
#include "game/host.h"
#include "i18n/i18n.h"
#include "language/pointer.h"

#include <string.h>

static size_t longest_row(NativeCall *call, int index)
{
  size_t longest = 0;
  for (int row = call_row_count(call, index) - 1; row >= 0; row--) {
    size_t length = 0;
    call_row(call, index, row, &length);
    longest = MAX(longest, length);
  }
  return longest;
}

static const Pixels *read_picture(Host *host, NativeCall *call, int index)
{
  int rows = call_row_count(call, index);
  size_t columns = longest_row(call, index);
  if (rows > MAX_PICTURE_SIDE || columns > MAX_PICTURE_SIDE)
    call_stop(call, N_("A picture can have at most %d rows of %d letters."), MAX_PICTURE_SIDE,
              MAX_PICTURE_SIDE);

  /* Every row has been read once, so nothing below can stop the program and lose this. */
  Pixels *pixels = g_malloc(sizeof(Pixels) + columns * (size_t)rows);
  *pixels = (Pixels){.columns = (int)columns, .rows = rows};
  memset(pixels->letters, '.', columns * (size_t)rows);
  for (int row = 0; row < rows; row++) {
    size_t length = 0;
    const char *letters = call_row(call, index, row, &length);
    memcpy(pixels->letters + (size_t)row * columns, letters, length);
  }
  return frame_keep_pixels(host->frame, pixels);
}

/* `draw` cannot change a global, so a picture that is one need only be read once. */
static const Pixels *picture_given(Host *host, NativeCall *call, int index)
{
  Pointer pointer = call_argument(call, index).bits;
  if (pointer_generation(pointer) != GENERATION_LASTING)
    return read_picture(host, call, index);

  int place = 0;
  while (place < REMEMBERED_PICTURES - 1 && host->pictures[place].pixels &&
         host->pictures[place].pointer != pointer)
    place++;
  if (host->pictures[place].pointer != pointer) {
    host->pictures[place].pixels = read_picture(host, call, index);
    host->pictures[place].pointer = pointer;
  }
  return host->pictures[place].pixels;
}

static Value sprite(NativeCall *call)
{
  Host *host = host_to_draw(call, "sprite");
  const Brush *brush = &host->brush;
  const Pixels *pixels = picture_given(host, call, 0);
  double x = call_number(call, 1);
  host_add(host, call,
           (Drawn){.kind = DRAWN_SPRITE,
                   .points = {{x, call_number(call, 2)}},
                   .width = pixels->columns * brush->sprite_size,
                   .height = pixels->rows * brush->sprite_size,
                   .turn = brush->turn,
                   .flipped = brush->flipped,
                   .pixels = pixels},
           1);
  return (Value){0};
}

static Value sprite_size(NativeCall *call)
{
  Brush *brush = &host_to_draw(call, "sprite_size")->brush;
  brush->sprite_size = fmax(call_number(call, 0), 0);
  return (Value){0};
}

static Value sprite_flip(NativeCall *call)
{
  host_to_draw(call, "sprite_flip")->brush.flipped = call_argument(call, 0).whole != 0;
  return (Value){0};
}

static Value sprite_turn(NativeCall *call)
{
  Brush *brush = &host_to_draw(call, "sprite_turn")->brush;
  brush->turn = call_number(call, 0);
  return (Value){0};
}

static double tile_size(NativeCall *call)
{
  double size = call_number(call, 1);
  if (size <= 0)
    call_stop(call, N_("The size of a tile must be more than 0, and here it is %s."),
              number_rounded(size, 3).text);
  return size;
}

/* Of the tile that this place is in, held to between -1 and `count`. */
static int tile_index(double place, double size, size_t count)
{
  return (int)clamp(floor(place / size), -1, (double)count);
}

/* `tile` is placed for the map's first square. */
static void add_tiles(Host *host, NativeCall *call, Drawn tile)
{
  double size = tile.width;
  char letter = (char)call_argument(call, 2).whole;
  Point view = host->brush.camera;
  int row_count = call_row_count(call, 0);
  int last_row = MIN(tile_index(view.y + GAME_HEIGHT, size, (size_t)row_count), row_count - 1);
  for (int row = MAX(tile_index(view.y, size, (size_t)row_count), 0); row <= last_row; row++) {
    size_t length = 0;
    const char *letters = call_row(call, 0, row, &length);
    int last = MIN(tile_index(view.x + GAME_WIDTH, size, length), (int)length - 1);
    for (int column = MAX(tile_index(view.x, size, length), 0); column <= last; column++) {
      if (letters[column] != letter)
        continue;
      Drawn placed = tile;
      placed.points[0] = (Point){tile.points[0].x + column * size, tile.points[0].y + row * size};
      host_add(host, call, placed, 1);
    }
  }
}

static Value tiles(NativeCall *call)
{
  Host *host = host_to_draw(call, "tiles");
  double size = tile_size(call);
  add_tiles(host, call,
            (Drawn){.kind = DRAWN_RECTANGLE, .width = size, .height = size, .is_tile = true});
  return (Value){0};
}

static Value tile_sprites(NativeCall *call)
{
  Host *host = host_to_draw(call, "tile_sprites");
  double size = tile_size(call);
  add_tiles(host, call,
            (Drawn){.kind = DRAWN_SPRITE,
                    .points = {{size / 2, size / 2}},
                    .width = size,
                    .height = size,
                    .is_tile = true,
                    .pixels = picture_given(host, call, 3)});
  return (Value){0};
}

/* The letter at the call's x and y, or NULL if that is off the map. */
static const char *find_tile(NativeCall *call, int *row, int *column)
{
  double size = tile_size(call);
  double x = call_number(call, 2);
  int row_count = call_row_count(call, 0);
  *row = tile_index(call_number(call, 3), size, (size_t)row_count);
  if (*row < 0 || *row == row_count)
    return NULL;
  size_t length = 0;
  const char *letters = call_row(call, 0, *row, &length);
  *column = tile_index(x, size, length);
  return *column < 0 || *column == (int)length ? NULL : letters + *column;
}

static Value tile_at(NativeCall *call)
{
  int row = 0;
  int column = 0;
  const char *letter = find_tile(call, &row, &column);
  return (Value){.whole = letter ? (gint8)*letter : ' '};
}

static Value set_tile(NativeCall *call)
{
  host_to_change(call, "set_tile");
  int row = 0;
  int column = 0;
  if (find_tile(call, &row, &column))
    call_write_letter(call, 0, row, (size_t)column, (char)call_argument(call, 4).whole);
  return (Value){0};
}

static Value columns(NativeCall *call)
{
  return (Value){.whole = (gint64)longest_row(call, 0)};
}

static Value rows(NativeCall *call)
{
  return (Value){.whole = call_row_count(call, 0)};
}

const Native picture_natives[] = {
  {.name = "sprite", .call = sprite},
  {.name = "sprite_size", .call = sprite_size},
  {.name = "sprite_flip", .call = sprite_flip},
  {.name = "sprite_turn", .call = sprite_turn},
  {.name = "tiles", .call = tiles},
  {.name = "tile_sprites", .call = tile_sprites},
  {.name = "tile_at", .call = tile_at},
  {.name = "set_tile", .call = set_tile},
  {.name = "columns", .call = columns},
  {.name = "rows", .call = rows},
  {0},
};
