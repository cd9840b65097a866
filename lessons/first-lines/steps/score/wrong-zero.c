int score = 0;

void tick(void)
{
  if (pressed(SPACE))
    score++;
}

void draw(void)
{
  text_size(60);
  text(40, 160, "Score: %d", 0);
}
