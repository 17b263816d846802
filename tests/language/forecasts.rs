//! What a preview or a forecast claims is what happens, whatever is drawn or chosen.

use forewarned::combat::{
    Chance, Estimate, Event, FightResult, Fighter, FighterForecast, FighterId, Figure, Forecast,
};
use forewarned::kits::cards::CardEvent;
use forewarned::modes::view::{FightView, FighterView, HeroView, Stage};
use forewarned::modes::{HeroCommand, HeroEvent};
use serde_json::json;

use crate::cases::{Case, check};
use crate::table::{Events, Table, assert_same};

/// As many events as a forecast words.
const MOST_LINES: usize = 200;

#[test]
fn what_is_forecast_happens() {
    check(60, hold_to_forecasts);
}

pub fn hold_to_forecasts(mut case: Case<'_>) {
    let mut before_ending = None;
    loop {
        if !case.table.is_choosing() {
            let view = case.table.view();
            if let Some(earlier) = before_ending.take() {
                check_plans(&earlier, &view);
            }
            try_every_command(&mut case, &view);
            before_ending = Some(view);
        }
        let was_choosing = case.table.is_choosing();
        let Some(command) = case.next_command() else {
            return;
        };
        before_ending.take_if(|_| !was_choosing && command != HeroCommand::EndTurn);
        case.table.send(command);
    }
}

/// A command that has been played to its end.
struct Outcome<'a> {
    before: &'a Table,
    after: Table,
    events: Events,
    /// The pack can make moves and attacks beyond the ones that have figures.
    has_extras: bool,
}

/// Each is tried in two futures, with random answers to its questions.
fn try_every_command(case: &mut Case<'_>, view: &HeroView) {
    let pack = case.pack.to_string();
    let has_extras = ["hurry", "later", "each", "play_cards", "end_turn"]
        .iter()
        .any(|it| pack.contains(it));
    for before in [case.table.clone(), case.table.twin()] {
        for command in before.legal() {
            let Some(forecast) = forecast_of(command, view) else {
                continue;
            };
            let mut after = before.clone();
            let mut events = after.send(command);
            while after.is_choosing() {
                events.extend(after.send(case.pick(&after.legal())));
            }
            let outcome = Outcome {
                before: &before,
                after,
                events,
                has_extras,
            };
            case.table.events += outcome.events.len() / 10;
            // A failed test shows what it printed, so the last line is the command at fault.
            println!("trying {command:?}");
            check_command(forecast, &outcome);
            if command == HeroCommand::EndTurn {
                check_waiting(view, &outcome.events);
            }
        }
    }
}

fn fight(view: &HeroView) -> Option<&FightView> {
    match &view.stage {
        Stage::Fight(fight) => Some(fight),
        _ => None,
    }
}

fn fighter(fight: &FightView, id: FighterId) -> Option<&FighterView> {
    let others = fight.allies.iter().chain(&fight.enemies);
    others.chain([&fight.hero]).find(|it| it.id == id)
}

fn forecast_of(command: HeroCommand, view: &HeroView) -> Option<&Forecast> {
    let fight = fight(view)?;
    let of_gear = |gear: usize, dice| {
        let held = fight.gear[gear].uses.iter().find(|it| it.dice == dice);
        held.map(|it| &it.previews)
    };
    let (previews, target) = match command {
        HeroCommand::EndTurn => return Some(&fight.end_turn),
        HeroCommand::Play { card, target } => (&fight.hand[card].previews, target),
        HeroCommand::UseItem { item, target } => (&view.player.items[item].previews, target),
        HeroCommand::Use { gear, dice, target } => (of_gear(gear, Some(dice))?, target),
        HeroCommand::Pick { target } => match (fight.aimed_item, fight.aiming?, fight.aimed_dice) {
            (Some(item), ..) => (&view.player.items[item].previews, Some(target)),
            (_, card, None) => (&fight.hand[card].previews, Some(target)),
            (_, gear, dice) => (of_gear(gear, dice)?, Some(target)),
        },
        _ => return None,
    };
    let preview = previews.iter().find(|it| it.target == target);
    Some(&preview.expect("a legal play has no preview").forecast)
}

fn allows(chance: Chance, happened: bool) -> bool {
    chance
        != if happened {
            Chance::Never
        } else {
            Chance::Certain
        }
}

fn check_command(forecast: &Forecast, outcome: &Outcome<'_>) {
    let Outcome {
        after, events: all, ..
    } = outcome;
    // A forecast ends with the fight.
    let end = all
        .iter()
        .enumerate()
        .find_map(|(place, event)| match event {
            Event::Ended { result, .. } => Some((place, *result)),
            _ => None,
        });
    let events = &all[..end.map_or(all.len(), |(place, _)| place)];
    let result = end.map(|(_, result)| result);
    let (wins, loses) = (forecast.wins, forecast.loses);
    assert!(
        allows(wins, result == Some(FightResult::Won)),
        "wins: {wins:?}"
    );
    assert!(
        allows(loses, result == Some(FightResult::Lost)),
        "loses: {loses:?}"
    );

    for fate in &forecast.fates {
        check_fate(
            fate,
            events,
            after.fighter(fate.id).filter(|_| end.is_none()),
        );
    }
    if end.is_none() {
        check_resources(forecast, after, events);
    }
    if let Some(lines) = &forecast.lines
        && end.is_none()
        && events.len() < MOST_LINES
    {
        let spelt = |lines: &[_]| lines.iter().map(|it| format!("{it:?}")).collect();
        assert_same("lines", &spelt(lines), &spelt(&after.lines(events)));
    }
    check_moves(forecast, outcome, events);
}

/// The energy, the draws and the statuses, in a fight that goes on.
fn check_resources(forecast: &Forecast, after: &Table, events: &[Event<HeroEvent>]) {
    let drawn = events.iter().map(|event| match event {
        Event::Kit(HeroEvent::Cards(CardEvent::Drawn { cards, .. })) => cards.len() as i64,
        _ => 0,
    });
    let drawn = drawn.sum();
    assert!(
        forecast.draws.contains(drawn),
        "draws: {}, got {drawn}",
        forecast.draws
    );
    let Some(energy) = after.energy() else { return };
    assert!(
        forecast.energy.contains(energy.into()),
        "energy: {}, got {energy}",
        forecast.energy
    );
    for fate in &forecast.fates {
        let Some(shown) = json!(fate)["statuses"].as_array().cloned() else {
            continue;
        };
        let mut held = after.shown_statuses(fate.id);
        for status in shown {
            let got = held.remove(status["id"].as_str().unwrap()).unwrap_or(0);
            let end = |index: usize| {
                status["stacks"]
                    .as_i64()
                    .or(status["stacks"][index].as_i64())
            };
            assert!(
                (end(0)..=end(1)).contains(&Some(got)),
                "{}: {status}, got {got}",
                fate.id
            );
        }
        assert!(held.is_empty(), "{} was not to have {held:?}", fate.id);
    }
}

fn check_fate(fate: &FighterForecast, events: &[Event<HeroEvent>], after: Option<Fighter<'_>>) {
    let id = fate.id;
    let (mut hit, mut soaked, mut drained, mut healed) = (0, 0, 0, 0);
    for event in events {
        match *event {
            Event::Damaged {
                target,
                amount,
                blocked,
                ..
            } if target == id => {
                hit += i64::from(amount);
                soaked += i64::from(blocked);
            }
            Event::HpChanged { target, change, .. }
            | Event::MaxHpChanged {
                target,
                change: change @ 0..,
                ..
            } if target == id => {
                drained += (-change).max(0);
                healed += change.max(0);
            }
            _ => {}
        }
    }
    let hold = |what: &str, shown: Estimate, got: i64| {
        assert!(shown.contains(got), "fate: {id} {what} {shown}, got {got}");
    };
    hold("hit", fate.hit, hit);
    hold("blocked", fate.blocked, soaked);
    hold("drained", fate.drained, drained);
    hold("healed", fate.healed, healed);
    if let Some(after) = after {
        hold("hp", fate.hp, after.hp().into());
        hold("block", fate.block, after.block().into());
    }
}

fn check_moves(forecast: &Forecast, outcome: &Outcome<'_>, events: &[Event<HeroEvent>]) {
    for shown in &forecast.moves {
        let own_move = |event: &Event<HeroEvent>| match event {
            Event::Moved { actor, r#move, .. } if *actor == shown.actor => Some(r#move.clone()),
            _ => None,
        };
        let played: Vec<_> = events.iter().filter_map(own_move).collect();
        let expected = outcome.before.fighter(shown.actor).zip(shown.index);
        let expected = expected.map(|(actor, index)| actor.def().moves()[index].named());
        let is_played = played
            .iter()
            .any(|it| expected.is_none_or(|named| named == it));
        assert!(
            shown.plays != Chance::Certain || is_played,
            "no move: {shown:?}, got {played:?}"
        );
        // Of a fighter in doubt, it says only what it will do if it gets to play that move.
        let is_in_doubt = shown.plays == Chance::Maybe
            && forecast
                .fate(shown.actor)
                .is_none_or(|it| it.hp == Estimate::Unknown);
        if is_in_doubt && !is_played {
            continue;
        }
        if !outcome.has_extras && !played.is_empty() {
            assert!(
                shown.plays != Chance::Never,
                "a move: {shown:?}, got {played:?}"
            );
            assert!(is_played, "another move: {shown:?}, got {played:?}");
            if expected.is_some() {
                check_attacks(shown.actor, &shown.figures, events);
            }
        }
    }
    if !outcome.has_extras {
        check_attacks(FighterId::HERO, &forecast.figures, events);
    }
}

fn check_attacks(actor: FighterId, figures: &[Option<Figure>], events: &[Event<HeroEvent>]) {
    for event in events {
        if let Event::Damaged {
            source,
            amount,
            attack: true,
            ..
        } = *event
            && source == actor
        {
            let mut shown = figures.iter().flatten().filter_map(|it| it.amount);
            assert!(
                shown.any(|it| it.contains(amount.into())),
                "attack: {actor} {figures:?}, got {amount}"
            );
        }
    }
}

/// A single hit that a waiting list shows for the coming turn lands with that number.
fn check_waiting(view: &HeroView, events: &[Event<HeroEvent>]) {
    let waiting = fight(view).into_iter().flat_map(|fight| &fight.waiting);
    for list in waiting.filter(|list| list.turns == 1) {
        let comes_due =
            |it: &_| matches!(it, Event::CameDue { source, .. } if *source == list.source);
        let has_ended = events.iter().any(|it| matches!(it, Event::Ended { .. }));
        if has_ended || !events.iter().any(comes_due) {
            continue;
        }
        let shown = |part: &String| part.strip_prefix("Attack ")?.parse().ok();
        for shown in list
            .parts
            .iter()
            .filter_map(shown)
            .filter(|it: &u32| *it > 0)
        {
            let lands = |it: &_| matches!(it, Event::Damaged { amount, .. } if *amount == shown);
            assert!(events.iter().any(lands), "waiting: {:?}", list.parts);
        }
    }
}

/// When the player plays nothing more, the first move of a plan is the next intent.
fn check_plans(before: &HeroView, after: &HeroView) {
    let (Some(earlier), Some(later)) = (fight(before), fight(after)) else {
        return;
    };
    if before.place != after.place || later.turn != earlier.turn + 1 {
        return;
    }
    for enemy in &earlier.enemies {
        let planned = enemy.plan.first().and_then(|it| it.played.as_ref());
        let next = fighter(later, enemy.id).and_then(|it| it.intent.as_ref());
        if let (Some(intent), Some(planned), Some(next)) = (&enemy.intent, planned, next)
            && !intent.sits_out
            && next.name != "?"
        {
            assert_same(
                "plan",
                &json!((enemy.id, planned)),
                &json!((enemy.id, &next.played)),
            );
        }
    }
}
