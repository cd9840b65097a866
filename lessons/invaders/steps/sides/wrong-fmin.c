void inspect(void)
{
  leftmost = WIDTH;
  rightmost = 0;
  for (int i = 0; i < count; i++) {
    leftmost = fmin(leftmost, invaders[i].x);
    rightmost = fmin(rightmost, invaders[i].x);
  }
}
