-- The Pong starter, data/starters/pong.c, with one sound for all and no end.
local picture = require("picture")
local g, random, held = love.graphics, love.math.random, love.keyboard.isDown
local REACH = 36

local ball = picture {".YYYY.", "YKYYKY", "YYYYYY", "YKYYKY", "YYKKYY", ".YYYY."}
local font = g.newFont(48)
local x, y, vx, vy = 320, 200, -4, 1
local my_y, rival_y, my_score, rival_score = 200, 200, 0, 0

local samples = love.sound.newSoundData(4410, 44100, 16, 1)
for i = 0, 4409 do samples:setSample(i, i % 100 < 50 and 0.2 or -0.2) end
local blip = love.audio.newSource(samples)

local function clamp(value, low, high) return math.max(low, math.min(high, value)) end

local function hit(left, middle)
  local dx, dy = x - clamp(x, left, left + 12), y - clamp(y, middle - REACH, middle + REACH)
  if dx * dx + dy * dy >= 100 then return end
  vx, vy = clamp(-vx * 1.1, -14, 14), (y - middle) / REACH * 6 + random() * 2 - 1
  blip:play()
end

local function tick()
  my_y = clamp(my_y + (held("down") and 6 or 0) - (held("up") and 6 or 0), REACH, 400 - REACH)
  rival_y = clamp(rival_y + clamp(y - rival_y, -3, 3), REACH, 400 - REACH)
  x, y = x + vx, y + vy
  if (y < 10 and vy < 0) or (y > 390 and vy > 0) then
    vy = -vy
    blip:play()
  end
  if vx < 0 then hit(20, my_y) else hit(608, rival_y) end
  if x > -100 and x < 740 then return end
  if x > 0 then my_score = my_score + 1 else rival_score = rival_score + 1 end
  blip:play()
  x, y, vx, vy = 320, 200, x > 0 and 4 or -4, random() * 4 - 2
end

local function draw()
  g.clear(0.11, 0.15, 0.31)
  g.setColor(0.29, 0.31, 0.38)
  g.setLineWidth(2)
  g.line(320, 0, 320, 400)
  g.circle("line", 320, 200, 50)
  g.setColor(0.49, 0.78, 0.94)
  g.rectangle("fill", 20, my_y - REACH, 12, 2 * REACH)
  g.printf(my_score, font, 210, 12, 100, "center")
  g.setColor(1, 0.56, 0.75)
  g.rectangle("fill", 608, rival_y - REACH, 12, 2 * REACH)
  g.printf(rival_score, font, 330, 12, 100, "center")
  g.setColor(1, 1, 1)
  g.draw(ball, x, y, 0, 4, 4, 3, 3)
end

return {tick = tick, draw = draw}
