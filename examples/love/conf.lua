-- LÖVE's settings for the game.
function love.conf(settings)
  settings.window.title = "Ronda in LÖVE"
  settings.window.width, settings.window.height = 1008, 720
  settings.window.resizable = true
  settings.modules.audio = false
  settings.modules.joystick = false
end
