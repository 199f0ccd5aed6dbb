-- Lists what the module has of the C API, as LuaJIT sees it, for inventory.py.
local ffi = require "ffi"
local ronda = require "ronda"
local declared = require "ronda.declarations"

for name in declared.c:gmatch("(ronda_[%w_]+)%(") do
  print(ronda.C[name] and "function " .. name)
end
for struct, fields in pairs(declared.fields) do
  print(("struct %s %d"):format(struct, ffi.sizeof(struct)))
  for field in pairs(fields) do
    print(("field %s %s %d"):format(struct, field, ffi.offsetof(struct, field)))
  end
end
for enum, words in pairs(declared.words) do
  for number, word in pairs(words) do
    print(("value %s %s %d"):format(enum, word, number))
  end
end
