void crash(void)
{
  for (int r = 0; r < rock_count; r++) {
    Thing rock = rocks[r];
    double apart = distance(ship.x, ship.y, rock.x, rock.y);
    bool touching = apart < ship.size + rock.size;
    if (touching && rock.life > 0 && safe == 0) {
      lives--;
      safe = 120;
      explode(ship, lives > 0 ? BOOM : LOSE);
    }
  }
}
