"""ronda.lua: the declarations and each source as a module, and then the source named "ronda"."""

from api import NOTICE, Api


def declarations(api: Api) -> list[str]:
    lines = ["return {", "c = [[", *api.declarations, "]],", "constants = {"]
    lines += [f"  {name} = {value}," for name, value in api.constants.items()]
    lines += ["},", "words = {"]
    for name, enum in api.enums.items():
        words = ", ".join(f"[{value.number}] = '{value.word}'" for value in enum.values)
        lines += [f"  {name} = {{{words}}},"]
    lines += ["},", "fields = {"]
    for name, struct in api.structs.items():
        types = (f"['{each.name}'] = '{each.type}{'[]' * len(each.lengths)}'"
                 for each in struct.fields)
        lines += [f"  {name} = {{{', '.join(types)}}},"] if struct.members else []
    lines += ["},", "enemy_arrays = {"]
    lines += [f"  {each.field.name} = {{singular = '{each.singular}', item = '{each.item}'}},"
              for each in api.enemy_arrays]
    lines += ["},", "input_axes = {"]
    lines += [f"  {each.name} = {{'" + path.replace(".", "', '") + "'},"
              for each, path in api.input_fields if "." in path]
    return lines + ["},", "}"]


def write(api: Api, sources: dict[str, str]) -> list[str]:
    lines = [f"-- {NOTICE}"]
    for name, text in ({"declarations": "\n".join(declarations(api))} | sources).items():
        if name != "ronda":
            lines += [f'package.preload["ronda.{name}"] = function()', text.rstrip(), "end", ""]
    return lines + [sources["ronda"].rstrip()]
