-- The life of what the library allocates: counted for the collector, and freed exactly once.
local ffi = require "ffi"
local values = require "ronda.values"

local memory = {allocator = ffi.new("RondaAllocator")}

local in_use = ffi.new("size_t[1]")
values.C.ronda_allocator_count(memory.allocator, in_use)

function memory.in_use()
  return tonumber(in_use[0])
end

-- Has the collector work as if Lua had allocated what the library has since the last time.
local charged = 0
local function charge_collector()
  local is_stopped = select(2, pcall(collectgarbage, "isrunning")) == false
  if memory.in_use() > charged and not is_stopped then
    collectgarbage("step", math.ceil((memory.in_use() - charged) / 1024))
  end
  charged = memory.in_use()
end

-- From now on every use of the object raises an error, but for freeing it again.
local function forget(object)
  local complaint = ("the %s has been freed"):format(object.noun)
  object.pointer, object.level = nil, nil
  setmetatable(object, {__index = function(_, key)
    return key == "free" and function() end or error(complaint, 2)
  end})
end

local function forget_if_unused(object)
  if object.life.users == 0 then
    forget(object)
  end
end

-- Finalizers run in any order, so the last of an object and those made from it frees it.
local function leave(life)
  life.users = life.users - 1
  if life.users == 0 then
    life.release(life.address)
    memory.depend(life, nil)
    charged = math.min(charged, memory.in_use())
  end
end

-- Keeps `source` for as long as a life lasts, in place of what that kept before.
function memory.depend(life, source)
  local former = life.source
  life.source = source
  if source then
    source.life.users = source.life.users + 1
  end
  if former then
    leave(former.life)
    forget_if_unused(former)
  end
end

local function let_go(life)
  if life.is_held then
    life.is_held = false
    leave(life)
  end
end

-- Frees an object now, or as soon as those that were made from it are freed.
function memory.free(object)
  let_go(object.life)
  forget_if_unused(object)
end

-- A class whose objects each have a `pointer`, which `release` frees.
function memory.class(noun, release)
  local class = {noun = noun, free = memory.free}
  class.__index = class

  -- Takes a table with what a function of the library has made, or gives that function's error.
  function class.own(object, source)
    if object.pointer == nil then
      return values.failed()
    end
    -- A finalizer that held its own pointer would keep it for ever, and a cast makes no copy.
    local address = ffi.new(ffi.typeof(object.pointer), object.pointer)
    local life = {address = address, release = release, users = 1, is_held = true}
    memory.depend(life, source)
    object.life, object.noun = life, noun
    ffi.gc(object.pointer, function() let_go(life) end)
    charge_collector()
    return setmetatable(object, class)
  end
  return class
end

return memory
