//! What a card or a piece of gear will do to each of its targets.

use crate::combat::{Combat, Effects, FighterId, Forecast, Kit, Naming, Side};
use crate::modes::view::{CardInHand, Preview};

/// Each enemy who stands if a play needs a target, and otherwise one `None`.
pub(super) fn targets<K: Kit>(
    combat: &Combat<K>,
    needs_target: bool,
) -> impl Iterator<Item = Option<FighterId>> {
    let enemies = needs_target.then(|| combat.scene().living(Side::Enemy));
    let nobody = (!needs_target).then_some(None);
    enemies.into_iter().flatten().map(Some).chain(nobody)
}

/// Gives a card its previews, and a text with the numbers that will happen.
/// `whole_text` makes the card's text from the sentences of its effects.
pub(super) fn add_previews<K: Kit>(
    held: &mut CardInHand,
    combat: &Combat<K>,
    effects: &Effects,
    forecast: impl Fn(Option<FighterId>) -> Forecast,
    whole_text: impl Fn(String) -> String,
) {
    let scene = combat.scene();
    for target in targets(combat, held.needs_target) {
        let forecast = forecast(target);
        let sentences =
            scene.describe_numbers(effects, FighterId::HERO, target, forecast.numbers());
        held.previews.push(Preview {
            target,
            text: whole_text(sentences),
            forecast,
            has_kit_effects: effects.has_registered(),
        });
    }
    let picks: Vec<_> = held
        .previews
        .iter()
        .map(|preview| (preview.target, preview.forecast.numbers()))
        .collect();
    let text = |naming| whole_text(scene.describe_for_any_pick(effects, &picks, naming));
    held.card.text = text(Naming::Name);
    held.short_text = text(Naming::Number);
}
