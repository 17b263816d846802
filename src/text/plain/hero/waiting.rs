//! The lists that wait for a later turn.

use crate::combat::FighterId;
use crate::data::text::counted;
use crate::modes::view::{FightView, WaitingView};
use crate::text::words;

/// A line for each, such as `In 2 turns, your Fuse at Rat: Deal 9 damage.`
pub(super) fn lines(fight: &FightView) -> Vec<String> {
    let line = |waiting: &WaitingView| {
        let whose = match waiting.source {
            FighterId::HERO => "your".into(),
            source => format!("{}'s", fight.name_of(source)),
        };
        let foe = waiting.target.filter(|target| *target != FighterId::HERO);
        let at = words::at_target(fight, foe);
        let turns = counted(waiting.turns, "turn");
        format!("In {turns}, {whose} {}{at}: {}", waiting.name, waiting.text)
    };
    fight.waiting.iter().map(line).collect()
}
