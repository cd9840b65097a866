void march(void)
{
  timer++;
  if (timer < beat)
    return;
  timer = 0;
  for (int i = 0; i < count; i++)
    invaders[i].x += direction * stride;
  for (int i = 0; i < count; i++) {
    invaders[i].x += direction * stride;
    if (invaders[i].x > 610)
      direction = -1;
    if (invaders[i].x < 30)
      direction = 1;
  }
}
