void march(void)
{
  timer++;
  if (timer < beat)
    return;
  timer = 0;
  bool side = false;
  for (int i = 0; i < count; i++) {
    invaders[i].x += direction * stride;
    if (invaders[i].x > 610 || invaders[i].x < 30)
      side = true;
  }
  if (side)
    direction = -direction;
}
