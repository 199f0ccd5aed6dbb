// Errors, vectors, handles, and what belongs to no object.
namespace Ronda
{
    using System;
    using System.Collections.Generic;

    /// <summary>A refusal by the library. Its message is "file:line: cause".</summary>
    public sealed unsafe class RondaException : Exception
    {
        public RondaErrorCode Code { get; }
        public int Line { get; }

        /// <summary>The names and values that the message quotes, for wording it yourself.</summary>
        public IReadOnlyList<string> Details { get; }

        public RondaException(RondaError error) : this(error.Code, error.Line, Utf8.Read(error.Message)!)
        {
            const int length = 160;
            Details = new[] { Utf8.Read(error.Details)!, Utf8.Read(error.Details + length)!, Utf8.Read(error.Details + 2 * length)! };
        }

        public RondaException(RondaErrorCode code, int line, string message) : base(message)
        {
            Code = code;
            Line = line;
            Details = new[] { "", "", "" };
        }

        internal static void Unless(bool succeeded, RondaError* error)
        {
            if (!succeeded)
                throw new RondaException(*error);
        }
    }

    public partial struct RondaVector : IEquatable<RondaVector>
    {
        public RondaVector(double x, double y)
        {
            X = x;
            Y = y;
        }

        public static bool operator ==(RondaVector a, RondaVector b) => a.X == b.X && a.Y == b.Y;
        public static bool operator !=(RondaVector a, RondaVector b) => !(a == b);
        public bool Equals(RondaVector other) => X.Equals(other.X) && Y.Equals(other.Y);
        public override bool Equals(object? other) => other is RondaVector && Equals((RondaVector)other);
        public override int GetHashCode() => unchecked(X.GetHashCode() * 397) ^ Y.GetHashCode();
        public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }

    public partial struct RondaPoint : IEquatable<RondaPoint>
    {
        public RondaPoint(double x, double y, double z)
        {
            X = x;
            Y = y;
            Z = z;
        }

        public static bool operator ==(RondaPoint a, RondaPoint b) => a.X == b.X && a.Y == b.Y && a.Z == b.Z;
        public static bool operator !=(RondaPoint a, RondaPoint b) => !(a == b);
        public bool Equals(RondaPoint other) => X.Equals(other.X) && Y.Equals(other.Y) && Z.Equals(other.Z);
        public override bool Equals(object? other) => other is RondaPoint && Equals((RondaPoint)other);
        public override int GetHashCode() => unchecked(new RondaVector(X, Y).GetHashCode() * 397) ^ Z.GetHashCode();
        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }

    public partial struct RondaEnemy : IEquatable<RondaEnemy>
    {
        public static bool operator ==(RondaEnemy a, RondaEnemy b) => a.Equals(b);
        public static bool operator !=(RondaEnemy a, RondaEnemy b) => !a.Equals(b);
        public bool Equals(RondaEnemy other) => Index == other.Index && Generation == other.Generation;
        public override bool Equals(object? other) => other is RondaEnemy && Equals((RondaEnemy)other);
        public override int GetHashCode() => Index ^ unchecked((int)(Generation << 22));
    }

    public static unsafe class Library
    {
        /// <summary>Of the library that is running, such as "1.2.0".</summary>
        public static string Version => Utf8.Read(Native.ronda_version())!;

        /// <summary>The word in files and on the command line, such as "patrol".</summary>
        public static string? Name(this RondaState state) => Utf8.Read(Native.ronda_state_name(state));
        public static string? Name(this RondaGait gait) => Utf8.Read(Native.ronda_gait_name(gait));
        public static string? Name(this RondaReason reason) => Utf8.Read(Native.ronda_reason_name(reason));
        public static string? Name(this RondaEventType type) => Utf8.Read(Native.ronda_event_name(type));
        public static string? Name(this RondaInputType type) => Utf8.Read(Native.ronda_input_name(type));
        public static string? Name(this RondaChangeType type) => Utf8.Read(Native.ronda_change_name(type));

        /// <summary>0xRRGGBB, for a legend.</summary>
        public static uint Colour(this RondaMark mark) => Native.ronda_mark_colour(mark);

        /// <summary>The bytes that all of the library's objects hold, which the collector does not see.</summary>
        public static long Memory => (long)*bytesInUse;

        static readonly UIntPtr* bytesInUse = NewCounter();

        internal static RondaAllocator Allocator
        {
            get
            {
                RondaAllocator allocator;
                Native.ronda_allocator_count(&allocator, bytesInUse);
                return allocator;
            }
        }

        static UIntPtr* NewCounter()
        {
            var counter = (UIntPtr*)System.Runtime.InteropServices.Marshal.AllocHGlobal(sizeof(UIntPtr));
            *counter = UIntPtr.Zero;
            return counter;
        }
    }
}
