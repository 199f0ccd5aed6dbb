// A level in play: step it, then read where the enemies are and what happened.
namespace Ronda
{
    using System;
    using System.Collections.Generic;
    using System.Globalization;

    /// <summary>For one thread at a time. Pass its Pointer to <see cref="Native"/> for the rest of the API.</summary>
    public sealed unsafe class World : IDisposable
    {
        RondaWorld* pointer;

        public World(Level level, ulong seed = 0)
        {
            var options = new RondaWorldOptions { Size = (UIntPtr)sizeof(RondaWorldOptions), Seed = seed };
            RondaError error;
            pointer = Native.ronda_world_new(level.Pointer, &options, &error);
            if (pointer == null)
                throw new RondaException(error);
            Level = level;
            level.Keep();
        }

        public RondaWorld* Pointer
        {
            get
            {
                if (pointer == null)
                    throw new ObjectDisposedException(nameof(World));
                return pointer;
            }
        }

        public Level Level { get; }
        public long Tick => Native.ronda_world_tick(Pointer);
        public ulong Hash => Native.ronda_world_hash(Pointer);

        public void Step() => Native.ronda_world_step(Pointer);

        public bool Seek(long tick) => Native.ronda_world_seek(Pointer, tick);

        /// <summary>Queues an input for the next step. The arguments are the fields of a RondaInput.</summary>
        /// <param name="value">A string, a number or a bool.</param>
        public void Tell(RondaInputType type, string name = null, string by = null, double? x = null,
            double? y = null, string layer = null, double z = 0, double? radius = null, double? amount = null,
            bool immortal = false, string kind = null, string setting = null, object value = null)
        {
            fixed (byte* nameText = Utf8.Write(name), byText = Utf8.Write(by), layerText = Utf8.Write(layer),
                kindText = Utf8.Write(kind), settingText = Utf8.Write(setting), valueText = Utf8.Write(Stated(value)))
            {
                var input = new RondaInput
                {
                    Size = (UIntPtr)sizeof(RondaInput), Type = type, Name = nameText, By = byText,
                    Position = new RondaVector { X = x ?? 0, Y = y ?? 0 }, Layer = layerText, Z = z,
                    Radius = radius ?? 0, Amount = amount ?? 0, Immortal = immortal, Kind = kindText,
                    Setting = settingText, Value = valueText,
                };
                uint numbers = Given(x, RondaInputNumber.X) | Given(y, RondaInputNumber.Y) |
                    Given(radius, RondaInputNumber.Radius) | Given(amount, RondaInputNumber.Amount);
                string lacking = Utf8.Read(Native.ronda_input_lacks(&input, numbers));
                if (lacking != null)
                    throw new ArgumentException($"{type} needs the argument “{lacking}”", lacking);
                RondaError error;
                if (!Native.ronda_world_tell(Pointer, &input, &error))
                    throw new RondaException(error);
            }
        }

        static uint Given(double? number, RondaInputNumber which) => number.HasValue ? (uint)which : 0;

        // As a level would state it, whatever the player's language.
        static string Stated(object value) =>
            value == null ? null : string.Format(CultureInfo.InvariantCulture, value is double ? "{0:G17}" : "{0}", value);

        public byte[] Save()
        {
            UIntPtr size = Native.ronda_world_save(Pointer, null, UIntPtr.Zero);
            var snapshot = new byte[(int)size];
            fixed (byte* bytes = snapshot)
                Native.ronda_world_save(Pointer, bytes, size);
            return snapshot;
        }

        /// <summary>After a refusal the world is as it was.</summary>
        public void Restore(byte[] snapshot)
        {
            RondaError error;
            fixed (byte* bytes = snapshot)
                if (!Native.ronda_world_restore(Pointer, bytes, (UIntPtr)snapshot.Length, &error))
                    throw new RondaException(error);
        }

        /// <summary>Refills the list and returns it, so that a frame need make no garbage.</summary>
        public List<Enemy> ReadEnemies(List<Enemy> list)
        {
            RondaEnemies* all = Native.ronda_world_enemies(Pointer);
            list.Clear();
            for (int i = 0; i < all->Count; i++)
                if (all->Handles[i].Generation != 0)
                    list.Add(new Enemy
                    {
                        Handle = all->Handles[i], Position = all->Positions[i], Facing = all->Facings[i],
                        Height = all->Heights[i], State = (RondaState)all->States[i],
                    });
            return list;
        }

        /// <summary>Refills the list with what happened in the last tick, and returns it.</summary>
        public List<Event> ReadEvents(List<Event> list)
        {
            int count;
            RondaEvent* events = Native.ronda_world_events(Pointer, &count);
            list.Clear();
            for (RondaEvent* each = events; each < events + count; each++)
                list.Add(new Event
                {
                    Type = each->Type, Enemy = each->Enemy, From = each->From, To = each->To, Reason = each->Reason,
                    Element = Level.Wrap(each->Element), Name = Utf8.Read(each->Name), Amount = each->Amount,
                    Position = each->Position,
                });
            return list;
        }

        public string Id(RondaEnemy enemy) => Utf8.Read(Native.ronda_enemy_id(Pointer, enemy));

        public string Layer(RondaEnemy enemy) => Utf8.Read(Native.ronda_enemy_layer(Pointer, enemy));

        public Element Type(RondaEnemy enemy) => Level.Wrap(Native.ronda_enemy_type(Pointer, enemy));

        public double Setting(RondaEnemy enemy, string name)
        {
            fixed (byte* text = Utf8.Write(name))
                return Native.ronda_enemy_setting(Pointer, enemy, text);
        }

        /// <summary>Null for a handle that names no enemy.</summary>
        public RondaMind? Mind(RondaEnemy enemy)
        {
            var mind = new RondaMind { Size = (UIntPtr)sizeof(RondaMind) };
            return Native.ronda_enemy_mind(Pointer, enemy, &mind) ? mind : (RondaMind?)null;
        }

        public bool IsOpen(Element door) => Native.ronda_world_door_is_open(Pointer, door.Pointer);

        /// <summary>Whether the level lists this layer, or has anything on it.</summary>
        public bool HasLayer(string name)
        {
            fixed (byte* text = Utf8.Write(name))
                return Native.ronda_world_has_layer(Pointer, text);
        }

        byte[] KnownLayer(string name)
        {
            if (!HasLayer(name))
                throw new RondaException(RondaErrorCode.UnknownName, 0, $"the level has no layer “{name}”");
            return Utf8.Write(name);
        }

        public RondaVector Slide(RondaVector from, RondaVector to, double radius, string layer = null)
        {
            fixed (byte* text = KnownLayer(layer))
                return Native.ronda_world_slide(Pointer, text, from, to, radius);
        }

        public RondaVector Look(RondaVector from, RondaVector to, string layer = null)
        {
            fixed (byte* text = KnownLayer(layer))
                return Native.ronda_world_look(Pointer, text, from, to);
        }

        public void Dispose()
        {
            if (pointer == null)
                return;
            Native.ronda_world_free(pointer);
            pointer = null;
            Level.Release();
        }
    }
}
