/* Conway's Life. */
enum {
  ROWS = 40,
  COLUMNS = 64
};
int cells[ROWS][COLUMNS], next[ROWS][COLUMNS];
double result;

void start(void)
{
  for (int y = 1; y < ROWS - 1; y++)
    for (int x = 1; x < COLUMNS - 1; x++)
      cells[y][x] = (x * x + y * 7 + x * y) % 5 < 2;
}

void tick(void)
{
  for (int y = 1; y < ROWS - 1; y++) {
    for (int x = 1; x < COLUMNS - 1; x++) {
      int around = 0;
      for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
          around += cells[y + dy][x + dx];
      next[y][x] = around == 3 || (around == 4 && cells[y][x] == 1);
    }
  }
  int alive = 0;
  for (int y = 0; y < ROWS; y++) {
    for (int x = 0; x < COLUMNS; x++) {
      cells[y][x] = next[y][x];
      alive += cells[y][x];
    }
  }
  result += alive;
}
