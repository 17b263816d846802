//! Sentences about a duel that the screen and plain mode share.

use super::words::Entry;
use crate::melee::STEPS_A_SECOND;
use crate::modes::DuelView;
use crate::modes::view::SwingView;

/// How a duel ended.
pub(crate) fn cause(view: &DuelView) -> String {
    let verb = if view.you.wins > view.foe.wins {
        "won"
    } else {
        "lost"
    };
    let foe = view.foe.weapon.name().to_lowercase();
    format!(
        "You {verb} {} to {} against the {foe}, on {}.",
        view.you.wins, view.foe.wins, view.level
    )
}

pub(crate) fn totals(view: &DuelView) -> Vec<Entry> {
    let rows = [
        ("Rounds", view.round),
        ("Hits", view.hits),
        ("Parries", view.parries),
        ("Damage taken", view.damage_taken),
    ];
    rows.map(|(name, number)| (name.to_owned(), number.to_string()))
        .into()
}

/// Both fighters' attacks.
pub(crate) fn weapons(view: &DuelView) -> Vec<Entry> {
    vec![
        ("Your light attack".into(), describe(view.you.light)),
        ("Your heavy attack".into(), describe(view.you.heavy)),
        ("Its light attack".into(), describe(view.foe.light)),
        ("Its heavy attack".into(), describe(view.foe.heavy)),
    ]
}

fn describe(swing: SwingView) -> String {
    let milliseconds = swing.wind_up * 1000 / STEPS_A_SECOND;
    format!(
        "{} damage for {} stamina; it winds up for {milliseconds} ms and reaches {} cm.",
        swing.damage, swing.stamina, swing.reach
    )
}
