//! How things stand, as it is told before each choice.

use super::waiting;
use crate::combat::{FighterId, Side};
use crate::data::Named;
use crate::modes::HeroView;
use crate::modes::view::{Choosing, FightView, FighterView, ItemView, Stage};
use crate::text::kits::kit_text;
use crate::text::plain::{duel, entry_line, skirmish};
use crate::text::{forecast, run, tour, words};

pub(super) fn situation(view: &HeroView) -> Vec<String> {
    let mut lines = vec![format!("{}.", view.place.join(", "))];
    // A skirmish lists the hero among its units.
    match (&view.stage, &view.tour) {
        (Stage::Skirmish(_), _) => {}
        (_, Some(tour)) => lines.extend(tour::report(tour).into_iter().map(entry_line)),
        (_, None) => lines.push(hero(view)),
    }
    lines.extend(carried(&view.player.items));
    lines.extend(view.notice.clone());
    lines.extend(
        view.pressure
            .map(|it| format!("Pressure: {}", it.explanation())),
    );
    match &view.stage {
        Stage::Fight(fight) => {
            lines.extend(others(fight));
            lines.extend(waiting::lines(fight));
            lines.push(match &fight.choosing {
                Some(choosing) => question(choosing),
                None => end_of_turn(fight),
            });
        }
        Stage::Choice(choice) | Stage::Map(choice) => {
            lines.extend(choice.news.iter().cloned());
            lines.push(format!("{}. {}", choice.title, choice.text));
        }
        Stage::Duel(view) => {
            lines.push(duel::lesson());
            lines.extend(duel::situation(view));
        }
        Stage::Skirmish(view) => lines.extend(skirmish::situation(view)),
        Stage::End(end) => {
            lines.push(end.cause.clone());
            lines.extend(end.run.as_ref().and_then(|it| it.ending.clone()));
            for (name, number) in words::totals(end) {
                lines.push(format!("{name}: {number}."));
            }
            if let Some(end) = &end.run {
                lines.extend(run::health_by_floor(end));
                lines.extend(run::score(end));
            }
        }
    }
    lines
}

fn carried(items: &[ItemView]) -> Option<String> {
    let names: Vec<&str> = items.iter().map(|item| item.name.as_str()).collect();
    (!names.is_empty()).then(|| format!("You carry: {}.", names.join(", ")))
}

/// `Toss: Choose a card to discard. So far: Cut.`
fn question(choosing: &Choosing) -> String {
    let mut line = match &choosing.asker {
        Some(asker) => format!("{asker}: {}", choosing.prompt),
        None => choosing.prompt.clone(),
    };
    let picked: Vec<String> = choosing.picked.iter().map(Named::to_string).collect();
    if !picked.is_empty() {
        line += &format!(" So far: {}.", picked.join(", "));
    }
    line
}

fn condition(fighter: &FighterView) -> String {
    words::condition(fighter.hp, fighter.max_hp, fighter.block, &fighter.statuses)
}

pub(super) fn hero(view: &HeroView) -> String {
    if let Stage::Fight(fight) = &view.stage {
        let line = format!("You: {}. {} energy.", condition(&fight.hero), fight.energy);
        return match kit_text(fight.kit).resources(fight) {
            Some(resources) => format!("{line} {resources}"),
            None => line,
        };
    }
    let player = &view.player;
    let health = format!("{} of {} health", player.hp, player.max_hp);
    match player.gold {
        Some(gold) => format!("You: {health}, {gold} gold."),
        None => format!("You: {health}."),
    }
}

/// A line for each enemy and ally who stands.
pub(super) fn others(fight: &FightView) -> Vec<String> {
    let line = |fighter: &FighterView| {
        let prefix = match fighter.id.side() {
            Side::Player => "Your ally ",
            Side::Enemy => "",
        };
        let mut line = format!(
            "{prefix}{}: {}.",
            fight.name_of(fighter.id),
            condition(fighter)
        );
        if let Some(intent) = &fighter.intent {
            line += &format!(" Next, {}", words::intent(intent));
            for (_, meaning) in words::intent_marks(intent) {
                line += &format!(" {meaning}");
            }
        }
        for planned in &fighter.plan {
            line += &format!(" Then, {}", words::planned(planned));
        }
        line
    };
    let allies = fight.allies.iter().filter(|ally| ally.hp > 0);
    fight
        .targets()
        .into_iter()
        .chain(allies)
        .map(line)
        .collect()
}

pub(super) fn end_of_turn(fight: &FightView) -> String {
    let incoming = forecast::incoming(fight);
    let harm = match fight.known_end_turn().fate(FighterId::HERO) {
        Some(hero) if !incoming.is_empty() => {
            format!("{incoming}; your health will be {}", hero.hp)
        }
        _ => "no damage".into(),
    };
    let until = forecast::until(fight);
    let line = format!(
        "If you end the turn: {harm}{until}.{}",
        forecast::verdict(fight.known_end_turn())
    );
    match forecast::way_out(fight) {
        Some(way_out) => format!("{line} {way_out}"),
        None => line,
    }
}
