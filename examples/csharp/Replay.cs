// Plays an export up to a tick, telling its story, and prints where everyone is and the hash.
// Usage: Replay.exe LEVEL.xml TICKS [INPUTS.jsonl]
using System;
using System.Collections.Generic;
using System.IO;
using Ronda;

static class Replay
{
    static void Play(World world, Recording inputs, long last)
    {
        var events = new List<Event>();
        while (world.Tick < last)
        {
            inputs.Feed(world);
            world.Step();
            foreach (Event each in world.ReadEvents(events))
                if (each.Type == RondaEventType.State)
                    Console.WriteLine($"{world.Tick}: {world.Id(each.Enemy)} is now in {each.To} ({each.Reason})");
        }
        foreach (Enemy enemy in world.ReadEnemies(new List<Enemy>()))
            Console.WriteLine($"{world.Id(enemy.Handle)} ends at {enemy.Position.X:F1} {enemy.Position.Y:F1}");
        Console.WriteLine(world.Hash.ToString("x16"));
    }

    static int Main(string[] arguments)
    {
        long last;
        if (arguments.Length < 2 || !long.TryParse(arguments[1], out last))
        {
            Console.Error.WriteLine("Usage: Replay.exe LEVEL.xml TICKS [INPUTS.jsonl]");
            return 2;
        }
        string inputsPath = arguments.Length > 2 ? arguments[2] : "";
        try
        {
            using (var inputs = new Recording(inputsPath == "" ? new byte[0] : File.ReadAllBytes(inputsPath), inputsPath))
            using (Level level = Level.Load(arguments[0]))
            using (var world = new World(level))
                Play(world, inputs, last);
            return 0;
        }
        catch (Exception fault) when (fault is RondaException || fault is IOException)
        {
            Console.Error.WriteLine(fault.Message);
            return 1;
        }
    }
}
