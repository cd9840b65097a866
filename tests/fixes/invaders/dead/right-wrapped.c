void inspect(void)
{
  leftmost = WIDTH;
  rightmost = 0;
  for (int i = 0; i < count; i++) {
    if (invaders[i].alive == true) {
      leftmost = fmin(leftmost, invaders[i].x);
      rightmost = fmax(rightmost, invaders[i].x);
      if (shot.alive && touch(shot, invaders[i]))
        destroy(i);
    }
  }
}
