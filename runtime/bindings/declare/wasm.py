"""The API as WebAssembly has it: where fields lie, what is exported, and the way back to a host."""

from api import NOTICE, Api, Struct, Variable

# They need libxml2. JavaScript feeds ronda/reader.h from a parser of its own.
LEFT_OUT = ("ronda_level_load", "ronda_level_parse")

SIZES = {"bool": 1, "char": 1, "int8_t": 1, "uint8_t": 1, "int16_t": 2, "uint16_t": 2,
         "int64_t": 8, "uint64_t": 8, "double": 8}


def round_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


def measure(api: Api, variable: Variable) -> tuple[int, int]:
    """The size and the alignment."""
    if variable.pointers:
        size = alignment = 4
    elif variable.base in api.structs:
        _, size, alignment = lay_out(api, api.structs[variable.base])
    else:
        size = alignment = SIZES.get(variable.base, 4)
    for length in variable.lengths:
        size *= length
    return size, alignment


def lay_out(api: Api, struct: Struct) -> tuple[dict[str, int], int, int]:
    """The offset of each member, the size and the alignment."""
    offsets, end, widest = {}, 0, 1
    for member in struct.members:
        size, alignment = measure(api, member)
        offsets[member.name] = round_up(end, alignment)
        end, widest = offsets[member.name] + size, max(widest, alignment)
    return offsets, round_up(end, widest), widest


def write_glue(api: Api, _: dict[str, str]) -> list[str]:
    """C in which the compiler confirms those layouts, and each callback calls an import."""
    lines = [f"/* {NOTICE} */", "#include <ronda/ronda.h>"]
    for name, struct in api.structs.items():
        offsets, size, _alignment = lay_out(api, struct)
        lines += [f'_Static_assert(sizeof({name}) == {size}, "");'] if offsets else []
        lines += [f'_Static_assert(offsetof({name}, {member}) == {offset}, "");'
                  for member, offset in offsets.items()]
    for name in api.callbacks:
        lines += [f"__typeof__(*({name})0) call_{name}",
                  f'    __attribute__((import_module("ronda"), import_name("{name}")));',
                  f"{name} address_of_{name}(void) {{ return call_{name}; }}"]
    return lines


def write_exports(api: Api, _: dict[str, str]) -> list[str]:
    """Options for the linker."""
    names = ["calloc", "free", *api.functions, *(f"address_of_{name}" for name in api.callbacks)]
    return [f"-Wl,--export={name}" for name in names if name not in LEFT_OUT]
