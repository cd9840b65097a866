// The miner: follow the detector to gems before your digs run out.

const int first_digs = 40;  // 10 to 100
const int digs_a_gem = 6;   // 0 to 20
const int gems_a_mine = 3;  // 1 to 8
const double lamp = 1.5;    // 0 to 6

enum { COLUMNS = 20, ROWS = 11, CELL = 32 };

// . earth, # rock, $ gold, ! trap, * gem. A space is a tunnel.
char mine[ROWS][COLUMNS];
bool seen[ROWS][COLUMNS];
int my_row, my_column;
int digs = first_digs, score, depth;
int gems_left, steps_to_gem;

Picture miner = {
  ".OOYOO.",
  "OOOOOOO",
  ".EKEKE.",
  ".EEEEE.",
  "EBBBBBE",
  ".BBBBB.",
  ".B...B.",
};
Picture gem = {".....", ".SWS.", "SSSSB", ".SSB.", "..B.."};
Picture gold = {".....", ".Y.Y.", "..YY.", ".YY..", "....."};
Picture trap = {".....", ".R.R.", "..R..", ".R.R.", "....."};

// Rock is only in odd rows and columns, so it never shuts a gem in.
char any_ground(int row, int column)
{
  if (row % 2 == 1 && column % 2 == 1 && random_chance(0.4))
    return '#';
  if (random_chance(0.1))
    return '$';
  return random_chance(fmin(0.04 * depth, 0.3)) ? '!' : '.';
}

void go_deeper(void)
{
  depth++;
  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) {
      mine[row][column] = any_ground(row, column);
      seen[row][column] = false;
    }
  }
  mine[my_row][my_column] = ' ';
  while (gems_left < gems_a_mine) {
    int row = random_below(ROWS), column = random_below(COLUMNS);
    if (mine[row][column] != ' ' && mine[row][column] != '*') {
      mine[row][column] = '*';
      gems_left++;
    }
  }
}

void walk(int across, int down)
{
  int row = clamp(my_row + down, 0, ROWS - 1);
  int column = clamp(my_column + across, 0, COLUMNS - 1);
  if (mine[row][column] != '#') {
    my_row = row;
    my_column = column;
  }
}

void move(void)
{
  if (pressed(LEFT))
    walk(-1, 0);
  else if (pressed(RIGHT))
    walk(1, 0);
  else if (pressed(UP))
    walk(0, -1);
  else if (pressed(DOWN))
    walk(0, 1);
}

// Walking through your own tunnels is free.
void dig(void)
{
  char thing = mine[my_row][my_column];
  if (thing == ' ')
    return;
  mine[my_row][my_column] = ' ';
  digs--;
  if (thing == '*') {
    gems_left--;
    digs += digs_a_gem;
    score += 10;
    sound(WIN);
  } else if (thing == '$') {
    score += 3;
    sound(COIN);
  } else if (thing == '!') {
    score -= 5;
    sound(BOOM);
  } else {
    // The nearer the gem, the higher the note.
    tone(200 + 1200.0 / (steps_to_gem + 1), 0.05);
  }
  if (digs == 0)
    sound(LOSE);
}

// The deeper you are, the fewer digs a new mine brings.
void finish_mine(void)
{
  if (gems_left == 0) {
    digs += 20 / depth;
    go_deeper();
  }
}

// The lamp lights the cells nearby. The detector finds a gem.
void look_around(void)
{
  steps_to_gem = ROWS + COLUMNS;
  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) {
      int steps = abs(row - my_row) + abs(column - my_column);
      if (mine[row][column] == '*' && steps < steps_to_gem)
        steps_to_gem = steps;
      if (distance(column, row, my_column, my_row) <= lamp)
        seen[row][column] = true;
    }
  }
}

void start(void)
{
  my_row = ROWS / 2;
  my_column = COLUMNS / 2;
  go_deeper();
  look_around();
}

void tick(void)
{
  if (digs == 0) {
    if (pressed(SPACE))
      restart();
    return;
  }
  move();
  dig();
  finish_mine();
  look_around();
}

void draw_mine(void)
{
  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) {
      char thing = seen[row][column] ? mine[row][column] : '?';
      if (thing == ' ')
        continue;
      colour(thing == '?' ? NAVY : thing == '#' ? GREY : BROWN);
      rectangle(column * CELL, row * CELL, CELL - 1, CELL - 1);
      double x = (column + 0.5) * CELL, y = (row + 0.5) * CELL;
      if (thing == '*')
        sprite(gem, x, y);
      if (thing == '$')
        sprite(gold, x, y);
      if (thing == '!')
        sprite(trap, x, y);
    }
  }
}

void draw(void)
{
  text(10, 12, "Score: %d", score);
  text(145, 12, "Mine: %d", depth);
  colour(digs > 10 ? WHITE : ORANGE);
  text(250, 12, "Digs: %d", digs);
  colour(SKY);
  text(410, 12, "Steps to a gem: %d", steps_to_gem);

  camera(0, -48);
  sprite_size(6);
  draw_mine();
  sprite_size(4);
  sprite(miner, (my_column + 0.5) * CELL, (my_row + 0.5) * CELL);
  if (digs == 0) {
    colour(WHITE);
    title(320, 135, "Press Space to play again");
    text_size(48);
    title(320, 80, "No digs left");
  }
}
