typedef struct {
  double x, y, w, h, vx, vy;
} Box;

Box b = {315, 195, 10, 10, 6, -2.5};

void draw(void)
{
  rectangle(0, 10, WIDTH, 10);
  rectangle(0, 380, WIDTH, 10);
  rectangle(b.x, b.y, b.w, b.h);
  for (int i = 1; i < 19; i++)
    rectangle(315, i * 20 + 5, 10, 10);
}
