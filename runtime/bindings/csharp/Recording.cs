// Playing an inputs file.
namespace Ronda
{
    using System;

    public sealed unsafe class Recording : NativeObject
    {
        /// <summary>In messages, the name stands for the file.</summary>
        public Recording(byte[] lines, string? name)
        {
            RondaError error;
            RondaAllocator allocator = Library.Allocator;
            fixed (byte* bytes = lines, text = Utf8.Borrow(name))
                Own(Native.ronda_recording_parse(bytes, (UIntPtr)lines.Length, text, &allocator, &error), &error);
        }

        public RondaRecording* Pointer => (RondaRecording*)Address;

        /// <summary>Tells the world the inputs of its next tick.</summary>
        public void Feed(World world)
        {
            RondaError error;
            RondaException.Unless(Native.ronda_recording_feed(Pointer, world.ToChange, &error), &error);
        }

        internal override void Free() => Native.ronda_recording_free(Pointer);
    }
}
