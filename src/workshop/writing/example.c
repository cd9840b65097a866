#include "workshop/writing/example.h"

#include "play/clock.h"
#include "play/game-piece.h"
#include "play/runs.h"

Play *play_of_game(const char *source, GError **error)
{
  g_autoptr(GameAlone) game = game_alone_new(source, "example.c", NULL, error);
  if (!game)
    return NULL;
  Play *play = play_new();
  play_load_game(play, game);
  play_begin_run(play, NULL);
  play_pause(play);
  return play;
}
