local COUNT = 100
local balls, result = {}, 0

for i = 0, COUNT - 1 do
  balls[i + 1] = { x = 20.0 + i % 10 * 60, y = 20.0 + i // 10 % 10 * 36, vx = i % 7 - 3.0, vy = i % 5 - 2.0 }
end

local function collide(a, b, dx, dy, squared)
  local along = ((b.vx - a.vx) * dx + (b.vy - a.vy) * dy) / squared
  if along >= 0 then return end
  a.vx = a.vx + along * dx
  a.vy = a.vy + along * dy
  b.vx = b.vx - along * dx
  b.vy = b.vy - along * dy
  result = result + 1
end

local function tick()
  for i = 1, COUNT do
    local ball = balls[i]
    ball.x = ball.x + ball.vx
    ball.y = ball.y + ball.vy
    if (ball.x < 8 and ball.vx < 0) or (ball.x > 632 and ball.vx > 0) then ball.vx = -ball.vx end
    if (ball.y < 8 and ball.vy < 0) or (ball.y > 392 and ball.vy > 0) then ball.vy = -ball.vy end
    for j = 1, i - 1 do
      local other = balls[j]
      local dx, dy = other.x - ball.x, other.y - ball.y
      local squared = dx * dx + dy * dy
      if squared < 256 and squared > 0 then collide(ball, other, dx, dy, squared) end
    end
  end
end

for _ = 1, tonumber(arg[1]) do tick() end
print(result)
