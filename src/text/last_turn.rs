//! The turn in which a campaign was lost, in words.

use serde::Serialize;

use super::kits::kit_text;
use super::skirmish;
use super::words::{Entry, at_target};
use crate::bots::hindsight::{Defeat, Step};
use crate::combat::Tone;
use crate::modes::HeroCommand;
use crate::modes::view::Stage;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct LastTurn {
    /// `None` if the start of the turn can't be found.
    #[serde(skip_serializing_if = "Option::is_none")]
    played: Option<Vec<String>>,
    /// The log of the last command.
    pub outcome: Vec<String>,
    /// There only if the hero survives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rescue: Option<Rescue>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Rescue {
    plays: Vec<String>,
    hp: u32,
    ends_the_fight: bool,
}

impl LastTurn {
    /// It has the search bot play a turn, so a screen must call it on another thread.
    pub fn of(defeat: &Defeat) -> Option<Self> {
        let hindsight = defeat.review()?;
        let deeds = |steps: Vec<Step>| steps.iter().filter_map(deed).collect();
        let mut outcome = hindsight.outcome;
        outcome.retain(|line| line.tone != Tone::Heading);
        Some(Self {
            played: hindsight.played.map(deeds),
            outcome: outcome.into_iter().map(|line| line.text).collect(),
            rescue: hindsight.rescue.map(|rescue| Rescue {
                plays: deeds(rescue.steps),
                hp: rescue.hp,
                ends_the_fight: rescue.ends_the_fight,
            }),
        })
    }

    /// What was played, what came of it, and what the bot makes of it.
    pub fn entries(&self) -> [Entry; 3] {
        let played = match &self.played {
            Some(plays) => format!("{}.", sequence(plays)),
            None => "the save does not go back to the start of this turn.".into(),
        };
        [
            ("You chose".into(), played),
            ("What followed".into(), self.outcome.join(" ")),
            ("In hindsight".into(), self.verdict()),
        ]
    }

    fn verdict(&self) -> String {
        let Some(rescue) = &self.rescue else {
            return match self.played {
                Some(_) => "the search bot finds no way through this turn either.".into(),
                None => "there is no telling.".into(),
            };
        };
        let result = if rescue.ends_the_fight {
            "ends the fight"
        } else {
            "lives"
        };
        let plays = sequence(&rescue.plays);
        format!(
            "the search bot {result} with {} health: {plays}.",
            rescue.hp
        )
    }
}

/// `play Cut twice, end the turn`.
fn sequence(deeds: &[String]) -> String {
    let repeated = |same: &[String]| match same.len() {
        1 => same[0].clone(),
        2 => format!("{} twice", same[0]),
        count => format!("{} {count} times", same[0]),
    };
    let deeds: Vec<String> = deeds.chunk_by(PartialEq::eq).map(repeated).collect();
    deeds.join(", ")
}

fn deed(step: &Step) -> Option<String> {
    let Step {
        view,
        command,
        picked,
    } = step;
    match (&view.stage, *command) {
        (_, HeroCommand::EndTurn) => Some("end the turn".into()),
        (Stage::Skirmish(board), _) => Some(skirmish::order(board, command.as_order()?)),
        (Stage::Fight(fight), HeroCommand::Choose { option }) => {
            Some(format!("choose {}", fight.options.get(option)?.label))
        }
        (Stage::Choice(choice), HeroCommand::Choose { option }) => {
            Some(format!("choose {}", choice.options.get(option)?.label))
        }
        (Stage::Fight(fight), HeroCommand::UseItem { item, target }) => {
            let name = &view.player.items.get(item)?.name;
            Some(format!("use {name}{}", at_target(fight, target)))
        }
        (Stage::Fight(fight), HeroCommand::AimItem { item }) => {
            let name = &view.player.items.get(item)?.name;
            Some(format!("use {name}{}", at_target(fight, *picked)))
        }
        (Stage::Fight(fight), _) => {
            let deed = kit_text(fight.kit).deed(fight, *command)?;
            Some(deed + &at_target(fight, *picked))
        }
        _ => None,
    }
}
