//! Working out a fight's view: the fighters, their intents, and what ending the turn will do.

use super::kit::HeroKit;
use super::{choosing, plans};
use crate::combat::{Chance, Combat, Delay, Fighter, FighterId, Forecast, Kit, SeenMove};
use crate::kits::items;
use crate::modes::view::{FightView, FighterView, IntentView, Lethal, StatusView};

/// As many as the tallest log pane shows.
const LOG_LINES: usize = 40;

pub(super) fn fight_view<K: HeroKit>(combat: &Combat<K>) -> FightView {
    let scene = combat.scene();
    let question = combat.question();
    let as_things_stand = question.map(|_| combat.forecast_as_things_stand());
    let end_turn = match &as_things_stand {
        Some(forecast) => forecast.in_doubt(),
        None => combat.forecast_end_turn(),
    };
    let for_previews = combat.for_previews();
    let may_lose = question.is_none() && end_turn.loses != Chance::Never;
    let lethal = may_lose.then(|| lethal(combat));
    let past_a_fall = lethal.as_ref().map(|lethal| &lethal.incoming);
    let viewer = FighterViewer {
        combat,
        plans: combat.for_previews().foresee_plans(),
        end_turn: &end_turn,
        incoming: as_things_stand
            .as_ref()
            .or(past_a_fall)
            .unwrap_or(&end_turn),
    };
    let up_to_the_deal = (may_lose && !end_turn.is_complete)
        .then(|| combat.forecast_up_to_the_deal())
        .filter(|sooner| sooner.loses == Chance::Never);
    let waiting = for_previews.foresee_waiting();
    let mut view = FightView {
        kit: K::TERMS.kit,
        turn: scene.turn(),
        energy: scene.energy(),
        energy_per_turn: scene.energy_per_turn(),
        hero: viewer.fighter(scene.hero()),
        allies: viewer.side(scene.allies().collect()),
        enemies: viewer.side(scene.enemies().collect()),
        hand: Vec::new(),
        draw_pile: Vec::new(),
        discard_pile: Vec::new(),
        exhausted: Vec::new(),
        changed_cards: Vec::new(),
        dice: None,
        gear: Vec::new(),
        aiming: None,
        aimed_dice: None,
        aimed_item: items::aimed(scene),
        waiting: waiting
            .iter()
            .map(|it| plans::waiting(combat, it))
            .collect(),
        choosing: question.map(choosing::choosing),
        options: question.map_or_else(Vec::new, |it| choosing::options(combat, it)),
        log: scene.log_tail(LOG_LINES),
        end_turn,
        lethal,
        up_to_the_deal,
    };
    K::fill_view(&combat.for_previews(), &mut view);
    view
}

fn lethal<K: Kit>(combat: &Combat<K>) -> Lethal {
    let incoming = combat.forecast_all_incoming();
    Lethal {
        block_needed: combat.block_to_survive(&incoming),
        incoming,
    }
}

struct FighterViewer<'a, K: Kit> {
    combat: &'a Combat<K>,
    plans: Vec<(FighterId, Vec<SeenMove>)>,
    end_turn: &'a Forecast,
    /// The end of the turn, as if the hero could not fall.
    incoming: &'a Forecast,
}

impl<K: Kit> FighterViewer<'_, K> {
    /// Each number is shown once: on whoever stands with it, or else on the last to have had it.
    fn side(&self, fighters: Vec<Fighter<'_>>) -> Vec<FighterView> {
        let standing = fighters.iter().filter(|fighter| fighter.stands());
        let mut taken: Vec<u8> = standing.map(|fighter| fighter.number()).collect();
        let mut shown = Vec::new();
        for fighter in fighters.into_iter().rev() {
            if fighter.stands() || !taken.contains(&fighter.number()) {
                taken.push(fighter.number());
                shown.push(self.fighter(fighter));
            }
        }
        shown.reverse();
        shown
    }

    fn fighter(&self, fighter: Fighter<'_>) -> FighterView {
        let def = fighter.def();
        let intent = self.intent(fighter);
        let plans = self.plans.iter().filter(|(id, _)| *id == fighter.id());
        let seen = plans.flat_map(|(_, seen)| seen);
        FighterView {
            id: fighter.id(),
            def: def.named().clone(),
            name: fighter.name().into(),
            number: fighter.number(),
            kind: def.rank(),
            hp: fighter.hp(),
            max_hp: fighter.max_hp(),
            block: fighter.block(),
            statuses: StatusView::all(self.combat, fighter),
            intent,
            plan: plans::plan(self.combat, fighter, seen),
            fled: fighter.has_fled(),
            thresholds: fighter.thresholds(),
            sprite: def.variant().into(),
            size: def.size(),
        }
    }

    /// The move that will be played, which is not the one rolled if something changes it first.
    fn intent(&self, fighter: Fighter<'_>) -> Option<IntentView> {
        let id = fighter.id();
        let rolled = fighter.intent()?;
        let forecast = self.incoming.move_of(id)?;
        let plays = match self.end_turn.move_of(id) {
            Some(forecast) => forecast.plays,
            None => Chance::Never,
        };
        let marks = fighter.intent_marks();
        let unknown = IntentView {
            played: rolled.named().clone(),
            name: "?".into(),
            intent: "unknown".into(),
            parts: vec!["?".into()],
            text: "Something will change its plan first, and a draw decides to what.".into(),
            plays,
            is_coming: forecast.plays,
            overdue: marks.delay == Delay::Overdue,
            redirected: marks.redirection.map(|to| to.target()),
            sits_out: fighter.sits_out(),
        };
        let moves = fighter.def().moves();
        let Some(played) = forecast.index.and_then(|index| moves.get(index)) else {
            return Some(unknown);
        };
        let scene = self.combat.scene();
        Some(IntentView {
            played: played.named().clone(),
            name: played.named().to_string(),
            intent: played.intent().into(),
            parts: scene.summarise_numbers(played.effects(), id, forecast.numbers()),
            text: scene.describe_numbers(played.effects(), id, None, forecast.numbers()),
            ..unknown
        })
    }
}
