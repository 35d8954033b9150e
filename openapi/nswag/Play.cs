// Plays Blockers and M through a client made by NSwag. Usage: Play.exe URL
using System;
using System.Linq;
using System.Net.Http;
using System.Net.Http.Headers;
using System.Threading.Tasks;
using Tilehall;

static class Play
{
    static void Check(bool holds, string what)
    {
        if (!holds) throw new Exception("Wrong: " + what);
    }

    static async Task PlayAgainstABot(string url, GameOptions rules)
    {
        var http = new HttpClient();
        http.DefaultRequestHeaders.Add("X-Create-Key", Environment.GetEnvironmentVariable("TILEHALL_CREATE_KEY"));
        var api = new TilehallClient(url, http);
        var seats = new[] { new SeatSetup { Bot = BotName.Greedy }, new SeatSetup { Name = "Zoë" } };
        var created = await api.Create_gameAsync(new CreateGame { Rules = rules, Seats = seats, Seconds_per_move = 600 });
        var game = created.Game;
        Check(game.Seats.First().Bot == BotName.Greedy && created.Tokens.First() == null, "the bot's seat");
        http.DefaultRequestHeaders.Authorization = new AuthenticationHeaderValue("Bearer", created.Tokens.Last());

        try
        {
            await api.Play_moveAsync(game.Id, new PlayMove { Move = "pass", Ply = 999 });
            Check(false, "a stale move was taken");
        }
        catch (ApiException<Problem> refusal)
        {
            Check(refusal.Result.Code == ErrorCode.Stale_ply, "the error's code");
        }

        while (game.Status != GameStatus.Finished)
        {
            game = game.Legal_moves.Any()
                ? await api.Play_moveAsync(game.Id, new PlayMove { Move = game.Legal_moves.First(), Ply = game.Ply }, wait: 30)
                : await api.Get_gameAsync(game.Id, wait: 30);
        }
        Check(rules is MOptions ? game.State is MState : game.State is BlockersState, "the state's class");

        var watched = new WatchGames { Items = { new WatchItem { Game_id = game.Id, After = 0 } } };
        var events = (await api.Watch_gamesAsync(watched)).Results.Single().Events;
        Check(events.OfType<MoveEvent>().Count() == game.Ply && events.Last() is FinishedEvent, "the events");
        using (var picture = await api.Get_pictureAsync(game.Id, PictureFormat.Png))
            Check(picture.Stream.ReadByte() == 0x89, "the picture");

        var record = await api.Get_recordAsync(game.Id);
        http.DefaultRequestHeaders.Authorization = null;
        var imported = (await api.Import_recordAsync(record)).Game;
        Check(imported.Deal_hash == game.Deal_hash && imported.Seats.Last().Name == "Zoë", "the imported record");
        Check((await api.List_rulesetsAsync()).Rulesets.All(ruleset => ruleset.Options.Any()), "the rulesets");
        Check((await api.Explain_rulesAsync(new ExplainRules { Rules = rules, Seats = 2 })).Sections.Any(), "the rules in words");
        Console.WriteLine($"{game.Rules.GetType().Name}: winners {string.Join(", ", game.Score.Winners)} after {game.Ply} moves");
    }

    static void Main(string[] arguments)
    {
        PlayAgainstABot(arguments[0], new BlockersOptions()).Wait();
        PlayAgainstABot(arguments[0], new MOptions { Passing = MPassing.Exchange }).Wait();
    }
}
