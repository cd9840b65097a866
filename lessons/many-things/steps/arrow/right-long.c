typedef struct {
  double x;
  double y;
} Thing;

Thing comet = {40, 40};
Thing moon = {60, 160};

void move(Thing *thing)
{
  thing->y += 1;
  thing->x=thing->x+1;
}

void tick(void)
{
  move(&comet);
  move(&moon);
}

void draw(void)
{
  background(NAVY);
  circle(moon.x, moon.y, 30);
  colour(ORANGE);
  circle(comet.x, comet.y, 12);
}
