// Blocks: fill whole rows with the falling pieces.

const int delay = 30;    // 2 to 60
const int rubble = 3;    // 0 to 18
const double gaps = 0.2; // 0 to 1
const int goal = 8;      // 1 to 40

enum { COLS = 10, ROWS = 18, GREY_BLOCK = 8 };

// Seven pieces, and the squares that they turn in.
Map shapes = {
  "....##...#...##.##..#.....#.",
  "######..###.##...##.###.###.",
};
int sizes[7] = {4, 2, 3, 3, 3, 3, 3};
int colours[9] = {BLACK, SKY,  YELLOW, PINK, LIME,
                  RED,   BLUE, ORANGE, GREY};

typedef struct {
  int col, row;
} Block;

int board[ROWS][COLS]; // 0 is empty. The rest are colours.
Block piece[4];        // Counted from the corner x, y.
int x = 3, y, kind = 2, next, shaft = 6;
int timer, held_for, wait, lines, score;
bool won, lost;

void take_shape(int which)
{
  kind = which;
  int count = 0;
  for (int row = 0; row < 2; row++)
    for (int col = 0; col < 4; col++)
      if (shapes[row][kind * 4 + col] == '#') {
        piece[count].col = col;
        piece[count].row = row;
        count++;
      }
}

// Would all four blocks be on empty cells of the board?
bool fits(int at_x, int at_y)
{
  for (int i = 0; i < 4; i++) {
    int col = at_x + piece[i].col;
    int row = at_y + piece[i].row;
    if (col < 0 || col >= COLS || row < 0 || row >= ROWS ||
        board[row][col] != 0)
      return false;
  }
  return true;
}

void stamp(int value)
{
  for (int i = 0; i < 4; i++)
    board[y + piece[i].row][x + piece[i].col] = value;
}

// Quarter turns, clockwise. 3, or -1, undoes one.
void spin(int quarters)
{
  if (quarters < 0)
    quarters += 4;
  for (int done = 0; done < quarters; done++)
    for (int i = 0; i < 4; i++) {
      Block old = piece[i];
      piece[i].col = sizes[kind] - 1 - old.row;
      piece[i].row = old.col;
    }
}

// -1 is left, and 1 is right. A key that is held repeats.
int key_step(void)
{
  if (held_for > 10 && held_for % 3 == 0)
    return held(RIGHT) - held(LEFT);
  return pressed(RIGHT) - pressed(LEFT);
}

bool is_full(int row)
{
  for (int col = 0; col < COLS; col++)
    if (board[row][col] == 0)
      return false;
  return true;
}

// Every row above this one comes down by one.
void remove_row(int gone)
{
  for (int row = gone; row >= 0; row--)
    for (int col = 0; col < COLS; col++)
      board[row][col] = row > 0 ? board[row - 1][col] : 0;
  lines++;
}

void slide(void)
{
  int step = key_step();
  if (fits(x + step, y))
    x += step;
}

void turn(void)
{
  if (pressed(UP)) {
    spin(1);
    if (fits(x, y))
      return;
    if (fits(x + 1, y))
      x++;
    else if (fits(x - 1, y))
      x--;
    else
      spin(3);
  }
}

void drop(void)
{
  timer += held(DOWN) ? 12 : 1;
  if (timer < delay - lines)
    return;
  timer = 0;
  if (fits(x, y + 1)) {
    y++;
  } else {
    stamp(kind + 1);
    wait = 15;
    sound(HIT);
  }
}

void clear_rows(void)
{
  for (int row = ROWS - 1; row >= 0; row--) {
    while (is_full(row))
      remove_row(row);
  }
}

void start(void)
{
  for (int row = ROWS - rubble; row < ROWS; row++)
    for (int col = 0; col < COLS; col++)
      if (col != shaft && !random_chance(gaps))
        board[row][col] = GREY_BLOCK;
  take_shape(kind);
  stamp(0); // Room for the first piece.
  next = random_below(7);
}

void next_piece(int cleared)
{
  score += 100 * cleared * cleared;
  take_shape(next);
  next = random_below(7);
  x = 3;
  y = 0;
  won = lines >= goal;
  lost = !won && !fits(x, y);
  if (won || lost || cleared > 0)
    sound(won ? WIN : lost ? LOSE : COIN);
}

void tick(void)
{
  held_for = held(LEFT) || held(RIGHT) ? held_for + 1 : 0;
  if (won || lost) {
    if (pressed(ENTER))
      restart();
  } else if (wait == 0) {
    turn();
    slide();
    drop();
  } else if (wait > 1) {
    wait--;
  } else {
    wait = 0;
    int before = lines;
    clear_rows();
    next_piece(lines - before);
  }
}

void cell(int col, int row, int paint)
{
  colour(paint);
  rectangle(221 + col * 20, 21 + row * 20, 18, 18);
}

void draw(void)
{
  background(rgb(10, 60, 65));
  for (int row = 0; row < ROWS; row++) {
    bool glows = wait > 0 && is_full(row);
    for (int col = 0; col < COLS; col++)
      cell(col, row,
           glows ? WHITE : colours[board[row][col]]);
  }
  for (int i = 0; i < 4 && wait == 0 && !won; i++)
    cell(x + piece[i].col, y + piece[i].row,
         colours[kind + 1]);
  for (int i = 0; i < 8; i++)
    if (shapes[i / 4][next * 4 + i % 4] == '#')
      cell(i % 4 - 9, i / 4 + 5, colours[next + 1]);
  for (int i = 0; won && i < 40; i++)
    cell(i * 7 % 32 - 11, (i * i + ticks() / 4) % 19,
         colours[1 + i % 7]);

  colour(BLACK);
  if (won || lost)
    rectangle(120, 115, 400, 105);
  colour(WHITE);
  text(40, 20, "Rows %d / %d", lines, goal);
  text(40, 48, "Score %d", score);
  text(40, 90, "Next");
  if (won || lost) {
    title(320, 200, "Press Enter to play again");
    text_size(48);
    title(320, 150, won ? "You win!" : "Game over");
  }
}
