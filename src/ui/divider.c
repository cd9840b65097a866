#include "ui/divider.h"

#include "ui/shortcuts.h"
#include "ui/widgets/sayings.h"

#include <math.h>

enum {
  PIXELS_A_KEY = 10,
};

G_DECLARE_FINAL_TYPE(Divider, divider, REBOTE, DIVIDER, GtkWidget)

struct _Divider {
  GtkWidget parent;
  bool moves_sideways;
  int place; /* the last that it asked for */
  gint64 nudged_in_frame;
  GWeakRef had_keys; /* before F8 */
};

G_DEFINE_FINAL_TYPE(Divider, divider, GTK_TYPE_WIDGET)

static double along(const Divider *self, double across, double down)
{
  return self->moves_sideways ? across : down;
}

static double laid_out_place(Divider *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  graphene_rect_t bounds;
  if (!gtk_widget_compute_bounds(widget, gtk_widget_get_parent(widget), &bounds))
    return 0;
  return along(self, bounds.origin.x, bounds.origin.y);
}

static void move_to(Divider *self, double place)
{
  self->place = (int)round(place);
  g_signal_emit_by_name(self, "moved", self->place);
}

/* A drag is told from the divider's own corner, which moves with it. */
static void on_drag(Divider *self, double across, double down)
{
  move_to(self, laid_out_place(self) + along(self, across, down));
}

/* On a slow computer several keys may come before it is laid out again. */
static void nudge(Divider *self, int across, int down)
{
  gint64 frame = gdk_frame_clock_get_frame_counter(gtk_widget_get_frame_clock(GTK_WIDGET(self)));
  double from = frame == self->nudged_in_frame ? self->place : laid_out_place(self);
  self->nudged_in_frame = frame;
  move_to(self, from + PIXELS_A_KEY * along(self, across, down));
}

static void give_keys_back(Divider *self)
{
  g_autoptr(GtkWidget) owner = g_weak_ref_get(&self->had_keys);
  if (!owner || !gtk_widget_get_mapped(owner) || !gtk_widget_grab_focus(owner))
    gtk_widget_child_focus(gtk_widget_get_parent(GTK_WIDGET(self)), GTK_DIR_TAB_FORWARD);
}

static gboolean on_key(Divider *self, guint key)
{
  int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  if (across != 0 || down != 0)
    nudge(self, across, down);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_Escape)
    give_keys_back(self);
  else
    return FALSE;
  return TRUE;
}

/* Tab passes it by. */
static gboolean divider_focus(G_GNUC_UNUSED GtkWidget *widget,
                              G_GNUC_UNUSED GtkDirectionType direction)
{
  return FALSE;
}

static void divider_finalize(GObject *object)
{
  g_weak_ref_clear(&REBOTE_DIVIDER(object)->had_keys);
  G_OBJECT_CLASS(divider_parent_class)->finalize(object);
}

static void divider_class_init(DividerClass *class)
{
  G_OBJECT_CLASS(class)->finalize = divider_finalize;
  GTK_WIDGET_CLASS(class)->focus = divider_focus;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "divider");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_SEPARATOR);
  g_signal_new("moved", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_INT);
}

static void divider_init(Divider *self)
{
  GtkGesture *drag = gtk_gesture_drag_new();
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

GtkWidget *divider_new(GtkOrientation orientation)
{
  Divider *self = g_object_new(divider_get_type(), "focusable", TRUE, NULL);
  self->moves_sideways = orientation == GTK_ORIENTATION_HORIZONTAL;
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self),
                                  self->moves_sideways ? "col-resize" : "row-resize");
  return named(GTK_WIDGET(self), N_("Divider between panes"));
}

static GtkWidget *divider_from(GtkWidget *child)
{
  while (child && !(REBOTE_IS_DIVIDER(child) && gtk_widget_get_mapped(child)))
    child = gtk_widget_get_next_sibling(child);
  return child;
}

static gboolean pick_next(GtkWidget *parent, G_GNUC_UNUSED GVariant *nothing,
                          G_GNUC_UNUSED void *data)
{
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(parent));
  bool is_picked = REBOTE_IS_DIVIDER(focus);
  GtkWidget *next = is_picked ? divider_from(gtk_widget_get_next_sibling(focus)) : NULL;
  if (!next)
    next = divider_from(gtk_widget_get_first_child(parent));
  if (!next)
    return FALSE;
  g_autoptr(GtkWidget) owner = is_picked ? g_weak_ref_get(&REBOTE_DIVIDER(focus)->had_keys) : NULL;
  g_weak_ref_set(&REBOTE_DIVIDER(next)->had_keys, is_picked ? owner : focus);
  return gtk_widget_grab_focus(next);
}

void dividers_take_keys(GtkWidget *parent)
{
  shortcut_add(parent, GTK_SHORTCUT_SCOPE_LOCAL, "F8", pick_next, NULL);
}
