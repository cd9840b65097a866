void inspect(void)
{
  leftmost = WIDTH;
  rightmost = 0;
  for (int i = 0; i < count; i++) {
    leftmost = fmin(leftmost, invaders[i].x);
    rightmost = fmax(rightmost, invaders[i].x);
    if (invaders[i].alive && shot.alive &&
        touch(shot, invaders[i]))
      destroy(i);
  }
}
