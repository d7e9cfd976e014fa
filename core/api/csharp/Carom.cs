// Carom for Unity, Godot .NET, MonoGame and any other .NET. carom.h describes each call.
// Put the native library (carom.dll or libcarom.so) where your engine finds plug-ins.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Carom
{
    public enum Part { Pack, Level, Kind, PowerUp, Object, Group }
    public enum Difficulty { Normal, Hard }
    public enum Outcome { Running, Won, Lost }
    public enum Mode { Breakout, Helix }
    public enum Surface { SideWalls, Ceiling, Floor, Bricks, Paddle, Objects }
    [Flags] public enum DrawFlags { None = 0, Plain = 1, ReducedMotion = 2 }

    public enum EventType
    {
        Launch, Bounce, Break, Lost, Nudge, Respawn, Drop, Catch, Expire, Fire, MissileHit, Explode,
        Heal, Grow, LifeLost, Pass, Slip, Rescue, Teleport, Trigger
    }

    public enum Role
    {
        Decoration, Wall, Brick, Ball, Paddle, Drop, Missile, Floater, Barrier, Zone, Portal,
        SafetyFloor, Particle
    }

    public enum Shape
    {
        Box, Round, TopLeft, TopRight, BottomLeft, BottomRight, Ball, Line, Disc, Ring, Glow
    }

    public enum Sound
    {
        Launch, Paddle, Wall, BrickHit, BrickBreak, Steel, Bumper, Pop, Respawn, Drop, GoodCatch,
        BadCatch, Expire, Fire, MissileHit, Explosion, Heal, Grow, BallLost, MenuMove, MenuChoose,
        Miss, Win, GameOver, Music = 1000
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct State
    {
        public long Tick, Score, DivergedAt;
        public double Time, SecondsLeft, Steering;
        public Mode Mode;
        public Outcome Outcome;
        public int Lives, FullLives, BricksLeft, Serving, Floors, FloorsPassed;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Effect
    {
        public double SecondsLeft;
        public int PowerUp;
        public uint Color;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Event
    {
        public double Time, X, Y, Vx, Vy, Nx, Ny;
        public EventType Type;
        public Surface Surface;
        public int Ball, Piece, Kind, Column, Row, Group, Object, PowerUp, Trigger, Reserved;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Piece
    {
        public int Id, Part;
        public Role Role;
        public int Kind;
        public Shape Shape;
        public uint Color;
        public float X, Y, Z, Width, Height, Depth, Angle, Glow, Pixels;
        public int Cracks, Decal;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct View
    {
        public float Left, Bottom, Right, Top, BoardLeft, BoardBottom, BoardRight, BoardTop, Depth,
            TowerRadius, TowerTurn, TowerFocus, TowerReach, LampX, LampY, LampZ, SunX, SunY,
            SunReach, Bevel, Gloss;
        public uint SkyTop, SkyBottom, Sun, Ground, Ambient, Lamp;
        public int StillPieces, StillVersion;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Cue
    {
        public Sound Sound;
        public float Pitch;
    }

    public sealed class CaromException : Exception
    {
        internal CaromException() : base(Native.Text(Native.carom_last_error())) { }
    }

    public static class Library
    {
        public const int TicksPerSecond = 120;
        public const int SampleRate = 44100;

        public static int ApiVersion => Native.carom_api_version();
        public static string Version => Native.Text(Native.carom_version());

        /// <summary>Mono, from -1 to 1.</summary>
        public static float[] Samples(Sound sound)
        {
            var samples = new float[Native.Check(Native.carom_sound_samples((int)sound, null, 0))];
            Native.Check(Native.carom_sound_samples((int)sound, samples, samples.Length));
            return samples;
        }
    }

    /// <summary>Turns the time between frames into ticks.</summary>
    public sealed class Clock
    {
        double share;

        /// <summary>How far the next tick has come, to draw with.</summary>
        public double Share => share;
        public int Ticks(double seconds) => Native.carom_clock_ticks(ref share, seconds);
    }

    public abstract class Handle : SafeHandle
    {
        internal Handle() : base(IntPtr.Zero, true) { }
        public override bool IsInvalid => handle == IntPtr.Zero;
    }

    public sealed class Pack : Handle
    {
        Pack() { }
        protected override bool ReleaseHandle() { Native.carom_pack_free(handle); return true; }

        public static Pack Read(byte[] bytes) => Native.Check(Native.carom_pack_read(bytes, Native.Size(bytes)));

        public string Warnings => Native.Text(Native.carom_pack_warnings(this));
        public int LevelCount => Native.carom_pack_level_count(this);
        public int Count(Part part, int level = 0) => Native.Check(Native.carom_pack_count(this, (int)part, level));

        public string Text(Part part, int number, string key, int level = 0) =>
            Native.Text(Native.carom_pack_text(this, (int)part, level, number, Native.Bytes(key)));

        public double Number(Part part, int number, string key, int level = 0) =>
            Native.Check(Native.carom_pack_number(this, (int)part, level, number, Native.Bytes(key)));

        public Game NewGame(int level, ulong seed, Difficulty difficulty = Difficulty.Normal) =>
            Native.Check(Native.carom_game_new_with_difficulty(this, level, seed, (int)difficulty));

        public Run NewRun(int level = 1, Difficulty difficulty = Difficulty.Normal) =>
            Native.Check(Native.carom_run_new(this, level, (int)difficulty));
    }

    /// <summary>Each list is filled anew by the next call for it, so frames make no garbage.</summary>
    public sealed class Game : Handle
    {
        readonly Buffer<Event> events = new Buffer<Event>();
        readonly Buffer<Cue> cues = new Buffer<Cue>();
        readonly Buffer<Effect> effects = new Buffer<Effect>();
        readonly Buffer<Piece> pieces = new Buffer<Piece>();

        Game() { }
        protected override bool ReleaseHandle() { Native.carom_game_free(handle); return true; }

        public static Game ReadReplay(byte[] bytes) =>
            Native.Check(Native.carom_replay_read(bytes, Native.Size(bytes)));

        public void Step(double? target = null, bool launch = false) =>
            Native.carom_game_step(this, target ?? double.NaN, launch ? 1 : 0);

        public double Steer(double direction) => Native.carom_game_steer(this, direction);
        public Outcome Outcome => (Outcome)Native.carom_game_outcome(this);
        public long Score => Native.carom_game_score(this);
        public ulong Hash => Native.carom_game_hash(this);
        public bool Replaying => Native.carom_game_replaying(this) == 1;
        public string Saying => Native.Text(Native.carom_game_saying(this));

        public State State
        {
            get
            {
                Native.Check(Native.carom_game_state(this, out State state, Buffer<State>.Size));
                return state;
            }
        }

        public View View
        {
            get
            {
                Native.Check(Native.carom_game_view(this, out View view, Buffer<View>.Size));
                return view;
            }
        }

        public ArraySegment<Event> Events() =>
            events.Fill(this, Native.carom_game_events(this, out int count, Buffer<Event>.Size), count);

        public ArraySegment<Cue> Cues() =>
            cues.Fill(this, Native.carom_game_cues(this, out int count, Buffer<Cue>.Size), count);

        public ArraySegment<Effect> Effects() =>
            effects.Fill(this, Native.carom_game_effects(this, out int count, Buffer<Effect>.Size), count);

        public ArraySegment<Piece> Draw(double share = 1, DrawFlags flags = DrawFlags.None) => pieces.Fill(
            this, Native.carom_game_draw(this, share, (int)flags, out int count, Buffer<Piece>.Size), count);

        /// <summary>A setting, by its key in the file.</summary>
        public double this[string key]
        {
            get { return Native.Check(Native.carom_game_get(this, Native.Bytes(key))); }
            set { Native.Check(Native.carom_game_set(this, Native.Bytes(key), value)); }
        }

        public void Grant(int powerUp) => Native.Check(Native.carom_game_grant(this, powerUp));
        public void SetPlayer(string name) => Native.Check(Native.carom_game_set_player(this, Native.Bytes(name)));
        public Pack CopyPack() => Native.Check(Native.carom_game_pack(this));
        public Game Clone() => Native.Check(Native.carom_game_clone(this));
        public void Restore(Game from) => Native.Check(Native.carom_game_restore(this, from));
        public void Record() => Native.Check(Native.carom_game_record(this));
        public string Replay() => Native.Text(Native.carom_game_replay(this));
    }

    public sealed class Run : Handle
    {
        Run() { }
        protected override bool ReleaseHandle() { Native.carom_run_free(handle); return true; }

        public int Level => Native.carom_run_level(this);
        public Game NewGame(ulong seed) => Native.Check(Native.carom_run_game(this, seed));
        public Outcome Finish(Game game) => (Outcome)Native.Check(Native.carom_run_finish(this, game));
    }

    /// <summary>Copies the library's arrays without unsafe code, which Unity forbids by default.</summary>
    sealed class Buffer<T> where T : struct
    {
        public static readonly UIntPtr Size = (UIntPtr)Marshal.SizeOf<T>();
        T[] items = new T[0];
        byte[] bytes = new byte[0];

        public ArraySegment<T> Fill(Game owner, IntPtr first, int count)
        {
            if (first == IntPtr.Zero)
                throw new CaromException();
            if (count > items.Length)
            {
                items = new T[2 * count];
                bytes = new byte[items.Length * (int)Size];
            }
            if (count > 0)
            {
                Marshal.Copy(first, bytes, 0, count * (int)Size);
                var pinned = GCHandle.Alloc(items, GCHandleType.Pinned);
                Marshal.Copy(bytes, 0, pinned.AddrOfPinnedObject(), count * (int)Size);
                pinned.Free();
            }
            GC.KeepAlive(owner);
            return new ArraySegment<T>(items, 0, count);
        }
    }

    static class Native
    {
        const string Name = "carom";

        public static int Check(int value) => value >= 0 ? value : throw new CaromException();
        public static double Check(double value) => double.IsNaN(value) ? throw new CaromException() : value;
        public static T Check<T>(T handle) where T : Handle => handle.IsInvalid ? throw new CaromException() : handle;
        public static UIntPtr Size(byte[] bytes) => (UIntPtr)(bytes?.Length ?? 0);
        public static byte[] Bytes(string text) => text == null ? null : Encoding.UTF8.GetBytes(text + '\0');

        public static string Text(IntPtr text)
        {
            if (text == IntPtr.Zero)
                throw new CaromException();
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0)
                ++length;
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        [DllImport(Name)] public static extern int carom_api_version();
        [DllImport(Name)] public static extern IntPtr carom_version();
        [DllImport(Name)] public static extern IntPtr carom_last_error();
        [DllImport(Name)] public static extern Pack carom_pack_read(byte[] bytes, UIntPtr size);
        [DllImport(Name)] public static extern void carom_pack_free(IntPtr pack);
        [DllImport(Name)] public static extern IntPtr carom_pack_warnings(Pack pack);
        [DllImport(Name)] public static extern int carom_pack_level_count(Pack pack);
        [DllImport(Name)] public static extern int carom_pack_count(Pack pack, int part, int level);
        [DllImport(Name)]
        public static extern IntPtr carom_pack_text(Pack pack, int part, int level, int number, byte[] key);
        [DllImport(Name)]
        public static extern double carom_pack_number(Pack pack, int part, int level, int number, byte[] key);
        [DllImport(Name)] public static extern Game carom_game_new(Pack pack, int level, ulong seed);
        [DllImport(Name)]
        public static extern Game carom_game_new_with_difficulty(
            Pack pack, int level, ulong seed, int difficulty);
        [DllImport(Name)] public static extern void carom_game_free(IntPtr game);
        [DllImport(Name)] public static extern void carom_game_step(Game game, double target, int launch);
        [DllImport(Name)] public static extern double carom_game_steer(Game game, double direction);
        [DllImport(Name)] public static extern int carom_game_outcome(Game game);
        [DllImport(Name)] public static extern long carom_game_score(Game game);
        [DllImport(Name)] public static extern ulong carom_game_hash(Game game);
        [DllImport(Name)] public static extern int carom_game_state(Game game, out State state, UIntPtr size);
        [DllImport(Name)]
        public static extern IntPtr carom_game_effects(Game game, out int count, UIntPtr size);
        [DllImport(Name)] public static extern IntPtr carom_game_saying(Game game);
        [DllImport(Name)] public static extern Pack carom_game_pack(Game game);
        [DllImport(Name)] public static extern double carom_game_get(Game game, byte[] key);
        [DllImport(Name)] public static extern int carom_game_set(Game game, byte[] key, double value);
        [DllImport(Name)] public static extern int carom_game_grant(Game game, int powerUp);
        [DllImport(Name)] public static extern int carom_game_set_player(Game game, byte[] name);
        [DllImport(Name)] public static extern Game carom_game_clone(Game game);
        [DllImport(Name)] public static extern int carom_game_restore(Game game, Game source);
        [DllImport(Name)] public static extern int carom_game_record(Game game);
        [DllImport(Name)] public static extern IntPtr carom_game_replay(Game game);
        [DllImport(Name)] public static extern Game carom_replay_read(byte[] bytes, UIntPtr size);
        [DllImport(Name)] public static extern int carom_game_replaying(Game game);
        [DllImport(Name)] public static extern int carom_clock_ticks(ref double share, double seconds);
        [DllImport(Name)] public static extern Run carom_run_new(Pack pack, int level, int difficulty);
        [DllImport(Name)] public static extern void carom_run_free(IntPtr run);
        [DllImport(Name)] public static extern int carom_run_level(Run run);
        [DllImport(Name)] public static extern Game carom_run_game(Run run, ulong seed);
        [DllImport(Name)] public static extern int carom_run_finish(Run run, Game game);
        [DllImport(Name)]
        public static extern IntPtr carom_game_events(Game game, out int count, UIntPtr size);
        [DllImport(Name)]
        public static extern IntPtr carom_game_draw(
            Game game, double share, int flags, out int count, UIntPtr size);
        [DllImport(Name)] public static extern int carom_game_view(Game game, out View view, UIntPtr size);
        [DllImport(Name)] public static extern IntPtr carom_game_cues(Game game, out int count, UIntPtr size);
        [DllImport(Name)]
        public static extern int carom_sound_samples(int sound, [Out] float[] samples, int room);
    }
}
