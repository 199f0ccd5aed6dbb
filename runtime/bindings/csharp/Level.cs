// Loading a level, and finding what the designer put in it.
namespace Ronda
{
    using System;
    using System.Collections.Generic;
    using System.IO;

    /// <summary>A level, which any number of worlds on any threads may share.</summary>
    public sealed unsafe class Level : NativeObject
    {
        // Events point at these, so their Elements are made beforehand and not in the midst of play.
        static readonly string[] KindsInEvents = { "node", "weapon", "phase", "door", "goal", "structure", "wave" };

        readonly Dictionary<long, Element> elements = new Dictionary<long, Element>();
        readonly Scope scope;

        Level(byte[] xml, string name)
        {
            RondaError error;
            Own(LevelReader.Read(xml, name, &error), &error);
            scope = new Scope(this);
            foreach (string kind in KindsInEvents)
                All(kind);
        }

        public RondaLevel* Pointer => (RondaLevel*)Address;

        public static Level Load(string path) => Parse(File.ReadAllBytes(path), path);

        /// <summary>In messages, the name stands for the file.</summary>
        public static Level Parse(byte[] xml, string name) => new Level(xml, name);

        public void Bounds(out RondaVector least, out RondaVector most)
        {
            fixed (RondaVector* first = &least, second = &most)
                Native.ronda_level_bounds(Pointer, first, second);
        }

        public Element? First(string kind)
        {
            fixed (byte* text = Utf8.Borrow(kind))
                return Wrap(Native.ronda_level_first(Pointer, text));
        }

        /// <summary>It searches, so keep the answer.</summary>
        public Element? Find(string kind, string id)
        {
            fixed (byte* kindText = Utf8.Borrow(kind), idText = Utf8.Borrow(id, 1))
                return Wrap(Native.ronda_level_find(Pointer, kindText, idText));
        }

        public List<Element> All(string kind)
        {
            var all = new List<Element>();
            for (Element? each = First(kind); each != null; each = each.Next())
                all.Add(each);
            return all;
        }

        internal Element? Wrap(RondaElement* element)
        {
            if (element == null)
                return null;
            lock (elements)
                return elements.TryGetValue((long)element, out Element? known)
                    ? known
                    : elements[(long)element] = new Element(this, element);
        }

        internal string? Text(byte* text)
        {
            lock (scope)
                return scope.Text(text);
        }

        /// <summary>The pointer of an element, which must be one of this level's.</summary>
        internal RondaElement* PointerOf(Element element)
        {
            if (element.Level != this)
                throw new ArgumentException("the element is of another level", nameof(element));
            return element.Pointer;
        }

        internal override void Free() => Native.ronda_level_free(Pointer);
    }
}
