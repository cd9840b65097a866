void count(void)
{
  for (int i = 0; i < 3; i++) {
    double back = pipes[i].x + PIPE_WIDTH;
    if (back <= BIRD_X) {
      if (pipes[i].counted == false)
        score = score + 1;
      pipes[i].counted = 1;
    }
  }
}
