-- Draws a world to fit the window, with a line of text below it.
local graphics = love.graphics

local RAYS = 16
local FOOTER = 32
local calm, wary, angry = {0.45, 0.7, 1}, {1, 0.8, 0.3}, {1, 0.35, 0.3}
local state_colours = {chase = angry, attack = angry, search = wary, dead = {0.4, 0.4, 0.4}}

local function fit(level)
  local left, top, right, bottom = level:bounds()
  local width, height = graphics.getWidth(), graphics.getHeight() - FOOTER
  graphics.translate(width / 2, height / 2)
  graphics.scale(math.min(width / (right - left), height / (bottom - top)))
  graphics.translate(-(left + right) / 2, -(top + bottom) / 2)
end

local function draw_level(world)
  graphics.setLineWidth(2)
  graphics.setColor(0.7, 0.72, 0.78)
  for wall in world.level:each("wall") do
    if wall:number("closed") == 1 then
      graphics.polygon("line", wall:points())
    else
      graphics.line(wall:points())
    end
  end
  for door in world.level:each("door") do
    graphics.setColor(0.85, 0.55, 0.3, world:is_open(door) and 0.2 or 1)
    graphics.line(door:points())
  end
  graphics.setColor(0.4, 0.9, 0.5)
  for goal in world.level:each("goal") do
    graphics.circle("line", goal:number("x"), goal:number("y"), goal:number("radius"))
  end
end

local function draw_sight(world, enemy, x, y, facing)
  local range, width = world:setting(enemy, "sight-range"), world:setting(enemy, "sight-angle")
  local last_x, last_y
  for ray = 0, RAYS do
    local angle = math.rad(facing + width * (ray / RAYS - 0.5))
    local end_x, end_y = world:look(x, y, x + range * math.cos(angle), y + range * math.sin(angle),
                                    world:layer(enemy))
    if last_x then
      graphics.polygon("fill", x, y, last_x, last_y, end_x, end_y)
    end
    last_x, last_y = end_x, end_y
  end
end

local function draw_cast(world)
  for enemy, x, y, facing, state in world:enemies() do
    local red, green, blue = unpack(state_colours[state] or calm)
    if state ~= "dead" then
      graphics.setColor(red, green, blue, 0.15 + 0.2 * world:mind(enemy).awareness)
      draw_sight(world, enemy, x, y, facing)
    end
    graphics.setColor(red, green, blue)
    graphics.circle("fill", x, y, world:setting(enemy, "radius"))
  end
  graphics.setColor(1, 1, 1)
  for _, player in ipairs(world:players()) do
    if player.present then
      local place = player.position
      graphics.circle(player.health > 0 and "fill" or "line", place.x, place.y, 6)
    end
  end
  for _, missile in ipairs(world:missiles()) do
    graphics.circle("fill", missile.position.x, missile.position.y, 2)
  end
end

return function(world, note)
  graphics.clear(0.1, 0.11, 0.14)
  graphics.push()
  fit(world.level)
  draw_level(world)
  draw_cast(world)
  graphics.pop()
  graphics.printf(note, 0, graphics.getHeight() - FOOTER * 0.75, graphics.getWidth(), "center")
end
