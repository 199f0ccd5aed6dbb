// What the library calls back: a game's own behaviour, its threads, and debug lines.
namespace Ronda
{
    using System;
    using System.Collections.Generic;
    using System.Runtime.ExceptionServices;
    using System.Runtime.InteropServices;

    /// <summary>A game's own behaviour. It may read the world but not change it, and must give the same
    /// answer on a replay. The value is that of the tree's leaf, and otherwise 0.</summary>
    public delegate RondaOutcome Behave(World world, RondaEnemy enemy, ref RondaIntent intent, double value);

    /// <summary>Calls the job once for each part from 0 up to parts, on any threads, and waits for all.</summary>
    public delegate void Share(int parts, Action<int> job);

    /// <summary>Compilers that work ahead of time know a callback by an attribute of this name.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }

    public sealed unsafe partial class World
    {
        // The library holds pointers to these, so they live as long as the program.
        static readonly Native.RondaBehave behaveCallback = OnBehave;
        static readonly Native.RondaShare shareCallback = OnShare;
        static readonly Native.RondaDraw drawCallback = OnDraw;

        readonly List<GCHandle> contexts = new List<GCHandle>();
        bool isCallingBack;
        ExceptionDispatchInfo? thrown; // It must not unwind through the library, so it waits here.

        /// <summary>Plugs behaviour into a socket. The other arguments are the fields of a RondaExtension.</summary>
        public void Extend(RondaSocket socket, Behave behave, RondaClaim before = RondaClaim.Stagger,
            RondaState state = RondaState.Idle, string? name = null, string? enemyType = null)
        {
            if (behave == null)
                throw new ArgumentNullException(nameof(behave));
            RondaWorld* world = ToChange;
            RondaExtension extension = RondaExtension.Sized;
            extension.Socket = socket;
            extension.Before = before;
            extension.State = state;
            extension.Behave = AddressOf(behaveCallback);
            extension.Context = Keep(Tuple.Create(this, behave));
            RondaError error;
            fixed (byte* nameText = Utf8.Borrow(name), typeText = Utf8.Borrow(enemyType, 1))
            {
                extension.Name = nameText;
                extension.EnemyType = typeText;
                RondaException.Unless(Native.ronda_world_extend(world, &extension, &error), &error);
            }
        }

        /// <summary>What an enemy is steering by, as lines to draw.</summary>
        public List<RondaLine> ReadLines(RondaEnemy enemy, RondaView views, List<RondaLine> list)
        {
            RondaWorld* world = Pointer;
            list.Clear();
            GCHandle context = GCHandle.Alloc(list);
            Native.ronda_enemy_draw(world, enemy, (uint)views, AddressOf(drawCallback), (void*)GCHandle.ToIntPtr(context));
            context.Free();
            return list;
        }

        internal RondaWorld* ToChange
        {
            get
            {
                RefuseWithinCallback();
                return Pointer;
            }
        }

        void RefuseWithinCallback()
        {
            if (isCallingBack)
                throw new InvalidOperationException("a behaviour may read its world, but not change it");
        }

        void ThrowWhatCallbacksThrew()
        {
            ExceptionDispatchInfo? first = thrown;
            thrown = null;
            first?.Throw();
        }

        RondaWorkers Lend(Share workers) =>
            new RondaWorkers { Share = AddressOf(shareCallback), Context = Keep(new Crew(this, workers)) };

        void* Keep(object context)
        {
            contexts.Add(GCHandle.Alloc(context));
            return (void*)GCHandle.ToIntPtr(contexts[contexts.Count - 1]);
        }

        void ForgetCallbacks()
        {
            foreach (GCHandle each in contexts)
                each.Free();
            contexts.Clear();
        }

        static void* AddressOf(Delegate callback) => (void*)Marshal.GetFunctionPointerForDelegate(callback);

        static T Target<T>(void* context) => (T)GCHandle.FromIntPtr((IntPtr)context).Target!;

        [MonoPInvokeCallback(typeof(Native.RondaBehave))]
        static RondaOutcome OnBehave(void* context, RondaWorld* native, RondaEnemy enemy, double value, RondaIntent* intent)
        {
            var extension = Target<Tuple<World, Behave>>(context);
            World world = extension.Item1;
            world.isCallingBack = true;
            try
            {
                return extension.Item2(world, enemy, ref *intent, value);
            }
            catch (Exception fault)
            {
                world.thrown = world.thrown ?? ExceptionDispatchInfo.Capture(fault);
                return RondaOutcome.Failed;
            }
            finally
            {
                world.isCallingBack = false;
            }
        }

        [MonoPInvokeCallback(typeof(Native.RondaShare))]
        static void OnShare(void* context, void* job, void* work, int parts) => Target<Crew>(context).Run(job, work, parts);

        [MonoPInvokeCallback(typeof(Native.RondaDraw))]
        static void OnDraw(void* context, RondaLine* line) => Target<List<RondaLine>>(context).Add(*line);

        /// <summary>A game's threads, with a delegate for each of the library's jobs.</summary>
        sealed class Crew
        {
            readonly World world;
            readonly Share share;
            readonly Dictionary<long, Action<int>> jobs = new Dictionary<long, Action<int>>();
            void* work;

            public Crew(World world, Share share)
            {
                this.world = world;
                this.share = share;
            }

            public void Run(void* job, void* nextWork, int parts)
            {
                work = nextWork;
                if (!jobs.ContainsKey((long)job))
                    jobs[(long)job] = Wrap(Marshal.GetDelegateForFunctionPointer<Native.RondaJob>((IntPtr)job));
                try
                {
                    share(parts, jobs[(long)job]);
                }
                catch (Exception fault)
                {
                    world.thrown = world.thrown ?? ExceptionDispatchInfo.Capture(fault);
                }
            }

            Action<int> Wrap(Native.RondaJob job) => part => job(work, part);
        }
    }
}
