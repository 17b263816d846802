//! Playing a pack's tests.
//!
//! A test is played as an encounter, through the commands that a player sends. It is saved and
//! loaded after each, and each is held to its preview.

mod checks;
mod preview;

use std::sync::Arc;

use self::checks::mismatch;
use self::preview::Promise;
use super::fight::{HeroKit, with_combat};
use super::{Encounter, EncounterSetup, HeroCommand};
use crate::combat::{Combat, FighterId, Side};
use crate::content::{Content, Move, SCENARIOS, Step};
use crate::data::{from_json, text};
use crate::kits::Piece;
use crate::turns::{Game, Match, SavedMatch, Seat};

/// Why a pack's test failed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TestFailure {
    /// From 1; 0 if the fight could not begin.
    pub step: usize,
    /// Each says what was expected, and what there was.
    pub reasons: Vec<String>,
}

/// What came of one of a pack's tests.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TestResult {
    /// The test's id.
    pub id: String,
    /// Its pack's index in [`Content::packs`].
    pub pack: usize,
    /// `None` if it passed.
    pub failure: Option<TestFailure>,
}

/// Plays the `tests` of those packs whose index in [`Content::packs`] is `first_pack` or more, in
/// the order written.
///
/// ```
/// use std::sync::Arc;
/// use forewarned::content::{Content, Pack};
/// use forewarned::modes::run_tests;
///
/// let pack = r#"{"tests": [{
///     "id": "a_cut_costs_1",
///     "given": {"hand": ["cut"], "enemies": ["brute"]},
///     "steps": [{"play": "cut"}, {"expect": {"energy": 2}}]
/// }]}"#;
/// let content = Content::load([Pack::shipped(), Pack::from_text("mine", pack)])?;
/// let results = run_tests(&Arc::new(content), 1);
/// assert_eq!(results[0].failure, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn run_tests(content: &Arc<Content>, first_pack: usize) -> Vec<TestResult> {
    let scenarios = content.scenarios().iter().enumerate();
    let chosen = scenarios.filter_map(|(index, scenario)| {
        let pack = content
            .pack_of(SCENARIOS, index)
            .filter(|it| *it >= first_pack)?;
        Some(TestResult {
            id: scenario.named.id().into(),
            pack,
            failure: run(content, index).err(),
        })
    });
    chosen.collect()
}

fn run(content: &Arc<Content>, index: usize) -> Result<(), TestFailure> {
    let failing_at = |step| move |reasons| TestFailure { step, reasons };
    let mut trial = Trial::begin(content, index).map_err(failing_at(0))?;
    for (step, number) in content.scenarios()[index].steps.iter().zip(1..) {
        trial.take(step).map_err(failing_at(number))?;
    }
    Ok(())
}

type Reasons = Vec<String>;

/// One test under way.
struct Trial<'a> {
    content: &'a Arc<Content>,
    scenario: usize,
    play: Match<Encounter>,
    /// The preview of a command that has stopped at a choice.
    promise: Option<Promise>,
}

impl<'a> Trial<'a> {
    fn begin(content: &'a Arc<Content>, scenario: usize) -> Result<Self, Reasons> {
        let game = Encounter::of_scenario(content, scenario).map_err(|it| vec![it.to_string()])?;
        let mut trial = Self {
            content,
            scenario,
            play: Match::new(game),
            promise: None,
        };
        trial.save_and_load()?;
        Ok(trial)
    }

    fn take(&mut self, step: &Step) -> Result<(), Reasons> {
        match step {
            Step::Expect(checks) => {
                let game = self.play.game();
                let reasons: Reasons = checks.iter().filter_map(|it| mismatch(game, it)).collect();
                if reasons.is_empty() {
                    Ok(())
                } else {
                    Err(reasons)
                }
            }
            Step::Refused(action) => match self.accepted(action) {
                Ok(_) => Err(vec!["expected a refusal, got the step accepted".into()]),
                Err(_) => Ok(()),
            },
            Step::Do(action) => {
                let refused = |why| vec![format!("expected the step accepted, got: {why}")];
                self.send(self.accepted(action).map_err(refused)?)?;
                self.save_and_load()
            }
        }
    }

    /// The command for a step, or why the game won't have it.
    fn accepted(&self, action: &Move) -> Result<HeroCommand, String> {
        let game = self.play.game();
        if game.result().is_some() {
            return Err("the fight is over".into());
        }
        let command =
            with_combat!(game.combat(), combat => command_for(combat, action, self.content))?;
        let checked = game.check(&self.play.context(), Seat::FIRST, &command);
        checked.map(|()| command).map_err(|why| why.to_string())
    }

    fn send(&mut self, command: HeroCommand) -> Result<(), Reasons> {
        let combat = self.play.game().combat();
        if combat.question().is_none() {
            self.promise = combat.forecast(command).map(Promise::new);
        }
        let sent = self.play.dispatch(Seat::FIRST, command);
        let events = sent.map_err(|why| vec![why.to_string()])?;
        let combat = self.play.game().combat();
        if let Some(promise) = &mut self.promise {
            promise.count(&events);
        }
        let is_done = combat.question().is_none();
        match self.promise.take_if(|_| is_done) {
            Some(promise) => promise.check(combat),
            None => Ok(()),
        }
    }

    /// The loaded game must look the same. It goes on in place of the saved one, unless the fight
    /// is over: a save has no enemies then, and a test may still ask about them.
    fn save_and_load(&mut self) -> Result<(), Reasons> {
        let setup = EncounterSetup::of_scenario(self.content, self.scenario);
        let seed = self.content.scenarios()[self.scenario].given.seed;
        let json = serde_json::json!(self.play.save(&setup, seed));
        let unloadable = |why: String| vec![format!("expected its save to load, got: {why}")];
        let saved: SavedMatch<Encounter> = from_json(&json).map_err(unloadable)?;
        let loaded = Match::load(self.content, saved).map_err(|it| unloadable(it.to_string()))?;
        let view = |play: &Match<Encounter>| serde_json::json!(play.view(None));
        if view(&loaded) != view(&self.play) {
            return Err(vec![
                "expected the same game after a save and a load, got another".into(),
            ]);
        }
        if self.play.game().result().is_none() {
            self.play = loaded;
        }
        Ok(())
    }
}

fn command_for<K: HeroKit>(
    combat: &Combat<K>,
    action: &Move,
    content: &Content,
) -> Result<HeroCommand, String> {
    let scene = combat.scene();
    let first_enemy = scene.living(Side::Enemy).next();
    let aimed = |given: Option<FighterId>| {
        move |needs_one: bool| given.or(first_enemy.filter(|_| needs_one))
    };
    let name = |piece: &Piece| {
        let tables = super::fight::piece_tables(content, K::TERMS.kit);
        text::quoted(&checks::spelt(tables, *piece))
    };
    let question = || combat.question().ok_or("no choice is open");
    match action {
        Move::EndTurn => Ok(HeroCommand::EndTurn),
        Move::Play {
            piece,
            pips,
            target,
        } => K::command_to_play(combat, *piece, pips.as_deref(), &aimed(*target))
            .ok_or_else(|| format!("there is no {} to play like that", name(piece))),
        Move::Use { item, target } => {
            let def = scene.definitions().status(*item);
            let place = scene.items().iter().position(|held| held == item);
            let id = text::quoted(def.named().id());
            Ok(HeroCommand::UseItem {
                item: place.ok_or_else(|| format!("the hero has no {id}"))?,
                target: aimed(*target)(def.on_use.needs_target()),
            })
        }
        Move::Choose(piece) => {
            let mut candidates = question()?.candidates.iter();
            let option = candidates.position(|it| Piece::of_token(it.token).as_printed() == *piece);
            let option =
                option.ok_or_else(|| format!("{} is not among the options", name(piece)))?;
            Ok(HeroCommand::Choose { option })
        }
        Move::Done => {
            let option = question()?.candidates.len();
            Ok(HeroCommand::Choose { option })
        }
    }
}
