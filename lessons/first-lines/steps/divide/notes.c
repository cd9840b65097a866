// Where half a pixel a tick would have taken the leaf.
void show_meant(void)
{
  colour(WHITE);
  thickness(3);
  ring(320, 50 + ticks() * 0.5, 22);
  colour(NAVY);
  text_size(26);
  text(360, y - 16, "y = %g", y);
}
