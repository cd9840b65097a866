local SIDE = 48
local map, result = {}, 0

local function flood(x, y, from, to)
  if x < 1 or y < 1 or x > SIDE or y > SIDE or map[y][x] ~= from then return 0 end
  map[y][x] = to
  return 1 + flood(x + 1, y, from, to) + flood(x - 1, y, from, to) + flood(x, y + 1, from, to)
    + flood(x, y - 1, from, to)
end

for y = 0, SIDE - 1 do
  map[y + 1] = {}
  for x = 0, SIDE - 1 do map[y + 1][x + 1] = x % 4 == 3 and (x + y) % 9 ~= 0 and "#" or "." end
end

for _ = 1, tonumber(arg[1]) do
  result = result + (map[1][1] == "." and flood(1, 1, ".", "~") or flood(1, 1, "~", "."))
end
print(result)
