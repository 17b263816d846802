//! Every number that is shown is the number that happens.

use std::sync::Arc;

use forewarned::combat::{
    Chance, Combat, Estimate, Event, FightResult, FighterForecast, FighterId, Forecast,
};
use forewarned::content::Content;
use forewarned::kits::cards::{CardFight, Deck};
use forewarned::modes::{Encounter, EncounterSetup, HeroCommand, HeroEvent, Opponents};
use forewarned::rng::Seed;
use forewarned::turns::{Game, Match, Seat};
use serde_json::json;

use crate::support::{Random, content_of, find_by, start, tangle, tangled_fight, view};

type Events = [Event<HeroEvent>];

/// One command of a fight.
struct Step<'a> {
    setup: &'a EncounterSetup,
    before: &'a Match<Encounter>,
    command: HeroCommand,
    after: &'a Match<Encounter>,
    events: &'a Events,
}

/// Plays random fights, and shows `visit` each step.
fn fights(content: &Arc<Content>, count: u64, mut visit: impl FnMut(Step)) {
    let mut random = Random::new(count);
    let mut choices = Vec::new();
    for seed in 0..count {
        let setup = tangled_fight(&mut random);
        let mut play = start::<Encounter>(content, &setup, Seed(seed));
        while play.game().result().is_none() {
            play.game()
                .choices(&play.context(), Seat::FIRST, &mut choices);
            let before = play.clone();
            let command = random.pick(&choices);
            let events = play.dispatch(Seat::FIRST, command).unwrap();
            visit(Step {
                setup: &setup,
                before: &before,
                command,
                after: &play,
                events: &events,
            });
        }
    }
}

pub fn allows(chance: Chance, happened: bool) -> bool {
    if happened {
        chance != Chance::Never
    } else {
        chance != Chance::Certain
    }
}

/// The forecast allows what a command did: its result, each fighter's numbers and the log's lines.
pub fn check_forecast(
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
    assert!(allows(forecast.wins, ended(FightResult::Won)));
    assert!(allows(forecast.loses, ended(FightResult::Lost)));
    for expected in &forecast.fates {
        check_fighter(expected, before, after, events);
    }
    if let Some(lines) = &forecast.lines {
        let core_events: Vec<_> = events
            .iter()
            .filter_map(|event| event.clone().try_map_kit(|_| Err(())).ok())
            .collect();
        let logged = after.scene().word_events(&core_events);
        assert_eq!(*lines, logged.into_iter().flatten().collect::<Vec<_>>());
    }
}

fn check_fighter(
    expected: &FighterForecast,
    before: &Combat<Deck>,
    after: &Combat<Deck>,
    events: &Events,
) {
    let totals = Totals::of(expected.id, events);
    let mut pairs = vec![
        (expected.hit, totals.hit),
        (expected.blocked, totals.blocked),
        (expected.drained, totals.drained),
        (expected.healed, totals.healed),
    ];
    match after.scene().fighter(expected.id) {
        Ok(fighter) => {
            pairs.push((expected.hp, fighter.hp().into()));
            pairs.push((expected.block, fighter.block().into()));
        }
        Err(_) => assert!(before.scene().fighter(expected.id).is_ok() && !after.active()),
    }
    for (estimate, number) in pairs {
        assert!(estimate.contains(number), "{expected:?}\n{events:#?}");
    }
}

/// What a command's events did to one fighter.
#[derive(Default)]
struct Totals {
    hit: i64,
    blocked: i64,
    drained: i64,
    healed: i64,
}

impl Totals {
    fn of(id: FighterId, events: &Events) -> Self {
        let mut totals = Self::default();
        for event in events {
            match *event {
                Event::Damaged {
                    target,
                    amount,
                    blocked,
                    ..
                } if target == id => {
                    totals.hit += i64::from(amount);
                    totals.blocked += i64::from(blocked);
                }
                Event::HpChanged { target, change, .. } if target == id => {
                    if change < 0 {
                        totals.drained -= change;
                    } else {
                        totals.healed += change;
                    }
                }
                _ => {}
            }
        }
        totals
    }
}

/// Reads `6`, `4–8` or `?` as a player would.
fn read_estimate(word: &str) -> Estimate {
    if word == "?" {
        return Estimate::Unknown;
    }
    word.split('–')
        .map(|end| Estimate::Exact(end.parse().expect(word)))
        .reduce(Estimate::or)
        .unwrap()
}

/// The attacks and the block that are a fighter's own doing.
pub fn hits_and_blocks(actor: FighterId, events: &Events) -> (Vec<i64>, Vec<i64>) {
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
    leading.chain(exceptions).map(read_estimate).collect()
}

fn check_text(text: &str, actor: FighterId, events: &Events) {
    let (hits, blocks) = hits_and_blocks(actor, events);
    for (noun, numbers) in [("damage", hits), ("block", blocks)] {
        for number in &numbers {
            let estimates = allowed(text, noun);
            assert!(
                estimates.iter().any(|estimate| estimate.contains(*number)),
                "{text} {numbers:?}"
            );
        }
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
        let scene = before.scene();
        let text = scene.describe_with(expected.effects(), id, None, &shown.figures);
        check_text(&text, id, events);

        let parts = scene.summarise(expected.effects(), id, &shown.figures);
        let hits = hits_and_blocks(id, events).0;
        let attack = parts.iter().find_map(|part| part.strip_prefix("Attack "));
        let (amount, times) = match attack {
            Some(attack) => attack.split_once('×').unwrap_or((attack, "1")),
            None => ("0", "0"),
        };
        assert!(
            hits.iter().all(|hit| read_estimate(amount).contains(*hit)),
            "{parts:?} {hits:?}"
        );
        assert!(
            !nobody_fell || read_estimate(times).contains(hits.len() as i64),
            "{parts:?} {hits:?}"
        );
    }
}

#[test]
fn what_is_forecast_happens() {
    let mut exact = 0;
    let mut ranged = 0;
    let mut unknown = 0;
    fights(&tangle(), 2000, |step| {
        let Step {
            command, events, ..
        } = step;
        let before = step.before.game().cards().unwrap();
        let after = step.after.game().cards().unwrap();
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
        check_forecast(&forecast, before, after, events);
        let mut healths = forecast.fates.iter().map(|fighter| fighter.hp);
        match healths.find(|hp| !matches!(hp, Estimate::Exact(_))) {
            None => exact += 1,
            Some(Estimate::Unknown) => unknown += 1,
            Some(_) => ranged += 1,
        }
    });
    assert!(
        exact > 3 * (ranged + unknown),
        "{exact}, {ranged}, {unknown}"
    );
    assert!(ranged > 500, "{exact}, {ranged}, {unknown}");
    assert!(unknown > 50, "{exact}, {ranged}, {unknown}");
}

#[test]
fn the_view_shows_those_forecasts_and_no_secret() {
    let content = tangle();
    fights(&content, 50, |step| {
        let Step {
            setup,
            before: play,
            command,
            events,
            ..
        } = step;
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
            let preview = find_by(&held["previews"], "target", &json!(target)).unwrap();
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
        assert_eq!(json!(other.view(None)), view);
        assert_eq!(other.legal(), play.legal());
    });
}

#[test]
fn an_attack_that_hangs_on_a_draw_is_not_shown_as_certain() {
    let hurt = json!({"value": {"of": "self", "stat": "hp"}, "atMost": 8});
    let scatter = json!({"type": "lose_hp", "amount": 1, "target": "random_enemy"});
    let content = content_of(&json!({
        "turn_statuses": [{"id": "sparks", "triggers": [{"on": "turn_end", "effects": [scatter]}]}],
        "relics": [{
            "id": "lamp",
            "triggers": [{
                "on": "combat_start",
                "effects": [{"type": "apply_status", "status": "sparks", "target": "self"}],
            }],
        }],
        "cards": [{"id": "idle", "type": "skill", "rarity": "starter", "cost": 0, "effects": []}],
        "heroes": [{"id": "h", "deck": ["idle"], "relics": ["lamp"]}],
        "turn_enemies": [{
            "id": "rat",
            "hp": 9,
            "moves": [{"id": "spite", "effects": [{"type": "damage", "amount": 20, "if": hurt}]}],
        }],
    }));
    let setup = EncounterSetup::against(Opponents::Enemies(vec!["rat".into(); 2]));
    let view = view(&start::<Encounter>(&content, &setup, Seed(0)));
    assert_eq!(
        view["enemies"][0]["intent"]["parts"],
        json!(["Attack 20×0–1"])
    );
}
