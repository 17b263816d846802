//! Looking beyond the coming turn: the moves that have been seen, and the lists that wait.
//!
//! Their numbers are those that the real rules give if the player plays nothing more.

use super::plan::{MAX_SIGHT, Marks, PlannedMove};
use super::{
    Chance, Combat, Effects, Estimate, Fighter, FighterId, Figure, Forecast, Kit, MoveForecast,
    Scene, Scope, Side, Spared,
};
use crate::data::Named;

/// Waiting lists beyond these have no numbers worked out, since each costs a forecast.
const MOST_WAITING_FORESEEN: usize = 8;

/// A move that has been seen beyond an intent.
pub(crate) struct SeenMove {
    /// An index into the fighter's moves; `None` if a draw will yet decide which.
    pub index: Option<usize>,
    pub marks: Marks,
    /// `None` where its numbers can't be known.
    pub forecast: Option<MoveForecast>,
}

/// A `later` list that has yet to run.
pub(crate) struct SeenList<'a> {
    pub source: FighterId,
    pub target: Option<FighterId>,
    pub cause: Option<&'a Named>,
    pub turns: u32,
    pub effects: &'a Effects,
    /// `None` where its numbers can't be known.
    pub forecast: Option<Forecast>,
}

fn are_known(figures: &[Option<Figure>]) -> bool {
    let is_known =
        |it: &Figure| it.amount != Some(Estimate::Unknown) && it.times != Estimate::Unknown;
    figures.iter().flatten().all(is_known)
}

impl<K: Kit> Combat<K> {
    /// The seen moves of each fighter who has any.
    pub(crate) fn foresee_plans(&self) -> Vec<(FighterId, Vec<SeenMove>)> {
        let turns_needed = |fighter: Fighter<'_>| match seen(fighter).count() {
            0 => 0,
            moves => moves + usize::from(fighter.body.plan.sits_out()),
        };
        let mut turns = self.combatants().map(turns_needed).max().unwrap_or(0);
        // What follows an open question is not known.
        if self.question().is_some() {
            turns = 0;
        }
        let later_turns: Vec<Forecast> = (1..=turns)
            .map(|skipped| {
                let command = |scope: &mut Scope<'_, K>| scope.end_a_later_turn(skipped);
                let mut forecast = self.foresee(Spared::Hero, &command, &mut |_| {});
                self.add_delayed(&mut forecast, &command);
                forecast
            })
            .collect();
        self.combatants()
            .filter(|fighter| turns_needed(*fighter) > 0)
            .map(|fighter| (fighter.id, plan_of(fighter, &later_turns)))
            .collect()
    }

    /// Oldest first, and with no forecasts.
    pub(crate) fn waiting_lists(&self) -> impl Iterator<Item = SeenList<'_>> {
        self.state.waiting.iter().map(|waiting| SeenList {
            source: waiting.source,
            target: waiting.target,
            cause: waiting.cause.as_ref(),
            turns: waiting.turns,
            effects: &waiting.list.effects,
            forecast: None,
        })
    }

    /// Oldest first.
    pub(crate) fn foresee_waiting(&self) -> Vec<SeenList<'_>> {
        let mut lists: Vec<_> = self.waiting_lists().collect();
        for (place, list) in lists.iter_mut().enumerate() {
            let is_near = self.question().is_none()
                && place < MOST_WAITING_FORESEEN
                && list.turns <= MAX_SIGHT.into();
            let command = |scope: &mut Scope<'_, K>| scope.wait_for(place);
            let forecast = is_near.then(|| self.foresee(Spared::Hero, &command, &mut |_| {}));
            list.forecast = forecast.filter(|it| !it.figures.is_empty() && are_known(&it.figures));
        }
        lists
    }
}

fn seen(fighter: Fighter<'_>) -> impl Iterator<Item = PlannedMove> {
    fighter.body.plan.ahead().take(MAX_SIGHT.into())
}

/// `later_turns` begins with the turn after the coming one.
fn plan_of(fighter: Fighter<'_>, later_turns: &[Forecast]) -> Vec<SeenMove> {
    let skipped = usize::from(fighter.body.plan.sits_out());
    let mut drawn = seen(fighter).peekable();
    let may_change = || {
        let mut later_patterns = fighter.phases().into_iter().map(|phase| phase.pattern);
        !fighter.pattern().rules.is_empty() || later_patterns.any(|it| it.is_random())
    };
    let mut plan = Vec::new();
    for turn in skipped..skipped + seen(fighter).count() {
        let forecast = later_turns.get(turn).and_then(|it| it.move_of(fighter.id));
        // A rule or a new pattern may put another move in the place of the one that was drawn.
        let planned = drawn.next_if(|next| forecast.is_none_or(|it| it.index == Some(next.play)));
        let is_known = |it: &&MoveForecast| it.plays == Chance::Certain && are_known(&it.figures);
        let index = planned.map(|it| it.play);
        let index = index.or(forecast.and_then(|it| it.index));
        // A forecast that lost track has followed just one of the ways that the plan may go.
        let has_lost_track = later_turns.get(turn).is_some_and(|it| !it.is_complete)
            && forecast.is_none_or(|it| it.plays != Chance::Certain);
        let may_be_another = has_lost_track && (planned.is_none() || may_change());
        plan.push(SeenMove {
            index: index.filter(|_| !may_be_another),
            marks: planned.map(|it| it.marks).unwrap_or_default(),
            forecast: forecast.filter(is_known).cloned(),
        });
    }
    plan
}

impl<'a, K: Kit> Scene<'a, K> {
    /// Each waiting list with its source, oldest first.
    pub(crate) fn waiting(self) -> impl Iterator<Item = (FighterId, &'a Effects)> {
        let lists = self.state.waiting.iter();
        lists.map(|waiting| (waiting.source, &waiting.list.effects))
    }

    /// The waiting lists that will run in the enemies' coming turn, with their sources.
    pub(crate) fn due_from_enemies(self) -> impl Iterator<Item = (FighterId, &'a Effects)> {
        let lists = self.state.waiting.iter();
        let due = lists.filter(|it| it.source.side() == Side::Enemy && it.turns <= 1);
        due.map(|waiting| (waiting.source, &waiting.list.effects))
    }
}
