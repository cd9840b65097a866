double x = 320;
double y = 0;
double basket = 320;
int score = 0;

void tick(void)
{
  if (held(LEFT))
    basket -= 8;
  if (held(RIGHT))
    basket += 8;
  if (y == 0)
    x = random_between(60, 580);
  y += 4;
  // Catch the apple here:
  if (distance(x, y, basket, 360) < 50)
    score++;
    y = 0;
  if (y > 400)
    y = 0;
}

void draw(void)
{
  background(SKY);
  colour(RED);
  circle(x, y, 20);
  colour(BROWN);
  rectangle(basket - 50, 340, 100, 40);
  colour(NAVY);
  text(20, 20, "Score: %d", score);
}
