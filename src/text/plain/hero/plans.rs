//! What is seen of later turns: the moves after an intent, and the lists that wait.

use crate::combat::FighterId;
use crate::data::text::counted;
use crate::modes::view::{FightView, PlannedView, WaitingView};
use crate::text::words;

/// `Bite: Deal 4 damage.`
pub(super) fn planned(planned: &PlannedView) -> String {
    if planned.played.is_none() {
        return "a move that is not decided yet.".into();
    }
    let mut line = match &planned.text {
        Some(text) => format!("{}: {text}", planned.name),
        None => format!("{}.", planned.name),
    };
    if planned.postponed {
        line += " It has been put off.";
    }
    if planned.redirected {
        line += " It is turned on its own side.";
    }
    line
}

/// A line for each, such as `In 2 turns, your Fuse at Rat: Deal 9 damage.`
pub(super) fn waiting(fight: &FightView) -> Vec<String> {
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
