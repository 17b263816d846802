//! Making a forecast, by running the real rules on a blind clone.
//!
//! Where the command makes a draw, every possible answer is tried, so a range holds the true
//! outcome and gives away nothing about it. If that is too much work, one more run finds the
//! numbers that no draw can change.

use super::log::Log;
use super::run::{Doubt, Work};
use super::state::State;
use super::{
    Budget, Chance, Combat, Estimate, Event, FighterForecast, FighterId, Figure, Forecast, Kit,
    MAX_AMOUNT, MoveForecast, Scope, Side,
};
use crate::rng::{Script, Seed};

/// What one forecast may spend on trying outcomes.
const MOST_EFFORT: u64 = 100_000;
/// The effort of copying the fight and summing up one outcome.
const OUTCOME_EFFORT: u64 = 12;
/// How many events a forecast's lines are made from.
const MOST_LINES: usize = 200;

/// Is shown the events of one outcome.
type Visitor<'a, E> = dyn FnMut(&[Event<E>]) + 'a;

/// One run of a command, as it ended.
struct Run<K: Kit> {
    state: State<K>,
    work: Work<K::Event>,
    script: Script,
}

impl<K: Kit> Combat<K> {
    /// What a command will do. It changes nothing and gives nothing away.
    pub fn forecast(&self, command: impl Fn(&mut Scope<'_, K>)) -> Forecast {
        self.foresee(None, &command, &mut |_| {})
    }

    /// What ending the turn will do, up to the player's next move. Every standing fighter with an
    /// intent is among its moves: one that will not get to play has the numbers that it would play
    /// now.
    pub fn forecast_end_turn(&self) -> Forecast {
        self.foresee_end_turn(None)
    }

    /// A copy whose forecasts share one budget, for a view that needs many.
    /// Those past it know no number.
    pub(crate) fn for_previews(&self) -> Self {
        let mut copy = self.clone();
        copy.work.forecast_budget = Some(Budget::for_a_view());
        copy
    }

    /// Like [`Combat::forecast_end_turn`], as if the hero could not fall: all that is coming.
    pub(crate) fn forecast_all_incoming(&self) -> Forecast {
        self.foresee_end_turn(Some(FighterId::HERO))
    }

    /// The least further block with which the hero is sure to live through the end of the turn, if
    /// any will do.
    /// `incoming` is [`Combat::forecast_all_incoming`].
    pub(crate) fn block_to_survive(&self, incoming: &Forecast) -> Option<u32> {
        let survives_with = |more: u32| {
            let mut braced = self.clone();
            let hero = &mut braced.state.bodies[FighterId::HERO];
            hero.block = (hero.block + more).min(MAX_AMOUNT);
            braced.forecast(|scope| drop(scope.end_turn())).loses == Chance::Never
        };
        let (_, most_damage) = incoming.fate(FighterId::HERO)?.hit.bounds()?;
        let mut too_little = 0;
        let mut enough =
            Some(super::saturate(most_damage)).filter(|most| *most > 0 && survives_with(*most))?;
        while enough - too_little > 1 {
            let middle = too_little.midpoint(enough);
            if survives_with(middle) {
                enough = middle;
            } else {
                too_little = middle;
            }
        }
        Some(enough)
    }

    fn foresee_end_turn(&self, spared: Option<FighterId>) -> Forecast {
        let mut forecast = self.foresee(spared, &|scope| drop(scope.end_turn()), &mut |_| {});
        for fighter in self.combatants() {
            let actor = fighter.id;
            let noted = forecast.moves.iter().position(|noted| noted.actor == actor);
            let (index, plays) = match noted.map(|place| &forecast.moves[place]) {
                Some(noted) if noted.plays == Chance::Never => (noted.index, Chance::Never),
                Some(noted)
                    if forecast.is_complete
                        || noted.plays == Chance::Certain
                        || !noted.figures.is_empty() =>
                {
                    continue;
                }
                Some(skipped) => (skipped.index, Chance::Maybe),
                None if forecast.is_complete => (fighter.body.plan.intent, Chance::Never),
                None => (fighter.body.plan.intent, Chance::Maybe),
            };
            let Some(index) = index else { continue };
            let mut alone =
                self.foresee(spared, &|scope| scope.rehearse(actor, index), &mut |_| {});
            let mut rehearsed = MoveForecast {
                plays,
                ..alone.moves.swap_remove(0)
            };
            if plays == Chance::Maybe {
                // It may play after all, and by then anything may have changed.
                let unknown = Figure {
                    amount: Some(Estimate::Unknown),
                    times: Estimate::Unknown,
                };
                rehearsed.figures =
                    vec![Some(unknown); fighter.def().moves()[index].effects().0.len()];
                rehearsed.shares.clear();
            }
            match noted {
                Some(place) => forecast.moves[place] = rehearsed,
                None => forecast.moves.push(rehearsed),
            }
        }
        forecast
    }

    /// A forecast in which `spared` does not fall.
    /// `visit` sees the events of each outcome that is tried.
    pub(crate) fn foresee(
        &self,
        spared: Option<FighterId>,
        command: &dyn Fn(&mut Scope<'_, K>),
        visit: &mut Visitor<'_, K::Event>,
    ) -> Forecast {
        let mut blind = self.clone();
        blind.blind(Seed(0));
        blind.state.log = Log::default();
        if self
            .work
            .forecast_budget
            .as_ref()
            .is_some_and(Budget::is_spent)
        {
            return self.what_is_sure(blind.run_once(
                command,
                Script::default(),
                spared,
                Some(Doubt::total()),
            ));
        }
        let mut run = blind.run_once(command, Script::default(), spared, None);
        let mut forecast = self.sum_up(&run, true);
        let mut spent = 0;
        loop {
            visit(&run.work.events);
            let effort = OUTCOME_EFFORT + run.work.effort();
            spent += effort;
            let is_too_much =
                spent > MOST_EFFORT || run.script.breadth().saturating_mul(effort) > MOST_EFFORT;
            if !run.script.secret && !run.script.advance() {
                return forecast;
            }
            if run.script.secret || is_too_much {
                return self.what_is_sure(blind.run_once(
                    command,
                    Script::default(),
                    spared,
                    Some(Doubt::default()),
                ));
            }
            run = blind.run_once(command, run.script, spared, None);
            forecast.widen(&self.sum_up(&run, false));
        }
    }

    fn run_once(
        &self,
        command: &dyn Fn(&mut Scope<'_, K>),
        script: Script,
        spared: Option<FighterId>,
        doubt: Option<Doubt>,
    ) -> Run<K> {
        let mut state = self.state.clone();
        state.streams.follow(script);
        let mut work = Work::new(true);
        work.notes = Some(Vec::new());
        work.spared = spared;
        work.doubt = doubt.map(Box::new);
        let mut scope = Scope {
            rules: &self.rules,
            state: &mut state,
            work: &mut work,
        };
        command(&mut scope);
        scope.settle_if_queued();
        if let Some(doubt) = &mut work.doubt {
            doubt.catch_up(&state);
        }
        if let Some(budget) = &self.work.forecast_budget {
            budget.spend(OUTCOME_EFFORT + work.effort());
        }
        let script = state.streams.take_script();
        Run {
            state,
            work,
            script,
        }
    }

    fn sum_up(&self, Run { state, work, .. }: &Run<K>, with_lines: bool) -> Forecast {
        let lines = with_lines.then(|| {
            let cast = super::Scene {
                rules: &self.rules,
                state,
            }
            .cast();
            let core = work
                .events
                .iter()
                .filter(|event| !matches!(event, Event::Kit(_)));
            core.take(MOST_LINES)
                .filter_map(|event| cast.word::<K>(event))
                .collect()
        });
        let fate = |id: FighterId| {
            let [hit, blocked, drained, healed] = totals(&work.events, id).map(Estimate::Exact);
            let body = &state.bodies[id];
            FighterForecast {
                id,
                hp: body.hp.into(),
                block: body.block.into(),
                hit,
                blocked,
                drained,
                healed,
            }
        };
        let fates = self.combatants().map(|fighter| fate(fighter.id)).collect();
        Forecast::from_notes(fates, lines, work.notes.as_deref().unwrap_or_default())
    }

    /// The forecast of a run in doubt, without what is in doubt.
    fn what_is_sure(&self, run: Run<K>) -> Forecast {
        let mut forecast = Forecast {
            is_complete: false,
            ..self.sum_up(&run, false)
        };
        let Some(mut doubt) = run.work.doubt else {
            return forecast;
        };
        // The limits of a command may stop the real one somewhere else.
        if run
            .work
            .events
            .iter()
            .any(|event| matches!(event, Event::Runaway { .. }))
        {
            doubt.cover_everyone();
        }
        let may_lose = doubt.may_fell(&run.state, Side::Player);
        let may_win = doubt.may_fell(&run.state, Side::Enemy);
        if may_lose {
            forecast.loses = Chance::Maybe;
            forecast.wins = forecast.wins.or(Chance::Never);
        }
        if may_win {
            forecast.wins = Chance::Maybe;
        }
        for fate in &mut forecast.fates {
            if doubt.covers(fate.id) {
                [
                    fate.hp,
                    fate.block,
                    fate.hit,
                    fate.blocked,
                    fate.drained,
                    fate.healed,
                ] = [Estimate::Unknown; 6];
            } else if may_win && fate.id == FighterId::HERO {
                // Block goes when the fight ends.
                fate.block = fate.block.or(Estimate::Exact(0));
            }
        }
        forecast
    }
}

/// The hits on a fighter, what it blocked, and what else it lost and gained.
fn totals<E>(events: &[Event<E>], id: FighterId) -> [i64; 4] {
    events.iter().fold(
        [0; 4],
        |[hit, soaked, drained, healed], event| match event {
            Event::Damaged {
                target,
                amount,
                blocked,
                ..
            } if *target == id => [
                hit + i64::from(*amount),
                soaked + i64::from(*blocked),
                drained,
                healed,
            ],
            Event::HpChanged { target, change, .. }
            | Event::MaxHpChanged { target, change, .. }
                if *target == id =>
            {
                [
                    hit,
                    soaked,
                    drained - change.min(&0),
                    healed + change.max(&0),
                ]
            }
            _ => [hit, soaked, drained, healed],
        },
    )
}
