-- The smallest self-playing Pong a LÖVE tutorial would reach.
local x, y, vx, vy, left, right = 275, 200, 240, 150, 200, 200

local function tick(dt)
  x, y = x + vx * dt, y + vy * dt
  if y < 15 then vy = math.abs(vy) elseif y > 385 then vy = -math.abs(vy) end
  if x < 30 then vx = math.abs(vx) elseif x > 520 then vx = -math.abs(vx) end
  left, right = left + (y - left) * 6 * dt, right + (y - right) * 6 * dt
end

local function draw()
  local g = love.graphics
  g.clear(0.1, 0.12, 0.16)
  g.rectangle("fill", 0, 0, 550, 10)
  g.rectangle("fill", 0, 390, 550, 10)
  g.rectangle("fill", 15, left - 30, 10, 60)
  g.rectangle("fill", 525, right - 30, 10, 60)
  g.circle("fill", x, y, 5)
  g.print(("x %.0f  y %.0f"):format(x, y), 240, 20)
end

return {tick = tick, draw = draw}
