//! The campaign as the player sees it.

use super::{Campaign, Task};
use crate::combat::defs::Modifier;
use crate::combat::{FightResult, Rank, StatusId};
use crate::content::{Alteration, Omen, Scenery, Story};
use crate::data::text::capitalised;
use crate::modes::map::RoomKind;
use crate::modes::view::skirmish::{SkirmishView, turn_label};
use crate::modes::view::{
    ChoiceView, DuelView, EndView, HeroView, OmenView, PlayerView, PressureView, Stage, StatusView,
};
use crate::modes::{interruption, skirmish};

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
            tour: None,
            pressure: self.pressure_view(),
            notice: self.notice(),
            scenery: self.scenery(),
            stage: self.stage(),
        }
    }

    /// An encounter's own backdrop stays up for its reward, and for the end of the run.
    fn scenery(&self) -> Scenery {
        let is_at_a_fight = self.result.is_some()
            || matches!(
                self.task(),
                Some(Task::Fight { .. } | Task::Cards(_) | Task::Relics(_) | Task::Item(_))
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
            Some(Task::Item(_)) => place.push("Items".into()),
            Some(Task::Omens(_) | Task::Banes { .. }) => place.push("Omens".into()),
            Some(Task::Treasure { .. }) => place.push("Treasure".into()),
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
            FightResult::Lost if floor == 0 => format!("You fell before act {act} could begin."),
            FightResult::Lost => format!("You fell at {site}, on floor {floor} of act {act}."),
        }
    }

    pub(super) fn player_view(&self) -> PlayerView {
        let hero = self.hero();
        let mut player = PlayerView {
            gold: Some(self.gold()),
            hp: self.health(),
            omens: self.omens_in_force(),
            tier: Some(self.origin.tier),
            hardships: self.hardships(),
            ..self.combat.player_view(&hero.named)
        };
        if let Some(battle) = self.skirmish() {
            skirmish::show_belongings(battle, &mut player);
        }
        player
    }

    /// With its boon, or only its bane.
    pub(super) fn omen_view(&self, omen: &Omen, has_boon: bool) -> OmenView {
        let text = |part| self.tables().describe_status(part, 1);
        OmenView {
            omen: omen.named.clone(),
            name: omen.named.to_string(),
            bane: text(omen.bane),
            boon: has_boon.then(|| text(omen.boon)),
        }
    }

    /// In the order in which they were taken.
    fn omens_in_force(&self) -> Vec<OmenView> {
        let modifiers = self.combat.modifiers();
        let omens = self.content.omens();
        let of_bane = |bane: &StatusId| omens.iter().find(|omen| omen.bane == *bane);
        let view = |omen: &Omen| self.omen_view(omen, modifiers.contains(&omen.boon));
        modifiers.iter().filter_map(of_bane).map(view).collect()
    }

    fn hardships(&self) -> Vec<StatusView> {
        let definitions = self.content.definitions();
        let is_hardship =
            |id: &&StatusId| definitions.status(**id).modifier == Some(Modifier::Hardship);
        let hardships = self.combat.modifiers().iter().filter(is_hardship);
        hardships.map(|id| self.combat.modifier_view(*id)).collect()
    }

    fn pressure_view(&self) -> Option<PressureView> {
        match self.skirmish() {
            Some(battle) => skirmish::pressure(battle),
            None => PressureView::of(self.combat.pressure(), self.combat.turn()),
        }
    }

    /// A fight's screen has no place for news, so what led straight into one is told this way.
    fn notice(&self) -> Option<String> {
        let has_news = self.is_fighting() && !self.is_in_a_script() && !self.news.is_empty();
        interruption::notice(self).or_else(|| has_news.then(|| self.news.join(" ")))
    }

    fn stage(&self) -> Stage {
        match self.task() {
            _ if let Some(result) = self.result => Stage::End(EndView {
                result,
                cause: self.cause(result),
                fights_won: self.fights_won,
                totals: self.totals,
                run: Some(Box::new(self.run_end(result))),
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
            owned: Some(self.tables().terms().owned),
            has_a_map: true,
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
        let follows_a_fight = matches!(
            self.map.room_reached(&self.trail).map(|room| room.kind),
            Some(RoomKind::Fight | RoomKind::Elite | RoomKind::Skirmish | RoomKind::Boss)
        );
        let reward_title = if follows_a_fight {
            "Victory"
        } else {
            &self.site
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
            Some(Task::Omens(omens)) => {
                let text = match omens.len() {
                    1 => "This omen hangs over the act, and lasts until it ends.",
                    _ => "Each is a bane with a boon. Take one: it lasts until this act ends.",
                };
                Heading::new("The Omens", text).with_sprite("scene_omen")
            }
            Some(Task::Banes { .. }) => {
                let text =
                    "Those that you passed over are not done with you. Take a bane, with no boon.";
                Heading::new("The Omens", text).with_sprite("scene_omen")
            }
            Some(Task::Item(item)) => {
                let (name, text) = self.item_definition(*item);
                let text = format!("There is no room for {name}: {text}");
                Heading::new(reward_title, &text).with_sprite("scene_item")
            }
            Some(Task::Treasure { .. }) => {
                let text = "It is going under. There is time to pull one thing out.";
                Heading::new(RoomKind::Treasure.place_name(), text).with_sprite("scene_treasure")
            }
            Some(Task::Rest) => {
                let text = "There is a fire, and time for one thing.";
                Heading::new(RoomKind::Rest.place_name(), text).with_sprite("scene_rest")
            }
            Some(Task::Shop { .. }) => {
                Heading::new(RoomKind::Shop.place_name(), terms.shop_note).with_sprite("scene_shop")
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
