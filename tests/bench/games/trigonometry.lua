local sin, cos, atan, sqrt = math.sin, math.cos, math.atan, math.sqrt
local COUNT = 500
local missiles, ticks, result = {}, 0, 0

for i = 0, COUNT - 1 do missiles[i + 1] = { x = i + 0.0, y = i % 400 + 0.0, angle = i * 0.1 } end

local function tick()
  ticks = ticks + 1
  local x, y = 320 + 150 * cos(ticks * 0.02), 200 + 150 * sin(ticks * 0.02)
  for i = 1, COUNT do
    local m = missiles[i]
    local dx, dy = x - m.x, y - m.y
    m.angle = m.angle + 0.1 * sin(atan(dy, dx) - m.angle)
    m.x = m.x + 2 * cos(m.angle)
    m.y = m.y + 2 * sin(m.angle)
    if sqrt(dx * dx + dy * dy) < 100 then result = result + 1 end
  end
end

for _ = 1, tonumber(arg[1]) do tick() end
print(result)
