//! How to play each mode, in a few entries for its page of the help.

use crate::kits::tactics::{COLLISION, COVER, HAZARD};
use crate::text::versus::CIRCLE;
use crate::text::words::Entry;
use crate::tui::keys::Action;
use crate::tui::screen::Topic;
use crate::tui::ui::Ui;

/// Each page's tab, its topic and its entries.
pub(super) fn guides(ui: &Ui) -> Vec<(&'static str, Topic, Vec<Entry>)> {
    let entries = |pairs: &[(&str, &str)]| {
        pairs
            .iter()
            .map(|(term, meaning)| ((*term).into(), (*meaning).into()))
            .collect()
    };
    let versus = entries(&[
        (
            "The circle",
            &format!("{CIRCLE} A move that beats its target's stance also does its edge."),
        ),
        (
            "In turn",
            &format!(
                "Play each move once at most, then press {}. Your last move is your stance until your next turn, or until \
                 an edge breaks it. Look at what they can play next, and end in a stance that it does not beat.",
                ui.key(Action::EndTurn)
            ),
        ),
        (
            "At once",
            "Everyone plans one move in secret. Guards go first, then the faster move; ties go round from the current \
             player. The right panel shows what your move comes to against each of theirs: ▲ is your edge, ▼ theirs.",
        ),
        (
            "Energy",
            "It comes back each turn, and up to 6 can be saved for a great move.",
        ),
    ]);
    let [attack, heavy, block, dodge] =
        [Action::Attack, Action::Heavy, Action::Block, Action::Dodge].map(|action| ui.key(action));
    let duel = entries(&[
        (
            "Read",
            "A weapon drawn back low is a light attack, and one raised high a heavy. The bar above your foe fills as it winds up.",
        ),
        (
            "Parry",
            &format!(
                "Tap {block} just as the bar fills: a block raised in the last 150 ms staggers the attacker. An earlier one costs stamina, and breaks without it. Tapping again does not renew a parry."
            ),
        ),
        (
            "Punish",
            &format!(
                "{attack} and {heavy} attack. A staggered foe is open for about a second, and so is one who has just missed. {dodge} leaps out of the way."
            ),
        ),
        (
            "Taps are enough",
            "A tap walks a pace or holds the guard for a while, and a key pressed just early still counts. Settings has a slower speed, and a step mode.",
        ),
        (
            "Rounds",
            "Two wins take the duel. After 40 seconds fire closes in from both ends.",
        ),
    ]);
    let dice = entries(&[
        (
            "Dice",
            "A hero with dice has no cards. Each turn rolls new dice, and those that are left over are lost.",
        ),
        (
            "Gear",
            "Gear says which dice it takes: [odd], [1-3], [pair], [run of 3]. X is the sum of their pips. Pick a die, then press the gear's number; if that die does not fit, the highest that does is used. The dice that would go are marked.",
        ),
        (
            "Rerolls",
            &format!(
                "{} rolls the selected die again, for one energy.",
                ui.key(Action::Retry)
            ),
        ),
    ]);
    let skirmish = entries(&[
        (
            "Threats",
            "Tiles marked ! will be struck when you end the turn, by the enemies whose numbers they show, in that order. 12→6 is the health that a unit will be left with.",
        ),
        (
            "Your turn",
            &format!(
                "Each unit moves once and acts once, in any order. {} selects the next. Put the cursor on a shaded tile, or aim a move by its number: the board shows what will come of it before you press {}.",
                ui.key(Action::Next),
                ui.key(Action::Confirm)
            ),
        ),
        (
            "Pushes",
            &format!(
                "A pushed enemy takes its threat along, and enemies strike each other too. A unit that is pinned can't walk until its enemy is pushed off or felled. A collision costs each unit in it {COLLISION} health."
            ),
        ),
        (
            "Ground",
            &format!(
                "Walls block sight. Cover (▲) takes {COVER} off each attack. Deep water (~) costs {HAZARD} health to walk or be pushed into."
            ),
        ),
    ]);
    vec![
        ("Dice", Topic::Dice, dice),
        ("Skirmish", Topic::Skirmish, skirmish),
        ("Duel", Topic::Duel, duel),
        ("Versus", Topic::Versus, versus),
    ]
}
