#include "i18n/i18n.h"
#include "workshop/writing/reference.h"

static const char robot[] = "Picture robot = {\n"
                            "  \"..R...\",\n"
                            "  \".SSSS.\",\n"
                            "  \".SKSK.\",\n"
                            "  \".SSSSY\",\n"
                            "  \".B..B.\",\n"
                            "};";

static const char level[] = "Map zone = {\n"
                            "  \"#......#\",\n"
                            "  \"#....o.#\",\n"
                            "  \"#..##..#\",\n"
                            "  \"#.o....#\",\n"
                            "  \"########\",\n"
                            "};";

const ReferenceRow reference_rows[] = {
  {.topic = TOPIC_GAME,
   .names = "draw",
   .form = "void draw(void) { … }",
   .meaning = N_("Your lines between the braces paint the stage, from back to front. They cannot "
                 "change a variable."),
   .example = {.draw = "background(SKY);\n"
                       "colour(YELLOW);\n"
                       "circle(320, 200, 80);"}},
  {.topic = TOPIC_GAME,
   .names = "tick",
   .form = "void tick(void) { … }",
   .meaning = N_("Runs 60 times a second. Change your variables here, and things move."),
   .example = {.top = "double x = 0;",
               .tick = "x = x + 2;\n"
                       "if (x > WIDTH)\n"
                       "  x = 0;",
               .draw = "circle(x, 200, 40);"}},
  {.topic = TOPIC_GAME,
   .names = "start",
   .form = "void start(void) { … }",
   .meaning = N_("Runs once, before the first tick, to get things ready."),
   .example = {.top = "double x;",
               .start = "x = random_between(100, 540);",
               .draw = "circle(x, 200, 40);"}},
  {.topic = TOPIC_GAME,
   .names = "WIDTH HEIGHT",
   .form = "WIDTH, HEIGHT",
   .meaning =
     N_("The stage is 640 wide and 400 high. x counts from the left, and y from the top down."),
   .example = {.draw = "text_size(40);\n"
                       "circle(0, 0, 30);\n"
                       "text(30, 30, \"0, 0\");\n"
                       "circle(WIDTH, HEIGHT, 30);\n"
                       "text(420, 330, \"640, 400\");"}},
  {.topic = TOPIC_GAME,
   .names = "const",
   .form = N_("const double size = 50; // 10 to 200"),
   .meaning =
     N_("A const number at the top of the file becomes a slider. The comment gives its two ends."),
   .example = {.top = N_("const double size = 50; // 10 to 200"),
               .draw = N_("circle(320, 200, size);")}},
  {.topic = TOPIC_GAME,
   .names = "ticks",
   .also = N_("time timer clock seconds wait delay pause countdown"),
   .form = "ticks()",
   .meaning = N_("How many ticks have gone by since the game started. 60 make a second."),
   .example = {.draw = "text_size(120);\n"
                       "title(320, 200, \"%d\", ticks() / 60);"}},
  {.topic = TOPIC_GAME,
   .names = "restart",
   .also = N_("reset again replay game over lose"),
   .form = "restart()",
   .meaning = N_("Starts the game again: every variable gets its first value back."),
   .example = {.top = "double y = 0;",
               .tick = "y += 3;\n"
                       "if (y > HEIGHT)\n"
                       "  restart();",
               .draw = "circle(320, y, 40);"}},
  {.topic = TOPIC_GAME,
   .names = "printf",
   .form = "printf(\"x = %g\\n\", x)",
   .meaning =
     N_("Prints beside the game, to help you see what it does. %g shows a double, and %d an int."),
   .example = {.top = "double x = 0;",
               .tick = "x += 1;\n"
                       "if (ticks() % 60 == 0)\n"
                       "  printf(\"x = %g\\n\", x);",
               .draw = "circle(x, 200, 40);"}},
  {.topic = TOPIC_C,
   .form = N_(";   // a note"),
   .meaning =
     N_("Every order ends with a semicolon. After // comes a comment, which is only for people."),
   .example =
     {.draw = N_(
        "circle(200, 200, 60); // This one is drawn.\n// circle(440, 200, 60); This one is not.")}},
  {.topic = TOPIC_C,
   .names = "double int",
   .form = "double x = 1.5;  int n = 3;",
   .meaning = N_("Makes a variable: a named number. A double has decimals, after a point; an int "
                 "has none. At the top of the file it is remembered."),
   .example = {.top = "double x = 1.5;\n"
                      "int n = 3;",
               .draw = "text_size(60);\n"
                       "text(60, 100, \"x = %g\", x);\n"
                       "text(60, 220, \"n = %d\", n);"}},
  {.topic = TOPIC_C,
   .names = "bool true false",
   .form = "bool ok = true;",
   .meaning = N_("A variable that is true or false."),
   .example = {.top = "bool ok = true;",
               .tick = "if (ticks() % 30 == 0)\n"
                       "  ok = !ok;",
               .draw = "if (ok)\n"
                       "  circle(320, 200, 80);"}},
  {.topic = TOPIC_C,
   .form = "x = 5;  x += 2;  x -= 2;  n++;",
   .meaning = N_("Changes a variable: sets it, adds to it, takes from it, adds 1."),
   .example = {.top = "double x = 0;\n"
                      "int n = 0;",
               .tick = "x += 4;\n"
                       "if (x > WIDTH) {\n"
                       "  x = 0;\n"
                       "  n++;\n"
                       "}",
               .draw = "text_size(80);\n"
                       "title(x, 200, \"%d\", n);"}},
  {.topic = TOPIC_C,
   .form = "+  -  *  /  %",
   .meaning = N_("Add, subtract, multiply, divide, and what is left over. With whole numbers 7 / 2 "
                 "is 3; 7.0 / 2 is 3.5."),
   .example = {.draw = "text_size(50);\n"
                       "text(60, 60, \"7 / 2 = %d\", 7 / 2);\n"
                       "text(60, 160, \"7.0 / 2 = %g\", 7.0 / 2);\n"
                       "text(60, 260, \"7 %% 2 = %d\", 7 % 2);"}},
  {.topic = TOPIC_C,
   .names = "if else",
   .form = "if (x > 9) { … } else { … }",
   .meaning = N_("Does the first part if the test is true, and otherwise the second. You can leave "
                 "the else out."),
   .example = {.draw = "if (ticks() % 120 < 60) {\n"
                       "  colour(GREEN);\n"
                       "} else {\n"
                       "  colour(RED);\n"
                       "}\n"
                       "circle(320, 200, 100);"}},
  {.topic = TOPIC_C,
   .form = "<  >  <=  >=  ==  !=",
   .meaning = N_("Tests: less, more, at most, at least, equal (two signs!), different."),
   .example = {.top = "int n = 0;",
               .tick = "n++;\n"
                       "if (n == 150)\n"
                       "  n = 0;",
               .draw = "if (n >= 100)\n"
                       "  colour(RED);\n"
                       "circle(320, 200, n);"}},
  {.topic = TOPIC_C,
   .form = "&&  ||  !",
   .meaning = N_("Join tests: and, or, not."),
   .example = {.draw = "double x = ticks() * 3 % WIDTH;\n"
                       "if (x > 200 && x < 440)\n"
                       "  colour(RED);\n"
                       "circle(x, 200, 40);"}},
  {.topic = TOPIC_C,
   .names = "for",
   .also = N_("repeat many several"),
   .form = "for (int i = 0; i < 5; i++) { … }",
   .meaning = N_("A loop: repeats its lines five times, with i as 0, 1, 2, 3 and 4."),
   .example = {.draw = "for (int i = 0; i < 5; i++) {\n"
                       "  circle(120 + i * 100, 200, 40);\n"
                       "}"}},
  {.topic = TOPIC_C,
   .names = "while",
   .form = "while (x < 9) { … }",
   .meaning = N_("A loop that repeats for as long as the test is true."),
   .example = {.draw = "double r = 10;\n"
                       "while (r < 200) {\n"
                       "  ring(320, 200, r);\n"
                       "  r = r * 1.5;\n"
                       "}"}},
  {.topic = TOPIC_C,
   .form = "double ys[3];  ys[0] = 5;",
   .meaning = N_("An array: a list of many variables under one name. Three of them are ys[0], "
                 "ys[1] and ys[2]."),
   .example = {.top = "double ys[3] = {0, 100, 200};",
               .tick = "for (int i = 0; i < 3; i++) {\n"
                       "  ys[i] += 2;\n"
                       "  if (ys[i] > HEIGHT)\n"
                       "    ys[i] = 0;\n"
                       "}",
               .draw = "for (int i = 0; i < 3; i++)\n"
                       "  circle(170 + i * 150, ys[i], 30);"}},
  {.topic = TOPIC_C,
   .names = "typedef struct",
   .form = N_("typedef struct { double x, y; } Ball;"),
   .meaning =
     N_("A kind of thing with several numbers inside. After Ball b; they are b.x and b.y."),
   .example = {.top = N_("typedef struct {\n  double x, y;\n} Ball;\n\nBall b = {100, 200};"),
               .tick = "b.x += 1;",
               .draw = "circle(b.x, b.y, 40);"}},
  {.topic = TOPIC_C,
   .names = "void return",
   .form = N_("void eye(double x) { … }"),
   .meaning = N_("A function of your own. Write it above where you use it. With double for void, "
                 "return gives back an answer."),
   .example = {.top = N_("void eye(double x)\n{\n  ring(x, 200, 70);\n  circle(x, 220, 30);\n}"),
               .draw = N_("eye(230);\neye(410);")}},
  {.topic = TOPIC_DRAWING,
   .names = "circle",
   .form = N_("circle(x, y, radius)"),
   .meaning = N_("A filled circle, or ball, with its centre at x, y."),
   .example = {.draw = "circle(320, 200, 80);"}},
  {.topic = TOPIC_DRAWING,
   .names = "ring",
   .form = N_("ring(x, y, radius)"),
   .meaning = N_("Only the edge of a circle."),
   .example = {.draw = "ring(320, 200, 80);"}},
  {.topic = TOPIC_DRAWING,
   .names = "rectangle",
   .form = N_("rectangle(x, y, width, height)"),
   .meaning = N_("A filled box, or square, with its top left corner at x, y."),
   .example = {.draw = "rectangle(100, 50, 300, 120);"}},
  {.topic = TOPIC_DRAWING,
   .names = "line",
   .form = "line(x1, y1, x2, y2)",
   .meaning = N_("A straight line from one point to another."),
   .example = {.draw = "line(100, 300, 540, 100);"}},
  {.topic = TOPIC_DRAWING,
   .names = "triangle",
   .form = "triangle(x1, y1, x2, y2, x3, y3)",
   .meaning = N_("A filled triangle with those three corners."),
   .example = {.draw = "triangle(320, 80, 180, 320, 460, 320);"}},
  {.topic = TOPIC_DRAWING,
   .names = "thickness",
   .form = N_("thickness(pixels)"),
   .meaning = N_("How thick the next lines and rings are. It starts at 2."),
   .example = {.draw = "thickness(20);\n"
                       "ring(320, 200, 100);"}},
  {.topic = TOPIC_DRAWING,
   .names = "text",
   .also = N_("write print show words letters score points label"),
   .form = N_("text(x, y, \"words\", …)"),
   .meaning = N_("Writes from x, y. To show a score, put %d in the words and the int after them; "
                 "%g is for a double."),
   .example = {.top = "int n = 7;", .draw = N_("text_size(60);\ntext(40, 40, \"Score: %d\", n);")}},
  {.topic = TOPIC_DRAWING,
   .names = "title",
   .also = N_("write message centre center heading win"),
   .form = N_("title(x, y, \"words\", …)"),
   .meaning = N_("Like text, but bold, and with its centre at x, y."),
   .example = {.draw = N_("text_size(80);\ntitle(320, 200, \"You win!\");")}},
  {.topic = TOPIC_DRAWING,
   .names = "text_size",
   .form = N_("text_size(height)"),
   .meaning = N_("How big the next texts and titles are. It starts at 20."),
   .example = {.draw = "text(40, 40, \"Rebote\");\n"
                       "text_size(100);\n"
                       "text(40, 140, \"Rebote\");"}},
  {.topic = TOPIC_DRAWING,
   .names = "camera",
   .also = N_("scroll follow world big level"),
   .form = "camera(x, y)",
   .meaning = N_("Scrolls what is drawn next, so that x, y is at the top left. camera(0, 0) goes "
                 "back, for a score."),
   .example = {.draw = "camera(ticks() % 200, 0);\n"
                       "for (int i = 0; i < 5; i++)\n"
                       "  rectangle(i * 200, 250, 80, 150);\n"
                       "camera(0, 0);\n"
                       "circle(320, 120, 30);"}},
  {.topic = TOPIC_COLOURS,
   .names = "colour color",
   .form = "colour(RED)",
   .meaning =
     N_("Picks the colour of all that is drawn next. It starts as WHITE. color works too."),
   .example = {.draw = "colour(RED);\n"
                       "circle(220, 200, 80);\n"
                       "colour(BLUE);\n"
                       "circle(420, 200, 80);"}},
  {.topic = TOPIC_COLOURS,
   .names = "background",
   .form = "background(SKY)",
   .meaning = N_("Fills the whole stage with a colour, so it goes first."),
   .example = {.draw = "background(SKY);\n"
                       "circle(320, 200, 80);"}},
  {.topic = TOPIC_COLOURS,
   .names = "BLACK WHITE GREY GRAY SLATE RED ORANGE YELLOW LIME GREEN SKY BLUE NAVY PURPLE PINK "
            "PEACH BROWN",
   .form = "RED, GREEN, BLUE…",
   .meaning = N_("The 16 colours that have names, each with its letter for pictures."),
   .example = {.top = "Picture abc = {\n"
                      "  \"KWAD\",\n"
                      "  \"ROYL\",\n"
                      "  \"GSBV\",\n"
                      "  \"PIEN\",\n"
                      "};",
               .draw = "background(SLATE);\n"
                       "sprite_size(80);\n"
                       "sprite(abc, 320, 200);"}},
  {.topic = TOPIC_COLOURS,
   .names = "rgb",
   .form = N_("rgb(red, green, blue)"),
   .meaning = N_("Mixes any other colour, from three amounts between 0 and 255."),
   .example = {.draw = "colour(rgb(0, 200, 170));\n"
                       "circle(320, 200, 120);"}},
  {.topic = TOPIC_COLOURS,
   .names = "opacity",
   .form = N_("opacity(share)"),
   .meaning = N_("How solid the next things are: 1 is solid, 0.5 see-through, 0 invisible."),
   .example = {.draw = "opacity(0.5);\n"
                       "circle(260, 200, 100);\n"
                       "circle(380, 200, 100);"}},
  {.topic = TOPIC_INPUT,
   .names = "held",
   .also = N_("move walk control keyboard arrows player"),
   .form = N_("held(key)"),
   .meaning = N_("True for as long as the key is down. Good for moving."),
   .example = {.top = "double x = 320;",
               .tick = "if (held(LEFT))\n"
                       "  x -= 5;\n"
                       "if (held(RIGHT))\n"
                       "  x += 5;",
               .draw = "circle(x, 200, 40);"}},
  {.topic = TOPIC_INPUT,
   .names = "pressed",
   .also = N_("jump shoot fire button keyboard tap"),
   .form = N_("pressed(key)"),
   .meaning = N_("True only at the tick when the key goes down. Good for a jump or a shot."),
   .example = {.top = "int n = 0;",
               .tick = "if (pressed(SPACE))\n"
                       "  n++;",
               .draw = "text_size(120);\n"
                       "title(320, 200, \"%d\", n);"}},
  {.topic = TOPIC_INPUT,
   .names = "released",
   .form = N_("released(key)"),
   .meaning = N_("True only at the tick when the key is let go."),
   .example = {.top = "double r = 20;",
               .tick = "if (held(SPACE))\n"
                       "  r += 2;\n"
                       "if (released(SPACE))\n"
                       "  r = 20;",
               .draw = "circle(320, 200, r);"}},
  {.topic = TOPIC_INPUT,
   .names = "LEFT RIGHT UP DOWN SPACE ENTER BACKSPACE CLICK",
   .form = "LEFT RIGHT UP DOWN SPACE ENTER BACKSPACE CLICK 'W' '1'",
   .meaning = N_("The keys: four arrows, space, Enter, the mouse's button, and any letter or digit "
                 "in single quotes."),
   .example = {.draw = "if (held(UP) || held('W') || held(CLICK))\n"
                       "  colour(YELLOW);\n"
                       "triangle(320, 80, 180, 320, 460, 320);"}},
  {.topic = TOPIC_INPUT,
   .names = "pointer_x pointer_y",
   .form = "pointer_x()  pointer_y()",
   .meaning = N_("Where the mouse, or a finger, is on the stage."),
   .example = {.draw = "circle(pointer_x(), pointer_y(), 40);"}},
  {.topic = TOPIC_PICTURES,
   .names = "Picture",
   .form = "Picture robot = { \".R.\", \"RRR\" };",
   .meaning = N_("Rows of letters: each is a dot of that letter's colour, and a full stop is "
                 "clear. Click Paint beside it to draw it."),
   .example = {.top = robot,
               .draw = "sprite_size(40);\n"
                       "sprite(robot, 320, 200);"}},
  {.topic = TOPIC_PICTURES,
   .names = "sprite",
   .also = N_("image draw character player enemy costume animation"),
   .form = N_("sprite(picture, x, y)"),
   .meaning = N_("Draws a picture with its centre at x, y."),
   .example = {.top = robot,
               .draw = "sprite_size(16);\n"
                       "sprite(robot, 200, 120);\n"
                       "sprite(robot, 440, 280);"}},
  {.topic = TOPIC_PICTURES,
   .names = "sprite_size",
   .form = N_("sprite_size(pixels)"),
   .meaning = N_("How big each letter of the next pictures is. It starts at 4."),
   .example = {.top = robot,
               .draw = "sprite(robot, 120, 200);\n"
                       "sprite_size(40);\n"
                       "sprite(robot, 400, 200);"}},
  {.topic = TOPIC_PICTURES,
   .names = "sprite_flip",
   .form = "sprite_flip(true)",
   .meaning = N_("Makes the next pictures face the other way, as in a mirror."),
   .example = {.top = robot,
               .draw = "sprite_size(30);\n"
                       "sprite(robot, 180, 200);\n"
                       "sprite_flip(true);\n"
                       "sprite(robot, 460, 200);"}},
  {.topic = TOPIC_PICTURES,
   .names = "sprite_turn",
   .form = N_("sprite_turn(angle)"),
   .meaning = N_("Rotates the next pictures clockwise. PI is half a turn."),
   .example = {.top = robot,
               .draw = "sprite_size(30);\n"
                       "sprite_turn(ticks() * 0.03);\n"
                       "sprite(robot, 320, 200);"}},
  {.topic = TOPIC_MAPS,
   .names = "Map",
   .form = "Map zone = { \"#..#\", \"####\" };",
   .meaning =
     N_("A level as rows of letters, one for each tile. You decide what each letter means."),
   .example = {.top = level,
               .draw = "colour(BROWN);\n"
                       "tiles(zone, 80, '#');\n"
                       "colour(YELLOW);\n"
                       "tiles(zone, 80, 'o');"}},
  {.topic = TOPIC_MAPS,
   .names = "tiles",
   .form = N_("tiles(map, size, letter)"),
   .meaning = N_("Draws a square of that size wherever the map has that letter."),
   .example = {.top = level,
               .draw = "colour(GREEN);\n"
                       "tiles(zone, 80, '#');"}},
  {.topic = TOPIC_MAPS,
   .names = "tile_sprites",
   .form = N_("tile_sprites(map, size, letter, picture)"),
   .meaning = N_("Like tiles, but with a picture in each square."),
   .example = {.top = "Map zone = {\n"
                      "  \"#.#.\",\n"
                      "  \".#.#\",\n"
                      "};\n"
                      "Picture star = {\n"
                      "  \".R.\",\n"
                      "  \"RWR\",\n"
                      "  \".R.\",\n"
                      "};",
               .draw = "tile_sprites(zone, 160, '#', star);"}},
  {.topic = TOPIC_MAPS,
   .names = "tile_at",
   .form = N_("tile_at(map, size, x, y)"),
   .meaning = N_("The letter of the tile at x, y, to find walls. Outside the map it is ' '."),
   .example = {.top = level,
               .draw = "double x = ticks() * 2 % WIDTH;\n"
                       "tiles(zone, 80, '#');\n"
                       "colour(GREEN);\n"
                       "if (tile_at(zone, 80, x, 200) == '#')\n"
                       "  colour(RED);\n"
                       "circle(x, 200, 20);"}},
  {.topic = TOPIC_MAPS,
   .names = "set_tile",
   .form = N_("set_tile(map, size, x, y, letter)"),
   .meaning = N_("Changes the tile at x, y: digs a hole, or takes a coin away."),
   .example = {.top = level,
               .tick = "if (held(CLICK))\n"
                       "  set_tile(zone, 80, pointer_x(), pointer_y(), '#');",
               .draw = "tiles(zone, 80, '#');"}},
  {.topic = TOPIC_MAPS,
   .names = "columns rows",
   .form = N_("columns(map)  rows(map)"),
   .meaning = N_("How many letters wide, and how many high, a map or a picture is."),
   .example = {.top = level,
               .draw = "text_size(100);\n"
                       "title(320, 200, \"%d x %d\", columns(zone), rows(zone));"}},
  {.topic = TOPIC_SOUND,
   .names = "sound",
   .also = N_("music audio noise"),
   .form = "sound(COIN)",
   .meaning = N_("Plays a sound once. It goes in tick, inside an if."),
   .example = {.tick = "if (pressed(CLICK))\n"
                       "  sound(COIN);",
               .draw = "colour(YELLOW);\n"
                       "circle(320, 200, 80);"}},
  {.topic = TOPIC_SOUND,
   .names = "BLIP JUMP COIN HIT SHOOT BOOM WIN LOSE",
   .form = "BLIP JUMP COIN HIT SHOOT BOOM WIN LOSE",
   .meaning = N_("The eight effects that sound can play."),
   .example = {.tick = "if (pressed('1')) sound(BLIP);\n"
                       "if (pressed('2')) sound(JUMP);\n"
                       "if (pressed('3')) sound(COIN);\n"
                       "if (pressed('4')) sound(HIT);\n"
                       "if (pressed('5')) sound(SHOOT);\n"
                       "if (pressed('6')) sound(BOOM);\n"
                       "if (pressed('7')) sound(WIN);\n"
                       "if (pressed('8')) sound(LOSE);",
               .draw = "text_size(60);\n"
                       "title(320, 200, \"1 2 3 4 5 6 7 8\");"}},
  {.topic = TOPIC_SOUND,
   .names = "tone",
   .form = N_("tone(hertz, seconds)"),
   .meaning = N_("Plays a note of music. More hertz is higher: 262 is middle C."),
   .example = {.tick = "if (pressed(CLICK))\n"
                       "  tone(200 + pointer_x(), 0.3);",
               .draw = "for (int i = 0; i < 8; i++)\n"
                       "  rectangle(i * 80 + 4, 100, 72, 200);"}},
  {.topic = TOPIC_TOUCHING,
   .names = "circles_touch",
   .also = N_("hit crash catch collect enemy bullet"),
   .form = N_("circles_touch(x1, y1, radius1, x2, y2, radius2)"),
   .meaning = N_("True if two circles hit each other: a collision."),
   .example = {.draw = "double x = ticks() * 3 % WIDTH;\n"
                       "if (circles_touch(x, 200, 30, 320, 200, 80))\n"
                       "  colour(RED);\n"
                       "circle(x, 200, 30);\n"
                       "ring(320, 200, 80);"}},
  {.topic = TOPIC_TOUCHING,
   .names = "boxes_touch",
   .form = N_("boxes_touch(x1, y1, width1, height1, x2, y2, width2, height2)"),
   .meaning = N_("True if two rectangles hit each other: a collision."),
   .example = {.draw = "double x = ticks() * 3 % WIDTH;\n"
                       "if (boxes_touch(x, 150, 60, 60,\n"
                       "                280, 180, 120, 120))\n"
                       "  colour(RED);\n"
                       "rectangle(x, 150, 60, 60);\n"
                       "rectangle(280, 180, 120, 120);"}},
  {.topic = TOPIC_TOUCHING,
   .names = "circle_touches_box",
   .form = N_("circle_touches_box(x, y, radius, left, top, width, height)"),
   .meaning = N_("True if a circle hits a rectangle, as a ball does a paddle: a collision."),
   .example = {.draw = "double x = ticks() * 3 % WIDTH;\n"
                       "if (circle_touches_box(x, 200, 30,\n"
                       "                       300, 100, 40, 200))\n"
                       "  colour(RED);\n"
                       "circle(x, 200, 30);\n"
                       "rectangle(300, 100, 40, 200);"}},
  {.topic = TOPIC_TOUCHING,
   .names = "distance",
   .form = "distance(x1, y1, x2, y2)",
   .meaning = N_("How far it is from one point to another."),
   .example = {.draw = "double d = distance(320, 200, pointer_x(), pointer_y());\n"
                       "ring(320, 200, d);\n"
                       "text_size(60);\n"
                       "title(320, 200, \"%.0f\", d);"}},
  {.topic = TOPIC_CHANCE,
   .names = "random_between",
   .also = N_("dice luck chance spawn"),
   .form = N_("random_between(low, high)"),
   .meaning = N_("A random number, with decimals, from low up to high."),
   .example = {.top = "double x = 320;",
               .tick = "if (ticks() % 30 == 0)\n"
                       "  x = random_between(40, 600);",
               .draw = "circle(x, 200, 40);"}},
  {.topic = TOPIC_CHANCE,
   .names = "random_below",
   .form = N_("random_below(count)"),
   .meaning = N_("A random whole number: random_below(6) is one of 0, 1, 2, 3, 4 and 5."),
   .example = {.top = "int n = 1;",
               .tick = "if (ticks() % 30 == 0)\n"
                       "  n = 1 + random_below(6);",
               .draw = "text_size(120);\n"
                       "title(320, 200, \"%d\", n);"}},
  {.topic = TOPIC_CHANCE,
   .names = "random_chance",
   .form = N_("random_chance(share)"),
   .meaning = N_("True now and then: with 0.1, one time in ten."),
   .example = {.top = "int n = 0;",
               .tick = "if (random_chance(0.02))\n"
                       "  n++;",
               .draw = "text_size(120);\n"
                       "title(320, 200, \"%d\", n);"}},
  {.topic = TOPIC_CHANCE,
   .names = "rand",
   .form = "rand()",
   .meaning = N_("C's own random whole number, from 0 to about two thousand million."),
   .example = {.top = "int n = 0;",
               .tick = "if (ticks() % 30 == 0)\n"
                       "  n = rand() % 100;",
               .draw = "text_size(120);\n"
                       "title(320, 200, \"%d\", n);"}},
  {.topic = TOPIC_MATHS,
   .names = "clamp",
   .also = N_("edge border wall limit inside"),
   .form = N_("clamp(value, low, high)"),
   .meaning = N_("The value, kept within two limits. It stops things leaving the stage."),
   .example = {.draw = "double x = ticks() * 3 % WIDTH;\n"
                       "circle(clamp(x, 200, 440), 200, 40);"}},
  {.topic = TOPIC_MATHS,
   .names = "fabs abs",
   .form = "fabs(x)  abs(n)",
   .meaning = N_("A number without its minus sign: fabs for a double, abs for an int."),
   .example = {.draw = "text_size(80);\n"
                       "title(320, 200, \"%g  %d\", fabs(-2.5), abs(-7));"}},
  {.topic = TOPIC_MATHS,
   .names = "fmin fmax",
   .form = "fmin(a, b)  fmax(a, b)",
   .meaning = N_("The smaller, and the larger, of two numbers."),
   .example = {.draw = "double x = ticks() * 3 % WIDTH;\n"
                       "circle(fmin(x, 320), 120, 40);\n"
                       "circle(fmax(x, 320), 280, 40);"}},
  {.topic = TOPIC_MATHS,
   .names = "round floor ceil",
   .form = "round(x)  floor(x)  ceil(x)",
   .meaning = N_("The nearest whole number, the one below, and the one above."),
   .example = {.draw = "text_size(80);\n"
                       "title(320, 200, \"%g  %g  %g\",\n"
                       "      round(2.7), floor(2.7), ceil(2.7));"}},
  {.topic = TOPIC_MATHS,
   .names = "fmod",
   .form = "fmod(a, b)",
   .meaning = N_("What is left of a after dividing by b. It makes things wrap around."),
   .example = {.draw = "circle(fmod(ticks() * 4.5, WIDTH), 200, 40);"}},
  {.topic = TOPIC_MATHS,
   .names = "sqrt pow hypot",
   .form = "sqrt(x)  pow(x, n)  hypot(a, b)",
   .meaning = N_("The square root; x to the power of n; the long side of a right triangle."),
   .example = {.draw = "text_size(80);\n"
                       "title(320, 200, \"%g  %g  %g\",\n"
                       "      sqrt(9), pow(2, 3), hypot(3, 4));"}},
  {.topic = TOPIC_MATHS,
   .names = "sin cos PI",
   .form = N_("sin(angle)  cos(angle)  PI"),
   .meaning =
     N_("Waves between -1 and 1, for swinging and going in circles. A whole turn is 2 * PI."),
   .example = {.draw = "double a = ticks() * 2 * PI / 120;\n"
                       "circle(320 + 140 * cos(a), 200 + 140 * sin(a), 30);"}},
  {.topic = TOPIC_MATHS,
   .names = "atan2",
   .form = N_("atan2(down, right)"),
   .meaning = N_("The angle of a direction, for aiming. 0 is to the right."),
   .example = {.draw = "double a = atan2(pointer_y() - 200, pointer_x() - 320);\n"
                       "thickness(12);\n"
                       "line(320, 200, 320 + 120 * cos(a), 200 + 120 * sin(a));"}},
  {.topic = TOPIC_HOW,
   .also = N_("string text name word message"),
   .form = N_("Words in a variable"),
   .meaning = N_("A variable can stand for a text. %s shows it."),
   .example = {.top = N_("const char *mood = \"calm\";"),
               .tick = N_("if (pressed(SPACE))\n  mood = \"angry\";"),
               .draw = N_("text_size(60);\ntitle(320, 200, \"I am %s\", mood);")}},
  {.topic = TOPIC_HOW,
   .also = N_("type input answer ask read scanf quiz digits"),
   .form = N_("Typing a number"),
   .meaning = N_("The key of the digit n is '0' + n. Each one is added at the end, and BACKSPACE "
                 "takes the last away."),
   .example = {.top = "int n = 0;",
               .tick = "for (int i = 0; i <= 9; i++)\n  if (pressed('0' + i) && n < 1000)\n    n = "
                       "n * 10 + i;\nif (pressed(BACKSPACE))\n  n = n / 10;",
               .draw = "text_size(120);\ntitle(320, 200, \"%d\", n);"}},
  {.topic = TOPIC_HOW,
   .also = N_("high score record highscore keep remember"),
   .form = N_("A best score"),
   .meaning = N_(
     "restart() forgets everything. To keep a best score, put the other variables back yourself."),
   .example = {.top = N_("int score = 0, best = 0;"),
               .tick = N_(
                 "score++;\nif (score > best)\n  best = score;\nif (pressed(SPACE))\n  score = 0;"),
               .draw = N_("text_size(60);\ntitle(320, 200, \"%d, best %d\", score, best);")}},
  {.topic = TOPIC_HOW,
   .also = N_("enemy follow chase monster zombie towards"),
   .form = N_("One thing chases another"),
   .meaning =
     N_("The way there, divided by the distance, is a step of 1. Multiply that by a speed."),
   .example = {.top = "double x = 0, y = 0;",
               .tick = "double d = distance(x, y, pointer_x(), pointer_y());\nif (d > 2) {\n  x += "
                       "(pointer_x() - x) / d * 2;\n  y += (pointer_y() - y) / d * 2;\n}",
               .draw = "colour(RED);\ncircle(x, y, 30);"}},
  {0},
};
