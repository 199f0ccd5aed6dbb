// Reading one thing in a level.
namespace Ronda
{
    /// <summary>Kinds and attributes have the names that they have in the file. A level has one object
    /// for each element, so they compare equal and serve as keys.</summary>
    public sealed unsafe class Element
    {
        readonly RondaElement* pointer;

        internal Element(Level level, RondaElement* pointer)
        {
            Level = level;
            this.pointer = pointer;
        }

        public Level Level { get; }

        // Asking the level throws if it has been freed.
        public RondaElement* Pointer => Level.Pointer == null ? null : pointer;

        public Element? Next() => Level.Wrap(Native.ronda_element_next(Pointer));

        public Element? Child(string kind)
        {
            fixed (byte* text = Utf8.Borrow(kind))
                return Level.Wrap(Native.ronda_element_child(Pointer, text));
        }

        /// <summary>A number or a flag (0 or 1), as stated or else built in. NaN if it has none.</summary>
        public double Number(string attribute)
        {
            fixed (byte* text = Utf8.Borrow(attribute))
                return Native.ronda_element_number(Pointer, text);
        }

        public string? Text(string attribute)
        {
            fixed (byte* text = Utf8.Borrow(attribute))
                return Level.Text(Native.ronda_element_text(Pointer, text));
        }

        public string? Property(string name)
        {
            fixed (byte* text = Utf8.Borrow(name))
                return Level.Text(Native.ronda_element_property(Pointer, text));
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
    }
}
