// What crosses between C and C#: text, errors, and copies of what a tick leaves behind.
namespace Ronda
{
    using System;
    using System.Text;

    /// <summary>A refusal by the library. Its message is "file:line: cause".</summary>
    public sealed unsafe class RondaException : Exception
    {
        public RondaErrorCode Code { get; }
        public int Line { get; }

        public RondaException(RondaError error) : this(error.Code, error.Line, Utf8.Read(error.Message)) { }

        public RondaException(RondaErrorCode code, int line, string message) : base(message)
        {
            Code = code;
            Line = line;
        }
    }

    /// <summary>The library's strings, for calls to <see cref="Native"/>. Null stays null.</summary>
    public static unsafe class Utf8
    {
        public static byte[] Write(string text) => text == null ? null : Encoding.UTF8.GetBytes(text + "\0");

        public static string Read(byte* text)
        {
            if (text == null)
                return null;
            int length = 0;
            while (text[length] != 0)
                length++;
            return Encoding.UTF8.GetString(text, length);
        }
    }

    /// <summary>One enemy, as the last tick left it.</summary>
    public struct Enemy
    {
        public RondaEnemy Handle;
        public RondaVector Position;
        public double Height;
        public double Facing;
        public RondaState State;
    }

    /// <summary>A copy of a RondaEvent, which outlives its tick.</summary>
    public struct Event
    {
        public RondaEventType Type;
        public RondaEnemy Enemy;
        public RondaState From;
        public RondaState To;
        public RondaReason Reason;
        public Element Element;
        public string Name;
        public double Amount;
        public RondaVector Position;
    }
}
