// The tests of behaviours, keys, garbage, threads and packets.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading.Tasks;
using Ronda;

static partial class Binding
{
    // The scene of examples/extend/main.c gives what that prints with one of its behaviours.
    static void SameScene(string name, Action<World> extend)
    {
        World world = Start("extend.xml");
        extend(world);
        foreach (string line in File.ReadAllLines(name + ".txt"))
        {
            string[] words = line.Split(new[] { " s: ", " at ", "," }, StringSplitOptions.None);
            for (; world.Tick < 60 * int.Parse(words[0]); world.Step())
                if (world.Tick + 1 == 600)
                    world.Tell(RondaInputType.Noise, x: 220, y: 280, radius: 300);
                else if (world.Tick + 1 == 1500)
                    world.Tell(RondaInputType.Move, "visitor", x: 220, y: 280);
            Same(words[1], First(world).State.Name());
            Same(true, Distance(At(int.Parse(words[2]), int.Parse(words[3])), First(world).Position) < 1);
        }
    }

    static double Distance(RondaVector a, RondaVector b) => Math.Sqrt((a.X - b.X) * (a.X - b.X) + (a.Y - b.Y) * (a.Y - b.Y));

    static readonly List<Player> players = new List<Player>();

    static RondaOutcome BeADog(World world, RondaEnemy enemy, ref RondaIntent intent, double value)
    {
        if (world.ReadPlayers(players).Count > 0 && Distance(players[0].Position, world.Enemy(enemy).Value.Position) > 40)
        {
            intent.Motion = RondaMotion.Walk;
            intent.Destination = players[0].Position;
        }
        return RondaOutcome.Running;
    }

    static RondaOutcome Challenge(World world, RondaEnemy enemy, ref RondaIntent intent, double seconds)
    {
        Mind mind = world.Mind(enemy).Value;
        return mind.Reason == RondaReason.Noticed && mind.InState < seconds * 60 ? RondaOutcome.Running : RondaOutcome.Failed;
    }

    public static void BehavioursDoWhatThoseOfTheCExamplesDo()
    {
        SameScene("brain", world => world.Extend(RondaSocket.Brain, BeADog, enemyType: "guard"));
        SameScene("leaf", world =>
        {
            world.Extend(RondaSocket.Leaf, Challenge, name: "game:challenge");
            GC.Collect();
        });
    }

    public static void QuestionsAreAnsweredAndFramesBlend()
    {
        World world = Start(arguments[0]);
        world.Step();
        RondaEnemy zoe = world.Find("Zoë").Value;
        Same(false, world.Find("b").HasValue);
        Same(zoe, world.ReadWithin(At(40, 100), 25, new List<Neighbour>()).Single().Enemy);
        Hit hit = world.Cast(At(250, 100), At(250, 0)).Value;
        Same("gate", hit.Name);
        Same(1.0, hit.Normal.Y);
        Same(false, world.Cast(At(90, 100), At(0, 100)).HasValue);
        Same(zoe, world.Cast(At(90, 100), At(0, 100), RondaMask.Enemies).Value.Enemy);
        Same(100.0, world.ReadPath(At(10, 100), At(90, 160), new List<Waypoint>(), zoe).Last().Distance);
        Same(7, world.Advance(0.125));
        Same(0.5, world.Blend);
        Same(At(13.25, 100), First(world).BlendedPosition);
        Same("walking", First(world).Gait.Name());
    }

    public static void WhatGoesWrongInABehaviourIsThrownAfterTheStep()
    {
        World world = Start(arguments[0]);
        world.Step();
        Action misdeed = null;
        world.Extend(RondaSocket.Brain, (World its, RondaEnemy enemy, ref RondaIntent intent, double value) =>
        {
            misdeed?.Invoke();
            return RondaOutcome.Failed;
        });
        misdeed = () => { throw new FormatException("boom"); };
        Refused<FormatException>("boom", world.Step);
        foreach (Action each in new Action[] { world.Step, world.Dispose, () => world.Tell(RondaInputType.Open, "gate") })
        {
            misdeed = each;
            Refused<InvalidOperationException>("not change it", world.Step);
        }
        misdeed = null;
        world.Step();
        Same(5L, world.Tick);
        Refused<RondaException>("ogre", () => world.Extend(RondaSocket.Brain, BeADog, enemyType: "ogre"));
    }

    public static void HandlesAndElementsCompareEqual()
    {
        World world = Start(arguments[0]);
        world.Step();
        Event arrival = world.ReadEvents(new List<Event>()).Single(each => each.Type == RondaEventType.Arrive);
        Same(true, arrival.Enemy == First(world).Handle && arrival.Enemy != new RondaEnemy());
        Same(true, new HashSet<RondaEnemy> { arrival.Enemy }.Contains(First(world).Handle));
        Same(true, arrival.Element == world.Spawn(arrival.Enemy) && arrival.Element != arrival.Element.Next());
        Same(true, world.Level.First("wall") == world.Level.Find("wall", "north"));
        Same(true, world.Patrol(arrival.Enemy).Value.Node == arrival.Element);
        Refused<ArgumentException>("another level", () => world.IsOpen(Level.Load(arguments[0]).First("door")));
    }

    // The second time through the boss fight, every name has been met and every list has grown.
    public static void ATickMakesNoGarbage()
    {
        World world = Start("boss.xml");
        var inputs = new Recording(File.ReadAllBytes(arguments[1]), "boss");
        var broadcast = new Broadcast(world);
        var replica = new Replica();
        replica.Receive(broadcast.Welcome());
        world.Extend(RondaSocket.Claim, Challenge);
        var enemies = new List<Enemy>();
        var events = new List<Event>();
        var missiles = new List<Missile>();
        var hazards = new List<Hazard>();
        var threats = new List<Threat>();
        var way = new List<RondaVector>();
        var lines = new List<RondaLine>();
        var actors = new List<Actor>();
        byte[] start = world.Save(), buffer = new byte[0];
        long garbage = 0, seen = 0;
        for (int round = 0; round < 2; round++)
        {
            garbage = -GC.GetAllocatedBytesForCurrentThread();
            world.Restore(start);
            while (world.Tick < 1500)
            {
                inputs.Feed(world);
                world.Tell(RondaInputType.Move, "Zoë", x: -500, y: world.Look(At(9, 9), world.Slide(At(9, 9), At(9, 10), 1)).Y);
                world.Step();
                foreach (Event each in world.ReadEvents(events))
                    seen |= each.Name == null && each.Element?.Text("id") != null ? 1L : 0;
                foreach (Enemy each in world.ReadEnemies(enemies))
                    seen |= world.Id(each.Handle) == "smith" && world.Mind(each.Handle).Value.Target != null ? 2L : 0;
                RondaEnemy boss = enemies[0].Handle;
                seen |= world.ReadThreats(boss, threats).Count > 0 && threats[0].Amount > 0 ? 4L : 0;
                seen |= world.ReadWay(boss, way).Count > 0 && way[0].X > 0 ? 8L : 0;
                seen |= world.ReadLines(boss, RondaView.Velocity, lines).Count > 0 && lines[0].Colour == RondaMark.Velocity.Colour() ? 16L : 0;
                seen |= world.ReadMissiles(missiles).Count + world.ReadHazards(hazards).Count > 0 ? 32L : 0;
                broadcast.Note();
                int size = broadcast.Take(ref buffer);
                replica.Receive(buffer, size);
                replica.Advance(1.0 / 60);
                seen |= replica.ReadActors(actors).Count > 0 && actors[0].Name == "smith" ? 64L : 0;
                world.Save(ref buffer);
            }
            garbage += GC.GetAllocatedBytesForCurrentThread();
        }
        Same(127L, seen);
        Same(0L, garbage);
    }

    public static void AReplicaFollowsABroadcastThatOutlivesItsWorld()
    {
        long before = Library.Memory;
        World world = Start(arguments[0]);
        world.Step();
        using (var broadcast = new Broadcast(world, tolerance: 0.25))
        using (var replica = new Replica(delay: 0.05))
        {
            replica.Receive(broadcast.Welcome());
            for (; world.Tick < 60; broadcast.Note())
                world.Step();
            world.Dispose();
            replica.Receive(broadcast.Take());
            replica.Show(60);
            Actor actor = replica.ReadActors(new List<Actor>())[0];
            Same("60 60 Enemy Zoë", $"{replica.Tick} {replica.NewestTick} {actor.Kind} {actor.Name}");
            Same(true, Distance(At(40, 100), actor.Position) <= 0.25 && Library.Memory > before);
            Refused<RondaException>("version", () => replica.Receive(new byte[] { 255, 1 }));
        }
        Same(before, Library.Memory);
    }

    public static void WorkersChangeNothingButTheTime()
    {
        Level level = Parse("<level version='1'><nodes><node id='a' x='0' y='0' next='b' spawn='true' count='3000'/>" +
            "<node id='b' x='9000' y='0' next='a'/></nodes></level>");
        int shared = 0;
        var worlds = new[] { new World(level), new World(level, workers: (parts, job) => Parallel.For(0, shared = parts, job)) };
        foreach (World world in worlds)
        {
            world.Tell(RondaInputType.Noise, x: 4000, y: 300, radius: 9000);
            while (world.Tick < 20)
                world.Step();
        }
        Same(true, shared > 1);
        Same(worlds[0].Hash, worlds[1].Hash);
    }
}
