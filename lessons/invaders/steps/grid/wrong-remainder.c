Picture invader = {
  "..####..",
  ".#WKWK#.",
  "########",
  "#.####.#",
  "..#..#..",
};

void draw(void)
{
  background(rgb(38, 14, 58));
  colour(LIME);
  for (int i = 0; i < 24; i++) {
    int column = i % 8;
    int row = i % 8;
    sprite(invader, 150 + column * 48, 120 + row * 60);
  }
}
