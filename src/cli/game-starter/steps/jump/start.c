void jump(void)
{
  if (pressed(SPACE)) {
    jumps++;
  }
}
