//! Saying beforehand what a story's choice will do.

use super::Campaign;
use super::hero::Health;
use super::story::{gold_change, story_context};
use crate::combat::defs::{Action, Effect};
use crate::combat::{Effects, Start, Voice};
use crate::content::{Challenge, Choice, StoryAction};
use crate::data::Named;
use crate::data::text::{listed, sentence};
use crate::kits::KitPiece;
use crate::modes::fight::{HeroCombat, piece_tables};
use crate::modes::view::{Definition, Offer, glossary_of};
use crate::rng::Seed;

/// A choice with its consequences. Those before any fight are found by trying them on a copy.
pub(super) fn preview_choice(game: &Campaign, choice: &Choice) -> Offer {
    let mut preview = ChoicePreview {
        game,
        trial: game.combat.clone(),
        is_past_a_fight: false,
        glossary: Vec::new(),
    };
    preview.trial.blind(Seed(0));
    let mut sentences = Vec::new();
    for action in &choice.actions {
        let clause = preview.clause(action);
        sentences.push(sentence(&clause).replace(":.", ":"));
    }
    Offer {
        glossary: glossary_of(preview.glossary),
        lethal: !preview.trial.hero().stands(),
        ..Offer::new(&choice.label, join_repeats(&sentences))
    }
}

/// What a draw decides, and what happens to cards and items, is told as it is written.
pub(super) fn changes_only_health(effects: &Effects) -> bool {
    let has_more = |it: &Effect| {
        it.uses.is_elaborate || it.uses.draw || matches!(it.action, Action::GainItem(_))
    };
    !effects.0.iter().any(has_more)
}

fn join_repeats(sentences: &[String]) -> String {
    if sentences.is_empty() {
        return "Nothing changes.".into();
    }
    let said_once = |same: &[String]| match same.len() {
        1 => same[0].clone(),
        count => format!("{}, {count} times.", same[0].trim_end_matches('.')),
    };
    let sentences: Vec<String> = sentences.chunk_by(PartialEq::eq).map(said_once).collect();
    sentences.join(" ")
}

struct ChoicePreview<'a> {
    game: &'a Campaign,
    /// The hero, with the actions so far done.
    trial: HeroCombat,
    /// From here on the hero's health can't be known, so nothing more is tried.
    is_past_a_fight: bool,
    glossary: Vec<Definition>,
}

impl ChoicePreview<'_> {
    fn clause(&mut self, action: &StoryAction) -> String {
        let terms = self.game.tables().terms();
        match *action {
            StoryAction::Effects(ref effects) => self.effects(effects),
            StoryAction::Gold(change) => gold_change(change),
            StoryAction::AddPiece(piece) => self.piece(piece),
            StoryAction::AddRelic(relic) => self.relic(relic),
            StoryAction::RandomRelic(rarity) => format!("gain a random {rarity} relic"),
            StoryAction::ChoosePiece(rarity) => {
                format!("choose one of three {rarity} {}", terms.plural)
            }
            StoryAction::Alter(how, count) => format!("{how} {}", terms.counted(count as usize)),
            StoryAction::Duel(challenge) => self.duel(challenge),
            StoryAction::Fight(ref start) => self.fight(start),
        }
    }

    fn effects(&mut self, effects: &Effects) -> String {
        let has_more = !changes_only_health(effects);
        if has_more && !self.is_past_a_fight {
            self.trial.apply(effects, story_context()).ok();
        }
        if self.is_past_a_fight || has_more {
            let text = self.game.tables().describe(effects, Voice::You);
            return text.trim_end_matches('.').into();
        }
        let before = Health::of(&self.trial);
        self.trial.apply(effects, story_context()).ok();
        let changes = before.changes(&self.trial);
        if changes.is_empty() {
            "your health stays as it is".into()
        } else {
            listed(&changes, "and")
        }
    }

    fn piece(&mut self, KitPiece { kit, piece }: KitPiece) -> String {
        let tables = piece_tables(&self.game.content, kit);
        let noun = tables.terms().collection.noun;
        let card = tables.view(piece);
        self.glossary.push((card.name.clone(), card.text));
        format!("gain the {} {noun} {}", card.kind, card.name)
    }

    fn relic(&mut self, relic: usize) -> String {
        if !self.is_past_a_fight {
            self.trial.pick_up(self.game.content.relics()[relic].status);
        }
        let (name, text) = self.game.relic_definition(relic);
        self.glossary.push((name.clone(), text));
        format!("gain the relic {name}")
    }

    fn duel(&mut self, challenge: Challenge) -> String {
        self.is_past_a_fight = true;
        let Challenge {
            weapon,
            level,
            stake,
        } = challenge;
        let foe = self.game.content.move_sets()[weapon]
            .named()
            .name()
            .to_lowercase();
        let mut loss = format!("{stake} health");
        if stake >= self.trial.hero().hp() {
            loss += ", which KILLS you";
        }
        format!(
            "a duel in real time, against the {foe}, on {level}. Losing costs {loss}. If you win:"
        )
    }

    fn fight(&mut self, start: &Start) -> String {
        self.is_past_a_fight = true;
        let enemies = self.game.enemies_of(start);
        let names: Vec<&str> = enemies.iter().map(Named::name).collect();
        format!("fight {}", listed(&names, "and"))
    }
}
