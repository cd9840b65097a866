#include "ui/step-layout.h"

#include "ui/divider.h"
#include "ui/widgets/widgets.h"

enum {
  MARGIN = 12,
  MARGIN_ABOVE = 8,
  GAP_UNDER_RUN = 6,
  DIVIDER_WIDTH = 10,
};

struct _StepLayout {
  GtkWidget parent;
  GtkWidget *text, *run, *code, *tools;
  GtkWidget *dividers[LENGTH_COUNT];
  int lengths[LENGTH_COUNT], suggested[LENGTH_COUNT];
  bool is_code_beside;
};

G_DEFINE_FINAL_TYPE(StepLayout, step_layout, GTK_TYPE_WIDGET)

static GtkWidget *below_of(const StepLayout *self)
{
  return self->is_code_beside ? self->tools : self->code;
}

static GtkWidget *side_of(const StepLayout *self)
{
  return self->is_code_beside ? self->code : self->tools;
}

static int least_width(GtkWidget *pane)
{
  int least = 0;
  gtk_widget_measure(pane, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  return least;
}

static int least_height(GtkWidget *pane, int width)
{
  int least = 0;
  gtk_widget_measure(pane, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  return least;
}

/* Widths. Two margins and the gap before the code take the rest. */
typedef struct {
  int text, middle, side;
} Columns;

static int margins_across(const StepLayout *self)
{
  bool has_gap = self->is_code_beside && gtk_widget_get_visible(self->code);
  return 2 * MARGIN + (has_gap ? DIVIDER_WIDTH : 0);
}

static Columns least_columns(const StepLayout *self)
{
  return (Columns){.text = least_width(self->text),
                   .middle = MAX(least_width(self->run), least_width(below_of(self))),
                   .side = least_width(side_of(self))};
}

/* Takes from what is spare, to bring a pane from its least width towards the wanted one. */
static int widen(GtkWidget *pane, int least, int wanted, int *spare)
{
  int more = gtk_widget_get_visible(pane) ? CLAMP(wanted - least, 0, *spare) : 0;
  *spare -= more;
  return least + more;
}

static Columns columns_in(const StepLayout *self, int width)
{
  Columns columns = least_columns(self);
  int spare = MAX(width - margins_across(self) - columns.text - columns.middle - columns.side, 0);
  columns.text = widen(self->text, columns.text, self->lengths[TEXT_WIDTH], &spare);
  columns.side = widen(side_of(self), columns.side, self->lengths[SIDE_WIDTH], &spare);
  columns.middle += spare;
  return columns;
}

static int least_under_run(const StepLayout *self, int width)
{
  GtkWidget *below = below_of(self);
  return gtk_widget_get_visible(below) ? GAP_UNDER_RUN + least_height(below, width) : 0;
}

static int least_height_of_all(const StepLayout *self, Columns columns)
{
  int margins = MARGIN_ABOVE + MARGIN;
  int text = least_height(self->text, columns.text);
  int middle = least_height(self->run, columns.middle) + least_under_run(self, columns.middle);
  int side = least_height(side_of(self), columns.side);
  return MAX(text, margins + MAX(middle, side));
}

static void step_layout_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                int *least, int *natural, G_GNUC_UNUSED int *least_baseline,
                                G_GNUC_UNUSED int *natural_baseline)
{
  const StepLayout *self = REBOTE_STEP_LAYOUT(widget);
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    Columns columns = least_columns(self);
    *least = margins_across(self) + columns.text + columns.middle + columns.side;
  } else {
    *least =
      least_height_of_all(self, for_size < 0 ? (Columns){-1, -1, -1} : columns_in(self, for_size));
  }
  *natural = *least;
}

static GtkSizeRequestMode step_layout_get_request_mode(G_GNUC_UNUSED GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void place(GtkWidget *pane, GtkAllocation box)
{
  if (gtk_widget_should_layout(pane))
    gtk_widget_size_allocate(pane, &box, -1);
}

static void place_divider(StepLayout *self, Length length, GtkWidget *pane, GtkAllocation box)
{
  gtk_widget_set_child_visible(self->dividers[length], gtk_widget_get_visible(pane));
  least_width(self->dividers[length]); /* GTK wants each widget measured before it is placed */
  place(self->dividers[length], box);
}

static void place_middle(StepLayout *self, GtkAllocation box)
{
  GtkWidget *below = below_of(self);
  GtkAllocation run = box;
  if (gtk_widget_get_visible(below))
    run.height = MIN(self->lengths[RUN_HEIGHT], box.height - least_under_run(self, box.width));
  run.height = MAX(run.height, least_height(self->run, box.width));
  GtkAllocation gap = {box.x, box.y + run.height, box.width, GAP_UNDER_RUN};
  int rest = MAX(box.height - run.height - gap.height, least_height(below, box.width));
  place(self->run, run);
  place_divider(self, RUN_HEIGHT, below, gap);
  place(below, (GtkAllocation){box.x, gap.y + gap.height, box.width, rest});
}

static void step_layout_size_allocate(GtkWidget *widget, int width, int height,
                                      G_GNUC_UNUSED int baseline)
{
  StepLayout *self = REBOTE_STEP_LAYOUT(widget);
  Columns columns = columns_in(self, width);
  place(self->text, (GtkAllocation){0, 0, columns.text, height});
  place_divider(self, TEXT_WIDTH, self->text,
                (GtkAllocation){columns.text, 0, DIVIDER_WIDTH, height});

  GtkAllocation middle = {columns.text + MARGIN, MARGIN_ABOVE, columns.middle,
                          MAX(height - MARGIN_ABOVE - MARGIN, 0)};
  place_middle(self, middle);

  /* The code keeps within the margins, where the tools reach the window's edges. */
  int edge = middle.x + middle.width + (self->is_code_beside ? 0 : MARGIN);
  place_divider(self, SIDE_WIDTH, side_of(self), (GtkAllocation){edge, 0, DIVIDER_WIDTH, height});
  place(side_of(self), self->is_code_beside ? (GtkAllocation){edge + DIVIDER_WIDTH, middle.y,
                                                              columns.side, middle.height}
                                            : (GtkAllocation){edge, 0, columns.side, height});
}

static void on_moved(GtkWidget *divider, int start, StepLayout *self)
{
  Length length = index_of(divider);
  int to_edge = gtk_widget_get_width(GTK_WIDGET(self)) - start;
  self->lengths[length] = length == TEXT_WIDTH   ? start
                          : length == RUN_HEIGHT ? start - MARGIN_ABOVE
                          : self->is_code_beside ? to_edge - DIVIDER_WIDTH - MARGIN
                                                 : to_edge;
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

/* Column by column. GTK's own order goes by the height of each pane's middle. */
static gboolean step_layout_focus(GtkWidget *widget, GtkDirectionType direction)
{
  const StepLayout *self = REBOTE_STEP_LAYOUT(widget);
  if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS(step_layout_parent_class)->focus(widget, direction);
  GtkWidget *panes[] = {self->text, self->run, below_of(self), side_of(self)};
  int count = G_N_ELEMENTS(panes);
  int step = direction == GTK_DIR_TAB_FORWARD ? 1 : -1;
  int first = step > 0 ? 0 : count - 1;
  for (int i = 0; i < count; i++)
    if (panes[i] == gtk_widget_get_focus_child(widget))
      first = i;
  for (int i = first; i >= 0 && i < count; i += step)
    if (gtk_widget_child_focus(panes[i], direction))
      return TRUE;
  return FALSE;
}

static void step_layout_dispose(GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
    gtk_widget_unparent(child);
  G_OBJECT_CLASS(step_layout_parent_class)->dispose(object);
}

static void step_layout_class_init(StepLayoutClass *class)
{
  G_OBJECT_CLASS(class)->dispose = step_layout_dispose;
  GTK_WIDGET_CLASS(class)->get_request_mode = step_layout_get_request_mode;
  GTK_WIDGET_CLASS(class)->measure = step_layout_measure;
  GTK_WIDGET_CLASS(class)->size_allocate = step_layout_size_allocate;
  GTK_WIDGET_CLASS(class)->focus = step_layout_focus;
}

static void step_layout_init(G_GNUC_UNUSED StepLayout *self)
{
}

StepLayout *step_layout_new(GtkWidget *text, GtkWidget *run, GtkWidget *code, GtkWidget *tools)
{
  StepLayout *self = g_object_new(step_layout_get_type(), NULL);
  GtkWidget *widget = GTK_WIDGET(self);
  gtk_widget_set_parent(self->text = text, widget);
  gtk_widget_set_parent(self->run = run, widget);
  gtk_widget_set_parent(self->code = code, widget);
  gtk_widget_set_parent(self->tools = tools, widget);
  for (Length length = 0; length < LENGTH_COUNT; length++) {
    GtkWidget *divider = self->dividers[length] =
      divider_new(length == RUN_HEIGHT ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
    set_index(divider, (int)length);
    set_style(divider, "ruled", length != RUN_HEIGHT);
    g_signal_connect(divider, "moved", G_CALLBACK(on_moved), self);
    gtk_widget_set_parent(divider, widget);
  }
  dividers_take_keys(widget);
  return self;
}

void step_layout_put_code_beside(StepLayout *self, bool beside)
{
  if (beside == self->is_code_beside)
    return;
  self->is_code_beside = beside;
  set_style(self->dividers[SIDE_WIDTH], "ruled", !beside);
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

void step_layout_suggest(StepLayout *self, Length length, int pixels)
{
  if (pixels == self->suggested[length])
    return;
  self->lengths[length] = self->suggested[length] = pixels;
  gtk_widget_queue_resize(GTK_WIDGET(self));
}
