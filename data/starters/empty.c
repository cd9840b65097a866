// Nearly empty: a face that moves, and room for your own ideas.

// A number with const gets a slider.
const double speed = 4;  // 0 to 10

// Variables remember things from one tick to the next.
double x = 320, y = 200;

Picture face = {
  "..YYYY..",
  ".YYYYYY.",
  "YYKYYKYY",
  "YYYYYYYY",
  "YKYYYYKY",
  "YYKKKKYY",
  ".YYYYYY.",
  "..YYYY..",
};

void move(void)
{
  if (held(LEFT))
    x -= speed;
  if (held(RIGHT))
    x += speed;
  if (held(UP))
    y -= speed;
  if (held(DOWN))
    y += speed;
}

void stay_in_view(void)
{
  x = clamp(x, 0, WIDTH);
  y = clamp(y, 0, HEIGHT);
}

// This runs 60 times a second. Change things here.
void tick(void)
{
  move();
  stay_in_view();
}

// This shows the game. It does not change anything.
void draw(void)
{
  background(NAVY);
  text(10, 10, "Move with the arrows");
  sprite(face, x, y);
}
