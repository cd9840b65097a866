Picture cat = {"O....O", "OOOOOO", "OKOOKO", "OOOOOO", ".OIIO."};

void draw(void)
{
  background(WHITE);
  colour(PURPLE);
  sprite(cat, 320, 60);
}
