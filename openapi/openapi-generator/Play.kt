// Plays Blockers and M with the models made by openapi-generator. Usage: java PlayKt URL
// It sends its own requests, because the generated ones need a newer OkHttp than Debian has.
import java.net.URI
import java.net.http.HttpClient
import java.net.http.HttpRequest
import java.net.http.HttpResponse
import tilehall.infrastructure.Serializer.kotlinxSerializationJson as json
import tilehall.models.*

class Refused(val problem: Problem) : Exception(problem.detail)

val http: HttpClient = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build()

inline fun <reified Answer> send(url: String, body: String? = null, token: String? = null): Answer {
    val request = HttpRequest.newBuilder(URI(url)).header("X-Create-Key", System.getenv("TILEHALL_CREATE_KEY"))
    if (body != null) request.POST(HttpRequest.BodyPublishers.ofString(body)).header("Content-Type", "application/json")
    if (token != null) request.header("Authorization", "Bearer $token")
    val response = http.send(request.build(), HttpResponse.BodyHandlers.ofString())
    if (response.statusCode() >= 400) throw Refused(json.decodeFromString(response.body()))
    return json.decodeFromString(response.body())
}

fun playAgainstABot(api: String, rules: GameOptions) {
    val seats = listOf(SeatSetup(bot = BotName.GREEDY), SeatSetup(name = "Zoë"))
    val created = send<CreatedGame>("$api/games", json.encodeToString(CreateGame(rules, seats, secondsPerMove = 600.0)))
    var game = created.game
    val (url, token) = "$api/games/${game.id}" to created.tokens[1]
    check(game.seats[0].bot == BotName.GREEDY && created.tokens[0] == null)

    val refusal = runCatching { send<Game>("$url/moves", json.encodeToString(PlayMove("pass", 999)), token) }
    check((refusal.exceptionOrNull() as Refused).problem.code == ErrorCode.STALE_PLY)

    while (game.status != GameStatus.FINISHED) {
        val move = game.legalMoves.firstOrNull()?.let { json.encodeToString(PlayMove(it, game.ply)) }
        game = send(if (move == null) "$url?wait=30" else "$url/moves?wait=30", move, token)
    }
    check((rules is GameOptions.MWrapper) == (game.state is GameState.MWrapper))

    val watched = send<WatchResults>("$api/batch/events", json.encodeToString(WatchGames(listOf(WatchItem(game.id, 0)))))
    check(watched.results[0].events.count { it is GameEvent.MoveWrapper } == game.ply)

    val imported = send<OneGame>("$api/records", json.encodeToString(send<GameRecord>("$url/record"))).game
    check(imported.score == game.score && imported.seats[1].name == "Zoë")
    check(send<RulesetList>("$api/rulesets").rulesets.all { it.options.isNotEmpty() })
    check(send<RulesExplanation>("$api/rules/explain", json.encodeToString(ExplainRules(rules, 2))).sections.isNotEmpty())
    println("${game.rules}: winners ${game.score.winners} after ${game.ply} moves")
}

fun main(arguments: Array<String>) {
    playAgainstABot("${arguments[0]}/v1", GameOptions.BlockersWrapper(BlockersOptions()))
    playAgainstABot("${arguments[0]}/v1", GameOptions.MWrapper(MOptions(passing = MPassing.EXCHANGE)))
}
