//! Sentences about a duel that the screen and plain mode share.

use super::words::Entry;
use crate::melee::{Attack, Duellist, Ploy, STEPS_A_SECOND, Technique};
use crate::modes::DuelView;
use crate::modes::duel::player_name;
use crate::modes::view::{DuelIntentView, DuellistView, SwingView};

const LIGHT: &str = "light attack";
const HEAVY: &str = "heavy attack";
const HELD: &str = "held swing";
const BREAKER: &str = "breaker";

/// How a duel ended.
pub(crate) fn cause(view: &DuelView) -> String {
    let DuelView { you, foe, .. } = view;
    let has_won = you.wins > foe.wins;
    if view.two_players {
        let winner = if has_won {
            Duellist::First
        } else {
            Duellist::Second
        };
        let (most, least) = (you.wins.max(foe.wins), you.wins.min(foe.wins));
        return format!("{} wins, {most} to {least}.", player_name(winner));
    }
    let against = match &view.named_foe {
        Some(named) => named.name.clone(),
        None => format!(
            "the {}, on {}",
            foe.weapon.name().to_lowercase(),
            view.level
        ),
    };
    let verb = if has_won { "won" } else { "lost" };
    let bout = format!("You {verb} {} to {} against {against}.", you.wins, foe.wins);
    match view.ladder {
        Some(_) if has_won => format!("{bout} Nobody is left on the ladder above you."),
        Some(_) => format!("{bout} That was your last life, and the climb ends here."),
        None => bout,
    }
}

pub(crate) fn totals(view: &DuelView) -> Vec<Entry> {
    let mut rows = vec![match view.ladder {
        Some(ladder) => (
            "Foes beaten",
            format!("{} of {}", ladder.beaten, ladder.foes),
        ),
        None => ("Rounds", view.round.to_string()),
    }];
    if !view.two_players {
        rows.extend([
            ("Hits", view.hits.to_string()),
            ("Parries", view.parries.to_string()),
            ("Damage taken", view.damage_taken.to_string()),
        ]);
    }
    let rows = rows.into_iter();
    rows.map(|(name, value)| (name.to_owned(), value)).collect()
}

/// `heavy attack`.
pub(crate) fn blow_name(intent: DuelIntentView) -> &'static str {
    match (intent.technique, intent.attack) {
        (Technique::FollowUp, _) => "follow-up",
        (Technique::Held, _) => HELD,
        (Technique::Breaker, _) => BREAKER,
        (_, Attack::Heavy) => HEAVY,
        (_, Attack::Light) => LIGHT,
    }
}

/// What the foe has noticed that the player keeps doing.
pub(crate) fn expectation(view: &DuelView) -> Option<String> {
    let habit = match view.expects? {
        Ploy::Light | Ploy::String => LIGHT,
        Ploy::Heavy => HEAVY,
        Ploy::Held => HELD,
        Ploy::Feint => "feint",
        Ploy::Breaker => BREAKER,
    };
    Some(format!("Your foe has come to expect your {habit}."))
}

/// Both fighters' attacks.
pub(crate) fn weapons(view: &DuelView) -> Vec<Entry> {
    [attacks("Your", &view.you), attacks("Its", &view.foe)].concat()
}

fn attacks(whose: &str, fighter: &DuellistView) -> Vec<Entry> {
    let mut swings = vec![(LIGHT, fighter.light)];
    swings.extend(
        ["second blow", "third blow"]
            .into_iter()
            .zip(fighter.string.clone()),
    );
    swings.push((HEAVY, fighter.heavy));
    swings.extend(fighter.held.map(|swing| (HELD, swing)));
    swings.extend(fighter.breaker.map(|swing| (BREAKER, swing)));
    let entry = |(name, swing)| (format!("{whose} {name}"), describe(swing));
    swings.into_iter().map(entry).collect()
}

fn describe(swing: SwingView) -> String {
    let milliseconds = swing.wind_up * 1000 / STEPS_A_SECOND;
    format!(
        "{} damage for {} stamina; it winds up for {milliseconds} ms and reaches {} cm.",
        swing.damage, swing.stamina, swing.reach
    )
}
