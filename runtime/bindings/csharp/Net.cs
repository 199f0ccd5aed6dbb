// Showing a world on other machines. The game carries the packets: all of them, whole and in order.
namespace Ronda
{
    using System;
    using System.Collections.Generic;
    using System.Runtime.InteropServices;

    /// <summary>Turns a world's ticks into packets.</summary>
    public sealed unsafe class Broadcast : NativeObject
    {
        /// <summary>The tolerances are in units and in degrees. At 0 they take their defaults.</summary>
        public Broadcast(World world, double tolerance = 0, double facingTolerance = 0)
        {
            RondaBroadcastOptions options = RondaBroadcastOptions.Sized;
            options.Tolerance = tolerance;
            options.FacingTolerance = facingTolerance;
            RondaError error;
            Own(Native.ronda_broadcast_new(world.Pointer, &options, &error), &error, world);
        }

        public RondaBroadcast* Pointer => (RondaBroadcast*)Address;

        /// <summary>Call it after every step.</summary>
        public void Note()
        {
            RondaError error;
            RondaException.Unless(Native.ronda_broadcast_note(Pointer, &error), &error);
        }

        /// <summary>For every replica: the ticks noted since the last take.</summary>
        public byte[] Take()
        {
            UIntPtr size;
            return Copy(Native.ronda_broadcast_take(Pointer, &size), size);
        }

        /// <summary>The same into a buffer, which it replaces if it is too small. Returns the size.</summary>
        public int Take(ref byte[] buffer)
        {
            UIntPtr size;
            void* packet = Native.ronda_broadcast_take(Pointer, &size);
            buffer = Copy(packet, size, (int)size <= buffer.Length ? buffer : new byte[2 * (int)size]);
            return (int)size;
        }

        /// <summary>For a replica that joins: all that it needs before the next take.</summary>
        public byte[] Welcome()
        {
            UIntPtr size;
            return Copy(Native.ronda_broadcast_welcome(Pointer, &size), size);
        }

        internal override void Free() => Native.ronda_broadcast_free(Pointer);

        static byte[] Copy(void* packet, UIntPtr size, byte[]? buffer = null)
        {
            if (packet == null)
                throw new RondaException(RondaErrorCode.OutOfMemory, 0, "out of memory");
            buffer = buffer ?? new byte[(int)size];
            Marshal.Copy((IntPtr)packet, buffer, 0, (int)size);
            return buffer;
        }
    }

    /// <summary>Turns packets into actors to draw. It needs no level.</summary>
    public sealed unsafe class Replica : NativeObject
    {
        readonly Scope scope = new Scope(null);

        /// <summary>The delay is the seconds to keep in hand against late packets. At 0 it takes its default.</summary>
        public Replica(double delay = 0)
        {
            RondaReplicaOptions options = RondaReplicaOptions.Sized;
            options.Allocator = Library.Allocator;
            options.Delay = delay;
            RondaError error;
            Own(Native.ronda_replica_new(&options, &error), &error);
        }

        public RondaReplica* Pointer => (RondaReplica*)Address;

        /// <summary>The moment that it shows, which may be between two ticks: -1 before a welcome.</summary>
        public double Tick => Native.ronda_replica_tick(Pointer);
        public long NewestTick => Native.ronda_replica_newest_tick(Pointer);

        public void Receive(byte[] packet, int? size = null)
        {
            RondaError error;
            fixed (byte* bytes = packet)
                RondaException.Unless(Native.ronda_replica_receive(Pointer, bytes, Bytes.Size(packet, size), &error), &error);
        }

        /// <summary>Call it once a frame, with the frame's length.</summary>
        public void Advance(double seconds)
        {
            RondaError error;
            RondaException.Unless(Native.ronda_replica_advance(Pointer, seconds, &error), &error);
        }

        /// <summary>The same for a game with its own clock.</summary>
        public void Show(double tick)
        {
            RondaError error;
            RondaException.Unless(Native.ronda_replica_show(Pointer, tick, &error), &error);
        }

        /// <summary>Refills the list. An actor keeps its index, and a vacant place has the kind None.</summary>
        public List<Actor> ReadActors(List<Actor> list)
        {
            list.Clear();
            for (RondaActor each = RondaActor.Sized; Native.ronda_replica_actor(Pointer, list.Count, &each);)
                list.Add(new Actor(&each, scope));
            return list;
        }

        internal override void Free() => Native.ronda_replica_free(Pointer);
    }
}
