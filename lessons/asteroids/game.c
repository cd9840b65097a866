// Asteroids: fly, shoot, and clear three waves of rocks.

const double push = 0.1;      // 0 to 0.4
const double drag = 0.02;     // 0 to 0.1
const double ship_size = 16;  // 10 to 50
const double shot_speed = 7;  // 2 to 12
const int shot_life = 50;     // 5 to 120
const int reload_time = 10;   // 0 to 40
const int max_shots = 8, max_rocks = 40;

// A shot or a rock with no life is not in the game.
typedef struct { double x, y, vx, vy, size; int life; } Thing;

Thing ship = {320, 200}, blast;
Thing shots[max_shots], rocks[max_rocks];
double angle;
int rock_count, wait, safe, sparks, wave, score, lives = 3;

Picture rocket = {
  "BBB....",
  ".SSSS..",
  ".SSVVSW",
  ".SSSS..",
  "BBB....",
};

void steer(void)
{
  if (held(LEFT))
    angle -= 0.07;
  if (held(RIGHT))
    angle += 0.07;
  if (held(UP)) {
    ship.vx += push * cos(angle);
    ship.vy += push * sin(angle);
  }
  ship.x += ship.vx;
  ship.y += ship.vy;
}

void slow_down(void)
{
  ship.vx -= ship.vx * drag;
  ship.vy -= ship.vy * drag;
}

void wrap(void)
{
  ship.x = fmod(ship.x + WIDTH, WIDTH);
  ship.y = fmod(ship.y + HEIGHT, HEIGHT);
}

Thing moved(Thing thing)
{
  thing.x = fmod(thing.x + thing.vx + WIDTH, WIDTH);
  thing.y = fmod(thing.y + thing.vy + HEIGHT, HEIGHT);
  return thing;
}

void move_things(void)
{
  for (int r = 0; r < rock_count; r++)
    rocks[r] = moved(rocks[r]);
  for (int s = 0; s < max_shots; s++)
    if (shots[s].life > 0) {
      shots[s] = moved(shots[s]);
      shots[s].life--;
    }
}

// Puts a shot in the first free place, if there is one.
void launch(double x, double y, double vx, double vy)
{
  Thing shot = {x, y, vx, vy, 3, shot_life};
  for (int s = 0; s < max_shots; s++)
    if (shots[s].life <= 0) {
      shots[s] = shot;
      wait = reload_time;
      sound(SHOOT);
      return;
    }
}

void reload(void)
{
  if (wait > 0)
    wait--;
}

void shoot(void)
{
  double dx = cos(angle), dy = sin(angle);
  double x = ship.x + dx * ship_size;
  double y = ship.y + dy * ship_size;
  if (held(SPACE) && wait <= 0)
    launch(x, y, dx * shot_speed, dy * shot_speed);
}

void aim(void)
{
  double dx = pointer_x() - ship.x;
  double dy = pointer_y() - ship.y;
  double length = hypot(dx, dy);
  if (held(CLICK) && wait <= 0 && length > 0)
    launch(ship.x, ship.y, dx / length * shot_speed,
           dy / length * shot_speed);
}

void explode(Thing thing, int noise)
{
  blast = thing;
  sparks = 30;
  sound(noise);
}

void crash(void)
{
  for (int r = 0; r < rock_count; r++) {
    Thing rock = rocks[r];
    double apart = distance(ship.x, ship.y, rock.x, rock.y);
    bool touching = apart < ship_size + rock.size;
    if (touching && rock.life > 0 && safe == 0) {
      lives--;
      safe = 120;
      explode(ship, lives > 0 ? BOOM : LOSE);
    }
  }
}

void add_rock(double x, double y, double size)
{
  double a = random_between(0, 2 * PI), v = 2 - size / 32;
  Thing rock = {x, y, v * cos(a), v * sin(a), size, 1};
  if (size >= 10 && rock_count < max_rocks)
    rocks[rock_count++] = rock;
}

void split(Thing rock)
{
  add_rock(rock.x, rock.y, rock.size / 2);
  add_rock(rock.x, rock.y, rock.size / 2);
  score += 10;
  explode(rock, HIT);
}

bool touch(Thing a, Thing b)
{
  return circles_touch(a.x, a.y, a.size, b.x, b.y, b.size);
}

void break_rocks(void)
{
  for (int r = 0; r < rock_count; r++)
    if (rocks[r].life > 0)
      for (int s = 0; s < max_shots; s++)
        if (shots[s].life > 0 && touch(shots[s], rocks[r])) {
          shots[s].life = 0;
          rocks[r].life = 0;
          split(rocks[r]);
          break;
        }
}

void next_wave(void)
{
  for (int r = 0; r < rock_count; r++)
    if (rocks[r].life > 0)
      return;
  wave++;
  rock_count = 0;
  safe = 120;
  for (int i = 0; i <= wave && wave <= 3; i++)
    add_rock(ship.x + 190 + i * 90, 70 + i % 2 * 260, 40);
  sound(wave > 3 ? WIN : COIN);
}

void tick(void)
{
  sparks = fmax(sparks - 1, 0);
  safe = fmax(safe - 1, 0);
  if (lives <= 0 || wave > 3) {
    if (pressed(ENTER))
      restart();
    return;
  }
  slow_down();
  steer();
  wrap();
  move_things();
  reload();
  shoot();
  aim();
  crash();
  break_rocks();
  next_wave();
}

void draw(void)
{
  for (int i = 1; i < 50; i++)
    circle(i * i * 37 % WIDTH, i * 151 % HEIGHT, 0.8);
  for (int r = 0; r < rock_count; r++) {
    Thing k = rocks[r];
    double size = k.life > 0 ? k.size : 0;
    colour(BROWN);
    circle(k.x, k.y, size);
    colour(rgb(115, 75, 40));
    circle(k.x + size / 2, k.y - size / 3, size / 5);
    circle(k.x - size / 3, k.y + size / 4, size / 3);
  }
  colour(YELLOW);
  for (int s = 0; s < max_shots; s++)
    if (shots[s].life > 0)
      circle(shots[s].x, shots[s].y, shots[s].size);
  colour(ORANGE);
  for (int i = 0; i < 12 && sparks > 0; i++)
    circle(blast.x + (70 - 2 * sparks) * cos(i),
           blast.y + (70 - 2 * sparks) * sin(i), sparks / 6);
  if (held(UP))
    circle(ship.x - ship_size * cos(angle),
           ship.y - ship_size * sin(angle), ship_size / 3);
  if (safe > 0)
    ring(ship.x, ship.y, ship_size + 6);
  sprite_size(ship_size * 2 / 7);
  sprite_turn(angle);
  sprite(rocket, ship.x, ship.y);
  colour(WHITE);
  if (rock_count > 0 || wave > 0)
    text(12, 8, "Score: %d   Lives: %d", score, lives);
  if (lives <= 0 || wave > 3) {
    title(320, 270, "Press Enter to play again");
    text_size(56);
    title(320, 130, lives > 0 ? "You win!" : "Game over");
  } else if (wave > 0 && score == 0)
    title(320, 370, "Arrows to fly, Space or click to shoot");
}
