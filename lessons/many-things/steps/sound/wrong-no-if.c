void tick(void)
{
  if (pressed('W'))
    sound(JUMP);
    sound(SHOOT);
}

void draw(void)
{
  background(NAVY);
  text_size(120);
  title(220, 200, "W");
  title(420, 200, "S");
}
