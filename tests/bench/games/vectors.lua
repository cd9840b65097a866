local COUNT = 300
local knots, ticks, result = {}, 0, 0

for i = 1, COUNT do knots[i] = { x = 0.0, y = 0.0 } end

local function add(a, b) return { x = a.x + b.x, y = a.y + b.y } end
local function scale(v, by) return { x = v.x * by, y = v.y * by } end

local function tick()
  ticks = ticks + 1
  knots[1] = { x = ticks % 640 + 0.0, y = ticks % 400 + 0.0 }
  for i = 2, COUNT do
    local pull = add(knots[i - 1], scale(knots[i], -1))
    knots[i] = add(knots[i], scale(pull, 0.9))
    if pull.x > 1 then result = result + 1 end
  end
end

for _ = 1, tonumber(arg[1]) do tick() end
print(result)
