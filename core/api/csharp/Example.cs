// Has a simulated player play through a pack, or plays a replay:
//   mcs Carom.cs Example.cs -out:example.exe && mono example.exe PACK.carom
using System;
using System.IO;
using System.Linq;
using Carom;

static class Example
{
    static void PlayPack(byte[] bytes)
    {
        using (var pack = Pack.Read(bytes))
        using (var run = pack.NewRun())
        {
            for (var outcome = Outcome.Running; outcome == Outcome.Running;)
            {
                string name = pack.Text(Part.Level, run.Level, "name");
                using (var game = run.NewGame(seed: 1))
                {
                    game.SetPlayer("perfect");
                    int broken = 0;
                    while (game.Outcome == Outcome.Running && game.State.Time < 600)
                    {
                        game.Step();
                        broken += game.Events().Count(happened => happened.Type == EventType.Break);
                    }
                    Console.WriteLine($"{name}: {game.Outcome}, {broken} broken, {game.Score} points");
                    outcome = game.Outcome == Outcome.Running ? Outcome.Lost : run.Finish(game);
                }
            }
        }
    }

    static void PlayReplay(byte[] bytes)
    {
        using (var game = Game.ReadReplay(bytes))
        {
            while (game.Replaying)
                game.Step();
            Console.WriteLine($"{game.Outcome} with the hash {game.Hash:x16}");
        }
    }

    static int Main(string[] arguments)
    {
        if (arguments.Length != 1)
        {
            Console.Error.WriteLine("Name a .carom or a .replay file.");
            return 2;
        }
        try
        {
            byte[] bytes = File.ReadAllBytes(arguments[0]);
            if (arguments[0].EndsWith(".replay", StringComparison.OrdinalIgnoreCase))
                PlayReplay(bytes);
            else
                PlayPack(bytes);
            return 0;
        }
        catch (Exception error) when (error is CaromException || error is IOException)
        {
            Console.Error.WriteLine($"{arguments[0]}: {error.Message}");
            return 1;
        }
    }
}
