void count(void)
{
  for (int i = 0; i < 3; i++) {
    double back = pipes[i].x + PIPE_WIDTH;
    if (back < BIRD_X) {
      score++;
      sound(COIN);
    }
  }
}
