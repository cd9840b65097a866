void show_boxes(void)
{
  colour(NAVY);
  rectangle(470, 300, 150, 80);
  colour(WHITE);
  text_size(26);
  text(486, 308, "x = %g", x);
  text(486, 342, "y = %g", y);
}
