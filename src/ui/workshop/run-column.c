#include "ui/workshop/run-column.h"

#include "game/frame.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/widgets.h"

enum {
  GAP = 4,
  GAP_BETWEEN_RUNS = 8,
  UNITS_ACROSS = 8,
  UNITS_DOWN = UNITS_ACROSS * GAME_HEIGHT / GAME_WIDTH,
};

/* Of the height that the stage and the tools share. */
static const double MOST_STAGE_SHARE = 0.66;

static int least_height(GtkWidget *child, int width)
{
  int least = 0;
  gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  return least;
}

static void measure(GtkWidget *column, GtkOrientation orientation, int for_size, int *least,
                    int *natural, int *least_baseline, int *natural_baseline)
{
  bool is_height = orientation == GTK_ORIENTATION_VERTICAL;
  *least = 0;
  for (GtkWidget *child = gtk_widget_get_first_child(column); child;
       child = gtk_widget_get_next_sibling(child)) {
    int size = 0;
    gtk_widget_measure(child, orientation, is_height ? for_size : -1, &size, NULL, NULL, NULL);
    *least = is_height ? *least + size + GAP : MAX(*least, size);
  }
  *natural = *least;
  *least_baseline = *natural_baseline = -1;
}

static void place(GtkWidget *child, GtkAllocation box)
{
  gtk_widget_size_allocate(child, &box, -1);
}

/* In whole pixels, so that no sliver of the stage's surround shows. */
static GtkAllocation stage_box(GtkWidget *stage, bool shows_two, GtkAllocation room)
{
  int side = shows_two ? (room.width - GAP_BETWEEN_RUNS) / 2 : room.width;
  int unit = MIN(side / UNITS_ACROSS, room.height / UNITS_DOWN);
  int width = shows_two ? 2 * unit * UNITS_ACROSS + GAP_BETWEEN_RUNS : unit * UNITS_ACROSS;
  int height = MAX(unit * UNITS_DOWN, least_height(stage, width));
  return (GtkAllocation){(room.width - width) / 2, room.y + (room.height - height) / 2, width,
                         height};
}

static void allocate(GtkWidget *column, int width, int height, G_GNUC_UNUSED int baseline)
{
  GtkWidget *stage = gtk_widget_get_first_child(column);
  GtkWidget *controls = gtk_widget_get_next_sibling(stage);
  GtkWidget *tools = gtk_widget_get_next_sibling(controls);
  bool has_tools = gtk_widget_get_visible(tools);
  int controls_height = least_height(controls, width);
  int shared = height - controls_height - 2 * GAP;
  int most =
    has_tools ? MIN((int)(MOST_STAGE_SHARE * shared), shared - least_height(tools, width)) : shared;
  int room = MAX(MIN(width * GAME_HEIGHT / GAME_WIDTH, most), least_height(stage, width));
  int top = has_tools ? 0 : (shared - room) / 2;
  place(stage, stage_box(stage, index_of(column), (GtkAllocation){0, top, width, room}));
  top += room + GAP;
  place(controls, (GtkAllocation){0, top, width, controls_height});
  top += controls_height + GAP;
  if (has_tools)
    place(tools, (GtkAllocation){0, top, width, height - top});
}

static GtkSizeRequestMode height_follows_width(G_GNUC_UNUSED GtkWidget *column)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

GtkWidget *run_column_new(GtkWidget *stage, GtkWidget *controls, GtkWidget *tools)
{
  GtkWidget *column = styled(COLUMN(0, stage, controls, tools), "game-run");
  gtk_widget_set_vexpand(column, TRUE);
  gtk_widget_set_layout_manager(column,
                                gtk_custom_layout_new(height_follows_width, measure, allocate));
  return column;
}

void run_column_show_two(GtkWidget *column, bool shows_two)
{
  if (index_of(column) != shows_two)
    gtk_widget_queue_resize(column);
  set_index(column, shows_two);
}
