// Apples: catch them before they hit the ground.

const double basket_speed = 9; // 2 to 16
const double first_speed = 2;  // 1 to 6
const int goal = 40;           // 5 to 60

double basket = 320;
double x = 320; // The apple
double y = 40;
bool golden = false;
int score = 0;
int lives = 3;

// These count down the ticks that an effect has left.
int cheer = 0;
int splat = 0;
double splat_x = 0;

void tick(void)
{
  if (cheer > 0)
    cheer -= 1;
  if (splat > 0)
    splat -= 1;

  if (lives > 0 && score < goal) {
    if (held(LEFT) && basket > 50)
      basket -= basket_speed;
    if (held(RIGHT) && basket < 590)
      basket += basket_speed;

    // The more points, the faster it falls.
    y += first_speed + score / 12.0;
    if (golden)
      y += 1;

    bool caught = distance(x, y, basket, 350) < 55;
    bool dropped = !caught && y > 375;

    if (caught) {
      score++;
      if (golden)
        score += 2;
      cheer = 15;
      if (score >= goal)
        sound(WIN);
      else
        sound(COIN);
    }

    if (dropped) {
      lives -= 1;
      splat = 40;
      splat_x = x;
      if (lives == 0)
        sound(LOSE);
      else
        sound(HIT);
    }

    // The next apple, somewhere in the tree.
    if (caught || dropped) {
      x = random_between(80, 560);
      y = 40;
      golden = random_chance(0.2);
    }
  } else if (pressed(SPACE)) {
    restart();
  }
}

void draw(void)
{
  background(SKY);
  colour(LIME);
  rectangle(0, 375, 640, 25);

  // The tree
  colour(GREEN);
  circle(40, -20, 110);
  circle(225, -40, 120);
  circle(415, -40, 120);
  circle(600, -20, 110);

  // The apple
  colour(RED);
  if (golden)
    colour(YELLOW);
  circle(x, y, 18);
  colour(LIME);
  circle(x + 7, y - 19, 7);

  // What is left of one that was dropped
  colour(RED);
  circle(splat_x, 382, splat / 2.5);
  circle(splat_x - 60 + splat, 378, splat / 5.0);
  circle(splat_x + 60 - splat, 378, splat / 5.0);

  // The basket sinks a little with each apple.
  colour(BROWN);
  rectangle(basket - 42, 340 + cheer, 84, 35 - cheer);
  colour(ORANGE);
  rectangle(basket - 50, 332 + cheer, 100, 10);
  colour(YELLOW);
  if (cheer > 0)
    ring(basket, 335, 80 - cheer - cheer);

  colour(WHITE);
  text_size(24 + cheer / 2);
  text(12, 8, "Score: %d of %d", score, goal);
  text_size(24);
  text(520, 8, "Lives: %d", lives);

  if (lives == 0 || score >= goal) {
    colour(NAVY);
    title(320, 240, "Press Space to play again");
    text_size(60 + cheer + splat / 2);
    if (lives == 0) {
      title(320, 180, "Splat!");
    } else {
      colour(YELLOW);
      title(320, 180, "You win!");
    }
  }
}
