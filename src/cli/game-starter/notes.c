// Learners never see this file. Its variables are measures, for conditions and plots.
double sunk;

// It runs after every tick.
void measure(void)
{
  sunk = fmax(0, y + RADIUS - GROUND);
}

// A step shows this with `show: [edge]`.
void show_edge(void)
{
  colour(WHITE);
  line(WIDTH / 2 - 40, y + RADIUS, WIDTH / 2 + 40, y + RADIUS);
}
