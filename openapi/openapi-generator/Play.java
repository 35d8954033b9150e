// Plays Blockers and M through a client made by openapi-generator. Usage: java Play URL
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import tilehall.ApiClient;
import tilehall.ApiException;
import tilehall.api.*;
import tilehall.model.*;

public class Play {
    static void check(boolean holds, String what) {
        if (!holds) throw new AssertionError("Wrong: " + what);
    }

    static void playAgainstABot(ApiClient client, GameOptions rules) throws Exception {
        var games = new GamesApi(client);
        var play = new PlayApi(client);
        var history = new HistoryApi(client);
        var creator = Map.of("X-Create-Key", System.getenv("TILEHALL_CREATE_KEY"));
        var seats = List.of(new SeatSetup().bot(BotName.GREEDY), new SeatSetup().name("Zoë"));
        var created = games.createGame(new CreateGame().rules(rules).seats(seats).secondsPerMove(600.0), null, creator);
        var game = created.getGame();
        var id = game.getId();
        check(game.getSeats().get(0).getBot() == BotName.GREEDY && created.getTokens().get(0) == null, "the bot's seat");
        var me = Map.of("Authorization", "Bearer " + created.getTokens().get(1));

        try {
            play.playMove(id, new PlayMove().move("pass").ply(999), null, me);
            check(false, "a stale move was taken");
        } catch (ApiException refusal) {
            var problem = client.getObjectMapper().readValue(refusal.getResponseBody(), Problem.class);
            check(problem.getCode() == ErrorCode.STALE_PLY, "the error's code");
        }

        while (game.getStatus() != GameStatus.FINISHED) {
            game = game.getLegalMoves().isEmpty()
                ? games.getGame(id, 30.0, null, null, me)
                : play.playMove(id, new PlayMove().move(game.getLegalMoves().get(0)).ply(game.getPly()), 30.0, me);
        }
        var state = game.getState().getActualInstance();
        check(rules.getActualInstance() instanceof MOptions ? state instanceof MState : state instanceof BlockersState, "the state's class");

        var watched = new WatchGames().addItemsItem(new WatchItem().gameId(id).after(0));
        var events = new BatchApi(client).watchGames(watched, null).getResults().get(0).getEvents();
        check(events.stream().filter(event -> event.getActualInstance() instanceof MoveEvent).count() == game.getPly(), "the events");
        var picture = games.getPicture(id, PictureFormat.PNG, null).toPath();
        check(Files.readAllBytes(picture)[1] == 'P', "the picture");
        Files.delete(picture);

        var imported = history.importRecord(history.getRecord(id), null, null, creator).getGame();
        check(imported.getScore().equals(game.getScore()) && imported.getSeats().get(1).getName().equals("Zoë"), "the imported record");
        var options = games.listRulesets().getRulesets().get(0).getOptions();
        check(options.stream().anyMatch(option -> option.getDefault().getActualInstance().equals(false)), "the rulesets");
        check(!games.explainRules(new ExplainRules().rules(rules).seats(2)).getSections().isEmpty(), "the rules in words");
        System.out.printf("%s: winners %s after %d moves%n", state.getClass().getSimpleName(), game.getScore().getWinners(), game.getPly());
    }

    public static void main(String[] arguments) throws Exception {
        var client = new ApiClient();
        client.updateBaseUri(arguments[0]);
        playAgainstABot(client, new GameOptions(new BlockersOptions()));
        playAgainstABot(client, new GameOptions(new MOptions().passing(MPassing.EXCHANGE)));
    }
}
