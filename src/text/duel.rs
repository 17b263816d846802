//! Sentences about a duel that the screen and plain mode share.

use super::words::Entry;
use crate::modes::DuelView;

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
    let sides = [("Your", &view.you), ("Its", &view.foe)].into_iter();
    let swings =
        sides.flat_map(|(whose, one)| [(whose, "light", one.light), (whose, "heavy", one.heavy)]);
    swings
        .map(|(whose, attack, swing)| {
            let wind_up = swing.wind_up * 1000 / crate::melee::STEPS_A_SECOND;
            let does = format!(
                "{} damage for {} stamina; it winds up for {wind_up} ms and reaches {} cm.",
                swing.damage, swing.stamina, swing.reach
            );
            (format!("{whose} {attack} attack"), does)
        })
        .collect()
}
