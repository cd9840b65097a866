#include "workshop/writing/mechanics.h"

const MechanicRow mechanic_rows[MECHANIC_COUNT] = {
  [MECHANIC_KEYS] = {.name = "keys",
                     .title = N_("Moving with keys"),
                     .meaning = N_("The arrow keys move the player."),
                     .part = PART_WALK,
                     .other_parts = 1 << PART_CLIMB | 1 << PART_STAY_IN},
  [MECHANIC_GRAVITY] = {.name = "gravity",
                        .title = N_("Gravity"),
                        .meaning = N_("The player falls to the ground."),
                        .part = PART_FALL,
                        .other_parts = 1 << PART_MOVE | 1 << PART_FLOOR},
  [MECHANIC_BOUNCE] = {.name = "bounce",
                       .title = N_("A bounce"),
                       .meaning = N_("The player falls, and bounces."),
                       .part = PART_BOUNCE,
                       .other_parts = 1 << PART_FALL | 1 << PART_MOVE | 1 << PART_FLOOR |
                                      1 << PART_LANDED | 1 << PART_LAST_SPEED},
  [MECHANIC_JUMP] = {.name = "jump",
                     .title = N_("A jump"),
                     .meaning = N_("Space jumps from the ground."),
                     .part = PART_JUMP,
                     .other_parts = 1 << PART_FALL | 1 << PART_MOVE | 1 << PART_FLOOR |
                                    1 << PART_LANDED | 1 << PART_LAST_SPEED},
  [MECHANIC_PICTURE] = {.name = "picture",
                        .title = N_("A picture"),
                        .meaning = N_("A face for the player, to paint."),
                        .part = PART_PICTURE},
  [MECHANIC_MAP] = {.name = "map",
                    .title = N_("A tile map"),
                    .meaning = N_("A level of solid blocks, to paint."),
                    .part = PART_BLOCKS},
  [MECHANIC_COIN] = {.name = "coin",
                     .title = N_("A thing to collect"),
                     .meaning = N_("A coin that gives a point."),
                     .part = PART_COIN,
                     .other_parts = 1 << PART_SHOW_SCORE},
  [MECHANIC_SHOOTING] = {.name = "shooting",
                         .title = N_("Shooting"),
                         .meaning = N_("The X key fires upward."),
                         .part = PART_SHOTS},
  [MECHANIC_SCORE] = {.name = "score",
                      .title = N_("A score"),
                      .meaning = N_("Points, shown on the stage."),
                      .part = PART_SHOW_SCORE,
                      .other_parts = 1 << PART_SURVIVING},
  [MECHANIC_LIVES] = {.name = "lives",
                      .title = N_("Lives"),
                      .meaning = N_("Three lives, and a rock that takes them."),
                      .part = PART_ROCK,
                      .other_parts = 1 << PART_SHOW_LIVES},
  [MECHANIC_TIMER] = {.name = "timer",
                      .title = N_("A timer"),
                      .meaning = N_("Counts down, and then does something."),
                      .part = PART_TIMER},
  [MECHANIC_GAME_OVER] = {.name = "game-over",
                          .title = N_("Game over"),
                          .meaning = N_("Lives, a rock, and an end. Enter restarts."),
                          .part = PART_GAME_OVER,
                          .other_parts = 1 << PART_ROCK | 1 << PART_SHOW_LIVES},
};

const Part parts[PART_COUNT] = {
  [PART_GAME_OVER] =
    {.code = {.tick = N_("// With no lives left, nothing below runs until Enter starts again.\nif "
                         "($lives <= 0) {\n  if (pressed(ENTER))\n    restart();\n  return;\n}"),
              .draw = N_("if ($lives <= 0) {\n  colour(WHITE);\n  text_size(48);\n  title(WIDTH / "
                         "2, 170, \"Game over\");\n  text_size(20);\n  title(WIDTH / 2, 220, "
                         "\"Press Enter to play again\");\n}")},
     .signs = {"$lives <= 0", "$lives == 0"},
     .is_on_screen = true},
  [PART_WALK] = {.code = {.tick = N_("// The arrow keys move the player.\nif (held(LEFT))\n  $x -= "
                                     "$walk_speed;\nif (held(RIGHT))\n  $x += $walk_speed;")},
                 .signs = {"(held(LEFT)) $x", "(held(LEFT)) { $x", "held(RIGHT) - held(LEFT)"},
                 .starts_with = "held(LEFT)"},
  [PART_CLIMB] =
    {.code =
       {.tick = N_(
          "// y grows downward, so going up takes from it.\nif (held(UP))\n  $y -= "
          "$walk_speed;\nif (held(DOWN))\n  $y += $walk_speed;\n$y = clamp($y, 12, HEIGHT - 12);")},
     .signs = {"(held(UP)) $y", "(held(UP)) { $y", "$vy +=", "$y += $vy"}},
  [PART_STAY_IN] =
    {.code = {.tick =
                N_("// The sides of the stage stop the player.\n$x = clamp($x, 12, WIDTH - 12);")},
     .signs = {"$x = clamp(", "$x += vx", "camera("}},
  [PART_JUMP] =
    {.code = {.tick =
                N_("// Space jumps, but only from the ground. Up is negative.\nif (pressed(SPACE) "
                   "&& $on_ground) {\n  $vy = -$jump_speed;\n  sound(JUMP);\n}")},
     .signs = {"$vy = -$jump_speed", "($on_ground && pressed("},
     .starts_with = "pressed(SPACE) && $on_ground"},
  [PART_FALL] =
    {.code = {.tick =
                N_("// Gravity adds a little downward speed at every tick.\n$vy += $gravity;")},
     .signs = {"$vy +=", "$vy = $vy +", "$vy = fmin($vy +"},
     .starts_with = "$vy +="},
  [PART_MOVE] = {.code = {.tick = N_("// The speed changes the place.\n$y += $vy;")},
                 .signs = {"$y += $vy", "$y + $vy", "fabs($vy)"},
                 .starts_with = "$y += $vy"},
  [PART_FLOOR] =
    {.code =
       {.tick =
          N_("// The ground stops the fall.\nif ($y > $ground) {\n  $y = $ground;\n  $vy = 0;\n}")},
     .signs = {"$vy = 0; }"},
     .starts_with = "if ($y > $ground"},
  [PART_BLOCKS] =
    {.code =
       {.start = "$last_x = $x;\n"
                 "$last_y = $y;",
        .tick =
          N_("// Blocks are solid: a step into one is taken back.\nif (!$in_block($last_x, "
             "$last_y)) {\n  if ($in_block($x, $last_y))\n    $x = $last_x;\n  if ($in_block($x, "
             "$y)) {\n    $vy = 0;\n    $y = $last_y;\n  }\n}\n$last_x = $x;\n$last_y = $y;"),
        .draw = N_("// A square for each # of the map.\ncolour(GREEN);\ntiles($level, 40, '#');")},
     .signs = {"$last_x = $x; $last_y = $y;"},
     .starts_with = "$last_x, $last_y"},
  [PART_LANDED] = {.code = {.tick = N_("// It is on the ground if it has stopped, and was not "
                                       "going up.\n$on_ground = $vy == 0 && $last_vy >= 0;")},
                   .signs = {"$on_ground = $vy", "$on_ground = $y", "$on_ground = true"},
                   .starts_with = "$on_ground = $vy"},
  [PART_BOUNCE] = {.code = {.tick =
                              N_("// A bounce turns the speed around, and loses some of it.\nif "
                                 "($on_ground && $last_vy > 3)\n  $vy = -$last_vy * $bounciness;")},
                   .signs = {"* $bounciness"},
                   .starts_with = "* $bounciness"},
  [PART_LAST_SPEED] =
    {.code = {.tick = N_("// The next tick will want to know this speed.\n$last_vy = $vy;")},
     .signs = {"$last_vy = $vy"},
     .starts_with = "$last_vy = $vy"},
  [PART_BODY] = {.code = {.draw = N_("// The player.\ncolour(ORANGE);\ncircle($x, $y, 12);")}},
  [PART_PICTURE] = {.code = {.draw = N_("// The picture goes wherever the player "
                                        "is.\nsprite_size(4);\nsprite($face, $x, $y);")}},
  [PART_COIN] =
    {
      .code =
        {.tick =
           N_("// Touching the coin gives a point, and sends it somewhere else.\nif "
              "(circles_touch($x, $y, 12, $coin_x, $coin_y, 10)) {\n  $score++;\n  sound(COIN);\n  "
              "$coin_x = random_between(40, WIDTH - 40);\n  $coin_y = random_between(290, "
              "345);\n}"),
         .draw = N_("// The coin.\ncolour(YELLOW);\ncircle($coin_x, $coin_y, 10);")}},
  [PART_SHOTS] =
    {.code = {.tick =
                N_("// X fires the first shot that is not flying already.\nfor (int $i = 0; $i < "
                   "8; $i++) {\n  if (pressed('X') && !$shots[$i].flying) {\n    $shots[$i].flying "
                   "= true;\n    $shots[$i].x = $x;\n    $shots[$i].y = $y;\n    sound(SHOOT);\n   "
                   " break;\n  }\n}\n\n// Shots fly up, until they leave the stage.\nfor (int $i = "
                   "0; $i < 8; $i++) {\n  if ($shots[$i].flying)\n    $shots[$i].y -= "
                   "$shot_speed;\n  if ($shots[$i].y < 0)\n    $shots[$i].flying = false;\n}"),
              .draw = N_("// The shots.\ncolour(RED);\nfor (int $i = 0; $i < 8; $i++) {\n  if "
                         "($shots[$i].flying)\n    circle($shots[$i].x, $shots[$i].y, 4);\n}")}},
  [PART_ROCK] =
    {.code = {.tick =
                N_("// A rock falls on the player, again and again. A hit costs a life.\n$rock_y "
                   "+= 3;\nif ($lives > 0 && circles_touch($x, $y, 12, $rock_x, $rock_y, 16)) {\n  "
                   "$lives--;\n  sound(HIT);\n  $rock_y = HEIGHT + 99;\n}\nif ($rock_y > HEIGHT + "
                   "16) {\n  $rock_x = $x;\n  $rock_y = -60;\n}"),
              .draw = N_("// The rock.\ncolour(GREY);\ncircle($rock_x, $rock_y, 16);")},
     .signs = {"$lives--", "$lives -=", "--$lives", "$lives = $lives -"}},
  [PART_SURVIVING] = {.code = {.tick = N_("// A point for each second. Put your own reason in this "
                                          "if.\nif (ticks() % 60 == 59)\n  $score++;")},
                      .signs = {"$score++", "$score +=", "++$score", "$score = $score +"}},
  [PART_SHOW_SCORE] =
    {.code = {.draw =
                N_("// The score takes the place of %d.\ncolour(WHITE);\ntext_size(20);\ntext(10, "
                   "$row, \"Score: %d\", $score);")},
     .signs = {", $score)", ", $score,"},
     .is_on_screen = true},
  [PART_SHOW_LIVES] =
    {.code = {.draw = N_("// The lives that are left.\ncolour(WHITE);\ntext_size(20);\ntext(10, "
                         "$row, \"Lives: %d\", $lives);")},
     .signs = {", $lives)", ", $lives,", "< $lives;"},
     .is_on_screen = true},
  [PART_TIMER] =
    {
      .code =
        {.tick =
           N_("// The timer counts down ticks: 60 make a second.\n$timer--;\nif ($timer <= 0) {\n  "
              "sound(BLIP); // Time is up! Put what happens here.\n  $timer = $seconds * 60;\n}"),
         .draw = N_("// The seconds that are left.\ncolour(WHITE);\ntext_size(20);\ntext(10, $row, "
                    "\"Time: %g\", ceil($timer / 60.0));")},
      .is_on_screen = true},
};

const PartVariable part_variables[] = {
  {.names = {"x", "x"},
   .reuse = REUSE_PLACE,
   .declaration = N_("double $x = 320; // the player, from the left")},
  {.names = {"y", "y"},
   .reuse = REUSE_PLACE,
   .declaration = N_("double $y = 200; // the player, from the top")},
  {.names = {"vy", "vy"},
   .reuse = REUSE_DECIMAL,
   .declaration = N_("double $vy = 0; // how far it goes down at each tick")},
  {.names = {"walk_speed", "paso"},
   .reuse = REUSE_SETTING,
   .declaration = N_("const double $walk_speed = 4; // 1 to 12")},
  {.names = {"gravity", "gravedad"},
   .reuse = REUSE_SETTING,
   .declaration = N_("const double $gravity = 0.4; // 0 to 2")},
  {.names = {"jump_speed", "salto"},
   .reuse = REUSE_SETTING,
   .declaration = N_("const double $jump_speed = 9; // 0 to 20")},
  {.names = {"bounciness", "rebote"},
   .reuse = REUSE_SETTING,
   .declaration = N_("const double $bounciness = 0.8; // 0 to 1")},
  {.names = {"shot_speed", "rapidez_disparo"},
   .reuse = REUSE_SETTING,
   .declaration = N_("const double $shot_speed = 8; // 1 to 20")},
  {.names = {"seconds", "segundos"}, .declaration = N_("const double $seconds = 5; // 1 to 60")},
  {.names = {"ground", "suelo"},
   .reuse = REUSE_SETTING,
   .declaration = N_("const double $ground = 388; // 100 to 400")},
  {.names = {"on_ground", "en_suelo"},
   .reuse = REUSE_WHOLE,
   .declaration = "bool $on_ground = false;"},
  {.names = {"score", "puntos"}, .reuse = REUSE_WHOLE, .declaration = "int $score = 0;"},
  {.names = {"lives", "vidas"}, .reuse = REUSE_WHOLE, .declaration = "int $lives = 3;"},
  {.names = {"timer", "reloj"}, .declaration = "int $timer = $seconds * 60;"},
  {.names = {"last_vy", "vy_anterior"},
   .reuse = REUSE_DECIMAL,
   .declaration = "double $last_vy = 0;"},
  {.names = {"last_x", "x_anterior"}, .reuse = REUSE_DECIMAL, .declaration = "double $last_x;"},
  {.names = {"last_y", "y_anterior"}, .reuse = REUSE_DECIMAL, .declaration = "double $last_y;"},
  {.names = {"coin_x", "moneda_x"}, .declaration = "double $coin_x = 500;"},
  {.names = {"coin_y", "moneda_y"}, .declaration = "double $coin_y = 330;"},
  {.names = {"rock_x", "roca_x"}, .declaration = "double $rock_x = 120;"},
  {.names = {"rock_y", "roca_y"}, .declaration = "double $rock_y = -60;"},
  {.names = {"i", "i"}, .declaration = ""},
  {.names = {"shots", "disparos"},
   .declaration = N_("struct {\n  double x, y;\n  bool flying;\n} $shots[8];")},
  {.names = {"face", "cara"},
   .declaration = "Picture $face = {\n"
                  "  \".YYYY.\",\n"
                  "  \"YKYYKY\",\n"
                  "  \"YYYYYY\",\n"
                  "  \"YRYYRY\",\n"
                  "  \"YYRRYY\",\n"
                  "  \".YYYY.\",\n"
                  "};"},
  {.names = {"level", "nivel"},
   .declaration = "Map $level = {\n"
                  "  \"................\",\n"
                  "  \"................\",\n"
                  "  \"................\",\n"
                  "  \"................\",\n"
                  "  \"................\",\n"
                  "  \".............###\",\n"
                  "  \"................\",\n"
                  "  \"..###.....##....\",\n"
                  "  \"................\",\n"
                  "  \"######....######\",\n"
                  "};"},
  {.names = {"in_block", "en_bloque"},
   .declaration =
     N_("// Whether a player at this place has a corner in a block.\nbool $in_block(double px, "
        "double py)\n{\n  return tile_at($level, 40, px - 11, py - 11) == '#' ||\n         "
        "tile_at($level, 40, px + 11, py - 11) == '#' ||\n         tile_at($level, 40, px - 11, py "
        "+ 11) == '#' ||\n         tile_at($level, 40, px + 11, py + 11) == '#';\n}")},
  {.declaration = NULL},
};
