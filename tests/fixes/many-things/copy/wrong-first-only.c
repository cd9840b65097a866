typedef struct {
  double x;
  double y;
} Thing;

Thing stars[3] = {{120, 80}, {320, 160}, {520, 40}};

void tick(void)
{
  for (int i = 0; i < 3; i++) {
    Thing *star = &stars[0];
    star->y += 1;
  }
}

void draw(void)
{
  background(NAVY);
  colour(YELLOW);
  for (int i = 0; i < 3; i++) {
    circle(stars[i].x, stars[i].y, 15);
  }
}
