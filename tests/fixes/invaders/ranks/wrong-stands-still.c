void march(void)
{
  timer++;
  if (timer < beat)
    return;
  timer = 0;
  for (int i = 0; i < count; i++)
    invaders[i].x += direction * stride;
  for (int i = 0; i < count; i++) {
    if (invaders[i].x > 610)
      direction = 0;
    if (invaders[i].x < 30)
      direction = 0;
  }
}
