-- The same game as tests/bench/games/swarm.c. LÖVE batches draws of one image by itself.
local picture = require("picture")
local g, random = love.graphics, love.math.random
local COUNT, TILE = 1000, 32

local bee = picture {
  ".WW..WW.", ".WWWWWW.", "..YKYK..", ".YYKYKYK", "KYYKYKYY", ".YYKYKY.", "..YKYK..", "...K.K..",
}
local grass = picture {
  "GGGGGGGG", "GLGGGGGG", "GGGGGLGG", "GGGGGGGG", "GGLGGGGG", "GGGGGGLG", "GGGGGGGG", "LGGGLGGG",
}
local stone = picture {
  "AAAAAAAD", "AAAAAAAD", "AAAAAAAD", "DDDDDDDD", "AAADAAAA", "AAADAAAA", "AAADAAAA", "DDDDDDDD",
}
local font = g.newFont(20)

local bees, land, scroll = {}, {}, 0
for row = 0, 12 do
  land[row] = {}
  for column = 0, 200 do land[row][column] = random() < 0.3 and stone or grass end
end
for i = 1, COUNT do
  bees[i] = {x = random() * 640, y = random() * 400, vx = random() * 4 - 2, vy = random() * 4 - 2}
end

local function tick()
  scroll = (scroll + 1.5) % (180 * TILE)
  for _, b in ipairs(bees) do
    b.x, b.y = b.x + b.vx, b.y + b.vy
    if b.x < 0 or b.x > 640 then b.vx = -b.vx end
    if b.y < 0 or b.y > 400 then b.vy = -b.vy end
  end
end

local function draw_tiles(image)
  for row = 0, 12 do
    for column = math.floor(scroll / TILE), math.floor((scroll + 640) / TILE) do
      if land[row][column] == image then
        g.draw(image, column * TILE - scroll, row * TILE, 0, TILE / 8)
      end
    end
  end
end

local function draw()
  g.clear(0.08, 0.09, 0.12)
  draw_tiles(grass)
  draw_tiles(stone)
  for _, b in ipairs(bees) do g.draw(bee, b.x, b.y, 0, b.vx < 0 and -2 or 2, 2, 4, 4) end
  g.print("Bees: " .. COUNT, font, 10, 10)
end

return {tick = tick, draw = draw}
