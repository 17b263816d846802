//! What a newcomer is told in a fight: one thing a turn, once, when it is first in front of them.

use std::sync::Arc;

use super::keys::Action;
use super::ui::Ui;
use crate::combat::{Estimate, FighterId, Tone};
use crate::content::Content;
use crate::data::keywords;
use crate::modes::view::{FightView, FighterView, PlayerView, Stage};
use crate::modes::{Encounter, EncounterSetup};
use crate::rng::Seed;
use crate::turns::{Match, Persist};

const SEEDS_TRIED: u64 = 60;

keywords! {
    /// In the order that they are taught.
    pub(super) enum Lesson as "lesson" {
        Forecast = "forecast",
        Statuses = "statuses",
        Plans = "plans",
        Waiting = "waiting",
        Items = "items",
        Undo = "undo",
    }
}

impl Lesson {
    fn is_on_show(self, fight: &FightView, player: &PlayerView) -> bool {
        let has_a_plan = |enemy: &FighterView| enemy.plan.iter().any(|it| it.played.is_some());
        let has_a_status = |fighter: &FighterView| !fighter.statuses.is_empty();
        match self {
            Self::Forecast => is_harm_coming(fight),
            Self::Plans => fight.enemies.iter().any(has_a_plan),
            Self::Waiting => !fight.waiting.is_empty(),
            Self::Items => player.items.iter().any(|it| it.held.refusal.is_none()),
            Self::Undo => true,
            Self::Statuses => has_a_status(&fight.hero) || fight.enemies.iter().any(has_a_status),
        }
    }

    /// It fits one row of 80 columns.
    fn text(self, ui: &Ui) -> String {
        match self {
            Self::Forecast => {
                "The End turn line is exactly what is coming. Block stops it, for one turn.".into()
            }
            Self::Plans => {
                "A row that begins with \"then\" is the move after next: plan for it.".into()
            }
            Self::Waiting => {
                "A row that begins with \"In\" counts down the turns until that happens.".into()
            }
            Self::Items => format!(
                "You carry an item. Press {} to see it: it costs no energy, and works once.",
                ui.key(Action::Items)
            ),
            Self::Undo => format!(
                "Try things out: {} takes a play back, unless it has shown you something new.",
                ui.key(Action::Undo)
            ),
            Self::Statuses => format!(
                "Statuses are under the bars. Press {} to read them, and each enemy's moves.",
                ui.key(Action::Inspect)
            ),
        }
    }
}

/// With no draw left to decide how much.
fn is_harm_coming(fight: &FightView) -> bool {
    let hero = fight.end_turn.fate(FighterId::HERO);
    hero.is_some_and(|hero| matches!(hero.hit, Estimate::Exact(1..)))
}

/// Says the first lesson that this fight illustrates and the player has not had, if there is one.
pub(super) fn teach(fight: &FightView, player: &PlayerView, ui: &mut Ui) {
    let is_due = |lesson: &&Lesson| {
        !ui.lessons_shown.contains(lesson.key().as_str()) && lesson.is_on_show(fight, player)
    };
    if let Some(lesson) = Lesson::ALL.iter().find(is_due) {
        ui.say(Tone::Heading, lesson.text(ui));
        ui.lessons_shown.insert(lesson.key().as_str().into());
        ui.store.keep_lessons_shown(&ui.lessons_shown);
    }
}

pub(super) fn is_a_newcomer(ui: &Ui) -> bool {
    ui.lessons_shown.is_empty()
}

/// A seed whose first fight has nothing that needs a lesson yet, if one is soon found.
pub(super) fn gentle_seed(content: &Arc<Content>, setup: &EncounterSetup, first: Seed) -> Seed {
    let is_gentle = |seed: &Seed| {
        let view = Encounter::begin(content, setup, *seed).map(|game| Match::new(game).view(None));
        let Ok(Stage::Fight(fight)) = view.map(|view| view.stage) else {
            return false;
        };
        let only_attacks = |enemy: &FighterView| {
            let parts = enemy.intent.iter().flat_map(|intent| &intent.parts);
            enemy.statuses.is_empty() && parts.count() == 1
        };
        is_harm_coming(&fight) && fight.enemies.iter().all(only_attacks)
    };
    let mut seeds = (0..SEEDS_TRIED).map(|step| Seed(first.0.wrapping_add(step)));
    seeds.find(is_gentle).unwrap_or(first)
}
