void show_grid(void)
{
  text_size(18);
  thickness(1);
  colour(GREY);
  for (int x = 100; x < WIDTH; x += 100) {
    line(x, 28, x, HEIGHT);
    title(x, 14, "x = %d", x);
  }
  for (int y = 100; y < HEIGHT; y += 100) {
    line(84, y, WIDTH, y);
    title(42, y, "y = %d", y);
  }
  thickness(4);
  colour(YELLOW);
  ring(500, 100, 46);
}
