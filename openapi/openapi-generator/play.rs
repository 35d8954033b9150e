//! Plays Blockers and M through a client made by openapi-generator. Usage: cargo run URL
use std::env;

use tilehall::apis::configuration::{ApiKey, Configuration};
use tilehall::apis::{batch_api, games_api, history_api, play_api, Error};
use tilehall::models::*;

fn play_against_a_bot(url: &str, rules: GameOptions) -> Result<(), Box<dyn std::error::Error>> {
    let api_key = env::var("TILEHALL_CREATE_KEY").ok().map(|key| ApiKey { prefix: None, key });
    let creator = Configuration { base_path: url.into(), api_key, ..Default::default() };
    let seats = vec![
        SeatSetup { bot: Some(BotName::Greedy), ..Default::default() },
        SeatSetup { name: Some("Zoë".into()), ..Default::default() },
    ];
    let setup = CreateGame { seconds_per_move: Some(600.0), ..CreateGame::new(rules.clone(), seats) };
    let created = games_api::create_game(&creator, setup, None)?;
    let (id, mut game) = (created.game.id.clone(), *created.game);
    assert!(game.seats[0].bot == Some(BotName::Greedy) && created.tokens[0].is_null());
    let me = Configuration { bearer_access_token: created.tokens[1].as_str().map(String::from), ..creator.clone() };

    match play_api::play_move(&me, &id, PlayMove::new("pass".into(), 999), None) {
        Err(Error::ResponseError(refusal)) => {
            assert_eq!(serde_json::from_str::<Problem>(&refusal.content)?.code, ErrorCode::StalePly)
        }
        other => panic!("a stale move gave {other:?}"),
    }

    while game.status != GameStatus::Finished {
        game = match game.legal_moves.first() {
            Some(first) => play_api::play_move(&me, &id, PlayMove::new(first.clone(), game.ply), Some(30.0))?,
            None => games_api::get_game(&me, &id, Some(30.0), None, None)?,
        };
    }
    assert_eq!(matches!(rules, GameOptions::M(_)), matches!(*game.state, GameState::M(_)));

    let watched = batch_api::watch_games(&me, WatchGames::new(vec![WatchItem::new(id.clone(), 0)]), None)?;
    let moves = watched.results[0].events.iter().filter(|event| matches!(event, GameEvent::Move(_)));
    assert_eq!(moves.count(), game.ply as usize);
    assert!(games_api::get_picture(&me, &id, Some("png"), None)?.bytes()?.starts_with(b"\x89PNG"));

    let imported = history_api::import_record(&creator, history_api::get_record(&me, &id)?, None, None)?.game;
    assert!(imported.score == game.score && imported.seats[1].name.as_deref() == Some("Zoë"));
    assert!(games_api::list_rulesets(&me)?.rulesets.iter().all(|ruleset| !ruleset.options.is_empty()));
    assert!(!games_api::explain_rules(&me, ExplainRules::new(rules, 2))?.sections.is_empty());
    println!("{:?}: winners {:?} after {} moves", game.rules, game.score.winners, game.ply);
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let url = env::args().nth(1).expect("the server's URL");
    play_against_a_bot(&url, GameOptions::Blockers(Box::default()))?;
    play_against_a_bot(&url, GameOptions::M(Box::new(MOptions { passing: Some(MPassing::Exchange), ..MOptions::new() })))
}
