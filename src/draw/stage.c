#include "draw/stage.h"

#include "engine/body.h"
#include "i18n/i18n.h"

#include <math.h>

enum {
  PATH_PIECE = MAX_SHAPE_POINTS - 1,
  AGED_TOGETHER = 5,
  LENS_ZOOM = 5,
  /* Further than this in one tick, a thing has not travelled but been put somewhere else. */
  LONGEST_STRIDE = 100,
};

int stage_ticks_behind(AidSet aids)
{
  return aids_include(aids, AID_PATH) ? PATH_TICKS : TRAIL_TICKS;
}

Camera stage_camera(const Scene *scene, Box window)
{
  return camera_fitting((Box){0, 0, scene->width, scene->height}, window);
}

const char *look_name(Look look)
{
  static const char *const names[] = {
    [LOOK_PLAIN] = "",
    [LOOK_BUGGY] = N_("✗ Buggy"),
    [LOOK_FIXED] = N_("✓ Fixed"),
    [LOOK_YOURS] = N_("✎ Yours"),
    [LOOK_BEFORE] = N_("↶ Before"),
    [LOOK_AFTER] = N_("✎ After"),
  };
  return _(names[look]);
}

Words look_sign(Look look)
{
  Words sign;
  g_utf8_strncpy(sign.text, look_name(look), 2);
  return sign;
}

static const Scene *scene_of(const Stage *stage)
{
  return stage->moment.machine->scene;
}

static Point footprint(const Stage *stage, const Samples *samples, int tick)
{
  Point position = {samples_at(samples, tick, 0), samples_at(samples, tick, 1)};
  return body_to_stage(scene_of(stage), position);
}

/* A square costs a thirtieth of a circle to paint, and in motion nobody can tell them apart. */
static void draw_dot(Canvas *canvas, Point centre, bool still, Pen pen)
{
  double half = canvas_pixels(canvas, 1.5);
  if (still)
    canvas_circle(canvas, centre, canvas_pixels(canvas, 2), pen);
  else
    canvas_box(canvas, (Box){centre.x - half, centre.y - half, 2 * half, 2 * half}, pen);
}

/* A dot keeps its slot in the layer for life. Dots grow old a few at a time, so that most frames
 * change nothing but the trail's head. */
static void draw_trail(Canvas *canvas, const Stage *stage)
{
  const Samples *behind = &stage->behind;
  int now = behind->first_tick + behind->count - 1;
  for (int slot = 0; slot < TRAIL_TICKS; slot++) {
    int tick = now - (now + TRAIL_TICKS - slot) % TRAIL_TICKS;
    if (tick < behind->first_tick)
      continue;
    int age = (now / AGED_TOGETHER - tick / AGED_TOGETHER) * AGED_TOGETHER;
    int third = age * 3 / TRAIL_TICKS;
    /* The newest is where the body is still heading. */
    bool unseen = tick == now || age >= TRAIL_TICKS;
    Pen pen = {.ink = look_ink(stage->moment.look), .fade = unseen ? 1 : 0.35 + 0.2 * third};
    draw_dot(canvas, footprint(stage, behind, tick), !stage->between_ticks, pen);
  }
}

static void draw_path_piece(Canvas *canvas, const Stage *stage, int first, int last)
{
  Pen pen = look_line(stage->moment.look);
  pen.width = 1.5;
  pen.fade = 0.5;

  Point points[MAX_SHAPE_POINTS];
  int count = 0;
  for (int tick = first; tick <= last; tick++) {
    Point point = footprint(stage, &stage->behind, tick);
    bool jumped = count > 0 && point_distance(points[count - 1], point) > LONGEST_STRIDE;
    if (jumped) {
      canvas_path(canvas, points, count, pen);
      count = 0;
    }
    points[count++] = point;
  }
  canvas_path(canvas, points, count, pen);
}

static void draw_path(Canvas *canvas, const Stage *stage)
{
  const int slots = PATH_TICKS / PATH_PIECE;
  int last = stage->behind.first_tick + stage->behind.count - 1 - stage->between_ticks;
  int newest = MAX(last, 0) / PATH_PIECE;
  for (int slot = 0; slot < slots; slot++) {
    int first = (newest - (newest + slots - slot) % slots) * PATH_PIECE;
    if (first >= stage->behind.first_tick)
      draw_path_piece(canvas, stage, first, MIN(first + PATH_PIECE, last));
  }
}

static void draw_ahead(Canvas *canvas, const Stage *stage)
{
  Point drawn = body_place(scene_of(stage), stage->moment.state);
  double side = canvas_pixels(canvas, 2);
  for (int i = 0; i < stage->ahead.count; i++) {
    Point place = footprint(stage, &stage->ahead, stage->ahead.first_tick + i);
    if (point_distance(drawn, place) < 2.5 * side)
      continue;
    canvas_box(canvas, (Box){place.x - side / 2, place.y - side / 2, side, side},
               (Pen){.ink = INK_MUTED});
    drawn = place;
  }
}

static void draw_velocity(Canvas *canvas, const Stage *stage)
{
  const Scene *scene = scene_of(stage);
  Point place = body_place(scene, stage->moment.state);
  Point tip = body_arrow_tip(scene, stage->moment.state);
  Pen handle = {.ink = INK_TEXT, .fade = 0.5, .width = 1.5};

  if (scene->body.vy && (stage->draggable || moment_shows(&stage->moment, AID_VELOCITY)))
    mark_arrow(canvas, place, tip, (Pen){.ink = INK_TEXT});
  if (stage->draggable)
    canvas_circle(canvas, place, scene->body.radius + canvas_pixels(canvas, 6), handle);
  if (stage->draggable && scene->body.vy)
    canvas_circle(canvas, tip, canvas_pixels(canvas, 8), handle);
}

static void draw_figures(Canvas *canvas, const Stage *stage)
{
  if (stage->view->figures)
    stage->view->figures(canvas, &stage->moment);
  canvas_next_layer(canvas);
}

static void draw_lens(Canvas *canvas, const Stage *stage, Point scroll)
{
  const Scene *scene = scene_of(stage);
  const Moment *moment = &stage->moment;
  Point centre =
    stage->view->lens_centre ? stage->view->lens_centre(moment) : body_place(scene, moment->state);
  centre = point_less(centre, scroll);
  if (!isfinite(centre.x + centre.y))
    return;

  double side = scene->height * 0.4;
  Box seen = {centre.x - side / LENS_ZOOM / 2, centre.y - side / LENS_ZOOM / 2, side / LENS_ZOOM,
              side / LENS_ZOOM};
  Box frame = {24, scene->height * 0.2, side, side};
  Camera camera = canvas_camera(canvas);
  Point corner = camera_to_canvas(&camera, (Point){frame.x, frame.y});
  Box window = {round(corner.x), round(corner.y), round(side * camera.scale),
                round(side * camera.scale)};

  canvas_box(canvas, seen, (Pen){.ink = INK_MUTED, .width = 1});
  canvas_use_camera(canvas, camera_fitting(seen, window));
  canvas_box(canvas, seen, (Pen){.ink = INK_BACKGROUND});
  stage->view->ground(canvas, moment);
  canvas_next_layer(canvas);
  draw_figures(canvas, stage);
  canvas_use_camera(canvas, camera);
  canvas_box(canvas, frame, (Pen){.ink = INK_MUTED, .width = 2});
  canvas_text(canvas,
              (Point){frame.x + side - canvas_pixels(canvas, 8),
                      frame.y + 6 + canvas_line_height(canvas) / 2},
              (Lettering){.ink = INK_MUTED, .anchor = ANCHOR_RIGHT, .label = true}, "×%d",
              LENS_ZOOM);
}

static void draw_lost_sign(Canvas *canvas, const Stage *stage)
{
  const Scene *scene = scene_of(stage);
  Point place = body_place(scene, stage->moment.state);
  Ink ink = look_ink(stage->moment.look);
  if (!isfinite(place.x + place.y)) {
    canvas_text(canvas, (Point){scene->width / 2, scene->height / 2},
                (Lettering){.ink = ink, .label = true}, "%s",
                _("Its position is no longer a number"));
    return;
  }

  Point tip = {clamp(place.x, 14, scene->width - 14), clamp(place.y, 14, scene->height - 14)};
  double away = atan2(place.x - tip.x, tip.y - place.y);
  Point tail = point_toward(tip, away, -canvas_pixels(canvas, 26));
  mark_arrow(canvas, tail, tip, (Pen){.ink = ink, .width = 3});
  g_autofree char *text =
    g_strdup_printf(_("off the screen, at (%s, %s)"), number_rounded(place.x, 0).text,
                    number_rounded(place.y, 0).text);
  mark_label_beyond(canvas, tip, tail, ink, text);
}

/* A game file's own score is usually at the top, so there the badge goes below. */
static void draw_badge(Canvas *canvas, const Stage *stage)
{
  Look look = stage->moment.look;
  Box visible = canvas_visible(canvas);
  double margin = canvas_line_height(canvas);
  Point place = {visible.x + canvas_pixels(canvas, 16),
                 visible.y + (scene_is_game(scene_of(stage)) ? visible.height - margin : margin)};
  Lettering lettering = {.ink = look_ink(look), .anchor = ANCHOR_LEFT, .bold = true, .label = true};
  canvas_text(canvas, place, lettering, "%s", look_name(look));
}

/* A game may be of any colour, so what is drawn over one is light with a dark edge. */
static void draw_journey_behind(Canvas *canvas, const Journey *journey)
{
  Point drawn = journey->places[journey->now];
  for (int i = journey->now - 1; i >= 0; i--) {
    if (point_distance(drawn, journey->places[i]) < canvas_pixels(canvas, 7))
      continue;
    drawn = journey->places[i];
    double fade = 0.8 * (journey->now - i) / TRAIL_TICKS;
    canvas_circle(canvas, drawn, canvas_pixels(canvas, 3.5),
                  (Pen){.ink = INK_BACKGROUND, .fade = 0.6 + 0.4 * fade});
    canvas_circle(canvas, drawn, canvas_pixels(canvas, 2.5), (Pen){.ink = INK_TEXT, .fade = fade});
  }
}

static void draw_dashes(Canvas *canvas, const Point *points, int count)
{
  canvas_path(canvas, points, count, (Pen){.ink = INK_BACKGROUND, .fade = 0.7, .width = 4});
  canvas_path(canvas, points, count, (Pen){.ink = INK_TEXT, .width = 2, .dashed = true});
}

static void draw_journey_ahead(Canvas *canvas, const Journey *journey)
{
  /* Each piece starts its dashes afresh, so points that are close together are left out. */
  Point points[MAX_SHAPE_POINTS] = {journey->places[journey->now]};
  int count = 1;
  for (int i = journey->now + 1; i < journey->count; i++) {
    Point place = journey->places[i];
    if (!(point_distance(journey->places[i - 1], place) <= LONGEST_STRIDE)) {
      draw_dashes(canvas, points, count);
      count = 0;
    } else if (point_distance(points[count - 1], place) < canvas_pixels(canvas, 3)) {
      continue;
    } else if (count == MAX_SHAPE_POINTS) {
      draw_dashes(canvas, points, count);
      points[0] = points[count - 1];
      count = 1;
    }
    points[count++] = place;
  }
  draw_dashes(canvas, points, count);
}

/* A game file covers the whole stage itself, perhaps at every frame, so only its margins are
 * filled. */
static void draw_backdrop(Canvas *canvas, const Scene *scene)
{
  Box visible = canvas_visible(canvas);
  if (!scene_is_game(scene)) {
    canvas_box(canvas, visible, (Pen){.ink = INK_OUTSIDE});
    canvas_box(canvas, (Box){0, 0, scene->width, scene->height}, (Pen){.ink = INK_BACKGROUND});
    return;
  }
  Pen outside = {.ink = INK_GRID}; /* the usual ink is too like a game's BLACK */
  double lap = canvas_pixels(canvas, 1);
  Point margin = {lap - visible.x, lap - visible.y};
  canvas_box(canvas, (Box){visible.x, visible.y, margin.x, visible.height}, outside);
  canvas_box(canvas, (Box){scene->width - lap, visible.y, margin.x, visible.height}, outside);
  canvas_box(canvas, (Box){visible.x, visible.y, visible.width, margin.y}, outside);
  canvas_box(canvas, (Box){visible.x, scene->height - lap, visible.width, margin.y}, outside);
}

static void draw_footprints(Canvas *canvas, const Stage *stage)
{
  const Moment *moment = &stage->moment;
  if (moment_shows(moment, AID_PATH))
    draw_path(canvas, stage);
  canvas_next_layer(canvas);
  if (stage->draggable || moment_shows(moment, AID_TRAIL))
    draw_trail(canvas, stage);
  canvas_next_layer(canvas);
  draw_ahead(canvas, stage);
  canvas_next_layer(canvas);
}

void stage_draw(Canvas *canvas, const Stage *stage, Box window)
{
  const Scene *scene = scene_of(stage);
  const Moment *moment = &stage->moment;
  bool has_body = scene_has_body(scene);
  Point scroll = has_body && stage->view->scroll ? stage->view->scroll(moment) : (Point){0, 0};
  Camera screen = stage_camera(scene, window);
  Camera world = screen;
  world.origin = camera_to_canvas(&screen, point_scaled(scroll, -1));

  canvas_tint(canvas, stage->hue);
  canvas_use_camera(canvas, screen);
  draw_backdrop(canvas, scene);
  stage->view->ground(canvas, moment);
  canvas_next_layer(canvas);
  canvas_use_camera(canvas, world);
  if (has_body)
    draw_footprints(canvas, stage);

  canvas_use_camera(canvas, screen);
  if (stage->watched.count > 0) {
    draw_journey_behind(canvas, &stage->watched);
    draw_journey_ahead(canvas, &stage->watched);
  }
  if (has_body && moment_shows(moment, AID_LENS))
    draw_lens(canvas, stage, scroll);
  canvas_next_layer(canvas);
  draw_figures(canvas, stage);
  if (stage->view->notes)
    stage->view->notes(canvas, moment);
  canvas_next_layer(canvas);

  canvas_use_camera(canvas, world);
  if (has_body)
    draw_velocity(canvas, stage);
  canvas_next_layer(canvas);
  /* A game's backdrop is only the bars round it, which here hide whatever has strayed. */
  if (has_body && scene_is_game(scene)) {
    canvas_use_camera(canvas, screen);
    draw_backdrop(canvas, scene);
    canvas_next_layer(canvas);
    canvas_use_camera(canvas, world);
  }
  if (moment->look != LOOK_PLAIN)
    draw_badge(canvas, stage);
  if (body_is_lost(scene, moment->state))
    draw_lost_sign(canvas, stage);
  canvas_next_layer(canvas);
}
