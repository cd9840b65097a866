// Platformer: run and jump to the flag, in a level made of text.

const double run_speed = 4;    // 1 to 8
const double jump_speed = 12;  // 5 to 18
const double gravity = 0.6;    // 0.1 to 1.5
const double bee_speed = 3;    // 0 to 8

// # ground, o coin, ^ spikes, = spring, F flag. Each is 40 by 40.
Map level = {
  "................................................................",
  "..............................oooo..............................",
  "..............................####....o.o.......................",
  "......................................###.......................",
  "............ooo..............................................F..",
  "............###...................................o.o.o....#####",
  "......o...............oo...................oo............#######",
  ".....o.o..#.........................##..........###.###.########",
  "........####....^..........=...^^...###...^...#####.###.########",
  "#####################..############################.###.########",
};

Picture hero = {
  "..PPPP..",
  ".PPPPPP.",
  ".EEEKEK.",
  ".EEEEEE.",
  "..OOOO..",
  ".EOOOOE.",
  "..V..V..",
  "..VV.VV.",
};
Picture bee = {".WW.W..", "YYKYKY.", "KYKYKYK", "YYKYKY."};
Picture ground = {"GGGG", "NGNN", "NNNN", "NNNN"};
Picture spikes = {".....", ".....", ".W.W.", ".A.A.", "DDDDD"};
Picture spring = {".....", "RRRRR", ".AA..", "..AA.", "DDDDD"};
Picture flag = {".WRR.", ".WRRR", ".WR..", ".W...", ".W..."};
Picture coin = {
  "........",
  "........",
  "...YY...",
  "..YWYO..",
  "..YYYO..",
  "...OO...",
  "........",
  "........",
};

double x = 60, y = 300, vy;
int ticks_in_air, coins, lives = 3;
bool faces_left, won;

enum { BEES = 3 };
double bee_x[BEES] = {260, 780, 1640};
double bee_y = 200, bee_direction = 1;

bool is_solid(double at_x, double at_y)
{
  return tile_at(level, 40, at_x, at_y) == '#';
}

// Would any corner of the hero be inside the ground there?
bool is_blocked(double at_x, double at_y)
{
  return is_solid(at_x - 10, at_y - 15) ||
         is_solid(at_x + 10, at_y - 15) ||
         is_solid(at_x - 10, at_y + 15) ||
         is_solid(at_x + 10, at_y + 15);
}

void run(void)
{
  double vx = (held(RIGHT) - held(LEFT)) * run_speed;
  if (vx != 0)
    faces_left = vx < 0;
  if (!is_blocked(x + vx, y))
    x = clamp(x + vx, 10, columns(level) * 40 - 10);
}

void jump(void)
{
  // A jump still works just after running off an edge.
  if (pressed(SPACE) && ticks_in_air < 6) {
    vy = -jump_speed;
    ticks_in_air = 6;
    sound(JUMP);
  }
  // Letting go early makes a lower jump.
  if (released(SPACE) && vy < 0)
    vy /= 2;
}

// One pixel at a time, so that the hero stops right at the ground.
void fall(void)
{
  vy = fmin(vy + gravity, 14);
  ticks_in_air++;
  int step = vy > 0 ? 1 : -1;
  for (int moved = 0; moved < fabs(vy); moved++) {
    if (is_blocked(x, y + step)) {
      if (vy > 0)
        ticks_in_air = 0;
      vy = 0;
    } else {
      y += step;
    }
  }
}

void touch_things(void)
{
  char thing = tile_at(level, 40, x, y);
  if (thing == 'o') {
    set_tile(level, 40, x, y, '.');
    coins++;
    sound(COIN);
  }
  if (thing == '=') {
    vy = -1.5 * jump_speed;
    ticks_in_air = 6;
    sound(SHOOT);
  }
  if (thing == 'F') {
    won = true;
    sound(WIN);
  }
}

void move_bees(void)
{
  bee_y += bee_direction * bee_speed;
  if (bee_y > 340)
    bee_direction = -1;
  if (bee_y < 60)
    bee_direction = 1;
}

void get_hurt(void)
{
  bool is_hurt = tile_at(level, 40, x, y - 10) == '^';
  for (int i = 0; i < BEES; i++)
    if (distance(x, y, bee_x[i], bee_y) < 22)
      is_hurt = true;
  if (is_hurt || y > rows(level) * 40) {
    lives--;
    x = 60;
    y = 300;
    vy = 0;
    sound(lives > 0 ? HIT : LOSE);
  }
}

void tick(void)
{
  if (won || lives == 0) {
    if (pressed(ENTER))
      restart();
    return;
  }
  run();
  jump();
  fall();
  touch_things();
  move_bees();
  get_hurt();
}

void draw(void)
{
  background(SKY);
  camera(clamp(x - WIDTH / 2, 0, columns(level) * 40 - WIDTH), 0);
  tile_sprites(level, 40, '#', ground);
  tile_sprites(level, 40, 'o', coin);
  tile_sprites(level, 40, '^', spikes);
  tile_sprites(level, 40, '=', spring);
  tile_sprites(level, 40, 'F', flag);
  for (int i = 0; i < BEES; i++)
    sprite(bee, bee_x[i], bee_y);
  sprite_flip(faces_left);
  sprite(hero, x, y);

  // The words stay where they are while the level scrolls.
  camera(0, 0);
  colour(NAVY);
  text(10, 8, "Coins: %d", coins);
  text(550, 8, "Lives: %d", lives);
  if (won || lives == 0) {
    title(320, 140, "Press Enter to play again");
    text_size(48);
    title(320, 85, won ? "You win!" : "Game over");
  } else if (ticks() < 180) {
    title(320, 85, "Arrows to run, Space to jump");
  }
}
