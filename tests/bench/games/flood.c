/* A recursive flood fill through a maze of letters. */
enum {
  SIDE = 48
};
char map[SIDE][SIDE];
double result;

int flood(int x, int y, char from, char to)
{
  if (x < 0 || y < 0 || x >= SIDE || y >= SIDE || map[y][x] != from)
    return 0;
  map[y][x] = to;
  return 1 + flood(x + 1, y, from, to) + flood(x - 1, y, from, to) + flood(x, y + 1, from, to) +
         flood(x, y - 1, from, to);
}

void start(void)
{
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      map[y][x] = x % 4 == 3 && (x + y) % 9 != 0 ? '#' : '.';
}

void tick(void)
{
  result += map[0][0] == '.' ? flood(0, 0, '.', '~') : flood(0, 0, '~', '.');
}
