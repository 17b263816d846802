//! The campaign as the player sees it.

use super::{Campaign, Task};
use crate::combat::{FightResult, Rank};
use crate::content::{Alteration, Scenery, Story};
use crate::data::text::capitalised;
use crate::modes::interruption;
use crate::modes::view::skirmish::{SkirmishView, turn_label};
use crate::modes::view::{ChoiceView, DuelView, EndView, HeroView, MapView, PlayerView, Stage};

/// What is shown above a choice's options.
struct Heading {
    title: String,
    text: String,
    sprite: Option<String>,
}

impl Heading {
    fn new(title: impl ToString, text: &str) -> Self {
        Self {
            title: title.to_string(),
            text: text.into(),
            sprite: None,
        }
    }

    fn with_sprite(self, sprite: &str) -> Self {
        Self {
            sprite: Some(sprite.into()),
            ..self
        }
    }
}

impl Campaign {
    pub(super) fn hero_view(&self) -> HeroView {
        HeroView {
            place: self.place(),
            player: self.player_view(),
            map: self.map_view(),
            notice: interruption::notice(self),
            scenery: self.scenery(),
            stage: self.stage(),
        }
    }

    /// An encounter's own backdrop stays up for its reward, and for the end of the run.
    fn scenery(&self) -> Scenery {
        let is_at_a_fight = self.result.is_some()
            || matches!(
                self.task(),
                Some(Task::Fight { .. } | Task::Cards(_) | Task::Relics(_))
            );
        let mut encounters = self.content.encounters().iter();
        match encounters.find(|it| it.scenery.is_some() && it.named.name() == self.site) {
            Some(encounter) if is_at_a_fight => self.content.scenery_of_encounter(encounter),
            _ => self.content.scenery_of_act(self.act),
        }
    }

    /// Where the game stands, from the general to the particular.
    pub(super) fn place(&self) -> Vec<String> {
        let mut place = vec![format!("Act {}", self.act)];
        if !self.trail.is_empty() {
            place.push(format!("Floor {}", self.trail.len()));
        }
        match self.task() {
            _ if let Some(result) = self.result => place.push(capitalised(&result.to_string())),
            Some(Task::Fight { rank, .. }) => {
                if *rank != Rank::Normal {
                    place.push(capitalised(&rank.to_string()));
                }
                place.push(self.site.clone());
                place.push(format!("Turn {}", self.combat.turn()));
            }
            _ if let Some(battle) = self.skirmish() => {
                place.push(self.site.clone());
                place.push(turn_label(battle));
            }
            None => place.push("Map".into()),
            Some(Task::Duel { .. }) => place.push("Duel".into()),
            Some(Task::Cards(_) | Task::Relics(_)) => place.push("Reward".into()),
            Some(Task::Rest) => place.push("Rest".into()),
            Some(Task::Shop { .. }) => place.push("Shop".into()),
            Some(Task::Alter(how)) => place.push(capitalised(&how.to_string())),
            Some(_) => place.push("Story".into()),
        }
        place
    }

    /// How the run ended, in a sentence.
    pub(super) fn cause(&self, result: FightResult) -> String {
        let Self { site, act, .. } = self;
        let floor = self.trail.len();
        match result {
            FightResult::Won => "You came through every act.".into(),
            FightResult::Lost => format!("You fell at {site}, on floor {floor} of act {act}."),
        }
    }

    pub(super) fn player_view(&self) -> PlayerView {
        let hero = &self.content.heroes()[self.origin.hero];
        PlayerView {
            gold: Some(self.gold()),
            hp: self.health(),
            ..self.combat.player_view(&hero.named)
        }
    }

    fn map_view(&self) -> Option<MapView> {
        let definitions = self.content.definitions();
        let boss = self.content.encounters()[self.boss]
            .enemies()
            .map(|id| definitions.enemy(id))
            .max_by_key(|enemy| enemy.rank())?;
        Some(MapView {
            floors: self.map.clone(),
            trail: self.trail.clone(),
            boss: boss.named().to_string(),
            act: self.content.act(self.act).map(|act| act.named.to_string()),
            boss_sprite: boss.variant().into(),
        })
    }

    fn stage(&self) -> Stage {
        match self.task() {
            _ if let Some(result) = self.result => Stage::End(EndView {
                result,
                cause: self.cause(result),
                fights_won: self.fights_won,
                totals: self.totals,
                is_skirmish: false,
            }),
            _ if let Some(choice) = self.combat.question_between_fights() => {
                Stage::Choice(ChoiceView {
                    news: self.news.clone(),
                    ..choice
                })
            }
            None => Stage::Map(self.choice_view()),
            Some(Task::Fight { .. }) => Stage::Fight(Box::new(self.combat.fight_view())),
            _ if let Some(battle) = self.skirmish() => {
                Stage::Skirmish(Box::new(SkirmishView::of(battle)))
            }
            _ if let Some(duel) = &self.duel => Stage::Duel(Box::new(DuelView {
                challenger: self.site.clone(),
                ..DuelView::of(duel)
            })),
            _ => Stage::Choice(self.choice_view()),
        }
    }

    fn choice_view(&self) -> ChoiceView {
        let heading = self.heading();
        let picks = self.picks().into_iter();
        ChoiceView {
            title: heading.title,
            text: heading.text,
            news: self.news.clone(),
            sprite: heading.sprite,
            options: picks.map(|pick| self.offer_on_screen(pick)).collect(),
            owned: self.tables().terms().owned,
        }
    }

    fn sprite_of<'a>(&self, story: &'a Story) -> &'a str {
        match self.content.sprite(story.named.id()) {
            Some(_) => story.named.id(),
            None => "scene_story",
        }
    }

    fn heading(&self) -> Heading {
        let terms = self.tables().terms();
        let stories = self.content.stories();
        let reward_title = if self.is_in_a_script() {
            &self.site
        } else {
            "Victory"
        };
        match self.task() {
            Some(Task::Cards(_)) => {
                let prompt = format!("{} {}", terms.reward_prompt, terms.limit_note);
                Heading::new(reward_title, prompt.trim_end())
            }
            Some(Task::Relics(_)) => {
                let text = "A relic is yours for the rest of the run.";
                Heading::new(reward_title, text).with_sprite("scene_relic")
            }
            Some(Task::Rest) => {
                let text = "There is a fire, and time for one thing.";
                Heading::new("A Dry Place", text).with_sprite("scene_rest")
            }
            Some(Task::Shop { .. }) => {
                Heading::new("The Chandler", terms.shop_note).with_sprite("scene_shop")
            }
            Some(Task::Alter(how)) => {
                let title = format!(
                    "{} a {}",
                    capitalised(&how.to_string()),
                    terms.collection.noun
                );
                match how {
                    Alteration::Abandon => Heading::new(title, terms.limit_note),
                    _ => Heading::new(title, ""),
                }
            }
            Some(Task::Story(story)) => {
                let story = &stories[*story];
                Heading::new(&story.named, &story.text).with_sprite(self.sprite_of(story))
            }
            Some(Task::Outcome { story, choice }) => {
                let story = &stories[*story];
                Heading::new(&story.named, &story.choices[*choice].text)
                    .with_sprite(self.sprite_of(story))
            }
            _ => Heading::new(format!("Act {}", self.act), "Choose your way."),
        }
    }
}
