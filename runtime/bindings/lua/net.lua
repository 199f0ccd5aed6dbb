-- Showing a world on other machines. The game carries the packets: all of them, whole and in order.
local ffi = require "ffi"
local memory = require "ronda.memory"
local values = require "ronda.values"

local C, failure, outcome = values.C, values.failure, values.outcome
local Broadcast = memory.class("broadcast", C.ronda_broadcast_free)
local Replica = memory.class("replica", C.ronda_replica_free)

-- With the fields of a RondaBroadcastOptions.
function Broadcast.new(world, fields)
  local options = values.sized("RondaBroadcastOptions", fields)
  return Broadcast.own({pointer = C.ronda_broadcast_new(world.pointer, options, failure)}, world)
end

-- Call it after every step.
function Broadcast:note()
  return outcome(C.ronda_broadcast_note(self.pointer, failure))
end

local function packet_from(make)
  return function(broadcast)
    local size = ffi.new("size_t[1]")
    local bytes = make(broadcast.pointer, size)
    assert(bytes ~= nil, "out of memory")
    return ffi.string(bytes, size[0])
  end
end

-- A packet, as a string.
Broadcast.take = packet_from(C.ronda_broadcast_take)
Broadcast.welcome = packet_from(C.ronda_broadcast_welcome)

-- With the fields of a RondaReplicaOptions.
function Replica.new(fields)
  local options = values.sized("RondaReplicaOptions", fields)
  options.allocator = memory.allocator
  return Replica.own{pointer = C.ronda_replica_new(options, failure)}
end

function Replica:receive(packet)
  return outcome(C.ronda_replica_receive(self.pointer, packet, #packet, failure))
end

-- Call it once a frame, with the frame's length.
function Replica:advance(seconds)
  return outcome(C.ronda_replica_advance(self.pointer, seconds, failure))
end

function Replica:show(tick)
  return outcome(C.ronda_replica_show(self.pointer, tick, failure))
end

function Replica:tick()
  return C.ronda_replica_tick(self.pointer)
end

function Replica:newest_tick()
  return tonumber(C.ronda_replica_newest_tick(self.pointer))
end

Replica.actors = values.lister(C.ronda_replica_actor, "RondaActor")

return {Broadcast = Broadcast, Replica = Replica}
