// Lists what the compiled binding has of the C API, in the lines that inventory.py compares.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using System.Text.RegularExpressions;
using Ronda;

static class Inventory
{
    static readonly Assembly binding = typeof(Native).Assembly;

    // The structs that a game fills in, and the methods whose arguments stand for their fields.
    static readonly Dictionary<Type, MethodBase> arguments = new Dictionary<Type, MethodBase>
    {
        [typeof(RondaInput)] = typeof(World).GetMethod("Tell"),
        [typeof(RondaExtension)] = typeof(World).GetMethod("Extend"),
        [typeof(RondaWorldOptions)] = typeof(World).GetConstructors()[0],
        [typeof(RondaBroadcastOptions)] = typeof(Broadcast).GetConstructors()[0],
        [typeof(RondaReplicaOptions)] = typeof(Replica).GetConstructors()[0],
    };

    static string Snake(string name) => Regex.Replace(name, @"\B[A-Z]", "_$0").ToLowerInvariant();

    // Structs cross by pointer, so what counts is their layout in managed memory.
    static int Measure(Type type, FieldInfo field = null)
    {
        var method = new DynamicMethod("Measure", typeof(int), Type.EmptyTypes, typeof(Inventory));
        ILGenerator code = method.GetILGenerator();
        if (field == null)
            code.Emit(OpCodes.Sizeof, type);
        else
        {
            LocalBuilder instance = code.DeclareLocal(type);
            code.Emit(OpCodes.Ldloca, instance);
            code.Emit(OpCodes.Ldflda, field);
            code.Emit(OpCodes.Ldloca, instance);
            code.Emit(OpCodes.Sub);
            code.Emit(OpCodes.Conv_I4);
        }
        code.Emit(OpCodes.Ret);
        return (int)method.Invoke(null, null);
    }

    // The names under which code that is not unsafe meets a struct's fields.
    static IEnumerable<string> SafeNames(Type type)
    {
        if (arguments.ContainsKey(type))
            return arguments[type].GetParameters().Select(each => each.Name);
        if (type == typeof(RondaError))
            return typeof(RondaException).GetProperties().Select(each => each.Name);
        Type copy = type == typeof(RondaEnemies) ? typeof(Enemy) : binding.GetType("Ronda." + type.Name.Substring(5));
        return (copy != null && copy.IsValueType && type != typeof(RondaEnemy) ? copy : type)
            .GetFields().Where(each => !each.FieldType.IsPointer).Select(each => each.Name);
    }

    public static void Print()
    {
        foreach (MethodInfo function in typeof(Native).GetMethods(BindingFlags.Public | BindingFlags.Static))
            Console.WriteLine($"function {function.Name}");
        foreach (Type type in binding.GetExportedTypes().Where(each => each.Name.StartsWith("Ronda")))
        {
            if (type.IsEnum)
                foreach (string name in Enum.GetNames(type))
                    Console.WriteLine($"value {type.Name} {Snake(name).Replace('_', '-')} {(int)Enum.Parse(type, name)}");
            if (!type.IsLayoutSequential || type.GetFields().Length == 0)
                continue;
            Console.WriteLine($"struct {type.Name} {Measure(type)}");
            foreach (FieldInfo field in type.GetFields())
                Console.WriteLine($"field {type.Name} {Snake(field.Name)} {Measure(type, field)}");
            foreach (string name in SafeNames(type))
                Console.WriteLine($"safe {type.Name} {Snake(name)}");
        }
    }
}
