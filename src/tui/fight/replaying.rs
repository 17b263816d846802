//! Changing a fight's view as an event changed the fight, so that a turn can be shown a step at a time.

use crate::combat::{Definitions, Event, FighterId, Side};
use crate::modes::HeroEvent;
use crate::modes::view::{FightView, FighterView, StatusView};
use crate::tui::playback::polarity_of;

/// Changes the view as the event changed the fight.
pub(super) fn apply(
    fight: &mut FightView,
    event: Event<HeroEvent>,
    final_fighters: &[FighterView],
    defs: &Definitions,
) {
    match event {
        Event::Damaged {
            target,
            blocked,
            hp,
            ..
        } => update(fight, target, |fighter| {
            fighter.hp = hp;
            fighter.block = fighter.block.saturating_sub(blocked);
        }),
        Event::HpChanged { target, hp, .. } => update(fight, target, |fighter| fighter.hp = hp),
        Event::MaxHpChanged {
            target, hp, max_hp, ..
        } => update(fight, target, |fighter| {
            fighter.hp = hp;
            fighter.max_hp = max_hp;
        }),
        Event::BlockChanged { target, block, .. } => {
            update(fight, target, |fighter| fighter.block = block);
        }
        Event::EnergyChanged {
            energy,
            refill: false,
            ..
        } => fight.energy = energy,
        Event::Killed { id, .. } => update(fight, id, |fighter| {
            fighter.block = 0;
            fighter.statuses.clear();
        }),
        Event::Fled { id } => update(fight, id, |fighter| {
            fighter.hp = 0;
            fighter.fled = true;
        }),
        Event::CameDue { source, cause } => {
            let due = fight.waiting.iter().enumerate().filter(|(_, list)| {
                list.source == source && cause.as_ref().is_none_or(|it| it.name() == list.name)
            });
            if let Some((place, _)) = due.min_by_key(|(_, list)| list.turns) {
                fight.waiting.remove(place);
            }
        }
        Event::StatusChanged {
            target,
            status,
            stacks,
            signed_stacks,
            ..
        } => update(fight, target, |fighter| {
            let statuses = &mut fighter.statuses;
            let polarity = polarity_of(status.id(), defs).at_stacks(signed_stacks);
            match statuses.iter_mut().find(|stack| stack.status == status) {
                Some(stack) => {
                    stack.stacks = stacks;
                    stack.signed_stacks = signed_stacks;
                    stack.polarity = polarity;
                }
                None => statuses.push(StatusView {
                    name: status.to_string(),
                    mark: defs
                        .find_status(status.id())
                        .ok()
                        .and_then(|id| defs.status(id).mark),
                    polarity,
                    status,
                    stacks,
                    signed_stacks,
                    counter: None,
                    text: String::new(),
                }),
            }
            statuses.retain(|stack| stack.signed_stacks != 0);
        }),
        Event::Summoned { id, hp, .. } => {
            if let Some(newcomer) = final_fighters.iter().find(|fighter| fighter.id == id) {
                summon(fight, newcomer, hp);
            }
        }
        _ => {}
    }
}

/// Adds a fighter as it was when it arrived, in place of any that had its number.
fn summon(fight: &mut FightView, newcomer: &FighterView, hp: u32) {
    let side = match newcomer.id.side() {
        Side::Enemy => &mut fight.enemies,
        Side::Player => &mut fight.allies,
    };
    side.retain(|fighter| fighter.number != newcomer.number);
    side.push(FighterView {
        hp,
        block: 0,
        statuses: Vec::new(),
        intent: None,
        plan: Vec::new(),
        fled: false,
        ..newcomer.clone()
    });
}

fn update(fight: &mut FightView, id: FighterId, change: impl FnOnce(&mut FighterView)) {
    let mut fighters = std::iter::once(&mut fight.hero)
        .chain(&mut fight.allies)
        .chain(&mut fight.enemies);
    if let Some(fighter) = fighters.find(|fighter| fighter.id == id) {
        change(fighter);
    }
}
