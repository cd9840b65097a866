void count(void)
{
  for (int i = 0; i < 3; i++) {
    double back = pipes[i].x + PIPE_WIDTH;
    if (back < BIRD_X && back >= BIRD_X - 3) {
      score++;
      sound(COIN);
    }
  }
}
