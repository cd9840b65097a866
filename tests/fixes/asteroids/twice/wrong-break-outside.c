void break_rocks(void)
{
  for (int r = 0; r < rock_count; r++)
    if (rocks[r].life > 0)
      for (int s = 0; s < max_shots; s++) {
        if (shots[s].life > 0 && touch(shots[s], rocks[r])) {
          shots[s].life = 0;
          rocks[r].life = 0;
          split(rocks[r]);
        }
        break;
      }
}
