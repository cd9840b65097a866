-- love FOLDER GAME WIDTH HEIGHT plays GAME.lua in a window of that size.
local game = require(arg[2])

-- Xvfb has no vertical sync, so hold the loop to 60 frames a second by sleeping.
function love.run()
  local due = love.timer.getTime()
  return function()
    love.event.pump()
    for name in love.event.poll() do
      if name == "quit" then return 0 end
    end
    game.tick(love.timer.step())
    love.graphics.origin()
    love.graphics.scale(love.graphics.getHeight() / 400)
    game.draw()
    love.graphics.present()
    due = math.max(due + 1 / 60, love.timer.getTime())
    love.timer.sleep(due - love.timer.getTime())
  end
end
