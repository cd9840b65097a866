# The step that teaches each mechanic that the workshop's Add… can insert.
keys: keys/hold
gravity: gravity/fall
bounce: gravity/bounce
jump: gravity/jump
picture: many-things/sprite
map: platformer/tiles
coin: keys/coins
shooting: asteroids/pool
score: match/score
lives: flappy/lives
timer: snake/timer
game-over: flappy/states
