# The step that teaches each mechanic that the workshop's Add… can insert.
keys: keys/hold
gravity: gravity/fall
bounce: gravity/bounce
jump: gravity/jump
picture: grid/kinds
map: platformer/tiles
coin: keys/coins
shooting: angles/direction
score: match/score
lives: paddle/score
timer: snake/timer
game-over: snake/game
