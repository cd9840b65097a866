Picture cat = {"O....O", "OOOOOO", "OKOOKO", "OOOOOO", ".OIIO."};
float cx = 320, cy = 60, dx = -2, dy = 1.5;

void tick(void)
{
    cx += dx; cy += dy;
}

void draw(void)
{
  background(WHITE);
  colour(PURPLE);
  sprite(cat, cx, cy);
}
