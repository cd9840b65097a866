local COUNT = 1000
local xs, ys, ticks, result = {}, {}, 0, 0

for i = 1, COUNT do xs[i], ys[i] = 0.0, 0.0 end

local function limit(value, low, high)
  if value < low then return low end
  return value > high and high or value
end

local function mix(from, to, share) return from + (to - from) * share end
local function between(value, low, high) return value >= low and value <= high end
local function in_box(x, y) return between(x, 200.0, 440.0) and between(y, 100.0, 300.0) end

local function tick()
  ticks = ticks + 1
  for i = 1, COUNT do
    xs[i] = limit(mix(xs[i], (ticks * 3 + i - 1) % 700, 0.1), 0.0, 640.0)
    ys[i] = limit(mix(ys[i], (ticks + (i - 1) * 7) % 450, 0.2), 0.0, 400.0)
    if in_box(xs[i], ys[i]) then result = result + 1 end
  end
end

for _ = 1, tonumber(arg[1]) do tick() end
print(result)
