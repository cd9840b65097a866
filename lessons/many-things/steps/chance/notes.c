enum { MARKS = 50 };

int moves;
double leftmost = WIDTH, rightmost;
double last_x = 320, last_y;
double marks[MARKS];
int landed;

void measure(void)
{
  if (y < last_y)
    marks[landed++ % MARKS] = last_x;
  moves += x != last_x;
  leftmost = fmin(leftmost, x);
  rightmost = fmax(rightmost, x);
  last_x = x;
  last_y = y;
}

void show_landings(void)
{
  colour(ORANGE);
  for (int i = 0; i < landed && i < MARKS; i++)
    rectangle(marks[i] - 2, 380, 4, 20);
}
