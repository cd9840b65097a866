// Snake: eat apples and grow, without biting your own tail.

const int ticks_a_step = 8;  // 2 to 20
const int growth = 3;        // 1 to 10

enum { COLUMNS = 20, ROWS = 11, CELL = 32, LONGEST = 150 };

typedef struct {
  int column, row;
} Cell;

// The head is body[0].
Cell body[LONGEST] = {{5, 5}, {4, 5}, {3, 5}};
int length = 3, left_to_grow;
Cell heading;
Cell food = {14, 5};
int score;
bool crashed;

Picture head = {
  "LLLLLL..",
  "LLLWKLL.",
  "LLLWWLL.",
  "LLLLLLRR",
  "LLLLLLRR",
  "LLLWWLL.",
  "LLLWKLL.",
  "LLLLLL..",
};
Picture apple = {
  "...NG..",
  ".RRNRR.",
  "RWRRRRR",
  "RRRRRRR",
  "RRRRRRR",
  ".RRRRR.",
  "..R.R..",
};

bool are_same(Cell a, Cell b)
{
  return a.column == b.column && a.row == b.row;
}

// Is this cell part of the body, from piece number first on?
bool is_in_body(Cell cell, int first)
{
  for (int i = first; i < length; i++)
    if (are_same(cell, body[i]))
      return true;
  return false;
}

// The snake cannot turn straight back into its own neck.
void turn(int across, int down)
{
  Cell ahead = {body[0].column + across, body[0].row + down};
  if (!are_same(ahead, body[1]))
    heading = (Cell){across, down};
}

void steer(void)
{
  if (pressed(LEFT))
    turn(-1, 0);
  if (pressed(RIGHT))
    turn(1, 0);
  if (pressed(UP))
    turn(0, -1);
  if (pressed(DOWN))
    turn(0, 1);
}

// Each piece takes the place of the one before it, tail first.
void slither(void)
{
  if (left_to_grow > 0 && length < LONGEST) {
    left_to_grow--;
    length++;
  }
  for (int i = length - 1; i > 0; i--)
    body[i] = body[i - 1];
  body[0].column += heading.column;
  body[0].row += heading.row;
}

void eat(void)
{
  if (!are_same(body[0], food))
    return;
  score++;
  left_to_grow += growth;
  sound(COIN);
  while (is_in_body(food, 0))
    food = (Cell){random_below(COLUMNS), random_below(ROWS)};
}

void crash(void)
{
  Cell at = body[0];
  crashed = at.column < 0 || at.column >= COLUMNS || at.row < 0 ||
            at.row >= ROWS || is_in_body(at, 1);
  if (crashed)
    sound(BOOM);
}

bool is_waiting(void)
{
  return heading.column == 0 && heading.row == 0;
}

void tick(void)
{
  if (crashed) {
    if (pressed(SPACE))
      restart();
    return;
  }
  steer();
  if (is_waiting() || ticks() % ticks_a_step != 0)
    return;
  slither();
  eat();
  crash();
}

// Where the middle of a column or a row is, in pixels.
double middle(int place)
{
  return (place + 0.5) * CELL;
}

void draw(void)
{
  text(10, 12, "Apples: %d", score);
  camera(0, -48);
  colour(NAVY);
  rectangle(0, 0, COLUMNS * CELL, ROWS * CELL);
  sprite(apple, middle(food.column), middle(food.row));
  for (int i = 1; i < length; i++) {
    colour(i % 2 == 0 ? LIME : GREEN);
    rectangle(body[i].column * CELL + 1, body[i].row * CELL + 1,
              CELL - 2, CELL - 2);
  }
  sprite_turn(atan2(body[0].row - body[1].row,
                    body[0].column - body[1].column));
  sprite(head, middle(body[0].column), middle(body[0].row));

  colour(WHITE);
  if (is_waiting())
    title(320, 80, "Press an arrow to start");
  if (crashed) {
    title(320, 135, "Press Space to play again");
    text_size(48);
    title(320, 80, "Ouch!");
  }
}
