// Invaders: stop three waves before they land.

const double stride = 10;         // 1 to 20
const int beat = 20;              // 1 to 40
const double drop = 16;           // 4 to 30
const double bomb_chance = 0.02;  // 0 to 0.2
const int count = 24, max_bombs = 3;

typedef struct { double x, y; bool alive; } Thing;

Thing invaders[count], bombs[max_bombs], shot, blast;
Thing cannon = {320, 376};
double first_x = 150, leftmost, rightmost;
int direction = 1, timer, hurry, pose, sparks;
int gone, score, wave = 1, lives = 3;

Picture arms_down = {
  "..####..",
  ".#WKWK#.",
  "########",
  "#.####.#",
  "..#..#..",
};
Picture arms_up = {
  "#.####.#",
  "##KWKW##",
  ".######.",
  "..####..",
  ".#....#.",
};
Map shields = {
  "      ###         ###          ###         ###",
  "     #####       #####        #####       #####",
  "     #####       #####        #####       #####",
};

void start(void)
{
  for (int i = 0; i < count; i++) {
    Thing one = {first_x + i % 8 * 48, 60 + i / 8 * 40, true};
    invaders[i] = one;
  }
  gone = 0;
}

void march(void)
{
  timer++;
  if (timer < beat)
    return;
  timer = 0;
  for (int i = 0; i < count; i++)
    invaders[i].x += direction * stride;
  tone(90 + 20 * pose, 0.04);
}

void animate(void)
{
  if (timer == 0)
    pose = 1 - pose;
}

void shoot(void)
{
  if (held(LEFT) && cannon.x > 20)
    cannon.x -= 4;
  if (held(RIGHT) && cannon.x < 620)
    cannon.x += 4;
  if (held(SPACE) && !shot.alive) {
    shot = cannon;
    shot.alive = true;
    sound(SHOOT);
  }
  shot.y -= 8;
  if (shot.y < 0)
    shot.alive = false;
}

bool touch(Thing a, Thing b)
{
  return fabs(a.x - b.x) < 18 && fabs(a.y - b.y) < 14;
}

void explode(Thing thing, int noise)
{
  blast = thing;
  sparks = 20;
  sound(noise);
}

void destroy(int i)
{
  invaders[i].alive = false;
  shot.alive = false;
  gone++;
  score += 10;
  explode(invaders[i], HIT);
}

void inspect(void)
{
  leftmost = WIDTH;
  rightmost = 0;
  for (int i = 0; i < count; i++) {
    if (!invaders[i].alive)
      continue;
    leftmost = fmin(leftmost, invaders[i].x);
    rightmost = fmax(rightmost, invaders[i].x);
    if (shot.alive && touch(shot, invaders[i]))
      destroy(i);
  }
}

void turn(void)
{
  bool at_left = leftmost < 30 && direction < 0;
  bool at_right = rightmost > 610 && direction > 0;
  if (at_left || at_right) {
    direction = -direction;
    for (int i = 0; i < count; i++)
      invaders[i].y += drop;
  }
}

// The shields' map starts 300 px down the stage.
bool chips_shield(Thing thing)
{
  if (tile_at(shields, 12, thing.x, thing.y - 300) != '#')
    return false;
  set_tile(shields, 12, thing.x, thing.y - 300, ' ');
  return true;
}

void wear_shields(void)
{
  if (shot.alive && chips_shield(shot))
    shot.alive = false;
  for (int b = 0; b < max_bombs; b++)
    if (bombs[b].alive && chips_shield(bombs[b]))
      bombs[b].alive = false;
}

void attack(void)
{
  for (int b = 0; b < max_bombs; b++) {
    // A copy of a dead invader is a dead bomb.
    if (!bombs[b].alive && random_chance(bomb_chance))
      bombs[b] = invaders[random_below(count)];
    bombs[b].y += 3;
    if (bombs[b].alive && touch(bombs[b], cannon)) {
      bombs[b].alive = false;
      lives--;
      explode(cannon, lives > 0 ? BOOM : LOSE);
    }
    if (bombs[b].y > HEIGHT)
      bombs[b].alive = false;
  }
  for (int i = 0; i < count; i++)
    if (invaders[i].alive && invaders[i].y > 350) {
      lives = 0;
      explode(cannon, LOSE);
    }
}

void waves(void)
{
  hurry = gone * wave / 8;
  timer += hurry;
  if (gone == count) {
    wave++;
    sound(wave > 3 ? WIN : COIN);
    if (wave <= 3)
      start();
  }
}

void play_again(void)
{
  if (pressed(ENTER))
    restart();
}

void tick(void)
{
  sparks = fmax(sparks - 1, 0);
  if (lives <= 0 || wave > 3) {
    play_again();
    return;
  }
  march();
  animate();
  shoot();
  inspect();
  turn();
  attack();
  wear_shields();
  waves();
}

void draw(void)
{
  background(rgb(38, 14, 58));
  colour(GREEN);
  camera(0, -300);
  tiles(shields, 12, '#');
  camera(0, 0);
  for (int i = 0; i < count; i++) {
    colour(i < 8 ? PINK : i < 16 ? YELLOW : LIME);
    if (invaders[i].alive)
      sprite(pose == 0 ? arms_down : arms_up,
             invaders[i].x, invaders[i].y);
  }
  colour(ORANGE);
  for (int b = 0; b < max_bombs; b++)
    if (bombs[b].alive)
      circle(bombs[b].x, bombs[b].y, 4);
  for (int i = 0; i < 6 && sparks > 0; i++)
    circle(blast.x + (30 - sparks) * cos(i),
           blast.y + (30 - sparks) * sin(i), sparks / 4.0);
  colour(SKY);
  rectangle(cannon.x - 16, cannon.y - 4, 32, 14);
  rectangle(cannon.x - 3, cannon.y - 14, 6, 10);
  colour(WHITE);
  if (shot.alive)
    rectangle(shot.x - 2, shot.y - 6, 4, 12);
  text(12, 8, "Score: %d   Lives: %d   Wave: %d/3",
       score, lives, wave > 3 ? 3 : wave);
  if (lives <= 0 || wave > 3) {
    title(320, 270, "Press Enter to play again");
    text_size(56);
    title(320, 210, lives > 0 ? "You win!" : "Game over");
  }
}
