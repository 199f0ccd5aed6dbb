// Loading a level, and reading what the designer put in it.
namespace Ronda
{
    using System;
    using System.Collections.Generic;
    using System.IO;
    using System.Threading;

    /// <summary>A level, which any number of worlds on any threads may share.</summary>
    public sealed unsafe class Level : IDisposable
    {
        RondaLevel* pointer;
        int users = 1; // Itself until disposed, and each of its worlds.
        int disposed;

        Level(RondaLevel* pointer)
        {
            this.pointer = pointer;
        }

        public RondaLevel* Pointer
        {
            get
            {
                if (pointer == null)
                    throw new ObjectDisposedException(nameof(Level));
                return pointer;
            }
        }

        public static Level Load(string path) => Parse(File.ReadAllBytes(path), path);

        /// <param name="name">Stands for the file in messages.</param>
        public static Level Parse(byte[] xml, string name) => new Level(LevelReader.Read(xml, name));

        public void Bounds(out RondaVector least, out RondaVector most)
        {
            fixed (RondaVector* first = &least, second = &most)
                Native.ronda_level_bounds(Pointer, first, second);
        }

        public Element First(string kind)
        {
            fixed (byte* text = Utf8.Write(kind))
                return Wrap(Native.ronda_level_first(Pointer, text));
        }

        public Element Find(string kind, string id)
        {
            fixed (byte* kindText = Utf8.Write(kind), idText = Utf8.Write(id))
                return Wrap(Native.ronda_level_find(Pointer, kindText, idText));
        }

        public List<Element> All(string kind)
        {
            var all = new List<Element>();
            for (Element each = First(kind); each != null; each = each.Next())
                all.Add(each);
            return all;
        }

        /// <summary>Frees the level once its worlds are disposed too.</summary>
        public void Dispose()
        {
            if (Interlocked.Exchange(ref disposed, 1) == 0)
                Release();
        }

        internal Element Wrap(RondaElement* element) => element == null ? null : new Element(this, element);

        internal void Keep() => Interlocked.Increment(ref users);

        internal void Release()
        {
            if (Interlocked.Decrement(ref users) > 0)
                return;
            Native.ronda_level_free(pointer);
            pointer = null;
        }
    }

    /// <summary>One thing in a level. Kinds and attributes have the names that they have in the file.</summary>
    public sealed unsafe class Element
    {
        readonly Level level;
        readonly RondaElement* pointer;

        internal Element(Level level, RondaElement* pointer)
        {
            this.level = level;
            this.pointer = pointer;
        }

        // Asking the level throws if it has been freed.
        public RondaElement* Pointer => level.Pointer == null ? null : pointer;

        public Element Next() => level.Wrap(Native.ronda_element_next(Pointer));

        public Element Child(string kind)
        {
            fixed (byte* text = Utf8.Write(kind))
                return level.Wrap(Native.ronda_element_child(Pointer, text));
        }

        public double Number(string attribute)
        {
            fixed (byte* text = Utf8.Write(attribute))
                return Native.ronda_element_number(Pointer, text);
        }

        public string Text(string attribute)
        {
            fixed (byte* text = Utf8.Write(attribute))
                return Utf8.Read(Native.ronda_element_text(Pointer, text));
        }

        public string Property(string name)
        {
            fixed (byte* text = Utf8.Write(name))
                return Utf8.Read(Native.ronda_element_property(Pointer, text));
        }

        public RondaVector[] Points()
        {
            int count;
            RondaVector* points = Native.ronda_element_points(Pointer, &count);
            var copy = new RondaVector[count];
            for (int i = 0; i < count; i++)
                copy[i] = points[i];
            return copy;
        }

        public override bool Equals(object other) => other is Element && ((Element)other).pointer == pointer;

        public override int GetHashCode() => ((IntPtr)pointer).GetHashCode();
    }
}
