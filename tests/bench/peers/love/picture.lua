-- Makes an image of rows of letters.
local colours = {
  K = {0.08, 0.09, 0.12}, W = {1, 1, 1}, A = {0.6, 0.63, 0.67}, D = {0.29, 0.31, 0.38},
  Y = {1, 0.85, 0.23}, L = {0.61, 0.88, 0.29}, G = {0.25, 0.68, 0.29}, ["."] = {0, 0, 0, 0},
}

return function(rows)
  local dots = love.image.newImageData(#rows[1], #rows)
  dots:mapPixel(function(x, y) return unpack(colours[rows[y + 1]:sub(x + 1, x + 1)]) end)
  local image = love.graphics.newImage(dots)
  image:setFilter("nearest")
  return image
end
