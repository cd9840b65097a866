#include "game/vocabulary.h"

#include "i18n/i18n.h"
#include "language/vocabulary.h"

/* From Spanish, and from other libraries for games. */
static const Synonym names[] = {
  {"key keydown key_down iskeydown is_key_down key_held hold holding tecla mantenida mantener",
   "held"},
  {"press keypressed key_pressed iskeypressed is_pressed ispressed pulsar pulsada pulsado "
   "presionar presionada presionado apretar",
   "pressed"},
  {"release keyup key_up soltar soltada soltado", "released"},
  {"mouse_x mousex pointerx raton_x ratonx", "pointer_x()"},
  {"mouse_y mousey pointery raton_y ratony", "pointer_y()"},
  {"clear cls clear_screen fondo borrar limpiar", "background"},
  {"fill stroke setcolor set_color setcolour set_colour pen pintar colorear", "colour"},
  {"alpha opacidad transparencia", "opacity"},
  {"strokeweight line_width grosor", "thickness"},
  {"scroll camara", "camera"},
  {"rect box square fillrect drawrect draw_rect drawrectangle draw_rectangle rectangulo cuadrado "
   "caja",
   "rectangle"},
  {"ellipse oval arc disc dot point drawcircle draw_circle circulo elipse punto", "circle"},
  {"circunferencia anillo aro", "ring"},
  {"drawline draw_line linea raya", "line"},
  {"triangulo", "triangle"},
  {"write say label drawtext draw_text filltext texto escribir decir mostrar", "text"},
  {"titulo", "title"},
  {"textsize font fontsize font_size", "text_size"},
  {"image picture drawimage draw_sprite imagen dibujo", "sprite"},
  {"rotate girar rotar", "sprite_turn"},
  {"scale escala", "sprite_size"},
  {"play beep playsound play_sound sonido sonar", "sound"},
  {"note tono nota", "tone"},
  {"random randint random_range randrange uniform azar aleatorio", "random_between"},
  {"dist distancia", "distance"},
  {"collide collides collision overlap overlaps touching colision choca chocan", "boxes_touch"},
  {"constrain limitar", "clamp"},
  {"reset reiniciar", "restart"},
  {"framecount frame_count", "ticks()"},
  {"ancho anchura screen_width", "WIDTH"},
  {"alto altura screen_height", "HEIGHT"},
  {"izquierda key_left arrowleft left_arrow", "LEFT"},
  {"derecha key_right arrowright right_arrow", "RIGHT"},
  {"arriba arrowup up_arrow", "UP"},
  {"abajo arrowdown down_arrow", "DOWN"},
  {"espacio spacebar key_space", "SPACE"},
  {"intro return key_enter", "ENTER"},
  {"retroceso borrar delete", "BACKSPACE"},
  {"clic mouse raton", "CLICK"},
  {"negro negra", "BLACK"},
  {"blanco blanca", "WHITE"},
  {"gris silver", "GREY"},
  {"rojo roja", "RED"},
  {"naranja", "ORANGE"},
  {"amarillo amarilla gold dorado", "YELLOW"},
  {"lima", "LIME"},
  {"verde", "GREEN"},
  {"cielo celeste cyan cian lightblue light_blue", "SKY"},
  {"azul", "BLUE"},
  {"marino darkblue dark_blue", "NAVY"},
  {"morado violeta purpura lila violet", "PURPLE"},
  {"rosa rosado magenta", "PINK"},
  {"melocoton durazno", "PEACH"},
  {"marron cafe", "BROWN"},
  {"bip pitido", "BLIP"},
  {"salto saltar", "JUMP"},
  {"moneda", "COIN"},
  {"golpe", "HIT"},
  {"disparo disparar shot laser", "SHOOT"},
  {"explosion bum", "BOOM"},
  {"ganar victoria", "WIN"},
  {"perder derrota", "LOSE"},
  {0},
};

static const Synonym entries[] = {
  {"setup init load begin create inicio iniciar inicializar empezar comenzar", "start"},
  {"update loop step frame actualizar bucle tic paso", "tick"},
  {"render paint display show dibujar dibuja pintar mostrar", "draw"},
  {0},
};

static const Choice choices[] = {
  {
    .parameters = "key",
    .constants = "LEFT RIGHT UP DOWN SPACE ENTER CLICK BACKSPACE",
    .advice = N_("A letter or a digit goes in single quotes: 'A'."),
    .takes_letters = true,
    .asker = "held",
  },
  {
    .parameters = "colour color",
    .constants =
      "BLACK WHITE GREY SLATE RED ORANGE YELLOW LIME GREEN SKY BLUE NAVY PURPLE PINK PEACH BROWN",
    .advice = N_("Or mix your own: rgb(255, 128, 0)."),
    .takes_any_number = true,
  },
  {
    .parameters = "effect",
    .constants = "BLIP JUMP COIN HIT SHOOT BOOM WIN LOSE",
    .advice = N_("Or play a note of your own: tone(440, 0.2)."),
  },
  {0},
};

static const char colour_first[] =
  N_("A colour goes in a call of its own, on the line before: colour(RED);");

static const Miscount miscounts[] = {
  {"colour color background", 3,
   N_("To mix red, green and blue, write: colour(rgb(255, 128, 0));")},
  {"circle ring", 4, colour_first},
  {"rectangle line", 5, colour_first},
  {"triangle", 7, colour_first},
  {"text title", 1, N_("First say where the words go: text(10, 10, \"Hello\");")},
  {"held pressed released", 2, N_("Ask about one key at a time: held(LEFT) || held('A')")},
  {0},
};

const Vocabulary game_vocabulary = {
  .names = names,
  .entries = entries,
  .entries_advice = N_("A game has no “main”: “start” runs once, and then “tick” and “draw” run 60 "
                       "times a second. Each starts like this: “void tick(void)”."),
  .choices = choices,
  .miscounts = miscounts,
  .rows_parameters = "picture map",
  .answering =
    "held pressed released pointer_x pointer_y rgb tile_at columns rows random_between "
    "random_below random_chance distance circles_touch boxes_touch circle_touches_box ticks",
  .showing = "background colour color opacity thickness camera rectangle circle ring line triangle "
             "text title text_size sprite sprite_size sprite_flip sprite_turn tiles tile_sprites",
  .acting = "sound tone restart set_tile",
};
