void march(void)
{
  timer++;
  if (timer < beat)
    return;
  timer = 0;
  int antes = direction;
  for (int i = 0; i < count; i++) {
    invaders[i].x += antes * stride;
    if (invaders[i].x > 610)
      direction = -1;
    if (invaders[i].x < 30)
      direction = 1;
  }
}
