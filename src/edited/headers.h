/* The text of engine/prelude.h and of each scene's header, which the build puts here. */
#pragma once

typedef struct {
  const char *scene;
  const char *text;
} SceneHeader;

extern const char *const prelude_text;
/* Up to a row with no scene. */
extern const SceneHeader scene_headers[];
