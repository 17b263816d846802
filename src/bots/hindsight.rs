//! The turn in which a campaign was lost, and whether the search bot would have lived through it.
//!
//! The turn's start is found by playing the journal again, which is trusted only if it leads to
//! the very state that the game ended in. The bot sees no more than the player did, and its plays
//! are carried out by the real rules, with the draws that the player would have had.

use serde_json::json;

use super::hint;
use crate::combat::{Event, FighterId, Line};
use crate::modes::{Campaign, HeroCommand, HeroView, Mode};
use crate::turns::{Game, Match, Outcome, Persist, Seat};

/// A turn that takes the bot more is given up.
const MOST_COMMANDS: usize = 60;

/// A lost campaign, and the states that its journal can be played on from.
pub(crate) struct Defeat {
    pub ended: Match<Campaign>,
    /// The latest first: the game as it was loaded, and as it began.
    pub origins: Vec<Match<Campaign>>,
}

pub(crate) struct Hindsight {
    /// The log of the command that was the hero's last.
    pub outcome: Vec<Line>,
    /// `None` if the start of the turn can't be found.
    pub played: Option<Vec<Step>>,
    pub rescue: Option<Rescue>,
}

/// A command, and what was in sight before it. An aim and its pick are one step.
pub(crate) struct Step {
    pub view: HeroView,
    pub command: HeroCommand,
    /// If the command is an aim, its target.
    pub picked: Option<FighterId>,
}

/// A way to play the turn that the hero survives.
pub(crate) struct Rescue {
    pub steps: Vec<Step>,
    pub hp: u32,
    pub ends_the_fight: bool,
}

struct Retraced {
    turn_start: Option<Match<Campaign>>,
    outcome: Vec<Line>,
}

impl Defeat {
    /// `None` unless the hero is known to have fallen in a fight.
    pub fn review(&self) -> Option<Hindsight> {
        let mut outcome = None;
        for origin in &self.origins {
            let Some(retraced) = self.retrace(origin.clone()) else {
                continue;
            };
            if let Some(start) = retraced.turn_start {
                return Some(Hindsight {
                    outcome: retraced.outcome,
                    played: self.played_from(start.clone()),
                    rescue: rescue(start),
                });
            }
            outcome = Some(retraced.outcome);
        }
        Some(Hindsight {
            outcome: outcome?,
            played: None,
            rescue: None,
        })
    }

    /// `None` unless the rest of the journal leads to the same end, by way of a fight.
    fn retrace(&self, mut play: Match<Campaign>) -> Option<Retraced> {
        let journal = self.ended.journal();
        let (last, earlier) = journal.get(play.journal_len()..)?.split_last()?;
        let mut turn_start = follows_the_end_of_a_turn(&play).then(|| play.clone());
        for entry in earlier {
            let turn = turns(&play);
            play.dispatch(entry.seat, entry.command).ok()?;
            if turns(&play) != turn {
                turn_start = Some(play.clone());
            }
        }
        let was_fighting = play.game().is_fighting();
        let mut events = play.dispatch(last.seat, last.command).ok()?;
        events.retain(|event| !matches!(event, Event::Ended { .. }));
        let is_the_same_end = json!(play.game().save()) == json!(self.ended.game().save());
        let outcome = play.game().log_lines(&events).into_iter().flatten();
        (was_fighting && is_the_same_end).then(|| Retraced {
            turn_start,
            outcome: outcome.collect(),
        })
    }

    fn played_from(&self, mut play: Match<Campaign>) -> Option<Vec<Step>> {
        let mut steps = Vec::new();
        for entry in self.ended.journal().get(play.journal_len()..)? {
            take_step(&mut play, entry.command, &mut steps)?;
        }
        Some(steps)
    }
}

/// Over all the run's fights, so that it changes with each new turn of the player's.
fn turns(play: &Match<Campaign>) -> u32 {
    play.game().totals().turns
}

fn is_asking(play: &Match<Campaign>) -> bool {
    play.game().combat().question().is_some()
}

fn follows_the_end_of_a_turn(play: &Match<Campaign>) -> bool {
    let last = play.journal().last().map(|entry| entry.command);
    last == Some(HeroCommand::EndTurn) && !is_asking(play)
}

fn rescue(mut play: Match<Campaign>) -> Option<Rescue> {
    let turn = turns(&play);
    let fights = play.game().fights_won();
    let mut steps = Vec::new();
    for _ in 0..MOST_COMMANDS {
        let command = hint(&play)?;
        take_step(&mut play, command, &mut steps)?;
        let game = play.game();
        if game.result() == Some(Outcome::Lost) {
            return None;
        }
        let ends_the_fight = !game.is_fighting() || game.fights_won() > fights;
        // What has stopped at a question may yet kill the hero.
        if (ends_the_fight || turns(&play) != turn) && !is_asking(&play) {
            return Some(Rescue {
                steps,
                hp: game.summary().hp,
                ends_the_fight,
            });
        }
    }
    None
}

fn take_step(
    play: &mut Match<Campaign>,
    command: HeroCommand,
    steps: &mut Vec<Step>,
) -> Option<()> {
    let view = play.view(None);
    let is_aiming = play.game().combat().is_aiming();
    play.dispatch(Seat::FIRST, command).ok()?;
    let aim = steps.pop_if(|_| is_aiming);
    match (aim, command) {
        (_, HeroCommand::Cancel) => {}
        (Some(aim), HeroCommand::Pick { target }) => steps.push(Step {
            picked: Some(target),
            ..aim
        }),
        _ => steps.push(Step {
            view,
            command,
            picked: None,
        }),
    }
    Some(())
}
