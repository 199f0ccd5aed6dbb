// Asking a world about its enemies. A stale handle gives null, NaN or an empty list.
namespace Ronda
{
    using System.Collections.Generic;

    /// <summary>An entry of an enemy's threat table.</summary>
    public struct Threat
    {
        public string Name;
        public double Amount;
    }

    public sealed unsafe partial class World
    {
        RondaVector[] corners = new RondaVector[64];
        RondaPoint[] cornersInSpace = new RondaPoint[64];

        /// <summary>Every enemy, the dead included.</summary>
        public List<Enemy> ReadEnemies(List<Enemy> list)
        {
            RondaEnemies* all = Native.ronda_world_enemies(Pointer);
            list.Clear();
            for (int i = 0; i < all->Count; i++)
                if (all->Handles[i].Generation != 0)
                    list.Add(new Enemy(all, i));
            return list;
        }

        public Enemy? Enemy(RondaEnemy enemy) =>
            Native.ronda_enemy_id(Pointer, enemy) == null
                ? default(Enemy?)
                : new Enemy(Native.ronda_world_enemies(Pointer), enemy.Index);

        public string? Id(RondaEnemy enemy) => scope.Text(Native.ronda_enemy_id(Pointer, enemy));

        /// <summary>"" is the base layer.</summary>
        public string? Layer(RondaEnemy enemy) => scope.Text(Native.ronda_enemy_layer(Pointer, enemy));

        public Element? Type(RondaEnemy enemy) => Level.Wrap(Native.ronda_enemy_type(Pointer, enemy));

        /// <summary>The node that it came from.</summary>
        public Element? Spawn(RondaEnemy enemy) => Level.Wrap(Native.ronda_enemy_spawn(Pointer, enemy));

        /// <summary>A setting such as "radius", as it applies to this enemy now.</summary>
        public double Setting(RondaEnemy enemy, string name)
        {
            fixed (byte* text = Utf8.Borrow(name))
                return Native.ronda_enemy_setting(Pointer, enemy, text);
        }

        /// <summary>Where it is in its timetable.</summary>
        public Patrol? Patrol(RondaEnemy enemy)
        {
            RondaPatrol patrol = RondaPatrol.Sized;
            return Native.ronda_enemy_patrol(Pointer, enemy, &patrol) ? new Patrol(&patrol, scope) : default(Patrol?);
        }

        public Mind? Mind(RondaEnemy enemy)
        {
            RondaMind mind = RondaMind.Sized;
            return Native.ronda_enemy_mind(Pointer, enemy, &mind) ? new Mind(&mind, scope) : default(Mind?);
        }

        public List<Threat> ReadThreats(RondaEnemy enemy, List<Threat> list)
        {
            list.Clear();
            double amount;
            for (byte* name; (name = Native.ronda_enemy_threat(Pointer, enemy, list.Count, &amount)) != null;)
                list.Add(new Threat { Name = scope.Text(name)!, Amount = amount });
            return list;
        }

        /// <summary>The next corners of the way that it is walking off the rails.</summary>
        public List<RondaVector> ReadWay(RondaEnemy enemy, List<RondaVector> list)
        {
            int count;
            do
                fixed (RondaVector* room = corners)
                    count = Native.ronda_enemy_way(Pointer, enemy, room, corners.Length);
            while (Outgrows(ref corners, count));
            return Refill(list, corners, count);
        }

        /// <summary>The same with their heights.</summary>
        public List<RondaPoint> ReadWay3D(RondaEnemy enemy, List<RondaPoint> list)
        {
            int count;
            do
                fixed (RondaPoint* room = cornersInSpace)
                    count = Native.ronda_enemy_way_3d(Pointer, enemy, room, cornersInSpace.Length);
            while (Outgrows(ref cornersInSpace, count));
            return Refill(list, cornersInSpace, count);
        }

        /// <summary>Whether the library filled a buffer, which is then replaced by a larger one.</summary>
        static bool Outgrows<T>(ref T[] buffer, int count)
        {
            if (count < buffer.Length)
                return false;
            buffer = new T[2 * count];
            return true;
        }

        static List<T> Refill<T>(List<T> list, T[] buffer, int count)
        {
            list.Clear();
            for (int i = 0; i < count; i++)
                list.Add(buffer[i]);
            return list;
        }
    }
}
