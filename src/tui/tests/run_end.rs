//! The end of a campaign, on screen, in plain text and in JSON.

use std::fs;

use serde_json::{Value, json};

use super::rig::Rig;
use super::short_run::{begun, content, lose, lost, play_well, poke, send, show, won};
use super::thinking::with_slow_bots;
use crate::bots::hint;
use crate::modes::view::{Feat, RoomKind, Stage};
use crate::modes::{Campaign, HeroCommand};
use crate::save::file::SaveFile;
use crate::save::{AnySession, SaveName, Session, Source, Store};
use crate::text::plain::Typist;
use crate::text::{json, plain};

fn unsaved(on_top: Value, setup: Value) -> Session<Campaign> {
    begun(&Store::new(None, false), &on_top, setup)
}

fn in_plain(session: &mut Session<Campaign>) -> String {
    let mut output = Vec::new();
    plain::play(session, &b""[..], &mut output, Typist::Script).unwrap();
    String::from_utf8(output).unwrap()
}

fn in_json(session: &mut Session<Campaign>) -> Value {
    let mut output = Vec::new();
    json::serve(session, &b""[..], &mut output).unwrap();
    serde_json::from_slice(&output).unwrap()
}

/// The game after its first turn and `play`, saved, edited and loaded.
fn reloaded(play: fn(&mut Session<Campaign>), edit: fn(&mut Value)) -> Session<Campaign> {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(Some(folder.path().into()), false);
    let mut session = begun(&store, &json!({}), json!({}));
    send(&mut session, HeroCommand::EndTurn);
    play(&mut session);
    let name = SaveName::typed("mid").unwrap();
    session.save_as(&name).unwrap();
    let text = fs::read(folder.path().join("saves/mid.json")).unwrap();
    let mut saved = serde_json::from_slice(&text).unwrap();
    edit(&mut saved);
    let file = SaveFile::decode(saved.to_string().as_bytes()).ok().unwrap();
    match store.resume(&file, content(&json!({})), &Source::Named(name), None) {
        Ok(AnySession::Campaign(session)) => session,
        _ => panic!("it does not load"),
    }
}

/// As with a save whose content has changed, the journal no longer leads to the state.
fn spoil_the_journal(saved: &mut Value) {
    saved["setup"]["hero"] = json!("dicer");
}

#[test]
fn a_loss_tells_the_last_turn_and_a_way_through_it() {
    let mut session = lose(unsaved(json!({}), json!({})));
    let reply = in_json(&mut session);
    let turn = &reply["last_turn"];
    assert_eq!(turn["played"], json!(["play Poke at Ogre", "end the turn"]));
    assert_eq!(turn["rescue"]["hp"], 4);
    assert_eq!(turn["rescue"]["ends_the_fight"], false);
    assert!(
        turn["rescue"]["plays"]
            .as_array()
            .unwrap()
            .contains(&json!("play Wall"))
    );
    let text = in_plain(&mut session);
    for line in [
        "You chose: play Poke at Ogre, end the turn.",
        "What followed: Ogre uses Thump.",
        "In hindsight: the search bot lives with 4 health: play ",
        "Health by floor in act 1: 0.",
    ] {
        assert!(text.contains(line), "no {line:?} in\n{text}");
    }
}

#[test]
fn a_turn_that_nobody_survives_has_no_rescue() {
    let mut session = unsaved(json!({}), json!({"hero": "dicer"}));
    send(&mut session, HeroCommand::EndTurn);
    send(&mut session, HeroCommand::EndTurn);
    let turn = &in_json(&mut session)["last_turn"];
    assert_eq!(turn["played"], json!(["end the turn"]));
    assert_eq!(turn.get("rescue"), None);
    assert!(in_plain(&mut session).contains("finds no way through this turn"));
}

#[test]
fn the_very_first_turn_can_be_looked_back_on_and_a_kill_is_a_rescue() {
    let hero = json!({"id": "tester", "health": 5, "deck": ["poke", "poke", "poke"]});
    let mut session = unsaved(json!({"heroes": [hero]}), json!({}));
    send(&mut session, HeroCommand::EndTurn);
    let verdict = "the search bot ends the fight with 5 health: play Poke at Ogre 3 times.";
    assert!(in_plain(&mut session).contains(verdict));
}

#[test]
fn a_game_loaded_in_mid_turn_is_retraced_from_its_seed() {
    let mut session = reloaded(poke, |_| {});
    send(&mut session, HeroCommand::EndTurn);
    let turn = &in_json(&mut session)["last_turn"];
    assert_eq!(turn["played"], json!(["play Poke at Ogre", "end the turn"]));
    assert_eq!(turn["rescue"]["hp"], 4);
}

#[test]
fn a_journal_that_leads_elsewhere_is_not_trusted() {
    let mut session = reloaded(poke, spoil_the_journal);
    send(&mut session, HeroCommand::EndTurn);
    let turn = &in_json(&mut session)["last_turn"];
    assert_eq!((turn.get("played"), turn.get("rescue")), (None, None));
    assert_eq!(turn["outcome"][0], "Ogre uses Thump.");
    assert!(in_plain(&mut session).contains("In hindsight: there is no telling."));

    let mut at_its_start = reloaded(|_| {}, spoil_the_journal);
    send(&mut at_its_start, HeroCommand::EndTurn);
    assert_eq!(in_json(&mut at_its_start)["last_turn"]["rescue"]["hp"], 4);
}

#[test]
fn a_win_has_its_ending_its_score_and_its_health() {
    let mut session = play_well(unsaved(json!({}), json!({"tier": 2})));
    let reply = in_json(&mut session);
    let view = &reply["snapshot"]["view"];
    let rooms = view["health_by_floor"][0]["rooms"].as_array().unwrap();
    let kinds: Vec<_> = rooms.iter().map(|room| &room["kind"]).collect();
    assert_eq!(kinds, ["fight", "rest", "boss"]);
    let health = rooms[2]["hp"].as_u64().unwrap() * 5;
    let part = |feat, count, points| json!({"feat": feat, "count": count, "points": points});
    let tier_bonus = (485 + health) / 5;
    let parts = [
        part("floors", 3, 30),
        part("bosses", 1, 80),
        part("unharmed_bosses", 1, 75),
        part("victory", 1, 300),
        part("health_left", health, health),
        part("tier", 2, tier_bonus),
    ];
    assert_eq!(
        view["score"],
        json!({"parts": parts, "total": 485 + health + tier_bonus})
    );
    assert_eq!(view["ending"], "The King is out. You go home.");
    assert_eq!((reply.get("last_turn"), view.get("share")), (None, None));
    assert!(in_plain(&mut session).contains("Bosses unharmed: 1, for 75 points."));
}

#[test]
fn a_last_boss_with_no_ending_has_the_usual_one() {
    let fourth = json!({"encounters": [{"id": "more", "act": 4, "enemies": ["king"]}]});
    let mut session = play_well(unsaved(fourth, json!({})));
    let text = in_plain(&mut session);
    assert!(text.contains("That was the last of them."), "{text}");
    assert!(text.contains("Health by floor in act 4: "));
    assert!(text.contains("Bosses beaten: 2, for 160 points."));
}

#[test]
fn a_win_says_which_tier_it_opens_and_only_that() {
    let rig = Rig::new();
    let win = |tier| play_well(begun(&rig.app.ui.store, &json!({}), json!({"tier": tier})));
    assert_eq!(
        in_json(&mut win(1)).get("tier_opened"),
        None,
        "tier 1 was not open"
    );
    assert!(in_plain(&mut win(0)).ends_with("Tier 1 is open to Tester. Drizzle: It rains.\n"));
    assert_eq!(in_json(&mut win(1))["tier_opened"], 2);
    assert_eq!(in_json(&mut win(0)).get("tier_opened"), None);
    assert_eq!(
        in_json(&mut win(2)).get("tier_opened"),
        None,
        "there is no tier 3"
    );
}

#[test]
fn a_daily_game_ends_with_a_line_to_share_that_outlives_its_screen() {
    let line = "Forewarned daily 2027-01-31: Tester, fell in act 1, floor 1, score 0";
    let mut session = lose(unsaved(json!({}), json!({"daily": "2027-01-31"})));
    assert_eq!(in_json(&mut session)["snapshot"]["view"]["share"], line);
    assert_eq!(in_plain(&mut session).lines().last(), Some(line));

    let mut rig = lost(Rig::new());
    rig.shows(line).press("r").lacks(line);
    assert_eq!(rig.app.line_to_share.as_deref(), Some(line));
}

#[test]
fn a_new_game_after_a_daily_one_is_not_daily() {
    lost(Rig::new()).press("Enter").shows("Daily game  ‹ no ›");
}

#[test]
fn the_screen_does_not_wait_for_the_bot() {
    let (rig, finish) = with_slow_bots();
    let mut rig = lost(rig);
    rig.shows("Thinking…").shows("Score 0");
    finish();
    rig.look().shows("lives with 4 health");
}

#[test]
fn a_click_opens_the_details_with_every_floor() {
    let mut rig = won(Rig::new());
    rig.click("Health by floor").shows("Damage blocked");
    rig.press("Right").shows("boss     The Hall");
}

#[test]
fn a_run_with_more_floors_than_columns_marks_every_boss() {
    let act = |number| json!({"id": format!("a{number}"), "number": number, "floors": 24});
    let hall = |act| json!({"id": format!("h{act}"), "act": act, "enemies": ["king"]});
    let pack = json!({"acts": [act(2), act(3), act(4)], "encounters": [hall(2), hall(3), hall(4)]});
    let rig = show(Rig::new(), lose(unsaved(pack, json!({}))));
    let text = rig.text();
    let axis = text.lines().rfind(|line| line.contains('◆')).unwrap();
    assert!(text.contains("Act 4"), "{text}");
    assert_eq!(axis.matches('◆').count(), 4, "{text}");
}

#[test]
fn an_elite_scores_only_if_it_is_beaten() {
    let elites_against = |hp, damage| {
        let blow = json!({"id": "blow", "effects": [{"type": "damage", "amount": damage}]});
        let rooms = json!({"elite": 50, "shop": 0, "story": 0, "rest": 0, "treasure": 0});
        let pack = json!({
            "acts": [{"id": "road", "number": 1, "floors": 8, "rooms": rooms}],
            "turn_enemies": [{"id": "knight", "kind": "elite", "hp": hp, "moves": [blow]}],
            "encounters": [
                {"id": "ford", "kind": "normal", "enemies": ["king"]},
                {"id": "gate", "enemies": ["knight"]},
            ],
        });
        let mut session = unsaved(pack, json!({}));
        while let Some(mut command) = hint(session.play()) {
            if let Stage::Map(map) = session.play().view(None).stage
                && let Some(option) = map.options.iter().position(|it| it.label.contains("Elite"))
            {
                command = HeroCommand::Choose { option };
            }
            send(&mut session, command);
        }
        let Stage::End(end) = session.play().view(None).stage else {
            panic!("it is not over");
        };
        let run = end.run.unwrap();
        let rooms = run.health_by_floor[0].rooms.iter();
        let met = rooms.filter(|room| room.kind == RoomKind::Elite).count() as u32;
        let part = run.score.parts.iter().find(|it| it.feat == Feat::Elites);
        (met, part.map(|it| it.count))
    };
    let (met, beaten) = elites_against(1, 0);
    assert_eq!(beaten, Some(met));
    assert_eq!(elites_against(999, 99), (1, None));
}

#[test]
fn an_ending_and_a_date_are_only_text() {
    let hall = json!({"id": "hall", "enemies": ["king"], "ending": "Done\u{1b}[2J"});
    let setup = json!({"daily": "today\u{1b}[2J"});
    let reply = in_json(&mut play_well(unsaved(
        json!({"encounters": [hall]}),
        setup,
    )));
    let view = &reply["snapshot"]["view"];
    assert_eq!(view["ending"], "Done[2J");
    assert_eq!(
        view["share"],
        "Forewarned daily today[2J: Tester, won, score 585"
    );
}
