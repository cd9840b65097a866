void show_box(void)
{
  colour(NAVY);
  rectangle(430, 330, 190, 50);
  colour(WHITE);
  text_size(26);
  text(446, 340, "score = %d", score);
}
