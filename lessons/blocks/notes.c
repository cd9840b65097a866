int left_col, right_col; // Of the piece, on the board.
int outside, overlaps;   // How many of its blocks.
int marked_col, marked_row; // Its first block, in its square.
int asked;       // What the arrows ask for: -1, 0 or 1.
int slide_room;  // The piece had room to do that.
int may_turn;    // Up was pressed.
int turn_room;   // The turned piece had room where it was,
int kick_left, kick_right; // or one column to that side.
int turned, same; // Its shape, beside that of a tick before.
int board_changed, landed;
int at_left, at_right; // Blocks that lie against each wall.
int full_rows;   // On the board now.
int due;         // Full rows that this tick had to clear.
int wrong_cells; // Beside the board that it should have left.

// As they were a tick before.
int old_board[ROWS][COLS], old_x, old_y, old_wait;
Block old_piece[4];

bool had_room(int shift, bool turning)
{
  for (int i = 0; i < 4; i++) {
    Block old = old_piece[i];
    int col = old_x + shift;
    int row = old_y + (turning ? old.col : old.row);
    col += turning ? sizes[kind] - 1 - old.row : old.col;
    if (col < 0 || col >= COLS || row < 0 || row >= ROWS ||
        old_board[row][col] != 0)
      return false;
  }
  return true;
}

bool has_block(int col, int row)
{
  for (int i = 0; i < 4; i++)
    if (piece[i].col == col && piece[i].row == row)
      return true;
  return false;
}

bool is_outside(int col, int row)
{
  return col < 0 || col >= COLS || row < 0 || row >= ROWS;
}

void measure_piece(void)
{
  left_col = right_col = x + piece[0].col;
  outside = overlaps = 0;
  turned = same = 1;
  for (int i = 0; i < 4; i++) {
    int col = x + piece[i].col, row = y + piece[i].row;
    left_col = fmin(left_col, col);
    right_col = fmax(right_col, col);
    if (is_outside(col, row))
      outside++;
    else if (board[row][col] != 0 && wait == 0 && !lost && !won)
      overlaps++;
    Block old = old_piece[i];
    if (!has_block(old.col, old.row))
      same = 0;
    if (!has_block(sizes[kind] - 1 - old.row, old.col))
      turned = 0;
  }
  marked_col = piece[0].col;
  marked_row = piece[0].row;
}

void measure_clearing(void)
{
  int to = ROWS - 1;
  for (int row = ROWS - 1; row >= 0; row--) {
    int count = 0;
    for (int col = 0; col < COLS; col++)
      count += old_board[row][col] != 0;
    if (count == COLS) {
      due++;
    } else {
      for (int col = 0; col < COLS; col++)
        wrong_cells += board[to][col] != old_board[row][col];
      to--;
    }
  }
  for (; to >= 0; to--)
    for (int col = 0; col < COLS; col++)
      wrong_cells += board[to][col] != 0;
}

void remember(void)
{
  board_changed = at_left = at_right = full_rows = 0;
  for (int row = 0; row < ROWS; row++) {
    full_rows += is_full(row);
    at_left += board[row][0] != 0;
    at_right += board[row][COLS - 1] != 0;
    for (int col = 0; col < COLS; col++) {
      if (ticks() > 0 && old_board[row][col] != board[row][col])
        board_changed = 1;
      old_board[row][col] = board[row][col];
    }
  }
  for (int i = 0; i < 4; i++)
    old_piece[i] = piece[i];
  old_x = x;
  old_y = y;
  old_wait = wait;
}

void measure(void)
{
  if (ticks() == 0)
    remember();
  // The moves are judged only while a piece is in play.
  bool in_play = old_wait == 0 && !won && !lost;
  measure_piece();
  asked = in_play ? key_step() : 0;
  may_turn = in_play && pressed(UP);
  slide_room = had_room(asked, false);
  turn_room = had_room(0, true);
  kick_left = had_room(-1, true);
  kick_right = had_room(1, true);
  landed += wait > old_wait;
  due = wrong_cells = 0;
  if (old_wait == 1 && wait == 0)
    measure_clearing();
  remember();
}

void outline(double left, double top, double side)
{
  line(left, top, left + side, top);
  line(left, top + side, left + side, top + side);
  line(left, top, left, top + side);
  line(left + side, top, left + side, top + side);
}

void show_numbers(void)
{
  text_size(13);
  for (int row = 0; row < ROWS; row++)
    for (int col = 0; col < COLS; col++) {
      colour(board[row][col] ? BLACK : GREY);
      title(230 + col * 20, 30 + row * 20, "%d", board[row][col]);
    }
}

void show_rulers(void)
{
  text_size(13);
  colour(WHITE);
  for (int col = 0; col < COLS; col++)
    title(230 + col * 20, 10, "%d", col);
  for (int row = 0; row < ROWS; row++)
    title(206, 30 + row * 20, "%d", row);
  if (right_col >= COLS) {
    colour(ORANGE);
    title(430, 10, "%d", COLS);
  }
}

// The piece in its own square, with each block's col and row.
void show_square(void)
{
  colour(WHITE);
  thickness(1);
  outline(220 + x * 20, 20 + y * 20, sizes[kind] * 20);
  text_size(16);
  for (int row = 0; row < sizes[kind]; row++)
    for (int col = 0; col < sizes[kind]; col++) {
      bool used = has_block(col, row);
      colour(used ? colours[kind + 1] : BLACK);
      rectangle(456 + col * 44, 60 + row * 44, 42, 42);
      colour(used ? BLACK : GREY);
      title(477 + col * 44, 81 + row * 44, "%d,%d", col, row);
    }
  colour(WHITE);
  text(456, 32, "x = %d   y = %d", x, y);
}

void show_marked(void)
{
  colour(WHITE);
  thickness(3);
  ring(477 + marked_col * 44, 81 + marked_row * 44, 18);
  circle(230 + (x + marked_col) * 20, 30 + (y + marked_row) * 20,
         4);
}

void show_clashes(void)
{
  colour(WHITE);
  thickness(3);
  for (int i = 0; i < 4 && wait == 0; i++) {
    int col = x + piece[i].col, row = y + piece[i].row;
    int left = 223 + col * 20, top = 23 + row * 20;
    if (is_outside(col, row) || board[row][col] != 0) {
      line(left, top, left + 14, top + 14);
      line(left, top + 14, left + 14, top);
    }
  }
}

// Where the piece would be, one row lower.
void show_below(void)
{
  colour(fits(x, y + 1) ? LIME : RED);
  for (int i = 0; i < 4 && wait == 0; i++)
    if (!has_block(piece[i].col, piece[i].row + 1))
      outline(222 + (x + piece[i].col) * 20,
              42 + (y + piece[i].row) * 20, 16);
}

void show_counts(void)
{
  text_size(14);
  for (int row = 0; row < ROWS; row++) {
    int count = 0;
    for (int col = 0; col < COLS; col++)
      count += board[row][col] != 0;
    colour(count == COLS ? YELLOW : WHITE);
    if (count > 0)
      title(450, 30 + row * 20, "%d / %d", count, COLS);
  }
}
