// A level in play: step it, tell it what the players do, and read what happened.
namespace Ronda
{
    using System;
    using System.Collections.Generic;
    using System.Globalization;

    /// <summary>For one thread at a time. Each Read method refills a list of yours and returns it, so
    /// that a frame need make no garbage.</summary>
    public sealed unsafe partial class World : NativeObject
    {
        Scope scope;

        /// <summary>The seed is for the world's dice. Workers are threads for large crowds.</summary>
        public World(Level level, ulong seed = 0, Share? workers = null)
        {
            Level = level;
            scope = new Scope(level);
            RondaLevel* source = level.Pointer;
            RondaWorldOptions options = RondaWorldOptions.Sized;
            options.Seed = seed;
            if (workers != null)
                options.Workers = Lend(workers);
            RondaError error;
            RondaWorld* made = Native.ronda_world_new(source, &options, &error);
            if (made == null)
                ForgetCallbacks();
            Own(made, &error, level);
            MeetIds();
        }

        public RondaWorld* Pointer => (RondaWorld*)Address;
        public Level Level { get; private set; }

        /// <summary>The one that ran last: -1 before the first step.</summary>
        public long Tick => Native.ronda_world_tick(Pointer);
        public ulong Hash => Native.ronda_world_hash(Pointer);

        /// <summary>Whether nothing can happen without an input, so that a seek need not step.</summary>
        public bool SeeksAtOnce => Native.ronda_world_seeks_at_once(Pointer);

        public void Step()
        {
            Native.ronda_world_step(ToChange);
            ThrowWhatCallbacksThrew();
        }

        /// <summary>Runs the ticks that come due in a frame's seconds, at most a second's worth, and returns their
        /// number. ReadEvents then has those of them all, and an enemy's blended fields lie between the last two.</summary>
        public int Advance(double seconds)
        {
            int ticks = Native.ronda_world_advance(ToChange, seconds);
            ThrowWhatCallbacksThrew();
            return ticks;
        }

        /// <summary>How far the blended fields are between two ticks, from 0 to 1.</summary>
        public double Blend => Native.ronda_world_blend(Pointer);

        /// <summary>Goes to a tick of the undisturbed level, forgetting every input.</summary>
        public bool Seek(long tick)
        {
            bool isInRange = Native.ronda_world_seek(ToChange, tick);
            ThrowWhatCallbacksThrew();
            return isInRange;
        }

        /// <summary>What happened in the last Step or Advance.</summary>
        public List<Event> ReadEvents(List<Event> list)
        {
            int count;
            RondaEvent* events = Native.ronda_world_events(Pointer, &count);
            list.Clear();
            for (int i = 0; i < count; i++)
                list.Add(new Event(events + i, scope));
            return list;
        }

        public byte[] Save()
        {
            var snapshot = new byte[(int)Native.ronda_world_save(Pointer, null, UIntPtr.Zero)];
            Save(ref snapshot);
            return snapshot;
        }

        /// <summary>Saves into a buffer, which it replaces if it is too small. Returns the size.</summary>
        public int Save(ref byte[] buffer)
        {
            int size;
            fixed (byte* bytes = buffer)
                size = (int)Native.ronda_world_save(Pointer, bytes, (UIntPtr)buffer.Length);
            if (size <= buffer.Length)
                return size;
            buffer = new byte[2 * size];
            return Save(ref buffer);
        }

        /// <summary>After a refusal the world is as it was.</summary>
        public void Restore(byte[] snapshot, int? size = null)
        {
            RondaError error;
            fixed (byte* bytes = snapshot)
                RondaException.Unless(Native.ronda_world_restore(ToChange, bytes, Bytes.Size(snapshot, size), &error), &error);
        }

        /// <summary>Goes on in an edited version of its level. After a refusal the world is as it was.</summary>
        public void Reload(Level level)
        {
            RondaError error;
            RondaException.Unless(Native.ronda_world_reload(ToChange, level.Pointer, &error), &error);
            MadeFrom(level);
            Level = level;
            scope = new Scope(level);
            MeetIds();
        }

        /// <summary>What the last restore or reload could not carry into an edited level as it was.</summary>
        public List<Change> ReadChanges(List<Change> list)
        {
            list.Clear();
            for (RondaChange each = RondaChange.Sized; Native.ronda_world_change(Pointer, list.Count, &each);)
                list.Add(new Change(&each, scope));
            return list;
        }

        public override void Dispose()
        {
            RefuseWithinCallback();
            base.Dispose();
        }

        internal override void Free()
        {
            Native.ronda_world_free(Pointer);
            ForgetCallbacks();
        }

        void Queue(RondaInput* input, RondaInputNumber given)
        {
            string? lacking = Utf8.Read(Native.ronda_input_lacks(input, (uint)given));
            if (lacking != null)
                throw new ArgumentException($"{input->Type} needs the argument “{lacking}”", lacking);
            RondaError error;
            RondaException.Unless(Native.ronda_world_tell(ToChange, input, &error), &error);
            if (input->Type == RondaInputType.Move)
                scope.Text(input->Name);
        }

        // Events name enemies and players, so their strings are made beforehand and not in the midst of play.
        void MeetIds()
        {
            RondaEnemies* all = Native.ronda_world_enemies(Pointer);
            for (int i = 0; i < all->Count && i < Scope.MostStrings / 2; i++)
                Id(all->Handles[i]);
        }

        // As a level would state it, whatever the player's language.
        static string? Stated(object? value) =>
            value == null ? null : string.Format(CultureInfo.InvariantCulture, value is double ? "{0:G17}" : "{0}", value);
    }

    static class Bytes
    {
        /// <summary>How much of a buffer is in use: all, unless a size is given.</summary>
        public static UIntPtr Size(byte[] buffer, int? size)
        {
            if (size < 0 || size > buffer.Length)
                throw new ArgumentOutOfRangeException(nameof(size));
            return (UIntPtr)(size ?? buffer.Length);
        }
    }
}
