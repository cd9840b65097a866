// Star rain: collect the stars, and dodge the rocks.

const double ship_speed = 6; // 2 to 12
const double fall_speed = 2; // 1 to 6
const int goal = 40;         // 5 to 60
const int count = 12;

typedef struct {
  double x;
  double y;
  double speed;
  bool is_rock;
} Thing;

Thing things[count];
Thing ship = {320, 340};
int score = 0;
int lives = 3;

// The ticks left of a sparkle, and of a crash.
int sparkle = 0;
int crash = 0;

Picture rocket = {
  "...R...",
  "..RRR..",
  "..WWW..",
  "..WSW..",
  "..WWW..",
  ".RWWWR.",
  "RR.O.RR",
};

Picture star = {
  "...Y...",
  "..YYY..",
  "YYYWYYY",
  ".YYYYY.",
  ".YY.YY.",
  "Y.....Y",
};

Picture rock = {
  "..AAAA..",
  ".AAAADA.",
  "AADAAAAA",
  "AADDAAAA",
  "AAAAADAA",
  ".AAAAAA.",
  "..AAAA..",
};

// A star or a rock, somewhere above the stage.
Thing new_thing(void)
{
  Thing thing;
  thing.x = random_between(20, 620);
  thing.y = random_between(-400, -20);
  thing.speed = random_between(0, 1.5) + score / 12.0;
  thing.is_rock = random_chance(0.4);
  return thing;
}

bool is_over(void)
{
  return lives == 0 || score >= goal;
}

void start(void)
{
  for (int i = 0; i < count; i++)
    things[i] = new_thing();
}

void steer(void)
{
  if (held(LEFT) && ship.x > 20)
    ship.x -= ship_speed;
  if (held(RIGHT) && ship.x < 620)
    ship.x += ship_speed;
  if (held(UP) && ship.y > 60)
    ship.y -= ship_speed;
  if (held(DOWN) && ship.y < 375)
    ship.y += ship_speed;
}

void collect(void)
{
  score++;
  sparkle = 15;
  if (score >= goal)
    sound(WIN);
  else
    sound(COIN);
}

void hit_rock(void)
{
  // Just after a crash, rocks do no harm.
  if (crash > 0)
    return;
  lives -= 1;
  crash = 60;
  if (lives == 0)
    sound(LOSE);
  else
    sound(BOOM);
}

void fall(int i)
{
  things[i].y += fall_speed + things[i].speed;

  // A copy will do, since it is only read.
  Thing it = things[i];
  bool touch = distance(it.x, it.y, ship.x, ship.y) < 32;
  if (touch && it.is_rock)
    hit_rock();
  if (touch && !it.is_rock)
    collect();
  if (touch || it.y > 420)
    things[i] = new_thing();
}

void tick(void)
{
  if (sparkle > 0)
    sparkle -= 1;
  if (crash > 0)
    crash -= 1;

  if (!is_over())
    steer();
  else if (pressed(SPACE))
    restart();
  else if (lives > 0)
    ship.y -= 5; // The winner flies away.

  for (int i = 0; i < count && !is_over(); i++)
    fall(i);
}

void draw_ship(void)
{
  thickness(5);
  colour(YELLOW);
  if (sparkle > 0)
    ring(ship.x, ship.y, 55 - sparkle * 2);
  colour(ORANGE);
  opacity(crash / 60.0);
  circle(ship.x, ship.y, 80 - crash);
  opacity(1);
  if (lives > 0)
    sprite(rocket, ship.x, ship.y);
}

void draw_words(void)
{
  colour(WHITE);
  text_size(24 + sparkle / 2);
  text(12, 8, "Stars: %d of %d", score, goal);
  text_size(24);
  text(520, 8, "Lives: %d", lives);
  if (!is_over())
    return;

  title(320, 240, "Press Space to play again");
  text_size(60 + sparkle + crash / 3);
  colour(YELLOW);
  if (lives == 0)
    title(320, 180, "Boom!");
  else
    title(320, 180, "You win!");
}

void draw(void)
{
  background(NAVY);
  colour(PURPLE);
  circle(520, 620, 300);

  sprite_size(5);
  for (int i = 0; i < count; i++) {
    if (things[i].is_rock)
      sprite(rock, things[i].x, things[i].y);
    else
      sprite(star, things[i].x, things[i].y);
  }
  sprite_size(6);
  draw_ship();
  draw_words();
}
