// Playing an inputs file.
namespace Ronda
{
    using System;

    public sealed unsafe class Recording : IDisposable
    {
        RondaRecording* pointer;

        /// <param name="name">Stands for the file in messages.</param>
        public Recording(byte[] lines, string name)
        {
            RondaError error;
            fixed (byte* bytes = lines, text = Utf8.Write(name))
                pointer = Native.ronda_recording_parse(bytes, (UIntPtr)lines.Length, text, null, &error);
            if (pointer == null)
                throw new RondaException(error);
        }

        /// <summary>Tells the world the inputs of its next tick.</summary>
        public void Feed(World world)
        {
            if (pointer == null)
                throw new ObjectDisposedException(nameof(Recording));
            RondaError error;
            if (!Native.ronda_recording_feed(pointer, world.Pointer, &error))
                throw new RondaException(error);
        }

        public void Dispose()
        {
            Native.ronda_recording_free(pointer);
            pointer = null;
        }
    }
}
