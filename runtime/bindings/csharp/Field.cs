// Asking a world about the field of play. A layer of null or "" is the base layer.
namespace Ronda
{
    using System.Collections.Generic;

    public sealed unsafe partial class World
    {
        public List<Player> ReadPlayers(List<Player> list)
        {
            list.Clear();
            for (RondaPlayer each = RondaPlayer.Sized; Native.ronda_world_player(Pointer, list.Count, &each);)
                list.Add(new Player(&each, scope));
            return list;
        }

        public List<Structure> ReadStructures(List<Structure> list)
        {
            list.Clear();
            for (RondaStructure each = RondaStructure.Sized; Native.ronda_world_structure(Pointer, list.Count, &each);)
                list.Add(new Structure(&each, scope));
            return list;
        }

        public List<Wave> ReadWaves(List<Wave> list)
        {
            list.Clear();
            for (RondaWave each = RondaWave.Sized; Native.ronda_world_wave(Pointer, list.Count, &each);)
                list.Add(new Wave(&each, scope));
            return list;
        }

        public List<Missile> ReadMissiles(List<Missile> list)
        {
            list.Clear();
            for (RondaMissile each = RondaMissile.Sized; Native.ronda_world_missile(Pointer, list.Count, &each);)
                list.Add(new Missile(&each, scope));
            return list;
        }

        public List<Hazard> ReadHazards(List<Hazard> list)
        {
            list.Clear();
            for (RondaHazard each = RondaHazard.Sized; Native.ronda_world_hazard(Pointer, list.Count, &each);)
                list.Add(new Hazard(&each, scope));
            return list;
        }

        /// <summary>Whether it stands open, if only for an enemy to pass.</summary>
        public bool IsOpen(Element door) => Native.ronda_world_door_is_open(Pointer, Level.PointerOf(door));

        public bool IsLit(Element lamp) => Native.ronda_world_lamp_is_lit(Pointer, Level.PointerOf(lamp));

        /// <summary>The light, from 0 to 1, on a player who stands with its feet at a point.</summary>
        public double Light(RondaPoint feet, string? layer = null)
        {
            fixed (byte* text = KnownLayer(layer))
                return Native.ronda_world_light(Pointer, text, feet);
        }

        /// <summary>Whether the level lists this layer, or has anything on it.</summary>
        public bool HasLayer(string? name)
        {
            fixed (byte* text = Utf8.Borrow(name))
                return Native.ronda_world_has_layer(Pointer, text);
        }

        /// <summary>Where a disc ends up that tries to move between two points.</summary>
        public RondaVector Slide(RondaVector from, RondaVector to, double radius, string? layer = null)
        {
            fixed (byte* text = KnownLayer(layer))
                return Native.ronda_world_slide(Pointer, text, from, to, radius);
        }

        /// <summary>Moves the level's intruder on by a tick, or one that is not present to its start. False if the level has none.</summary>
        public bool Steer(ref Intruder intruder, RondaVector way, bool crouch = false, bool jump = false, bool cross = false)
        {
            var controls = new RondaControls { Size = RondaControls.Sized.Size, Way = way, Crouch = crouch, Jump = jump, Cross = cross };
            fixed (byte* layer = KnownLayer(intruder.Layer), landingLayer = KnownLayer(intruder.LandingLayer, 1))
            {
                var now = new RondaIntruder
                {
                    Size = RondaIntruder.Sized.Size, Present = intruder.Present, Position = intruder.Position, Layer = layer, Z = intruder.Z,
                    Airborne = intruder.Airborne, Lost = intruder.Lost, Fall = intruder.Fall,
                    Crossing = intruder.Crossing, Landing = intruder.Landing, LandingLayer = landingLayer,
                };
                if (!Native.ronda_world_steer(Pointer, &now, &controls, &now))
                    return false;
                intruder = new Intruder(&now, scope);
                return true;
            }
        }

        /// <summary>Where a thing lands that the intruder throws from its feet.</summary>
        public RondaPoint Throw(RondaPoint from, RondaPoint toward, string? layer = null)
        {
            fixed (byte* text = KnownLayer(layer))
                return Native.ronda_world_throw(Pointer, text, from, toward);
        }

        /// <summary>How far a look gets: all the way if nothing is between.</summary>
        public RondaVector Look(RondaVector from, RondaVector to, string? layer = null)
        {
            fixed (byte* text = KnownLayer(layer))
                return Native.ronda_world_look(Pointer, text, from, to);
        }

        /// <summary>As Slide, for a player who takes slopes and stairs. The result's Z is that of its feet.</summary>
        public RondaPoint Slide3D(RondaPoint from, RondaVector to, double radius, string? layer = null)
        {
            fixed (byte* text = KnownLayer(layer))
                return Native.ronda_world_slide_3d(Pointer, text, from, to, radius);
        }

        /// <summary>As Look, along a line in space.</summary>
        public RondaPoint Look3D(RondaPoint from, RondaPoint to, string? layer = null)
        {
            fixed (byte* text = KnownLayer(layer))
                return Native.ronda_world_look_3d(Pointer, text, from, to);
        }

        byte[]? KnownLayer(string? name, int slot = 0)
        {
            byte[]? bytes = Utf8.Borrow(name, slot);
            fixed (byte* text = bytes)
                if (!Native.ronda_world_has_layer(Pointer, text))
                    throw new RondaException(RondaErrorCode.UnknownName, 0, $"the level has no layer “{name}”");
            return bytes;
        }
    }
}
