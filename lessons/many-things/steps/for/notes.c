void show_places(void)
{
  colour(WHITE);
  for (int i = 0; i < 8; i++)
    ring(40 + i * 80, 200, 28);
}
