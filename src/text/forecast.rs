//! What a play or the end of the turn will do in a hero's fight, in words.

use super::skirmish;
use crate::combat::{Chance, Estimate, FighterForecast, FighterId, Forecast, Line};
use crate::data::text::listed;
use crate::modes::fight::{HeroKit, with_kit};
use crate::modes::view::{FightView, FighterView, Preview, Stage};
use crate::modes::{HeroCommand, HeroView};

/// `13 − 3 block, 2 drained`: all that ending the turn brings the hero; empty if nothing.
pub(crate) fn incoming(fight: &FightView) -> String {
    let Some(hero) = fight.incoming().fate(FighterId::HERO) else {
        return String::new();
    };
    let mut parts = Vec::from_iter(hits(hero));
    // One `?` says it all.
    if hero.hit != Estimate::Unknown {
        if !hero.drained.is_zero() {
            parts.push(format!("{} drained", hero.drained));
        }
        if !hero.healed.is_zero() {
            parts.push(format!("{} healed", hero.healed));
        }
    }
    parts.join(", ")
}

/// `13 − 3 block − 2 averted`, so that it adds up to the health that is lost.
fn hits(hero: &FighterForecast) -> Option<String> {
    let mut sum = hero.hit.to_string();
    if !hero.blocked.is_zero() {
        sum += &format!(" − {} block", hero.blocked);
    }
    match hero.averted {
        averted if !averted.is_zero() && hero.hit != Estimate::Unknown => {
            sum += &match averted {
                Estimate::Exact(added @ ..0) => format!(" + {} more", -added),
                _ => format!(" − {averted} averted"),
            };
        }
        _ if hero.hit.is_zero() => return None,
        _ if hero.blocked.is_zero() => sum += " damage",
        _ => {}
    }
    Some(sum)
}

/// Follows the outcome of ending the turn, if that is known only so far.
pub(crate) fn until(fight: &FightView) -> &'static str {
    match fight.up_to_the_deal {
        Some(_) => " until you draw",
        None => "",
    }
}

/// `24 more block would save you.`, if ending the turn may be lethal.
pub(crate) fn way_out(fight: &FightView) -> Option<String> {
    let lethal = fight
        .lethal
        .as_ref()
        .filter(|_| fight.up_to_the_deal.is_none())?;
    match lethal.block_needed {
        Some(block) if fight.end_turn.loses == Chance::Certain => {
            Some(format!("{block} more block would save you."))
        }
        Some(block) => Some(format!("{block} more block would make you safe.")),
        None if lethal.incoming.is_complete => Some("Block alone can't save you.".into()),
        None => None,
    }
}

/// What a card will do, line by line from the rules themselves. Where those lines are not known or
/// not the whole of it: its text, and the health that it may leave.
pub(crate) fn outcome(fight: &FightView, preview: &Preview) -> String {
    if let Some(lines) = &preview.forecast.lines
        && !lines.is_empty()
        && !preview.has_kit_effects
    {
        return join_repeats(lines);
    }
    let mut text = preview.text.clone();
    for fighter in fight.fighters() {
        if let Some(hp) = changed_health(&preview.forecast, fighter) {
            text += &format!(" {}: {} → {hp}.", fight.name_of(fighter.id), fighter.hp);
        }
    }
    text
}

fn join_repeats(lines: &[Line]) -> String {
    let sentences: Vec<String> = lines
        .chunk_by(|a, b| a.text == b.text)
        .map(|same| repeated(&same[0].text, same.len()))
        .collect();
    sentences.join(" ")
}

/// A sentence that would be said so many times in a row.
pub(crate) fn repeated(sentence: &str, count: usize) -> String {
    let clause = sentence.trim_end_matches('.');
    match count {
        1 => sentence.into(),
        2 => format!("{clause}, twice."),
        _ => format!("{clause}, {count} times."),
    }
}

/// `None` if it stays as it is, or is not known.
fn changed_health(forecast: &Forecast, fighter: &FighterView) -> Option<Estimate> {
    let hp = forecast.fate(fighter.id)?.hp;
    (hp != Estimate::Unknown && hp != fighter.hp.into()).then_some(hp)
}

/// What a lethal command will do, for the question before it.
pub(crate) fn lethal_command(view: &HeroView, command: HeroCommand) -> Option<String> {
    match (&view.stage, command) {
        (Stage::Fight(fight), _) => {
            let item = |place: usize| Some(&view.player.items.get(place)?.held);
            let (held, target) = match (command, fight.aimed_item) {
                (
                    HeroCommand::UseItem {
                        item: place,
                        target,
                    },
                    _,
                ) => (item(place)?, target),
                (HeroCommand::Pick { target }, Some(place)) => (item(place)?, Some(target)),
                (HeroCommand::Pick { target }, None) => {
                    (fight.hand.get(fight.aiming?)?, Some(target))
                }
                _ => {
                    let (place, target) = with_kit!(fight.kit, K => K::as_play(command))?;
                    (fight.hand.get(place)?, target)
                }
            };
            Some(outcome(fight, held.preview(target)?))
        }
        (Stage::Choice(choice), HeroCommand::Choose { option }) => {
            Some(choice.options[option].detail.clone())
        }
        (Stage::Skirmish(view), _) => Some(skirmish::outlook(&view.after(command.as_order()?))),
        _ => None,
    }
}

/// A play's text, then the health that it leaves, the block that it uses up, and its result.
pub(super) fn of_play(fight: &FightView, preview: Option<&Preview>) -> String {
    let Some(Preview { text, forecast, .. }) = preview else {
        return String::new();
    };
    let mut text = text.clone();
    let changes = health_left(fight, forecast);
    if !changes.is_empty() {
        text += &format!(" Leaves {}.", listed(&changes, "and"));
    }
    if let Some(hero) = forecast.fate(FighterId::HERO)
        && hero.blocked.bounds().is_some_and(|(_, most)| most > 0)
    {
        text += &format!(" Uses up {} of your block.", hero.blocked);
    }
    text + verdict(forecast)
}

/// `Brute at 12`, `Rat fallen`.
fn health_left(fight: &FightView, forecast: &Forecast) -> Vec<String> {
    let mut changes = Vec::new();
    for fighter in fight
        .enemies
        .iter()
        .chain(&fight.allies)
        .chain([&fight.hero])
    {
        let Some(hp) = changed_health(forecast, fighter) else {
            continue;
        };
        let name = match fighter.id {
            FighterId::HERO => "you".into(),
            id => fight.name_of(id),
        };
        changes.push(if hp.is_zero() {
            format!("{name} fallen")
        } else {
            format!("{name} at {hp}")
        });
    }
    changes
}

/// A sentence to add, with the space before it, if the fight may be decided.
pub(super) fn verdict(forecast: &Forecast) -> &'static str {
    match (forecast.loses, forecast.wins) {
        (Chance::Certain, _) => " That is LETHAL.",
        (Chance::Maybe, _) if forecast.fates[0].hp.bounds().is_none() => {
            " A draw decides what comes of it."
        }
        (Chance::Maybe, _) => " That may be LETHAL.",
        (_, Chance::Certain) => " That wins the fight.",
        _ => "",
    }
}
