// Plays Blockers and M through a client made by openapi-generator. Usage: go run play.go URL
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"reflect"

	"tilehall"
)

func check(holds bool, what string) {
	if !holds {
		panic("Wrong: " + what)
	}
}

func ok[T any](answer T, _ *http.Response, err error) T {
	if err != nil {
		panic(err)
	}
	return answer
}

func playAgainstABot(api *tilehall.APIClient, rules tilehall.GameOptions) {
	anybody := context.Background()
	keys := map[string]tilehall.APIKey{"CreateKey": {Key: os.Getenv("TILEHALL_CREATE_KEY")}}
	creator := context.WithValue(anybody, tilehall.ContextAPIKeys, keys)
	seats := make([]tilehall.SeatSetup, 2)
	seats[0].SetBot(tilehall.BOTNAME_GREEDY)
	seats[1].SetName("Zoë")
	setup := tilehall.NewCreateGame(rules, seats)
	setup.SetSecondsPerMove(600)
	created := ok(api.GamesAPI.CreateGame(creator).CreateGame(*setup).Execute())
	game, id := &created.Game, created.Game.Id
	check(game.Seats[0].GetBot() == tilehall.BOTNAME_GREEDY && created.Tokens[0] == nil, "the bot's seat")
	me := context.WithValue(anybody, tilehall.ContextAccessToken, *created.Tokens[1])

	_, _, err := api.PlayAPI.PlayMove(me, id).PlayMove(*tilehall.NewPlayMove("pass", 999)).Execute()
	var refusal *tilehall.GenericOpenAPIError
	check(errors.As(err, &refusal) && refusal.Model().(tilehall.Problem).Code == tilehall.ERRORCODE_STALE_PLY, "the error's code")

	for game.Status != tilehall.GAMESTATUS_FINISHED {
		if len(game.LegalMoves) > 0 {
			move := tilehall.NewPlayMove(game.LegalMoves[0], game.Ply)
			game = ok(api.PlayAPI.PlayMove(me, id).PlayMove(*move).Wait(30).Execute())
		} else {
			game = ok(api.GamesAPI.GetGame(me, id).Wait(30).Execute())
		}
	}
	check((rules.MOptions == nil) == (game.State.MState == nil), "the state's type")

	watched := tilehall.NewWatchGames([]tilehall.WatchItem{{GameId: id}})
	events := ok(api.BatchAPI.WatchGames(anybody).WatchGames(*watched).Execute()).Results[0].Events
	check(events[0].MoveEvent != nil && events[game.Ply].FinishedEvent != nil, "the events")
	file := ok(api.GamesAPI.GetPicture(anybody, id).Format(tilehall.PICTUREFORMAT_PNG).Execute())
	defer os.Remove(file.Name())
	picture, _ := io.ReadAll(file)
	check(string(picture[1:4]) == "PNG", "the picture")

	record := ok(api.HistoryAPI.GetRecord(anybody, id).Execute())
	imported := ok(api.HistoryAPI.ImportRecord(creator).GameRecord(*record).Execute()).Game
	check(reflect.DeepEqual(imported.Score, game.Score) && imported.Seats[1].GetName() == "Zoë", "the imported record")
	check(len(ok(api.GamesAPI.ListRulesets(anybody).Execute()).Rulesets[0].Options) > 0, "the rulesets")
	explained := ok(api.GamesAPI.ExplainRules(anybody).ExplainRules(*tilehall.NewExplainRules(rules, 2)).Execute())
	check(len(explained.Sections) > 0, "the rules in words")
	fmt.Printf("%T: winners %v after %d moves\n", game.State.GetActualInstance(), game.Score.Winners, game.Ply)
}

func main() {
	settings := tilehall.NewConfiguration()
	settings.Servers = tilehall.ServerConfigurations{{URL: os.Args[1]}}
	api := tilehall.NewAPIClient(settings)
	playAgainstABot(api, tilehall.BlockersOptionsAsGameOptions(tilehall.NewBlockersOptionsWithDefaults()))
	m := tilehall.NewMOptionsWithDefaults()
	m.SetPassing(tilehall.MPASSING_EXCHANGE)
	playAgainstABot(api, tilehall.MOptionsAsGameOptions(m))
}
