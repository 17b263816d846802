//! Story events: meeting one, and carrying out the actions of a choice.

use super::hero::only;
use super::{Campaign, Task};
use crate::combat::Context;
use crate::content::StoryAction;
use crate::kits::{KitPiece, Rarity};
use crate::modes::rewards::{REWARDS, USUAL_OFFER};
use crate::rng::Stream;

const STORIES: Stream = Stream::new("stories");

/// How a story's effects are applied.
pub(super) fn story_context() -> Context<'static> {
    Context::default().with_origin("event").direct(false)
}

/// `pay 30 gold`, `gain 5 gold`.
pub(super) fn gold_change(change: i64) -> String {
    let verb = if change < 0 { "pay" } else { "gain" };
    format!("{verb} {} gold", change.abs())
}

impl Campaign {
    /// Those that the hero could meet now.
    pub(super) fn untold_stories(&self) -> Vec<usize> {
        let stories = self.content.stories();
        let kit = self.tables().terms().kit;
        (0..stories.len())
            .filter(|story| !self.told.contains(story))
            .filter(|story| stories[*story].suits(kit, self.act))
            .collect()
    }

    /// Says whether there was a story left to meet.
    pub(super) fn start_story(&mut self) -> bool {
        let untold = self.untold_stories();
        let drawn = self.combat.streams_mut().index(STORIES, untold.len());
        let Some(&story) = untold.get(drawn) else {
            return false;
        };
        self.site = self.content.stories()[story].named.to_string();
        self.told.push(story);
        self.agenda.push(Task::Story(story));
        true
    }

    /// Takes the script that is the top task one action further, or on to its outcome.
    pub(super) fn run_next_action(&mut self) {
        let Some(Task::Script {
            story,
            choice,
            next_action,
        }) = self.agenda.pop()
        else {
            return;
        };
        let content = self.content.clone();
        let actions = &content.stories()[story].choices[choice].actions;
        let Some(action) = actions.get(next_action) else {
            self.agenda.push(Task::Outcome { story, choice });
            return;
        };
        self.agenda.push(Task::Script {
            story,
            choice,
            next_action: next_action + 1,
        });
        self.run_action(action);
    }

    pub(super) fn run_action(&mut self, action: &StoryAction) {
        match *action {
            StoryAction::Effects(ref effects) => self.reporting(|game| {
                game.combat.apply(effects, story_context()).ok();
            }),
            StoryAction::Gold(change) => {
                self.news.push(format!("You {}.", gold_change(change)));
                match u32::try_from(-change) {
                    Ok(price) => self.spend_gold(price),
                    Err(_) => self.change_gold(change),
                }
            }
            StoryAction::AddPiece(piece) => self.give_piece(piece),
            StoryAction::AddRelic(relic) => self.give_relic(relic),
            StoryAction::RandomRelic(rarity) => {
                for relic in self.draw_relics(1, only(rarity)) {
                    self.give_relic(relic);
                }
            }
            StoryAction::ChoosePiece(rarity) => self.offer_pieces(rarity),
            StoryAction::Alter(how, count) => {
                for _ in 0..count {
                    self.agenda.push(Task::Alter(how));
                }
            }
            StoryAction::Duel(challenge) => self.start_duel(challenge),
            StoryAction::Fight(ref start) => {
                let task = Task::Fight {
                    rank: start.kind.unwrap_or_default(),
                    is_rewarded: false,
                };
                self.start_fight(start, task);
            }
        }
    }

    fn give_piece(&mut self, KitPiece { kit, piece }: KitPiece) {
        let terms = self.tables().terms();
        // A save may be in a story that has since been changed to name another kit's piece.
        if kit != terms.kit {
            return;
        }
        let name = self.tables().named(piece);
        self.news
            .push(format!("{name} joins your {}.", terms.owned));
        self.gain_piece(piece);
    }

    fn give_relic(&mut self, relic: usize) {
        if self.has_relic(relic) {
            return;
        }
        let (name, text) = self.relic_definition(relic);
        self.news.push(format!("You gain {name}: {text}"));
        self.add_relic(relic);
    }

    fn offer_pieces(&mut self, rarity: Rarity) {
        let mut pieces = self.tables().of_rarity(&self.origin.pool, rarity);
        self.combat.streams_mut().shuffle(REWARDS, &mut pieces);
        pieces.truncate(USUAL_OFFER);
        self.agenda.push(Task::Cards(pieces));
    }
}
