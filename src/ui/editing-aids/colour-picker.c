#include "ui/editing-aids/colour-picker.h"

#include "game/frame.h"
#include "ui/editing-aids/swatch.h"
#include "workshop/writing/literals.h"
#include "workshop/writing/reference.h"

enum {
  PARTS = 3
};

G_DECLARE_FINAL_TYPE(ColourPicker, colour_picker, REBOTE, COLOUR_PICKER, GtkPopover)

struct _ColourPicker {
  GtkPopover parent;
  CodeEditor *editor;
  int byte;
  GtkRange *parts[PARTS];
  GtkTextBuffer
    *changed; /* whose user action is open, so that all the trying is one step to undo */
};

G_DEFINE_FINAL_TYPE(ColourPicker, colour_picker, GTK_TYPE_POPOVER)

static void write_colour(ColourPicker *picker, guint32 colour)
{
  CodeBuffer *buffer = code_editor_buffer(picker->editor);
  WrittenColour written;
  if (!colour_at(code_buffer_outline(buffer), picker->byte, &written) || written.colour == colour)
    return;
  if (!picker->changed) {
    picker->changed = g_object_ref(GTK_TEXT_BUFFER(buffer));
    gtk_text_buffer_begin_user_action(picker->changed);
  }
  g_autofree char *code = colour_in_code(code_buffer_outline(buffer), colour);
  code_editor_replace(picker->editor, written.span, code);
}

static void on_name_chosen(ColourPicker *picker, GtkWidget *button)
{
  write_colour(picker, named_colours[index_of(button)].colour);
  gtk_popover_popdown(GTK_POPOVER(picker));
}

static void on_mixed(ColourPicker *picker)
{
  guint32 colour = 0;
  for (int i = 0; i < PARTS; i++)
    colour = colour << 8 | (guint32)gtk_range_get_value(picker->parts[i]);
  write_colour(picker, colour);
}

static void colour_picker_unmap(GtkWidget *widget)
{
  ColourPicker *picker = REBOTE_COLOUR_PICKER(widget);
  if (picker->changed)
    gtk_text_buffer_end_user_action(picker->changed);
  g_clear_object(&picker->changed);
  GTK_WIDGET_CLASS(colour_picker_parent_class)->unmap(widget);
}

static void colour_picker_class_init(ColourPickerClass *class)
{
  GTK_WIDGET_CLASS(class)->unmap = colour_picker_unmap;
}

static void colour_picker_init(G_GNUC_UNUSED ColourPicker *self)
{
}

static GtkWidget *named_ones(ColourPicker *picker)
{
  GtkWidget *grid = gtk_grid_new();
  for (int i = 0; i < NAMED_COLOUR_COUNT; i++) {
    const NamedColour *colour = &named_colours[i];
    GtkWidget *button =
      styled(button_calling(NULL, G_CALLBACK(on_name_chosen), picker), "flat paint");
    g_autofree char *name = g_strdup_printf("%s (%s)", colour->name, colour_in_words(colour->name));
    gtk_button_set_child(GTK_BUTTON(button), swatch_new(colour->colour, '\0'));
    set_spoken_name(button, name);
    set_tooltip(button, name);
    set_index(button, i);
    gtk_grid_attach(GTK_GRID(grid), button, i % 8, i / 8, 1, 1);
  }
  return one_tab_stop(grid);
}

static GtkWidget *mixer(ColourPicker *picker, guint32 colour)
{
  static const char *const names[PARTS] = {"RED", "GREEN", "BLUE"};
  GtkWidget *grid = gtk_grid_new();
  for (int i = 0; i < PARTS; i++) {
    GtkWidget *scale = widened(gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 255, 5));
    GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "label", colour_in_words(names[i]), "xalign", 0.0, NULL);
    picker->parts[i] = GTK_RANGE(scale);
    gtk_range_set_value(picker->parts[i], colour >> (16 - 8 * i) & 0xFF);
    set_spoken_name(scale, colour_in_words(names[i]));
    g_signal_connect_swapped(scale, "value-changed", G_CALLBACK(on_mixed), picker);
    gtk_grid_attach(GTK_GRID(grid), label, 0, i, 1, 1);
    gtk_grid_attach(GTK_GRID(grid), scale, 1, i, 1, 1);
  }
  return grid;
}

bool colour_picker_open(CodeEditor *editor, int byte)
{
  WrittenColour written;
  if (!colour_at(code_buffer_outline(code_editor_buffer(editor)), byte, &written))
    return false;
  ColourPicker *picker = g_object_new(colour_picker_get_type(), NULL);
  picker->editor = editor;
  picker->byte = written.span.start;
  GtkWidget *heading = saying(paragraph("caption quiet"), "label", N_("Or mix your own:"));
  gtk_popover_set_child(GTK_POPOVER(picker),
                        COLUMN(6, named_ones(picker), heading, mixer(picker, written.colour)));
  code_editor_pop_up(editor, GTK_POPOVER(picker), written.span.end);
  return true;
}
