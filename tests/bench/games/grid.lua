local ROWS, COLUMNS = 40, 64
local cells, next, result = {}, {}, 0

for y = 0, ROWS - 1 do
  cells[y + 1], next[y + 1] = {}, {}
  for x = 0, COLUMNS - 1 do
    local inside = y > 0 and y < ROWS - 1 and x > 0 and x < COLUMNS - 1
    cells[y + 1][x + 1] = inside and (x * x + y * 7 + x * y) % 5 < 2 and 1 or 0
    next[y + 1][x + 1] = 0
  end
end

local function tick()
  for y = 2, ROWS - 1 do
    for x = 2, COLUMNS - 1 do
      local around = 0
      for dy = -1, 1 do
        for dx = -1, 1 do around = around + cells[y + dy][x + dx] end
      end
      next[y][x] = (around == 3 or (around == 4 and cells[y][x] == 1)) and 1 or 0
    end
  end
  local alive = 0
  for y = 1, ROWS do
    for x = 1, COLUMNS do
      cells[y][x] = next[y][x]
      alive = alive + cells[y][x]
    end
  end
  result = result + alive
end

for _ = 1, tonumber(arg[1]) do tick() end
print(result)
