#include "game/view/frame-painting.h"

#include "game/view/dabs.h"
#include "game/view/outlines.h"

enum {
  SQUARE = 16,
  /* With more changed areas than this, painting one box round them all is quicker. */
  MOST_AREAS = 32,
};

typedef struct {
  Painting painting;
  Frame *frame;
  Kit kit;
  GArray *dabs;

  cairo_surface_t *bitmap; /* made when the window first asks */
  int columns, rows;
  guint64 *painted, *wanted; /* a hash for each square */
} FramePainting;

static void place_dabs(FramePainting *self)
{
  typesetter_tidy(self->kit.typesetter);
  guint count = frame_affordable(self->frame);
  guint placed = 0;
  g_array_set_size(self->dabs, count);
  for (guint i = 0; i < count; i++)
    placed += dab_place(&g_array_index(self->dabs, Dab, placed),
                        &g_array_index(self->frame->drawn, Drawn, i), &self->painting, &self->kit);
  g_array_set_size(self->dabs, placed);
}

static void paint_area(FramePainting *self, const cairo_region_t *area, cairo_t *cr)
{
  for (int i = 0; i < cairo_region_num_rectangles(area); i++) {
    cairo_rectangle_int_t box;
    cairo_region_get_rectangle(area, i, &box);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
  }
  cairo_clip(cr);
  colour_use(colour_of_hex(self->frame->background), cr);
  cairo_paint(cr);
  for (guint i = 0; i < self->dabs->len; i++) {
    const Dab *dab = &g_array_index(self->dabs, Dab, i);
    if (cairo_region_contains_rectangle(area, &dab->bounds) != CAIRO_REGION_OVERLAP_OUT)
      dab_paint(dab, &self->kit, cr);
  }
}

static cairo_rectangle_int_t whole_of(const Painting *painting)
{
  return (cairo_rectangle_int_t){0, 0, painting->width, painting->height};
}

static void paint(Painting *painting, cairo_t *cr)
{
  cairo_rectangle_int_t whole = whole_of(painting);
  cairo_region_t *area = cairo_region_create_rectangle(&whole);
  place_dabs((FramePainting *)painting);
  paint_area((FramePainting *)painting, area, cr);
  cairo_region_destroy(area);
}

static void drop_bitmap(FramePainting *self)
{
  cairo_surface_destroy(self->bitmap);
  g_free(self->painted);
  g_free(self->wanted);
}

static void fit_bitmap(FramePainting *self)
{
  int width = self->painting.width;
  int height = self->painting.height;
  if (self->bitmap && cairo_image_surface_get_width(self->bitmap) == width &&
      cairo_image_surface_get_height(self->bitmap) == height)
    return;
  drop_bitmap(self);
  self->bitmap = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
  self->columns = (width + SQUARE - 1) / SQUARE;
  self->rows = (height + SQUARE - 1) / SQUARE;
  self->painted = g_new0(guint64, (size_t)self->columns * (size_t)self->rows);
  self->wanted = g_new0(guint64, (size_t)self->columns * (size_t)self->rows);
}

static void hash_squares(FramePainting *self)
{
  guint64 blank = hash_with(G_MAXUINT64, self->frame->background);
  for (int i = self->columns * self->rows - 1; i >= 0; i--)
    self->wanted[i] = blank;
  for (guint i = 0; i < self->dabs->len; i++) {
    const Dab *dab = &g_array_index(self->dabs, Dab, i);
    cairo_rectangle_int_t box = dab->bounds;
    guint64 hash = dab_hash(dab);
    for (int row = box.y / SQUARE; row * SQUARE < box.y + box.height; row++) {
      guint64 *squares = self->wanted + (ptrdiff_t)row * self->columns;
      for (int column = box.x / SQUARE; column * SQUARE < box.x + box.width; column++)
        squares[column] = hash_with(squares[column], hash);
    }
  }
}

static cairo_region_t *changed_squares(const FramePainting *self)
{
  g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(cairo_rectangle_int_t));
  for (int row = 0; row < self->rows; row++) {
    const guint64 *painted = self->painted + (ptrdiff_t)row * self->columns;
    const guint64 *wanted = self->wanted + (ptrdiff_t)row * self->columns;
    for (int column = 0; column < self->columns; column++) {
      int first = column;
      while (column < self->columns && painted[column] != wanted[column])
        column++;
      if (column == first)
        continue;
      cairo_rectangle_int_t run = {first * SQUARE, row * SQUARE, (column - first) * SQUARE, SQUARE};
      g_array_append_val(runs, run);
    }
  }
  cairo_region_t *area =
    cairo_region_create_rectangles((cairo_rectangle_int_t *)runs->data, (int)runs->len);
  cairo_rectangle_int_t box;
  cairo_region_get_extents(area, &box);
  if (cairo_region_num_rectangles(area) > MOST_AREAS)
    cairo_region_union_rectangle(area, &box);
  box = whole_of(&self->painting);
  cairo_region_intersect_rectangle(area, &box);
  return area;
}

static cairo_surface_t *update(Painting *painting, cairo_region_t *changed)
{
  FramePainting *self = (FramePainting *)painting;
  fit_bitmap(self);
  place_dabs(self);
  hash_squares(self);
  cairo_region_t *area = changed_squares(self);
  if (!cairo_region_is_empty(area)) {
    cairo_t *cr = cairo_create(self->bitmap);
    paint_area(self, area, cr);
    cairo_destroy(cr);
  }
  cairo_region_union(changed, area);
  cairo_region_destroy(area);

  guint64 *spare = self->painted;
  self->painted = self->wanted;
  self->wanted = spare;
  return self->bitmap;
}

static void free_painting(Painting *painting)
{
  FramePainting *self = (FramePainting *)painting;
  drop_bitmap(self);
  frame_free(self->frame);
  typesetter_free(self->kit.typesetter);
  stamps_free(self->kit.stamps);
  g_array_unref(self->dabs);
  g_free(self);
}

static Painting *create(void)
{
  FramePainting *self = g_new(FramePainting, 1);
  *self = (FramePainting){.frame = frame_new(),
                          .kit = {.typesetter = typesetter_new_scalable(), .stamps = stamps_new()},
                          .dabs = g_array_new(FALSE, FALSE, sizeof(Dab))};
  return &self->painting;
}

Frame *canvas_frame(Canvas *canvas)
{
  static const PaintingKind kind = {
    .create = create, .free = free_painting, .paint = paint, .update = update};
  Painting *painting = canvas_painting(canvas, &kind, (Box){0, 0, GAME_WIDTH, GAME_HEIGHT});
  return painting ? ((FramePainting *)painting)->frame : NULL;
}
