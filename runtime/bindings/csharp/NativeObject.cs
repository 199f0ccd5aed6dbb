// The life of what the library allocates.
namespace Ronda
{
    using System;
    using System.Threading;

    /// <summary>It is freed once it, and all that was made from it, have been disposed.</summary>
    public abstract unsafe class NativeObject : IDisposable
    {
        void* address;
        NativeObject? source;
        int users = 1; // Itself until disposed, and each object that was made from it.
        int disposed;

        internal NativeObject() { }

        internal void* Address
        {
            get
            {
                if (address == null)
                    throw new ObjectDisposedException(GetType().Name);
                return address;
            }
        }

        public virtual void Dispose()
        {
            if (Interlocked.Exchange(ref disposed, 1) == 0)
                Release();
        }

        /// <summary>Takes what a function of the library has made, or throws its error.</summary>
        internal void Own(void* made, RondaError* error, NativeObject? madeFrom = null)
        {
            RondaException.Unless(made != null, error);
            address = made;
            MadeFrom(madeFrom);
        }

        internal void MadeFrom(NativeObject? next)
        {
            if (next != null)
                Interlocked.Increment(ref next.users);
            source?.Release();
            source = next;
        }

        internal abstract void Free();

        void Release()
        {
            if (Interlocked.Decrement(ref users) > 0)
                return;
            Free();
            address = null;
            MadeFrom(null);
        }
    }
}
