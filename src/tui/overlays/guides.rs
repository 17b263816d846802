//! The help's text on how to play: the basics, and a guide to each mode.

use crate::kits::tactics::{BARRING, COLLISION, COVER, HAZARD};
use crate::text::versus::CIRCLE;
use crate::text::words::Entry;
use crate::tui::keys::Action;
use crate::tui::screen::Topic;
use crate::tui::ui::Ui;

/// The modes that have a guide, with its tab, in the order of the tabs.
pub(super) const TOPICS: [(Topic, &str); 5] = [
    (Topic::Campaign, "Campaign"),
    (Topic::Dice, "Dice"),
    (Topic::Skirmish, "Skirmish"),
    (Topic::Duel, "Duel"),
    (Topic::Versus, "Versus"),
];

pub(super) fn guide(topic: Topic, ui: &Ui) -> Vec<Entry> {
    match topic {
        Topic::Campaign => campaign(ui),
        Topic::Dice => dice(ui),
        Topic::Skirmish => skirmish(ui),
        Topic::Duel => duel(ui),
        Topic::Versus => versus(ui),
    }
}

fn entry(term: &str, meaning: impl Into<String>) -> Entry {
    (term.into(), meaning.into())
}

pub(super) fn basics(ui: &Ui) -> Vec<Entry> {
    let end_turn = ui.key(Action::EndTurn);
    let inspect = ui.key(Action::Inspect);
    let items = ui.key(Action::Items);
    let confirm = ui.key(Action::Confirm);
    vec![
        entry(
            "The promise",
            "Every enemy shows its next move above its head, and every number on the screen is \
             the number that will happen. Where chance decides, you see a range.",
        ),
        entry(
            "Your turn",
            format!(
                "Spend energy on cards, then press {end_turn}. You discard your hand, the enemies \
                 move, and you draw five more."
            ),
        ),
        entry(
            "The forecast",
            "The line \"End turn\" under your health says what ending the turn now will cost you. \
             Play block, and watch it fall.",
        ),
        entry(
            "Health",
            "It lasts from fight to fight. Block soaks damage, and is cleared when your next turn \
             starts.",
        ),
        entry(
            "Items",
            format!(
                "You can carry three. {items} selects one and shows what it will do; {confirm} \
                 uses it up, for no energy."
            ),
        ),
        entry(
            "Looking is free",
            format!(
                "{inspect} explains every fighter, status and pile; so does pointing with the \
                 mouse."
            ),
        ),
        entry(
            "Saving",
            "The game saves itself after every move. Quit whenever you like.",
        ),
    ]
}

fn campaign(ui: &Ui) -> Vec<Entry> {
    let further = ui.key(Action::Right);
    let inspect = ui.key(Action::Inspect);
    let map = ui.key(Action::Map);
    vec![
        entry(
            "The map",
            format!(
                "It names what is coming: each fight's enemies, each elite's relic and each shop's \
                 sale. {further} looks further on, and {inspect} tells all about a room, the boss's \
                 too. {map} shows the map from inside a room."
            ),
        ),
        entry(
            "Omens",
            "Each act opens with three, and one must be taken. Its bane and its boon last until \
             the act ends, so look at the map first.",
        ),
        entry(
            "Rooms",
            "Fights give gold and cards, and elites a relic too. A chest has a relic or gold. At a \
             rest you sleep, upgrade or forage. A room with one exit leads straight on.",
        ),
        entry(
            "Pressure",
            "If five turns pass in which the enemies' total health reaches no new low, you begin \
             to lose health each turn. The top line warns of it.",
        ),
    ]
}

fn dice(ui: &Ui) -> Vec<Entry> {
    let reroll = ui.key(Action::Retry);
    vec![
        entry(
            "Dice",
            "A hero with dice has no cards. Each turn rolls new dice, and those that are left \
             over are lost.",
        ),
        entry(
            "Gear",
            "Gear says which dice it takes: [odd], [1-3], [pair], [run of 3]. X is the sum of \
             their pips. Pick a die, then press the gear's number; if that die does not fit, the \
             highest that does is used. The dice that would go are marked.",
        ),
        entry(
            "Countdowns",
            "Dice take their pips off the count, which lasts from turn to turn. The gear works at \
             0, and X is the pips to spare.",
        ),
        entry(
            "Sleight",
            "A die that you hold comes back next turn. Splitting makes two dice of one, and \
             joining one of two.",
        ),
        entry(
            "Rerolls",
            format!("{reroll} rolls the selected die again, for one energy."),
        ),
    ]
}

fn skirmish(ui: &Ui) -> Vec<Entry> {
    let next = ui.key(Action::Next);
    let confirm = ui.key(Action::Confirm);
    vec![
        entry(
            "Threats",
            "Tiles marked ! will be struck when you end the turn, by the enemies whose numbers \
             they show, in that order. 12→6 is the health that a unit will be left with.",
        ),
        entry(
            "Your turn",
            format!(
                "Each unit moves once and acts once, in any order. {next} selects the next. Put \
                 the cursor on a shaded tile, or aim a move by its number: ghosts and arrows show \
                 what will come of it before you press {confirm}."
            ),
        ),
        entry(
            "Aims",
            format!(
                "If what you defend (*) falls, the map is lost. A bonus counts only if the map is \
                 won. A newcomer comes in at ↑ once the enemies have struck: whoever stands there \
                 keeps it out for a turn, and loses {BARRING} health."
            ),
        ),
        entry(
            "Pushes",
            format!(
                "A pushed enemy takes its threat along, and enemies strike each other too. A unit \
                 that is pinned can't walk until its enemy is pushed off or felled. A collision \
                 costs each unit in it {COLLISION} health."
            ),
        ),
        entry(
            "Ground",
            format!(
                "Walls block sight. Cover (▲) takes {COVER} off each attack. Deep water (~) costs \
                 {HAZARD} health to walk or be pushed into."
            ),
        ),
    ]
}

fn duel(ui: &Ui) -> Vec<Entry> {
    let attack = ui.key(Action::Attack);
    let heavy = ui.key(Action::Heavy);
    let block = ui.key(Action::Block);
    let dodge = ui.key(Action::Dodge);
    let hold = ui.key(Action::Hold);
    let breaker = ui.key(Action::Breaker);
    vec![
        entry(
            "Read",
            "A weapon drawn back low is a light attack, and one raised high a heavy. The bar \
             above your foe fills as it winds up.",
        ),
        entry(
            "Parry",
            format!(
                "Tap {block} just as the bar fills: a block raised in the last 150 ms staggers \
                 the attacker. An earlier one costs stamina, and breaks without it. Tapping again \
                 does not renew a parry."
            ),
        ),
        entry(
            "Punish",
            format!(
                "{attack} and {heavy} attack. A staggered foe is open for about a second, and so \
                 is one who has just missed. {dodge} leaps out of the way."
            ),
        ),
        entry(
            "Vary",
            format!(
                "A foe comes to expect what you keep doing. {attack} again after a light attack \
                 goes on with its string. {hold} holds a heavy attack until {heavy}, and {block} in \
                 your own wind-up is a feint: both draw out a parry."
            ),
        ),
        entry(
            "Breaker",
            format!(
                "No guard stops the slow blow on {breaker}. When your foe's is marked DODGE, do \
                 that, or hit it first."
            ),
        ),
        entry(
            "Taps are enough",
            "A tap walks a pace or holds the guard for a while, and a key pressed just early \
             still counts. Settings has a slower speed, and a step mode.",
        ),
        entry(
            "Rounds",
            "Two wins take the duel. After 40 seconds fire closes in from both ends.",
        ),
    ]
}

fn versus(ui: &Ui) -> Vec<Entry> {
    let end_turn = ui.key(Action::EndTurn);
    vec![
        entry(
            "The circle",
            format!("{CIRCLE} A move that beats its target's stance also does its edge."),
        ),
        entry(
            "In turn",
            format!(
                "Play each move once at most, then press {end_turn}. Your last move is your \
                 stance until your next turn, or until an edge breaks it. Look at what they can \
                 play next, and end in a stance that it does not beat."
            ),
        ),
        entry(
            "At once",
            "Everyone plans one move in secret. Guards go first, then the faster move; ties go \
             round from the current player. The right panel shows what your move comes to against \
             each of theirs: ▲ is your edge, ▼ theirs.",
        ),
        entry(
            "Energy",
            "It comes back each turn, and up to 6 can be saved for a great move.",
        ),
    ]
}
