// Usage: PACK REPLAY...  Prints each replay's hash, and fails if the binding misbehaves.
using System;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using Carom;

static class BindingTest
{
    static void Require(bool holds, string what)
    {
        if (!holds)
            throw new InvalidOperationException(what);
    }

    static void Throws<T>(Action action, string part) where T : Exception
    {
        try { action(); }
        catch (T error) when (error.Message.Contains(part)) { return; }
        throw new InvalidOperationException("no exception with: " + part);
    }

    static void Main(string[] arguments)
    {
        foreach (string file in arguments.Skip(1))
        {
            using (var replay = Game.ReadReplay(File.ReadAllBytes(file)))
            {
                while (replay.Replaying)
                    replay.Step();
                Require(replay.State.DivergedAt == 0, file);
                Console.WriteLine(replay.Hash.ToString("x16"));
            }
        }
        Console.WriteLine(string.Join(" ", new[] { typeof(State), typeof(Effect), typeof(Event),
            typeof(Piece), typeof(View), typeof(Cue) }.Select(Marshal.SizeOf)));

        var pack = Pack.Read(File.ReadAllBytes(arguments[0]));
        Require(pack.Text(Part.Level, 1, "name") == "Über" && pack.LevelCount == 1, "texts");
        Require(pack.Number(Part.Kind, 1, "properties.coins") == 7, "numbers");
        Throws<CaromException>(() => pack.NewGame(2, 1), "there is no level 2");
        var run = pack.NewRun();
        var game = run.NewGame(1);
        pack.Dispose();
        Throws<ObjectDisposedException>(() => pack.NewRun(), "");

        game.Record();
        game["gravity.y"] = -1;
        game.Step(9, true);
        Require(game["gravity.y"] == -1 && game.State.Steering == 9, "settings and steering");
        Require(game.Events().Single().Type == EventType.Launch, "events");
        Require(game.Cues().Single().Sound == Sound.Launch, "cues");
        Require(game.Draw(1, DrawFlags.Plain).Single(piece => piece.Role == Role.Paddle).X == 9, "pieces");
        Require(game.View.BoardRight == 28 && Library.Samples(Sound.Win).Max() > 0.1, "view and sound");
        var saved = game.Clone();
        game.SetPlayer("perfect");
        while (game.Outcome == Outcome.Running)
            game.Step();
        Require(run.Finish(game) == Outcome.Won, "run");
        Require(Game.ReadReplay(Encoding.UTF8.GetBytes(game.Replay())).Replaying, "recording");
        game.Restore(saved);
        Require(game.Hash == saved.Hash && new Clock().Ticks(0.1) == 12, "restoring and the clock");
    }
}
