double y = 0;
int score = 0;

void tick(void)
{
  y += 4;
  if (y > 400) {
    y = 0;
  }
  score++;
}

void draw(void)
{
  background(SKY);
  colour(RED);
  circle(320, y, 20);
  colour(NAVY);
  text_size(40);
  text(20, 20, "Score: %d", score);
}
