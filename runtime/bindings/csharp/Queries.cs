// Asking a world who and what is where. A layer of null or "" is the base layer.
namespace Ronda
{
    using System.Collections.Generic;

    public sealed unsafe partial class World
    {
        const RondaMask Bodies = RondaMask.Enemies | RondaMask.Players | RondaMask.Structures;

        RondaNeighbour[] neighbours = new RondaNeighbour[64];
        RondaWaypoint[] waypoints = new RondaWaypoint[64];

        /// <summary>The enemy with an id, dead or alive.</summary>
        public RondaEnemy? Find(string id)
        {
            RondaEnemy enemy;
            fixed (byte* text = Utf8.Borrow(id))
                enemy = Native.ronda_world_find(Pointer, text);
            return enemy.Generation != 0 ? enemy : default(RondaEnemy?);
        }

        /// <summary>The bodies that reach into a circle, nearest first. With walls in the mask, those behind one are
        /// left out.</summary>
        public List<Neighbour> ReadWithin(RondaVector centre, double radius, List<Neighbour> list,
                                          RondaMask mask = Bodies, string? layer = null)
        {
            int count;
            do
                fixed (byte* text = KnownLayer(layer))
                fixed (RondaNeighbour* room = neighbours)
                    count = Native.ronda_world_within(Pointer, text, centre, radius, (uint)mask, room, neighbours.Length);
            while (Outgrows(ref neighbours, count));
            return ListNeighbours(list, count);
        }

        /// <summary>The same for a sphere.</summary>
        public List<Neighbour> ReadWithin3D(RondaPoint centre, double radius, List<Neighbour> list,
                                            RondaMask mask = Bodies, string? layer = null)
        {
            int count;
            do
                fixed (byte* text = KnownLayer(layer))
                fixed (RondaNeighbour* room = neighbours)
                    count = Native.ronda_world_within_3d(Pointer, text, centre, radius, (uint)mask, room, neighbours.Length);
            while (Outgrows(ref neighbours, count));
            return ListNeighbours(list, count);
        }

        List<Neighbour> ListNeighbours(List<Neighbour> list, int count)
        {
            list.Clear();
            fixed (RondaNeighbour* found = neighbours)
                for (int i = 0; i < count; i++)
                    list.Add(new Neighbour(found + i, scope));
            return list;
        }

        /// <summary>What a ray hits first. It passes out of a body that it starts in.</summary>
        public Hit? Cast(RondaVector from, RondaVector to, RondaMask mask = RondaMask.Opaque, string? layer = null)
        {
            RondaHit hit = RondaHit.Sized;
            fixed (byte* text = KnownLayer(layer))
                return Native.ronda_world_cast(Pointer, text, from, to, (uint)mask, &hit) ? new Hit(&hit, scope) : default(Hit?);
        }

        /// <summary>The same along a line in space.</summary>
        public Hit? Cast3D(RondaPoint from, RondaPoint to, RondaMask mask = RondaMask.Opaque, string? layer = null)
        {
            RondaHit hit = RondaHit.Sized;
            fixed (byte* text = KnownLayer(layer))
                return Native.ronda_world_cast_3d(Pointer, text, from, to, (uint)mask, &hit) ? new Hit(&hit, scope) : default(Hit?);
        }

        /// <summary>The path that an enemy would take, or one with the level's defaults. Empty if there is none. It
        /// ends on the layer that it starts on, unless another is named.</summary>
        public List<Waypoint> ReadPath(RondaVector from, RondaVector to, List<Waypoint> list, RondaEnemy enemy = default(RondaEnemy),
                                       double radius = 0, string? layer = null, string? toLayer = null)
        {
            int count;
            do
                fixed (byte* start = KnownLayer(layer), end = KnownLayer(toLayer ?? layer, 1))
                fixed (RondaWaypoint* room = waypoints)
                    count = Native.ronda_world_path(Pointer, enemy, radius, start, from, end, to, room, waypoints.Length);
            while (Outgrows(ref waypoints, count));
            return ListWaypoints(list, count);
        }

        /// <summary>The same from the floor at or under one point to that at or under another.</summary>
        public List<Waypoint> ReadPath3D(RondaPoint from, RondaPoint to, List<Waypoint> list, RondaEnemy enemy = default(RondaEnemy),
                                         double radius = 0, string? layer = null, string? toLayer = null)
        {
            int count;
            do
                fixed (byte* start = KnownLayer(layer), end = KnownLayer(toLayer ?? layer, 1))
                fixed (RondaWaypoint* room = waypoints)
                    count = Native.ronda_world_path_3d(Pointer, enemy, radius, start, from, end, to, room, waypoints.Length);
            while (Outgrows(ref waypoints, count));
            return ListWaypoints(list, count);
        }

        List<Waypoint> ListWaypoints(List<Waypoint> list, int count)
        {
            list.Clear();
            fixed (RondaWaypoint* points = waypoints)
                for (int i = 0; i < count; i++)
                    list.Add(new Waypoint(points + i, scope));
            return list;
        }
    }
}
