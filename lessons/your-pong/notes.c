// Judges any Pong by its picture alone, since its names are
// the learner's. It finds the ball, the paddles and the
// numbers, follows them, and plays when a case asks it to.

enum { NOBODY, RALLIES, DODGES, SWEEPS, ATTACKS };
const int tester = 0; // one of those

enum { MINE, RIVALS }; // the two ends of the court
enum { MOST_THINGS = 100, MOST_NUMBERS = 8 };
enum { LONG_AGO = -1000, SETTLED = 20, LONGEST_MATCH = 12 };

// Each stays true once it has happened.
struct {
  bool outside, too_fast;
  bool ceiling, floor, sinks, stuck, swerves, walls;
  bool lost, early, off_centre, stalls, serve;
  bool hidden, drifts, backwards, leaves, falls_short, blocked;
  bool through[2], ghost[2], rattles[2], tunnels, hit;
  bool high, low, level, steep, mirror;
  bool lazy, leaps, no_point, many, free, shared, swapped;
  bool endless[2], plays_on, unannounced;
  bool mute_hit, mute_point, drone;
} wrong;

struct {
  int ball, giant, across, upright, leftwards, serves;
  int paddle[2], ups, downs, hits[2], aimed, points[2];
  int numbers, rises;
} seen;

typedef struct {
  bool is_there;
  double x, y, half_width, half_height, dx, dy;
} Thing;

Thing orb, orb_before, bats[2];
int now = -1;

// ---- Finding things in the picture

double places[MOST_THINGS]; // the x of each, a tick ago
int place_count, last_drawn_count;
double numbers[MOST_NUMBERS], number_xs[MOST_NUMBERS];
int number_count, text_count;
int risen; // which number has just gone up, or -1
bool has_fallen, is_moving;

bool is_on_stage(double across, double down)
{
  return across >= 0 && across <= WIDTH && down >= 0 &&
         down <= HEIGHT;
}

bool is_new_place(double across, int likely)
{
  if (likely < place_count && places[likely] == across)
    return false;
  for (int i = 0; i < place_count; i++)
    if (places[i] == across)
      return false;
  // All is new when a title gives way to the game.
  return seen.across > 0 || drawn_count() == last_drawn_count;
}

// Scenery keeps its x, so the ball is the largest round or
// square thing that does not; or else the one most like it.
double likeness(Thing *thing, int index)
{
  if (is_new_place(thing->x, index))
    return 1000 + thing->half_width;
  if (seen.across == 0)
    return thing->half_width;
  if (fabs(thing->half_width - orb.half_width) > 1)
    return 0;
  return 1 / (1 + distance(thing->x, thing->y, orb.x + orb.dx,
                           orb.y + orb.dy));
}

void read_numbers(int index, int *count)
{
  for (int i = 0; i < drawn_number_count(index); i++) {
    if (*count == MOST_NUMBERS)
      return;
    double number = drawn_number(index, i);
    if (number > numbers[*count])
      risen = *count;
    has_fallen |= number < numbers[*count] && number >= 0;
    numbers[*count] = number;
    number_xs[(*count)++] = drawn_x(index);
  }
}

void follow(Thing *thing, Thing *found)
{
  if (found->is_there && thing->is_there) {
    found->dx = found->x - thing->x;
    found->dy = found->y - thing->y;
  }
  if (found->is_there)
    *thing = *found;
  else
    thing->is_there = thing->dx = thing->dy = 0;
}

void look(void)
{
  Thing round = {0}, tall[2] = {0};
  double best = 0, new_places[MOST_THINGS];
  int count = 0, numbers_read = 0, all = drawn_count();
  text_count = has_fallen = 0;
  risen = -1;
  for (int i = 0; i < all; i++) {
    int kind = drawn_kind(i);
    if (kind == DRAWN_TEXT || kind == DRAWN_TITLE) {
      if (is_on_stage(drawn_x(i), drawn_y(i))) {
        text_count++;
        read_numbers(i, &numbers_read);
      }
      continue;
    }
    double w = drawn_width(i), h = drawn_height(i);
    Thing thing = {true, drawn_x(i), drawn_y(i), w / 2, h / 2};
    double slimness = kind == DRAWN_RECTANGLE ? 1.25 : 1.6;
    if (h > slimness * w && h >= 20) {
      int end = thing.x > WIDTH / 2;
      if (fabs(thing.x - WIDTH / 2) > 160 && h <= 200 &&
          thing.half_height > tall[end].half_height)
        tall[end] = thing;
    } else if (w > 80) {
      seen.giant |= kind != DRAWN_RECTANGLE && w == h;
    } else if (w >= 4 && w <= 1.7 * h && count < MOST_THINGS) {
      double like = likeness(&thing, count);
      new_places[count++] = thing.x;
      if (like > 0 && like >= best) {
        best = like;
        round = thing;
      }
    }
  }
  for (place_count = 0; place_count < count; place_count++)
    places[place_count] = new_places[place_count];

  last_drawn_count = all;

  // A message can shift the numbers, so do not compare them.
  if (numbers_read != number_count) {
    risen = -1;
    has_fallen = true;
  }
  number_count = numbers_read;
  seen.numbers = fmax(seen.numbers, number_count);

  // Until it moves, some scenery may have passed for the ball.
  if (seen.across == 0 && best >= 1000) {
    seen.across = 1;
    orb.is_there = false;
  }
  orb_before = orb;
  follow(&orb, &round);
  seen.ball |= orb.is_there;
  for (int end = MINE; end <= RIVALS; end++) {
    follow(&bats[end], &tall[end]);
    wrong.hidden |= end == MINE && tall[end].is_there &&
                    !seen.paddle[end] &&
                    !is_on_stage(tall[end].x, tall[end].y);
    seen.paddle[end] |= bats[end].is_there;
  }
  is_moving = orb.dx != 0 || orb.dy != 0;
}

// ---- The ball

int heading, climbing; // -1 or 1; 0 just after a serve
int served_at = LONG_AGO, turned_at = LONG_AGO;
int bounced_at = LONG_AGO, quick_bounces;
int flown, rested, away; // ticks: since the serve, still, out
int last_end;            // the end that it was last close to
int fewest_texts = MOST_THINGS, usual_numbers;
bool has_message;

int sign_of(double number)
{
  return (number > 0) - (number < 0);
}

// How far its edge is inside the nearer wall.
double depth(Thing *ball)
{
  return fabs(ball->y - HEIGHT / 2) + ball->half_height -
         HEIGHT / 2;
}

void judge_walls(void)
{
  wrong.ceiling |= orb.y < -30 && orb.dy < 0;
  wrong.floor |= orb.y > HEIGHT + 30 && orb.dy > 0;
  int way = sign_of(orb.dy);
  bool is_free = now - turned_at > 3 && flown > 3;
  if (way != 0 && way == -climbing) {
    quick_bounces = now - bounced_at > 3 ? 0 : quick_bounces + 1;
    bounced_at = now;
    wrong.stuck |= quick_bounces >= 5 && depth(&orb) > -60;
    double deepest = depth(&orb_before);
    double step = fabs(orb_before.dy);
    wrong.swerves |= is_free && deepest < -60 - step;
    wrong.sinks |= is_free && quick_bounces == 0 &&
                   deepest > step + 1 + orb.half_height / 3;
  }
  if (way != 0)
    climbing = way;
}

void judge_serve(void)
{
  bool was_out = fabs(orb_before.x - WIDTH / 2) > 260;
  if (!was_out && depth(&orb_before) > -20) {
    wrong.ceiling |= orb_before.y < HEIGHT / 2;
    wrong.floor |= orb_before.y > HEIGHT / 2;
  }
  wrong.early |= !was_out;
  wrong.off_centre |= fabs(orb.x - WIDTH / 2) > 100 || depth(&orb) > 30;
  seen.serves++;
  seen.points[1 - last_end]++;
  served_at = now;
  heading = climbing = flown = orb.dx = orb.dy = 0;
}

void notice_message(void)
{
  if (flown == SETTLED && text_count < fewest_texts) {
    fewest_texts = text_count;
    usual_numbers = number_count;
  }
  has_message = text_count > fewest_texts ||
                (text_count > 0 && (number_count < usual_numbers ||
                                    !orb.is_there));
}

// ---- The paddles

bool is_owed[2];   // a bounce, by that paddle
double hit_offset; // of my last hit: -1 is the top, 1 the foot
double hit_dy;     // before that hit
int hit_at = LONG_AGO, neglected;
double progress; // the rival's dy, less any shaking

// From the paddle's face to the ball's edge.
double gap_to(int end, Thing *ball)
{
  double outwards = end == MINE ? 1 : -1;
  return (ball->x - bats[end].x) * outwards -
         bats[end].half_width - ball->half_width;
}

// A turn shows a tick after the touch that caused it.
void judge_turn(void)
{
  int end = orb.x > WIDTH / 2;
  Thing *bat = &bats[end], *ball = &orb_before;
  if (now - turned_at <= 6) {
    wrong.rattles[end] = true;
  } else if (bat->is_there || end == MINE) {
    double slack = fabs(ball->dy) + fabs(bat->dy) + 8;
    wrong.ghost[end] |=
      !bat->is_there || heading != (end == MINE ? -1 : 1) ||
      gap_to(end, ball) > fabs(ball->dx) + 6 ||
      fabs(ball->y - bat->y) >
        bat->half_height + ball->half_height + slack;
    seen.hits[end]++;
    if (end == MINE && bat->is_there) {
      hit_at = now;
      hit_offset = (ball->y - bat->y + bat->dy) / bat->half_height;
      hit_dy = ball->dy;
    }
  }
  is_owed[end] = false;
  turned_at = now;
}

void judge_passing(int end)
{
  Thing *bat = &bats[end];
  if (is_owed[end] &&
      (served_at == now ||
       gap_to(end, &orb) <
         -2 * (bat->half_width + orb.half_width))) {
    if (fabs(orb_before.dx) > fmax(10, 2 * bat->half_width))
      wrong.tunnels = true;
    else
      wrong.through[end] = true;
  }
  if (gap_to(end, &orb) <= 0 && gap_to(end, &orb_before) > 0)
    is_owed[end] = true;
  is_owed[end] &= bat->is_there && gap_to(end, &orb) <= 0 &&
                  heading == (end == MINE ? -1 : 1) &&
                  fabs(orb.y - bat->y) <
                    bat->half_height - fabs(bat->dy) - 2;
}

// An end may set the ball's way, or only push it that way.
void judge_aim(void)
{
  wrong.steep |= flown > 3 && fabs(orb.dy) > 20;
  if (now - hit_at == 8 && fabs(fabs(orb.dy) - fabs(hit_dy)) > 0.1)
    seen.aimed++;
  wrong.mirror |= seen.hits[MINE] > 6 && seen.aimed == 0;
  double step = fmax(fabs(orb.dy), fabs(hit_dy));
  if (now - hit_at != 1 || depth(&orb) > -3 * step - 30)
    return;
  seen.aimed += fabs(orb.dy - hit_dy) > 0.1;
  int way = sign_of(hit_offset);
  if (fabs(hit_offset) < 0.7 || orb.dy * way > 0 ||
      (orb.dy - hit_dy) * way > 0.2)
    return;
  if (orb.dy == 0 && hit_dy != 0)
    wrong.level = true;
  else if (way < 0)
    wrong.high = true;
  else
    wrong.low = true;
}

// The y at which the ball will reach that paddle.
double arrival(int end)
{
  double time = fmax(gap_to(end, &orb), 0) / fmax(fabs(orb.dx), 0.1);
  double room = HEIGHT - 2 * orb.half_height;
  double unfolded = orb.y - orb.half_height + orb.dy * time;
  return orb.half_height + room -
         fabs(fmod(fabs(unfolded), 2 * room) - room);
}

bool rival_ignores(double place)
{
  Thing *bat = &bats[RIVALS];
  return fabs(place - bat->y) > bat->half_height + 15 &&
         sign_of(place - bat->y) * progress < 0.4;
}

void judge_rival(void)
{
  progress += (bats[RIVALS].dy - progress) * 0.3;
  bool is_coming = orb.dx > 0 && orb.x > 440 && orb.x < WIDTH;
  if (is_coming && bats[RIVALS].is_there && rival_ignores(orb.y) &&
      (fabs(progress) < 0.4 || rival_ignores(arrival(RIVALS))))
    neglected++;
  else
    neglected = 0;
  wrong.lazy |= neglected > 15;
  wrong.leaps |= flown > SETTLED && fabs(bats[RIVALS].dy) > 40;
}

// ---- Points, the end of the match, and sound

int rises, scorer[2] = {-1, -1}; // the number for each end
bool is_excused; // this point ended a match, or began one
int announced, conceded[2];
int sounded_at = LONG_AGO, droning, out_at;

bool has_number_across_from(int index)
{
  for (int i = 0; i < number_count; i++)
    if ((number_xs[i] > WIDTH / 2) != (number_xs[index] > WIDTH / 2))
      return true;
  return false;
}

void judge_score(void)
{
  is_excused |= has_fallen && seen.serves > 0;
  if (risen >= 0) {
    seen.rises++;
    wrong.free |= flown > SETTLED && fabs(orb.x - WIDTH / 2) < 240;
    wrong.many |= ++rises > 1;
    scorer[last_end] = risen;
    wrong.shared |= scorer[MINE] == scorer[RIVALS];
    wrong.swapped |= has_number_across_from(risen) &&
                     (number_xs[risen] > WIDTH / 2) == last_end;
  }
  wrong.free |= turned_at == now && flown > SETTLED && rises > 0;
  if (flown != SETTLED || !is_moving || seen.serves == 0)
    return;
  wrong.no_point |= rises == 0 && !is_excused;
  wrong.mute_point |= sounded_at < out_at;
  rises = is_excused = 0;
}

void judge_match(void)
{
  announced += has_message && is_moving && away == 0;
  if (has_message && (rested > 100 || away > 100))
    conceded[MINE] = conceded[RIVALS] = 0;
  if (served_at == now && ++conceded[last_end] > LONGEST_MATCH) {
    if (announced > 60)
      wrong.plays_on = true;
    else
      wrong.endless[last_end] = true;
  }
  wrong.stalls |= rested > 300 && !has_message;
}

void judge_sound(void)
{
  droning = sounds_made() > 0 ? droning + 1 : 0;
  wrong.drone |= droning > 20;
  if (droning > 0)
    sounded_at = now;
  wrong.mute_hit |= now - turned_at == 2 && now - sounded_at > 4;
}

// ---- The test player

int pushing;      // -1 for up, 1 for down
int sweep, waited; // which stretch of SWEEPS, and ticks still
bool is_relieved; // the learner has taken the keys
double whim;      // from 0 to 1, and new for each approach

// It waits, then goes up, down and up as far as it can, with
// a rest after each.
void sweep_court(void)
{
  Thing *bat = &bats[MINE];
  if (!is_moving || !bat->is_there || flown < 2)
    return;
  double out = fabs(bat->y - HEIGHT / 2) + bat->half_height -
               HEIGHT / 2;
  seen.ups += pushing < 0 && bat->dy <= -0.5;
  seen.downs += pushing > 0 && bat->dy >= 0.5;
  wrong.leaves |= out > 12 && out > fabs(bat->dy);
  waited = bat->dy * pushing > 0 && out < 40 ? 0 : waited + 1;
  wrong.backwards |= waited > 8 && bat->dy * pushing < -0.5 &&
                     out < -20;
  if (waited < (pushing ? 10 : 25))
    return;
  wrong.drifts |= pushing == 0 && fabs(bat->dy) > 0.5;
  if (pushing != 0 && (out < -45 || (bat->y - 200) * pushing < 0)) {
    wrong.blocked |= out > -15;
    wrong.falls_short |= out <= -15;
  }
  int ways[] = {0, -1, 0, 1, 0, -1};
  pushing = ++sweep < 6 ? ways[sweep] : 0;
  waited = 0;
}

void meet_ball(void)
{
  Thing *bat = &bats[MINE];
  if (served_at == now || (turned_at == now && heading < 0))
    whim = fmod(whim + 0.618034, 1);
  double spot = fmod(whim * 7, 2) - 1;
  double place = orb.dx < 0 ? arrival(MINE) : HEIGHT / 2;
  if (tester == DODGES || (tester == RALLIES && whim < 0.15))
    place = place < HEIGHT / 2 ? HEIGHT : 0;
  else if (tester == ATTACKS)
    place -= (sign_of(spot) * 0.6 + spot * 0.4) * bat->half_height;
  else if (whim < 0.35 && orb.dx < 0)
    // Arrives late, to catch the ball with an end.
    place = gap_to(MINE, &orb) > 0
              ? place - sign_of(place - HEIGHT / 2) *
                          (bat->half_height + orb.half_height + 8)
              : orb.y;
  else
    place -= spot * bat->half_height;
  bool is_close = fabs(place - bat->y) <= fmax(3, fabs(bat->dy) / 2);
  pushing = is_close ? 0 : sign_of(place - bat->y);
}

void play_for_the_case(void)
{
  if (now == 0)
    whim = random_between(0, 1);
  is_relieved |= (held(UP) && pushing >= 0) ||
                 (held(DOWN) && pushing <= 0);
  if (is_relieved)
    pushing = 0;
  else if (tester == SWEEPS)
    sweep_court();
  else
    meet_ball();
  hold_key(UP, pushing < 0);
  hold_key(DOWN, pushing > 0);
  // Space and Enter get past a title, a serve or an ending.
  bool is_waiting = rested % 20 == 19 && (!has_message || rested > 110 ||
                                          seen.across == 0);
  hold_key(SPACE, is_waiting);
  hold_key(ENTER, is_waiting);
}

void judge_flight(void)
{
  bool is_out = orb.x < 0 || orb.x > WIDTH;
  wrong.outside |= now == 0 && !is_on_stage(orb.x, orb.y);
  if (fabs(orb.x - orb_before.x) > 100 && seen.across > 1) {
    judge_serve();
  } else if (is_moving) {
    flown++;
    wrong.too_fast |= flown == 3 && hypot(orb.dx, orb.dy) > 20;
    seen.across += fabs(orb.dx) >= 1;
    seen.upright += orb.dy != 0;
    seen.leftwards += orb.dx < 0;
    if (heading != 0 && sign_of(orb.dx) == -heading)
      judge_turn();
    if (orb.dx != 0)
      heading = sign_of(orb.dx);
    judge_walls();
  }
  if (fabs(orb.x - WIDTH / 2) > 200) {
    last_end = orb.x > WIDTH / 2;
    if (fabs(orb.x - WIDTH / 2) < 260)
      out_at = now;
  }
  rested = is_moving ? 0 : rested + 1;
  away = is_out ? away + 1 : 0;
  wrong.lost |= away > 400 && !has_message;
}

void measure(void)
{
  now++;
  look();
  notice_message();
  judge_flight();
  judge_passing(MINE);
  judge_passing(RIVALS);
  judge_aim();
  judge_rival();
  judge_score();
  judge_match();
  judge_sound();
  if (tester != NOBODY)
    play_for_the_case();

  // Later steps only say which earlier part has broken.
  wrong.walls = wrong.ceiling || wrong.floor || wrong.swerves;
  wrong.serve = wrong.lost || wrong.early || wrong.stalls;
  wrong.hit = wrong.through[MINE] || wrong.ghost[MINE] ||
              wrong.through[RIVALS] || wrong.ghost[RIVALS];
}

// ---- Drawings of the invisible

void show_arrow(void)
{
  if (!is_moving)
    return;
  double tip_x = orb.x + 12 * orb.dx, tip_y = orb.y + 12 * orb.dy;
  colour(ORANGE);
  line(orb.x, orb.y, tip_x, orb.y);
  line(tip_x, orb.y, tip_x, tip_y);
  text_size(16);
  title((orb.x + tip_x) / 2, orb.y - 22 * (orb.dy < 0 ? -1 : 1),
        "%g", orb.dx);
  title(tip_x + 16 * (orb.dx < 0 ? -1 : 1), (orb.y + tip_y) / 2,
        "%g", orb.dy);
}

void mark_height(double across, double height)
{
  line(across - 16, height, across + 16, height);
  text(across + 22, height - 8, "%.0f", height);
}

void show_ball_edges(void)
{
  colour(ORANGE);
  text_size(16);
  if (orb.is_there) {
    mark_height(orb.x, orb.y - orb.half_height);
    mark_height(orb.x, orb.y + orb.half_height);
  }
}

void show_paddle_ends(void)
{
  Thing *bat = &bats[MINE];
  colour(ORANGE);
  text_size(16);
  if (bat->is_there) {
    mark_height(bat->x, bat->y - bat->half_height);
    mark_height(bat->x, bat->y + bat->half_height);
  }
}

void show_fan(void)
{
  Thing *bat = &bats[MINE];
  colour(ORANGE);
  text_size(16);
  for (int i = -1; bat->is_there && i <= 1; i++) {
    double face = bat->x + bat->half_width + 4;
    double height = bat->y + i * bat->half_height;
    line(face, height, face + 30, height + i * 24);
    text(face + 36, height + i * 28 - 8, "%g", height - bat->y);
  }
}
