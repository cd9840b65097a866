#include "ui/editing-aids/chips.h"

#include "ui/code/helper-links.h"
#include "ui/code/source-view.h"
#include "ui/editing-aids/colour-picker.h"
#include "ui/editing-aids/grid-painter.h"
#include "ui/editing-aids/swatch.h"
#include "workshop/writing/letter-grid.h"
#include "workshop/writing/literals.h"

#include <string.h>

enum {
  GAP = 6,
  PIXELS_FOR_A_STEP = 4,
  MOST_CHIPS = 200,
};

typedef enum {
  CHIP_NONE,
  CHIP_COLOUR,
  CHIP_PAINT,
  CHIP_NUMBER,
} ChipKind;

typedef struct {
  ChipKind kind;
  int byte;
  guint32 colour;
  graphene_rect_t box; /* in the buffer's coordinates */
} Chip;

typedef struct {
  CodeEditor *editor;
  Chip shown[MOST_CHIPS]; /* as they were last drawn */
  int count;
  Chip held;
  WrittenNumber number; /* as it was before the drag, but with its present span */
  int steps;
  CodeBuffer *dragged; /* whose user action is open, so that the drag is one step to undo */
} Chips;

static void draw_words(const Chip *chip, PangoLayout *words, GtkSnapshot *snapshot)
{
  GskRoundedRect plate;
  gtk_snapshot_push_rounded_clip(snapshot, gsk_rounded_rect_init_from_rect(&plate, &chip->box, 5));
  gtk_snapshot_append_color(snapshot, &(GdkRGBA){0.11F, 0.44F, 0.85F, 1}, &chip->box);
  gtk_snapshot_pop(snapshot);
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot,
                         &GRAPHENE_POINT_INIT(chip->box.origin.x + GAP, chip->box.origin.y));
  gtk_snapshot_append_layout(snapshot, words, &(GdkRGBA){1, 1, 1, 1});
  gtk_snapshot_restore(snapshot);
}

/* After the end of its line, and after any chips that are there. */
static void draw_chip(Chips *chips, Chip chip, GtkSnapshot *snapshot)
{
  if (chips->count == MOST_CHIPS)
    return;
  GtkTextView *view = code_editor_view(chips->editor);
  CodeBuffer *buffer = code_editor_buffer(chips->editor);
  GtkTextIter end =
    code_buffer_at_byte(buffer, line_end_at(code_buffer_outline(buffer)->text, chip.byte));
  GdkRectangle place;
  GdkRectangle visible;
  gtk_text_view_get_iter_location(view, &end, &place);
  gtk_text_view_get_visible_rect(view, &visible);
  for (const Chip *other = chips->shown; other < chips->shown + chips->count; other++)
    if ((int)other->box.origin.y == place.y)
      place.x = MAX(place.x, (int)(other->box.origin.x + other->box.size.width));

  g_autoptr(PangoLayout) words = NULL;
  int width = place.height;
  if (chip.kind != CHIP_COLOUR) {
    words = gtk_widget_create_pango_layout(GTK_WIDGET(view),
                                           chip.kind == CHIP_PAINT ? _("Paint") : "− ↔ +");
    pango_layout_get_pixel_size(words, &width, NULL);
    width += 2 * GAP;
  }
  chip.box = GRAPHENE_RECT_INIT((float)MIN(place.x + GAP, visible.x + visible.width - width),
                                (float)place.y, (float)width, (float)place.height);
  chips->shown[chips->count++] = chip;
  graphene_rect_t square;
  graphene_rect_inset_r(&chip.box, 1, 1, &square);
  if (words)
    draw_words(&chip, words, snapshot);
  else
    swatch_draw(snapshot, &square, chip.colour);
}

static Span bytes_in_view(GtkTextView *view)
{
  GdkRectangle visible;
  GtkTextIter first;
  GtkTextIter last;
  gtk_text_view_get_visible_rect(view, &visible);
  gtk_text_view_get_line_at_y(view, &first, visible.y, NULL);
  gtk_text_view_get_line_at_y(view, &last, visible.y + visible.height, NULL);
  gtk_text_iter_forward_line(&last);
  return (Span){(int)code_buffer_byte_of(&first), (int)code_buffer_byte_of(&last)};
}

static bool are_wanted(const Chips *chips)
{
  return plays_a_game(code_editor_play(chips->editor)) &&
         gtk_text_view_get_editable(code_editor_view(chips->editor));
}

static void draw_chips(Chips *chips, GtkSnapshot *snapshot, GtkTextView *view)
{
  chips->count = 0;
  if (!are_wanted(chips))
    return;
  CodeBuffer *buffer = code_editor_buffer(chips->editor);
  const Outline *outline = code_buffer_outline(buffer);
  Span in_view = bytes_in_view(view);
  WrittenColour colour;
  for (const Lexeme *at = outline_code_from(outline, in_view.start);
       at->span.start < in_view.end && at->kind != LEXEME_END; at++)
    if (colour_starts_at(outline, at, &colour))
      draw_chip(chips, (Chip){.kind = CHIP_COLOUR, .byte = at->span.start, .colour = colour.colour},
                snapshot);
  for (const Declared *each = outline->declared; each->name; each++)
    if (each->place->span.start >= in_view.start && each->place->span.start < in_view.end &&
        is_letter_grid(outline, each))
      draw_chip(chips, (Chip){.kind = CHIP_PAINT, .byte = each->place->span.start}, snapshot);
  WrittenNumber number;
  if (gtk_widget_is_focus(GTK_WIDGET(view)) &&
      number_at(outline, code_buffer_cursor_byte(buffer), &number))
    draw_chip(chips, (Chip){.kind = CHIP_NUMBER, .byte = number.span.end}, snapshot);
}

static graphene_point_t in_buffer(const Chips *chips, double x, double y)
{
  int across = 0;
  int down = 0;
  gtk_text_view_window_to_buffer_coords(code_editor_view(chips->editor), GTK_TEXT_WINDOW_WIDGET,
                                        (int)x, (int)y, &across, &down);
  return GRAPHENE_POINT_INIT((float)across, (float)down);
}

static Chip chip_at(const Chips *chips, double x, double y)
{
  graphene_point_t point = in_buffer(chips, x, y);
  for (int i = chips->count; i-- > 0;)
    if (graphene_rect_contains_point(&chips->shown[i].box, &point))
      return chips->shown[i];
  return (Chip){.kind = CHIP_NONE};
}

static const char *name_pointer(Chips *chips, double x, double y)
{
  ChipKind kind = chips->dragged ? CHIP_NUMBER : chip_at(chips, x, y).kind;
  return kind == CHIP_NUMBER ? "ew-resize" : kind == CHIP_NONE ? NULL : "pointer";
}

static void step_number_to(Chips *chips, int steps)
{
  if (steps == chips->steps)
    return;
  g_autofree char *stepped = number_stepped(&chips->number, steps);
  Span old = chips->number.span;
  chips->steps = steps;
  chips->number.span.end = old.start + (int)strlen(stepped);
  code_editor_replace(chips->editor, old, stepped);
}

static void on_drag_begun(Chips *chips, double x, double y, GtkGesture *gesture)
{
  CodeBuffer *buffer = code_editor_buffer(chips->editor);
  GtkTextIter place;
  chips->held = chip_at(chips, x, y);
  if (chips->held.kind == CHIP_NONE &&
      gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture)) &
        GDK_CONTROL_MASK &&
      letter_at_pointer(code_editor_view(chips->editor), x, y, &place))
    chips->held = (Chip){.kind = CHIP_NUMBER, .byte = (int)code_buffer_byte_of(&place)};
  if (chips->held.kind == CHIP_NUMBER &&
      !number_at(code_buffer_outline(buffer), chips->held.byte, &chips->number))
    chips->held.kind = CHIP_NONE;
  gtk_gesture_set_state(gesture, chips->held.kind == CHIP_NONE ? GTK_EVENT_SEQUENCE_DENIED
                                                               : GTK_EVENT_SEQUENCE_CLAIMED);
  if (chips->held.kind != CHIP_NUMBER)
    return;
  place = code_buffer_at_byte(buffer, chips->number.span.end);
  gtk_text_buffer_place_cursor(GTK_TEXT_BUFFER(buffer), &place);
  gtk_widget_grab_focus(GTK_WIDGET(chips->editor));
  chips->steps = 0;
}

static void on_dragged(Chips *chips, double across)
{
  int steps = (int)(across / PIXELS_FOR_A_STEP);
  if (chips->held.kind != CHIP_NUMBER || steps == chips->steps)
    return;
  if (!chips->dragged) {
    chips->dragged = g_object_ref(code_editor_buffer(chips->editor));
    gtk_text_buffer_begin_user_action(GTK_TEXT_BUFFER(chips->dragged));
  }
  /* The text may have been changed by something else meanwhile. */
  WrittenNumber now;
  if (number_at(code_buffer_outline(code_editor_buffer(chips->editor)), chips->number.span.end,
                &now) &&
      now.span.end == chips->number.span.end && now.digits == chips->number.digits + chips->steps)
    step_number_to(chips, steps);
}

static void end_drag(Chips *chips)
{
  if (chips->dragged)
    gtk_text_buffer_end_user_action(GTK_TEXT_BUFFER(chips->dragged));
  g_clear_object(&chips->dragged);
  chips->held.kind = CHIP_NONE;
}

static void on_drag_ended(Chips *chips, G_GNUC_UNUSED double across, G_GNUC_UNUSED double down,
                          GtkGestureDrag *gesture)
{
  Chip held = chips->held;
  Point start = {0};
  gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);
  if (held.kind == CHIP_NUMBER && !chips->dragged && held.box.size.width > 0)
    step_number_to(
      chips,
      in_buffer(chips, start.x, start.y).x < held.box.origin.x + held.box.size.width / 2 ? -1 : 1);
  end_drag(chips);
  if (held.kind == CHIP_COLOUR)
    colour_picker_open(chips->editor, held.byte);
  else if (held.kind == CHIP_PAINT)
    grid_painter_open(chips->editor, held.byte);
}

static void chips_free(void *chips)
{
  end_drag(chips);
  g_free(chips);
}

void chips_add(CodeEditor *editor)
{
  GtkWidget *view = GTK_WIDGET(code_editor_view(editor));
  Chips *chips = g_new0(Chips, 1);
  chips->editor = editor;
  g_object_set_data_full(G_OBJECT(view), "chips", chips, chips_free);
  g_signal_connect_swapped(view, "draw-over", G_CALLBACK(draw_chips), chips);
  g_signal_connect_swapped(view, "pointer-name", G_CALLBACK(name_pointer), chips);

  GtkEventController *drag =
    g_object_new(GTK_TYPE_GESTURE_DRAG, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begun), chips);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_dragged), chips);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_ended), chips);
  gtk_widget_add_controller(view, drag);
}
