//! What lies beyond the coming turn, in a fight's view: seen moves, and waiting lists.

use crate::combat::{Combat, Delay, Fighter, Kit, SeenList, SeenMove, Voice};
use crate::data::Named;
use crate::modes::view::{PlannedView, WaitingView};

/// The moves that follow an intent. A plan that is hidden is one unknown move.
pub(super) fn plan<'a, K: Kit>(
    combat: &Combat<K>,
    fighter: Fighter<'_>,
    seen: impl Iterator<Item = &'a SeenMove>,
) -> Vec<PlannedView> {
    let mut plan: Vec<_> = seen.map(|it| planned(combat, fighter, it)).collect();
    if plan.is_empty() && fighter.stands() && fighter.def().hides_plan {
        plan.push(unknown("hidden"));
    }
    plan
}

fn unknown(name: &str) -> PlannedView {
    PlannedView {
        played: None,
        name: name.into(),
        intent: "unknown".into(),
        parts: Vec::new(),
        text: None,
        postponed: false,
        redirected: false,
    }
}

fn planned<K: Kit>(combat: &Combat<K>, fighter: Fighter<'_>, seen: &SeenMove) -> PlannedView {
    let scene = combat.scene();
    let mut view = PlannedView {
        postponed: seen.marks.delay != Delay::None,
        redirected: seen.marks.redirection.is_some(),
        ..unknown("?")
    };
    let Some(played) = seen.index.map(|index| &fighter.def().moves()[index]) else {
        return view;
    };
    view.played = Some(played.named().clone());
    view.name = played.named().to_string();
    view.intent = played.intent().into();
    if let Some(forecast) = &seen.forecast {
        let numbers = forecast.numbers();
        view.parts = scene.summarise_numbers(played.effects(), fighter.id(), numbers);
        view.text = Some(scene.describe_numbers(played.effects(), fighter.id(), None, numbers));
    }
    view
}

pub(in crate::modes) fn waiting<K: Kit>(combat: &Combat<K>, list: &SeenList<'_>) -> WaitingView {
    let scene = combat.scene();
    let target = list.target.filter(|id| scene.stands(*id));
    let voice = if K::is_played(list.source) {
        Voice::You
    } else {
        Voice::It
    };
    let mut view = WaitingView {
        source: list.source,
        target: target.filter(|_| list.effects.needs_target()),
        name: list.cause.map_or("Later", Named::name).into(),
        turns: list.turns,
        parts: Vec::new(),
        text: combat.rules().describe(list.effects, voice),
        is_a_price: list.effects.harms_its_source(),
    };
    if let Some(forecast) = &list.forecast {
        let numbers = forecast.numbers();
        view.parts = scene.summarise_numbers(list.effects, list.source, numbers);
        view.text = scene.describe_numbers(list.effects, list.source, target, numbers);
    }
    view
}
