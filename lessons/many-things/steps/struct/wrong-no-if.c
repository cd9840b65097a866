typedef struct {
  double x;
  double y;
} Thing;

Thing ship = {100, 340};

void tick(void)
{
  if (held(RIGHT))
    ship.x += 4;
    ship.y -= 4;
}

void draw(void)
{
  background(NAVY);
  circle(ship.x, ship.y, 20);
}
