-- Prints the size of each struct and the offset of each field, as LuaJIT has them.
local ffi = require "ffi"
require "ronda"

for struct, fields in pairs(require("ronda.declarations").fields) do
  print(struct .. " " .. ffi.sizeof(struct))
  for field in pairs(fields) do
    print(struct .. " " .. field .. " " .. ffi.offsetof(struct, field))
  end
end
