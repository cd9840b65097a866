// Canyon: cross a wide world, and build with the mouse.

const double speed = 4;        // 1 to 7
const double jump_speed = 13;  // 8 to 16
const double pan = 8;          // 8 to 20
const double depth = 0.25;     // 0 to 1
const int beat = 8;            // 2 to 30

// # rock, o gem, ^ cactus, F flag, = crate. Each is 40 wide.
Map level = {
  "........................................................",
  "................................o.......................",
  "..................oo..........................o.........",
  ".................####...................................",
  "......................................o.................",
  "......oo.....o..............o.........................o.",
  ".....####...###.......................##................",
  "............................##..............o...........",
  "....................o.......##.....^..............^...F.",
  "#########################..###########..###...##########",
};

Picture body = {"..NNNN..", "NNNNNNNN", "..EEKE..",
                "..EEEE..", ".RSSSS..", ".ESSSSE."};
Picture stand = {"..W..W..", "..W..W.."};
Picture apart = {".WW..WW.", "WW....WW"};
Picture cross = {"...WW...", "...WWW.."};
Picture rock = {"OOOO", "NONN", "NNNN", "NNNN"};
Picture crate = {"YYYYY", "YONOY", "YNONY", "YONOY", "YYYYY"};
Picture gem = {".....", "..W..", ".SWS.", "..S..", "....."};
Picture plant = {"..L..", "L.L.G", "LLLGG", "..L..", "..G.."};
Picture flag = {".WRR.", ".WRRR", ".WR..", ".W...", ".W..."};

double x = 60, y = 360; // The hero's feet, in the world.
double vx, vy, camera_x, hills_x;
bool on_ground, walking, faces_left, won;
int pose, gems, crates = 3, lives = 3, sparkle, ouch;

double level_width(void)
{
  return columns(level) * 40;
}

bool is_solid(double at_x, double at_y)
{
  char tile = tile_at(level, 40, at_x, at_y);
  return tile == '#' || tile == '=';
}

// Would a corner of the hero be inside something there?
bool is_blocked(double at_x, double at_y)
{
  return is_solid(at_x - 10, at_y - 32) ||
         is_solid(at_x + 10, at_y - 32) ||
         is_solid(at_x - 10, at_y - 0.01) ||
         is_solid(at_x + 10, at_y - 0.01);
}

// Only in an empty tile, and never on top of the hero.
void put_crate(double at_x, double at_y)
{
  if (crates == 0 || tile_at(level, 40, at_x, at_y) != '.')
    return;
  set_tile(level, 40, at_x, at_y, '=');
  if (is_blocked(x, y)) {
    set_tile(level, 40, at_x, at_y, '.');
  } else {
    crates--;
    sound(BLIP);
  }
}

void run(void)
{
  vx = (held(RIGHT) - held(LEFT)) * speed;
  if (vx != 0)
    faces_left = vx < 0;
  if (!is_blocked(x + vx, y))
    x = clamp(x + vx, 10, level_width() - 10);
  if (pressed(SPACE) && on_ground) {
    vy = -jump_speed;
    sound(JUMP);
  }
}

void fall(void)
{
  vy = fmin(vy + 0.6, 14);
  y += vy;
  on_ground = false;
  if (is_blocked(x, y)) {
    int way_out = -1; // -1 is up, and 1 is down.
    if (vy < 0)
      way_out = 1;
    else
      on_ground = true;
    y = round(y);
    while (is_blocked(x, y))
      y += way_out;
    vy = 0;
  }
}

void touch(void)
{
  char thing = tile_at(level, 40, x, y - 16);
  if (thing == 'o') {
    set_tile(level, 40, x, y - 16, '.');
    gems++;
    crates++;
    sparkle = 15;
    sound(COIN);
  }
  if (thing == 'F') {
    won = true;
    sound(WIN);
  }
  if (thing == '^' || y > HEIGHT + 80) {
    lives--;
    ouch = 20;
    x = 60;
    y = 0;
    vy = 0;
    camera_x = 0;
    sound(lives > 0 ? HIT : LOSE);
  }
}

void follow(void)
{
  // How far the camera is from where it should be.
  double gap = x - WIDTH / 2 - camera_x;
  camera_x += clamp(gap, -pan, pan);
}

void limit(void)
{
  camera_x = clamp(camera_x, 0, level_width() - WIDTH);
}

void parallax(void)
{
  hills_x = camera_x * depth;
}

void build(void)
{
  double world_x = pointer_x() + camera_x;
  double world_y = pointer_y();
  if (pressed(CLICK))
    put_crate(world_x, world_y);
}

void animate(void)
{
  walking = held(LEFT) || held(RIGHT);
  if (walking)
    pose = 1 + ticks() / beat % 2;
  else
    pose = 0;
}

void tick(void)
{
  sparkle = fmax(sparkle - 1, 0);
  ouch = fmax(ouch - 1, 0);
  if (won || lives == 0) {
    if (pressed(ENTER))
      restart();
    return;
  }
  run();
  fall();
  touch();
  follow(); // After the hero has moved, never before.
  limit();
  parallax();
  build();
  animate();
}

void draw(void)
{
  background(rgb(70 + ouch * 8, 40, 90));
  colour(PEACH);
  circle(500, 170, 50);
  camera(hills_x, 0);
  colour(rgb(120, 60, 100));
  for (int i = -200; i < level_width(); i += 240)
    triangle(i, 400, i + 170, 150 + i % 100, i + 340, 400);

  camera(camera_x, 0);
  tile_sprites(level, 40, '#', rock);
  tile_sprites(level, 40, '=', crate);
  tile_sprites(level, 40, 'o', gem);
  tile_sprites(level, 40, '^', plant);
  tile_sprites(level, 40, 'F', flag);
  sprite_flip(faces_left);
  sprite(body, x, y - 20);
  sprite(pose == 0 ? stand : pose == 1 ? apart : cross,
         x, y - 4);
  colour(WHITE);
  if (sparkle > 0)
    ring(x, y - 16, 50 - sparkle * 2);
  for (int i = 0; won && i < 12; i++)
    circle(x + random_between(-90, 50), y - i * 15, 3);

  camera(0, 0); // The words stay still.
  text(10, 6, "Gems %d   Crates %d   Lives %d", gems, crates,
       lives);
  if (won || lives == 0) {
    title(320, 150, "Press Enter to play again");
    text_size(48);
    title(320, 100, won ? "You made it!" : "Game over");
  }
}
