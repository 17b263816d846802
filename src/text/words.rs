//! Sentences about a hero's view that the screen and plain mode share.

use crate::combat::{Chance, Fighter, FighterId, Target, Voice};
use crate::modes::fight::{HeroCombat, PieceTables};
use crate::modes::view::{
    CardView, EndView, FightView, FighterView, IntentView, PlannedView, PlayerView, StatusView,
};

/// A heading, and what is said under it.
pub(crate) type Entry = (String, String);

/// ` at Rat 2`, or nothing.
pub(crate) fn at_target(fight: &FightView, target: Option<FighterId>) -> String {
    match target {
        Some(target) => format!(" at {}", fight.name_of(target)),
        None => String::new(),
    }
}

pub(crate) fn intent(intent: &IntentView) -> String {
    let doubt = match intent.is_coming {
        Chance::Certain => "",
        Chance::Maybe => " It may not get to.",
        Chance::Never => " If you end the turn now, it will not get to.",
    };
    format!("{}: {}{doubt}", intent.name, intent.text)
}

/// What has been done to an intent.
pub(crate) fn intent_marks(intent: &IntentView) -> Vec<Entry> {
    let mut marks = Vec::new();
    let mut add = |term: &str, meaning: &str| marks.push((term.into(), meaning.into()));
    if intent.sits_out {
        add("Sits out", "It keeps this move for the turn after.");
    }
    match intent.redirected {
        Some(Target::Source) => add("Turned", "This move is aimed at itself."),
        Some(Target::WeakestAlly) => {
            add("Turned", "This move is aimed at the weakest of its side.")
        }
        Some(_) => add("Turned", "This move is aimed at one of its own side."),
        None => {}
    }
    if intent.overdue {
        add("Overdue", "This move can't be postponed again.");
    }
    marks
}

/// A move that is seen beyond an intent: `Bite: Deal 4 damage.`
pub(crate) fn planned(planned: &PlannedView) -> String {
    let mut line = match &planned.text {
        Some(text) => format!("{}: {text}", planned.name),
        None if planned.played.is_none() => "A move that is not decided yet.".into(),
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

/// The marks on a fighter's intent, and the moves that are seen after it.
pub(crate) fn plan(fighter: &FighterView) -> Vec<Entry> {
    let marks = fighter.intent.iter().flat_map(intent_marks);
    let seen = fighter.plan.iter().map(|it| ("Then".into(), planned(it)));
    marks.chain(seen).collect()
}

/// `Cut (attack, costs 1): Deal 6 damage.`
pub(super) fn card_line(card: &CardView) -> String {
    format!("{} ({}): {}", card.name, card.facts(), card.text)
}

/// Everything there is to know about a fighter.
pub(crate) fn about_fighter(combat: &HeroCombat, view: &FighterView) -> Vec<Entry> {
    let mut entries = Vec::new();
    if let Some(next) = &view.intent {
        entries.push(("Next".into(), intent(next)));
    }
    entries.extend(plan(view));
    if view.block > 0 {
        let meaning = "Soaks that much damage. It is cleared when its bearer's turn starts.";
        entries.push((format!("Block {}", view.block), meaning.into()));
    }
    entries.extend(view.statuses.iter().map(status));
    if let Some(fighter) = combat.fighter(view.id) {
        add_moves(&mut entries, combat.tables(), fighter, view);
    }
    entries
}

fn status(status: &StatusView) -> Entry {
    let mut text = status.text.clone();
    if let Some((count, every)) = status.counter {
        text += &format!(" Counted: {count} of {every}.");
    }
    (format!("{} {}", status.name, status.signed_stacks), text)
}

/// Its pattern, its moves, and whatever those name that is not explained yet.
fn add_moves(
    entries: &mut Vec<Entry>,
    tables: &dyn PieceTables,
    fighter: Fighter<'_>,
    view: &FighterView,
) {
    let moves = fighter.def().moves();
    if moves.is_empty() {
        return;
    }
    entries.push(("Pattern".into(), fighter.describe_pattern()));
    entries.extend(fighter.describe_phases());
    for known in moves {
        let text = tables.describe(known.effects(), Voice::It);
        entries.push((known.named().to_string(), text));
    }
    for (term, meaning) in moves
        .iter()
        .flat_map(|known| tables.glossary(known.effects(), Voice::It))
    {
        let is_borne = view.statuses.iter().any(|status| status.name == term);
        let is_listed = entries.iter().any(|(heading, _)| *heading == term);
        if !is_borne && !is_listed {
            entries.push((term, meaning));
        }
    }
}

/// Sorted, and counted where they read alike. A copy that has been changed stands apart.
pub(crate) fn stacked(cards: Vec<CardView>) -> Vec<(CardView, usize)> {
    let mut stacks: Vec<(CardView, usize)> = Vec::new();
    for card in cards {
        match stacks.iter_mut().find(|(other, _)| *other == card) {
            Some((_, count)) => *count += 1,
            None => stacks.push((card, 1)),
        }
    }
    stacks.sort_by_cached_key(|(card, _)| (card.kind, card.name.clone(), card.text.clone()));
    stacks
}

/// A pile's size, then a line for each different piece.
pub(super) fn pile_lines(combat: &HeroCombat, name: &str, cards: Vec<CardView>) -> Vec<String> {
    let size = combat.tables().terms().counted(cards.len());
    let mut lines = vec![format!("{name}: {size}.")];
    for (card, count) in stacked(cards) {
        lines.push(format!("{count} {}", card_line(&card)));
    }
    lines
}

pub(crate) fn totals(end: &EndView) -> Vec<Entry> {
    let totals = end.totals;
    let mut rows = Vec::new();
    let mut add = |name: &str, number: u32| rows.push((name.into(), number.to_string()));
    if !end.is_skirmish {
        add("Fights won", end.fights_won);
    }
    add("Turns", totals.turns);
    add("Enemies felled", totals.kills);
    if end.is_skirmish {
        add("Harm to enemies", totals.damage_dealt);
        add("Harm to party", totals.damage_taken);
    } else {
        add("Damage dealt", totals.damage_dealt);
        add("Damage taken", totals.damage_taken);
    }
    add("Damage blocked", totals.damage_blocked);
    rows
}

/// A relic's name with its counter, and what it does.
pub(crate) fn relic(relic: &StatusView) -> Entry {
    let heading = match relic.counter {
        Some((count, every)) => format!("{} {count}/{every}", relic.name),
        None => relic.name.clone(),
    };
    (heading, relic.text.clone())
}

/// Each omen in force, and each of the tier's hardships.
pub(crate) fn omens_and_hardships(player: &PlayerView) -> Vec<Entry> {
    let mut entries = Vec::new();
    for omen in &player.omens {
        entries.push((format!("{} (omen)", omen.name), omen.terms()));
    }
    for hardship in &player.hardships {
        entries.push((format!("{} (tier)", hardship.name), hardship.text.clone()));
    }
    entries
}

/// `12 of 20 health, 3 block, Weak 1`.
pub(crate) fn condition(hp: u32, max_hp: u32, block: u32, statuses: &[StatusView]) -> String {
    let mut parts = vec![format!("{hp} of {max_hp} health")];
    if block > 0 {
        parts.push(format!("{block} block"));
    }
    for status in statuses {
        parts.push(format!("{} {}", status.name, status.signed_stacks));
    }
    parts.join(", ")
}
