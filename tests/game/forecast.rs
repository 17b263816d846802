//! Every number that is shown is the number that happens.

use std::sync::Arc;

use forewarned::combat::{Chance, Combat, Estimate, Event, FightResult, FighterId, Forecast};
use forewarned::content::Content;
use forewarned::kits::cards::{CardFight, Deck};
use forewarned::modes::{Encounter, EncounterSetup, HeroCommand, HeroEvent};
use forewarned::rng::Seed;
use forewarned::turns::{Game, Match, Persist, Seat};
use serde_json::json;

use crate::support::{Dice, tangle, tangled_fight};

type Events = [Event<HeroEvent>];

/// Plays random fights, showing `visit` each command with the match before it, the match after and
/// the events.
fn fights(
    content: &Arc<Content>,
    count: u64,
    mut visit: impl FnMut(&EncounterSetup, &Match<Encounter>, HeroCommand, &Match<Encounter>, &Events),
) {
    let mut dice = Dice::new(count);
    let mut choices = Vec::new();
    for seed in 0..count {
        let setup = tangled_fight(&mut dice);
        let mut play = Match::new(Encounter::begin(content, &setup, Seed(seed)).unwrap());
        while play.game().result().is_none() {
            play.game()
                .choices(&play.context(), Seat::FIRST, &mut choices);
            let before = play.clone();
            let command = dice.pick(&choices);
            let events = play.dispatch(Seat::FIRST, command).unwrap();
            visit(&setup, &before, command, &play, &events);
        }
    }
}

pub fn allows(chance: Chance, happened: bool) -> bool {
    chance
        != if happened {
            Chance::Never
        } else {
            Chance::Certain
        }
}

pub fn check_fates(
    forecast: &Forecast,
    before: &Combat<Deck>,
    after: &Combat<Deck>,
    events: &Events,
) {
    let ended = |how| {
        events
            .iter()
            .any(|event| matches!(event, Event::Ended { result, .. } if *result == how))
    };
    assert!(
        allows(forecast.wins, ended(FightResult::Won))
            && allows(forecast.loses, ended(FightResult::Lost))
    );
    for fate in &forecast.fates {
        let [mut hit, mut soaked, mut drained, mut healed] = [0; 4];
        for event in events {
            match *event {
                Event::Damaged {
                    target,
                    amount,
                    blocked,
                    ..
                } if target == fate.id => {
                    hit = hit + i64::from(amount);
                    soaked = soaked + i64::from(blocked);
                }
                Event::HpChanged {
                    target,
                    change: change @ ..0,
                    ..
                } if target == fate.id => drained -= change,
                Event::HpChanged { target, change, .. } if target == fate.id => healed += change,
                _ => {}
            }
        }
        let mut pairs = vec![
            (fate.hit, hit),
            (fate.blocked, soaked),
            (fate.drained, drained),
            (fate.healed, healed),
        ];
        match after.scene().fighter(fate.id) {
            Ok(fighter) => pairs.extend([
                (fate.hp, fighter.hp().into()),
                (fate.block, fighter.block().into()),
            ]),
            Err(_) => assert!(before.scene().fighter(fate.id).is_ok() && !after.active()),
        }
        assert!(
            pairs.iter().all(|(span, number)| span.contains(*number)),
            "{fate:?}\n{events:#?}"
        );
    }
    if let Some(lines) = &forecast.lines {
        let core: Vec<_> = events
            .iter()
            .filter(|event| !matches!(event, Event::Kit(_)))
            .cloned()
            .collect();
        assert_eq!(
            *lines,
            after
                .scene()
                .word_events(
                    &core
                        .into_iter()
                        .filter_map(|event| event.try_map_kit(|_| Err(())).ok())
                        .collect::<Vec<_>>()
                )
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
        );
    }
}

/// Reads `6`, `4–8` or `?` as a player would.
fn span(word: &str) -> Estimate {
    let ends = word.split('–').map(|end| end.parse().map(Estimate::Exact));
    if word == "?" {
        Estimate::Unknown
    } else {
        ends.map(|end| end.expect(word))
            .reduce(Estimate::or)
            .unwrap()
    }
}

/// The attacks and the block that are a fighter's own doing.
pub fn actions(actor: FighterId, events: &Events) -> (Vec<i64>, Vec<i64>) {
    let mut hits = Vec::new();
    let mut blocks = Vec::new();
    for event in events {
        match *event {
            Event::Damaged {
                source,
                amount,
                attack: true,
                ..
            } if source == actor => hits.push(amount.into()),
            Event::BlockChanged {
                target,
                change: change @ 1..,
                cause: None,
                ..
            } if target == actor => blocks.push(change),
            _ => {}
        }
    }
    (hits, blocks)
}

/// What a text allows for the number before a noun: `4 damage`, `4 or 6 damage (by target)`, `4
/// damage (6 to Imp 2)`.
fn allowed(text: &str, noun: &str) -> Vec<Estimate> {
    let Some((before, after)) = text.split_once(&format!(" {noun}")) else {
        return Vec::new();
    };
    let is_number =
        |word: &&str| word.starts_with(|first: char| first.is_ascii_digit() || first == '?');
    let leading = before
        .rsplit([' ', ','])
        .filter(|word| !["", "or"].contains(word))
        .take_while(is_number);
    let asides = after.split('.').next().unwrap().split(['(', ',']).skip(1);
    let exceptions = asides
        .filter_map(|aside| aside.split_whitespace().next())
        .filter(is_number);
    leading.chain(exceptions).map(span).collect()
}

fn check_text(text: &str, actor: FighterId, events: &Events) {
    let (hits, blocks) = actions(actor, events);
    for (noun, numbers) in [("damage", hits), ("block", blocks)]
        .into_iter()
        .filter(|(_, numbers)| !numbers.is_empty())
    {
        let spans = allowed(text, noun);
        assert!(
            numbers
                .iter()
                .all(|number| spans.iter().any(|span| span.contains(*number))),
            "{text} {numbers:?}"
        );
    }
}

fn check_intents(forecast: &Forecast, before: &Combat<Deck>, events: &Events) {
    let nobody_fell = !events
        .iter()
        .any(|event| matches!(event, Event::Killed { .. } | Event::Ended { .. }));
    for enemy in before.scene().enemies().filter(|enemy| enemy.stands()) {
        let id = enemy.id();
        let shown = forecast
            .move_of(enemy.id())
            .expect("every enemy shows a move");
        let played = events.iter().find_map(|event| match event {
            Event::Moved { actor, r#move, .. } if *actor == id => Some(r#move),
            _ => None,
        });
        assert!(
            allows(shown.plays, played.is_some()),
            "{shown:?}\n{events:#?}"
        );
        let Some((played, index)) = played.zip(shown.index) else {
            continue;
        };
        let expected = &enemy.def().moves()[index];
        assert_eq!(expected.named(), played);
        check_text(
            &before
                .scene()
                .describe_with(expected.effects(), id, None, &shown.figures),
            id,
            events,
        );

        let parts = before
            .scene()
            .summarise(expected.effects(), id, &shown.figures);
        let hits = actions(id, events).0;
        let attack = parts.iter().find_map(|part| part.strip_prefix("Attack "));
        let (amount, times) = attack.map_or(("0", "0"), |attack| {
            attack.split_once('×').unwrap_or((attack, "1"))
        });
        assert!(
            hits.iter().all(|hit| span(amount).contains(*hit)),
            "{parts:?} {hits:?}"
        );
        assert!(
            !nobody_fell || span(times).contains(hits.len() as i64),
            "{parts:?} {hits:?}"
        );
    }
}

#[test]
fn what_is_forecast_happens() {
    let [mut exact, mut ranged, mut unknown] = [0; 3];
    fights(&tangle(), 2000, |_, before, command, after, events| {
        let before = before.game().cards().unwrap();
        let after = after.game().cards().unwrap();
        let forecast = if let HeroCommand::Play { card, target } = command {
            let forecast = before.forecast_play(card, target);
            let face = before.playable(card).unwrap();
            let text = before.scene().describe_with(
                &face.effects,
                FighterId::HERO,
                target,
                &forecast.figures,
            );
            check_text(&text, FighterId::HERO, events);
            forecast
        } else {
            let forecast = before.forecast_end_turn();
            check_intents(&forecast, before, events);
            forecast
        };
        check_fates(&forecast, before, after, events);
        match forecast
            .fates
            .iter()
            .map(|fate| fate.hp)
            .find(|hp| !matches!(hp, Estimate::Exact(_)))
        {
            None => exact += 1,
            Some(Estimate::Unknown) => unknown += 1,
            Some(_) => ranged += 1,
        }
    });
    assert!(
        exact > 3 * (ranged + unknown) && ranged > 500 && unknown > 50,
        "{exact}, {ranged}, {unknown}"
    );
}

#[test]
fn the_view_shows_those_forecasts_and_no_secret() {
    let content = tangle();
    fights(&content, 50, |setup, play, command, _, events| {
        let saved = json!(play.save(setup, Seed(0)));
        let combat = play.game().cards().unwrap();
        let view = json!(play.view(None));
        assert_eq!(
            json!(play.save(setup, Seed(0))),
            saved,
            "looking changes nothing"
        );
        assert_eq!(view["end_turn"], json!(combat.forecast_end_turn()));
        if let HeroCommand::Play { card, target } = command {
            let held = &view["hand"][card];
            let preview = held["previews"]
                .as_array()
                .unwrap()
                .iter()
                .find(|one| one["target"] == json!(target))
                .unwrap();
            assert_eq!(
                preview["forecast"],
                json!(combat.forecast_play(card, target))
            );
            for shown in [held, preview] {
                check_text(shown["text"].as_str().unwrap(), FighterId::HERO, events);
            }
        }

        let mut other = saved;
        let fight = &mut other["snapshot"]["fight"];
        fight["deck"]["draw"].as_array_mut().unwrap().reverse();
        fight["combat"]["streams"] = json!({"seed": "987654321", "positions": {"shuffles": 77}});
        let other =
            Match::<Encounter>::load(&content, serde_json::from_value(other).unwrap()).unwrap();
        assert_eq!(
            (json!(other.view(None)), other.legal()),
            (view, play.legal())
        );
    });
}

#[test]
fn an_attack_that_hangs_on_a_draw_is_not_shown_as_certain() {
    let hurt = json!({"value": {"of": "self", "stat": "hp"}, "atMost": 8});
    let scatter = json!({"type": "lose_hp", "amount": 1, "target": "random_enemy"});
    let content = crate::support::content_of(&json!({
        "turn_statuses": [{"id": "sparks", "triggers": [{"on": "turn_end", "effects": [scatter]}]}],
        "relics": [{"id": "lamp", "triggers": [{"on": "combat_start", "effects": [{"type": "apply_status", "status": "sparks", "target": "self"}]}]}],
        "cards": [{"id": "idle", "type": "skill", "rarity": "starter", "cost": 0, "effects": []}],
        "heroes": [{"id": "h", "deck": ["idle"], "relics": ["lamp"]}],
        "turn_enemies": [{"id": "rat", "hp": 9, "moves": [{"id": "spite", "effects": [{"type": "damage", "amount": 20, "if": hurt}]}]}],
    }));
    let setup =
        EncounterSetup::against(forewarned::modes::Opponents::Enemies(vec!["rat".into(); 2]));
    let view = json!(Match::new(Encounter::begin(&content, &setup, Seed(0)).unwrap()).view(None));
    assert_eq!(
        view["enemies"][0]["intent"]["parts"],
        json!(["Attack 20×0–1"])
    );
}
