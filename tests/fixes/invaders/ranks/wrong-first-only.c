void march(void)
{
  timer++;
  if (timer < beat)
    return;
  timer = 0;
  for (int i = 0; i < count; i++)
    invaders[i].x += direction * stride;
  if (invaders[0].x > 610)
    direction = -1;
  if (invaders[0].x < 30)
    direction = 1;
}
