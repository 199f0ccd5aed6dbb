// Binding.exe inventory | YARD INPUTS TICKS HASH: lists what the C# binding declares, or tests it in
// the folder that support.py fills. None of the tests has unsafe code.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text;
using System.Text.RegularExpressions;
using Ronda;

static partial class Binding
{
    static string[] arguments;

    static void Same(object expected, object actual)
    {
        if (!Equals(expected, actual))
            throw new Exception($"expected {expected}, not {actual}");
    }

    static T Refused<T>(string pattern, Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T fault) when (Regex.IsMatch(fault.Message, pattern))
        {
            return fault;
        }
        throw new Exception($"nothing was refused with {pattern}");
    }

    // The world keeps its level.
    static World Start(string path)
    {
        using (Level level = Level.Load(path))
            return new World(level);
    }

    static Level Parse(string xml) => Level.Parse(Encoding.UTF8.GetBytes(xml), "text");

    static Enemy First(World world) => world.ReadEnemies(new List<Enemy>())[0];

    static RondaVector At(double x, double y) => new RondaVector { X = x, Y = y };

    static World Play(World world, long last)
    {
        using (var inputs = new Recording(File.ReadAllBytes(arguments[1]), arguments[1]))
            for (; world.Tick < last; world.Step())
                inputs.Feed(world);
        return world;
    }

    public static void ASnapshotOfTheBossFightGoesOnToTheHashOfTheCommandLine()
    {
        World world = Start("boss.xml");
        world.Restore(Play(Start("boss.xml"), 2000).Save());
        Same(2000L, world.Tick);
        Same(arguments[3], Play(world, long.Parse(arguments[2])).Hash.ToString("x16"));
    }

    static Level Posts(string ids) => Parse("<level version='1'><nodes>" +
        string.Concat(ids.Select(id => $"<node id='{id}' x='0' y='0' next='{id}' spawn='true'/>")) + "</nodes></level>");

    public static void AWorldGoesOnInAnEditedLevelAndTellsWhatChanged()
    {
        Level first = Posts("ab"), second = Posts("b");
        var world = new World(first);
        world.Seek(30);
        world.Reload(second);
        first.Dispose();
        Change change = world.ReadChanges(new List<Change>()).Single();
        Same("30 Removed enemy a", $"{world.Tick} {change.Type} {change.Kind} {change.Id}");
        Refused<RondaException>("another level", () => world.Reload(Posts("c")));
        Same(second, world.Spawn(world.ReadEnemies(new List<Enemy>()).Single().Handle).Level);
    }

    public static void ACutOrForeignSnapshotIsRefusedAndChangesNothing()
    {
        World world = Start(arguments[0]);
        world.Seek(30);
        ulong hash = world.Hash;
        foreach (byte[] bytes in new[] { new byte[0], world.Save().Take(20).ToArray(), Start("boss.xml").Save() })
            Refused<RondaException>("snapshot", () => world.Restore(bytes));
        Same(hash, world.Hash);
    }

    public static void BadFilesAndInputsAreErrorsThatNameTheirCause()
    {
        var fault = Refused<RondaException>("^bad.xml:3: .*wiat", () => Level.Load("bad.xml"));
        Same(RondaErrorCode.UnknownAttribute, fault.Code);
        Same(3, fault.Line);
        Same("wiat", fault.Details[0]);
        Refused<RondaException>("^text:2: .*nodes", () => Parse("<level version='1'>\n<nodes>"));
        Refused<RondaException>("^text:1: .*stray", () => Parse("<level version='1'>stray</level>"));
        Refused<RondaException>("^text.*DTD", () => Parse("<!DOCTYPE level><level version='1'/>"));
        Refused<RondaException>("^text: ", () => Parse(""));
        Refused<RondaException>("^run:1: .*mvoe",
            () => new Recording(Encoding.UTF8.GetBytes("{\"tick\": 0, \"do\": \"mvoe\"}"), "run"));
        Refused<RondaException>("hatch", () => Start(arguments[0]).Tell(RondaInputType.Open, "hatch"));
    }

    public static void ALevelGivesWhatTheDesignerPutInIt()
    {
        Level level = Level.Load(arguments[0]);
        RondaVector least, most;
        level.Bounds(out least, out most);
        Same(At(400, 200), most);
        Same("north east", string.Join(" ", level.All("wall").Select(wall => wall.Text("id"))));
        Same(At(200, 50), level.First("wall").Points()[1]);
        Same(level.First("node"), level.Find("node", "Zoë"));
        Same(10.0, level.First("node").Number("x"));
        Same("¡Alto! & more", level.First("node").Property("says"));
        Same("says", level.First("node").Child("property").Text("name"));
        Same(null, level.Find("node", "c"));
    }

    public static void AWorldGivesItsEnemiesAndEvents()
    {
        World world = Start(arguments[0]);
        world.Step();
        Event arrival = world.ReadEvents(new List<Event>()).Single(each => each.Type == RondaEventType.Arrive);
        Same("Zoë", world.Id(arrival.Enemy));
        Same("Zoë", arrival.Element.Text("id"));
        Same(true, world.Seek(60));
        Same(At(40, 100), First(world).Position);
        Same("guard", world.Type(arrival.Enemy).Text("id"));
        Same(30.0, world.Setting(arrival.Enemy, "speed"));
        Same(null, world.Mind(new RondaEnemy()));
    }

    public static void InputsReachTheWorld()
    {
        World world = Start(arguments[0]);
        Same(At(300, 100), world.Look(At(100, 100), At(400, 100)));
        Same(true, world.Slide(At(250, 100), At(350, 100), 10).X <= 290);
        Same(new RondaPoint(300, 100, 7), world.Look3D(new RondaPoint(200, 100, 5), new RondaPoint(400, 100, 9)));
        Same(new RondaPoint(250, 110, 0), world.Slide3D(new RondaPoint(250, 100, 9), At(250, 110), 5));
        var hero = new Intruder();
        Same(true, world.Steer(ref hero, At(0, 0)) && world.Steer(ref hero, At(0, 5)));
        Same(At(250, 151), hero.Position);
        Same(new RondaPoint(250, 60, 0), world.Throw(new RondaPoint(250, 100, 0), new RondaPoint(250, 60, 0)));
        Same(1.0, world.Cast3D(new RondaPoint(10, 100, 50), new RondaPoint(10, 100, 0), RondaMask.Enemies).GetValueOrDefault().NormalZ);
        Same(0, world.ReadWithin3D(new RondaPoint(10, 100, 50), 30, new List<Neighbour>()).Count);
        Same(false, world.IsOpen(world.Level.First("door")));
        world.Tell(RondaInputType.Open, "gate");
        world.Tell(RondaInputType.Move, "René", x: 90, y: 101);
        while (world.Tick < 20)
            world.Step();
        Same(true, world.IsOpen(world.Level.First("door")));
        Same(RondaState.Chase, First(world).State);
        Same(At(90, 101), world.Mind(First(world).Handle).Value.Seen);
    }

    public static void APlayerCrouchesUnseenByALamp()
    {
        World world = Start(Path.Combine(Path.GetDirectoryName(arguments[0]), "dusk.xml"));
        Element lamp = world.Level.First("lamp");
        world.Tell(RondaInputType.Move, "p1", x: 30, y: 0, stance: "crouch", visibility: 0);
        world.Step();
        Same(RondaState.Patrol, First(world).State);
        Same(true, world.ReadPlayers(new List<Player>())[0].Crouching && world.IsLit(lamp));
        world.Tell(RondaInputType.Signal, "off");
        world.Tell(RondaInputType.Move, "p1", x: 30, y: 0);
        world.Step();
        Same(RondaState.Chase, First(world).State);
        Same(false, world.IsLit(lamp));
        Same(0.25, world.Light(new RondaPoint(50, 0, 0)));
    }

    public static void AGameSpawnsPlacesPushesOrdersAndRemovesAnEnemy()
    {
        World world = Start(arguments[0]);
        Func<double?> later = () =>
        {
            for (int i = 0; i < 60; i++)
                world.Step();
            RondaEnemy? ghost = world.Find("ghost");
            return ghost.HasValue ? Math.Round(world.Enemy(ghost.Value).Value.Position.X) : default(double?);
        };
        world.Tell(RondaInputType.Spawn, "ghost", enemyType: "guard", x: 100, y: 170);
        Same(100.0, later());
        world.Tell(RondaInputType.Place, "ghost", x: 150, y: 170);
        Same(150.0, later());
        Refused<ArgumentException>("“seconds”", () => world.Tell(RondaInputType.Push, "ghost", dx: 30, dy: 0));
        world.Tell(RondaInputType.Push, "ghost", dx: 30, dy: 0, seconds: 1);
        Same(180.0, later());
        world.Tell(RondaInputType.Order, "ghost", order: "go", x: 200, y: 170);
        Same(200.0, later());
        world.Tell(RondaInputType.Remove, "ghost");
        Same(null, later());
    }

    public static void AnInputThatLacksAFieldThrows()
    {
        World world = Start(arguments[0]);
        Refused<ArgumentException>("Move needs the argument “x”", () => world.Tell(RondaInputType.Move, "p"));
        Refused<ArgumentException>("“y”", () => world.Tell(RondaInputType.Move, "p", x: 0));
        Refused<ArgumentException>("“radius”", () => world.Tell(RondaInputType.Noise, x: 0, y: 0));
        Refused<ArgumentException>("“amount”", () => world.Tell(RondaInputType.Damage, "Zoë"));
        Refused<ArgumentException>("“value”", () => world.Tell(RondaInputType.Set, "Zoë", setting: "speed"));
    }

    public static void ASettingTakesANumberOrAFlagInAnyLanguage()
    {
        CultureInfo.CurrentCulture = new CultureInfo("de-DE");
        World world = Start(arguments[0]);
        Func<string, object, double> set = (setting, value) =>
        {
            world.Tell(RondaInputType.Set, "Zoë", setting: setting, value: value);
            world.Step();
            return world.Setting(First(world).Handle, setting);
        };
        Same(0.1 + 0.2, set("sight-range", 0.1 + 0.2));
        Same(2.5, set("sight-range", 2.5f));
        Same(7.0, set("sight-range", 7));
        Same(8.0, set("sight-range", "8"));
        Same(1.0, set("coward", true));
        Same(0.0, set("coward", false));
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
    }

    public static void ALayerThatTheLevelDoesNotHaveThrowsWithItsName()
    {
        var world = new World(
            Parse("<level version='1'><walls><wall id='north' layer='roof' points='0,50 200,50'/></walls></level>"));
        Same(At(9, 50), world.Look(At(9, 0), At(9, 100), "roof"));
        Same(At(9, 100), world.Look(At(9, 0), At(9, 100), ""));
        Refused<RondaException>("no layer “rooof”", () => world.Look(At(9, 0), At(9, 100), "rooof"));
        Refused<RondaException>("no layer “north”", () => world.Slide(At(9, 0), At(9, 100), 5, "north"));
    }

    public static void BytesAreReadInTheirEncoding()
    {
        Func<string, string, string, string> nameIn = (encoding, mark, declared) => Level.Parse(
            Encoding.GetEncoding(encoding).GetBytes(
                $"{mark}<?xml version='1.0' encoding='{declared}'?><level version='1' name='Ã©'/>"),
            "text").First("level").Text("name");
        Same("Ã©", nameIn("ISO-8859-1", "", "ISO-8859-1"));
        Same("Ã©", nameIn("UTF-16", "\uFEFF", "UTF-16"));
        Same("Ã©", nameIn("UTF-8", "\uFEFF", "ISO-8859-1"));
        Refused<RondaException>("^text: .*not UTF-8", () => Level.Parse(new byte[] { 0xEF, 0xBB, 0xBF, 0xFF }, "text"));
    }

    public static void WhatHasBeenFreedThrows()
    {
        World world = Start(arguments[0]);
        Element wall = world.Level.First("wall");
        world.Dispose();
        world.Dispose();
        Refused<ObjectDisposedException>("World", world.Step);
        Refused<ObjectDisposedException>("Level", () => wall.Text("id"));
    }

    static void Main(string[] given)
    {
        arguments = given;
        if (arguments[0] == "inventory")
        {
            Inventory.Print();
            return;
        }
        Marshal.PrelinkAll(typeof(Native));
        foreach (MethodInfo test in typeof(Binding).GetMethods(BindingFlags.Public | BindingFlags.Static))
        {
            Console.WriteLine(test.Name);
            test.Invoke(null, null);
        }
    }
}
