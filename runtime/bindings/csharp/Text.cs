// Text between C and C#, with no garbage once each string has been met.
namespace Ronda
{
    using System;
    using System.Collections.Generic;
    using System.Text;

    /// <summary>The library's strings, for calls to <see cref="Native"/>. Null stays null.</summary>
    public static unsafe class Utf8
    {
        [ThreadStatic] static List<byte[]>? buffers;

        public static byte[]? Write(string? text) => text == null ? null : Encoding.UTF8.GetBytes(text + "\0");

        public static string? Read(byte* text) => text == null ? null : Encoding.UTF8.GetString(text, Length(text));

        internal static int Length(byte* text)
        {
            int length = 0;
            while (text[length] != 0)
                length++;
            return length;
        }

        /// <summary>The text in one of this thread's buffers, until that one is borrowed again.</summary>
        internal static byte[]? Borrow(string? text, int buffer = 0)
        {
            if (text == null)
                return null;
            if (text.IndexOf('\0') >= 0)
                throw new ArgumentException("a string for the library may have no NUL in it");
            List<byte[]> all = buffers ?? (buffers = new List<byte[]>());
            while (all.Count <= buffer)
                all.Add(new byte[1024]);
            int room = Encoding.UTF8.GetMaxByteCount(text.Length) + 1;
            if (all[buffer].Length < room)
                all[buffer] = new byte[room];
            all[buffer][Encoding.UTF8.GetBytes(text, 0, text.Length, all[buffer], 0)] = 0;
            return all[buffer];
        }
    }

    /// <summary>Gives the same string for the same text, and the same Element for the same element.</summary>
    sealed unsafe class Scope
    {
        public const int MostStrings = 1 << 18; // A game may make up names for ever.

        readonly Dictionary<ulong, string> strings = new Dictionary<ulong, string>();
        readonly Level? level;

        public Scope(Level? level)
        {
            this.level = level;
        }

        public Element? Wrap(RondaElement* element) => level?.Wrap(element);

        public string? Text(byte* text)
        {
            if (text == null)
                return null;
            ulong hash = 14695981039346656037; // FNV-1a.
            for (byte* each = text; *each != 0; each++)
                hash = unchecked((hash ^ *each) * 1099511628211);
            if (strings.TryGetValue(hash, out string? known) && Matches(known, text))
                return known;
            if (strings.Count == MostStrings)
                strings.Clear();
            return strings[hash] = Utf8.Read(text)!;
        }

        static bool Matches(string known, byte* text)
        {
            byte[] bytes = Utf8.Borrow(known)!;
            int i = 0;
            while (bytes[i] != 0 && bytes[i] == text[i])
                i++;
            return bytes[i] == text[i];
        }
    }
}
