local COUNT = 2000
local particles, seed, result = {}, 1, 0

for i = 1, COUNT do particles[i] = { x = 0.0, y = 0.0, vx = 0.0, vy = 0.0, life = 0 } end

local function chance()
  seed = seed * 75 % 65537
  return seed / 65537.0
end

local function tick()
  for i = 1, COUNT do
    local p = particles[i]
    if p.life <= 0 then
      p.x = 320.0
      p.y = 380.0
      p.vx = chance() * 4 - 2
      p.vy = -4 - chance() * 6
      p.life = 60 + (i - 1) % 60
    end
    p.vy = p.vy + 0.2
    p.vx = p.vx * 0.99
    p.x = p.x + p.vx
    p.y = p.y + p.vy
    p.life = p.life - 1
    if p.y > 400 then
      p.y = 400.0
      p.vy = p.vy * -0.5
      result = result + 1
    end
  end
end

for _ = 1, tonumber(arg[1]) do tick() end
print(result)
