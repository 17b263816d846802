//! The campaign as the player sees it.

use super::script::health_change;
use super::{Campaign, Pick, RoomKind, Task};
use crate::combat::{FightResult, Rank};
use crate::content::{Alteration, Requirement};
use crate::data::text::{capitalised, listed};
use crate::modes::skirmish::{self, view::SkirmishView};
use crate::modes::view::{ChoiceView, EndView, MapView, Offer, PlayerView, Stage};
use crate::modes::{DuelView, HeroReason, HeroView};

impl RoomKind {
    fn meaning(self, tables: crate::modes::tables::PieceTables<'_>) -> String {
        let one = tables.collection().noun;
        match self {
            Self::Fight => format!("Win it for gold and a {one}."),
            Self::Elite => format!("A hard fight, for a relic as well as gold and a {one}."),
            Self::Skirmish => format!(
                "A skirmish on a grid, beside two allies, for more gold and a {one}. Only your health goes with you."
            ),
            Self::Story => "Something happens, and you choose what comes of it.".into(),
            Self::Shop => format!(
                "Buy {} and relics, or pay to remove a {one}.",
                tables.collection().key
            ),
            Self::Rest => format!("Sleep to heal, or upgrade a {one}."),
            Self::Boss => "The end of the act.".into(),
        }
    }
}

impl Campaign {
    pub(super) fn place(&self) -> Vec<String> {
        let floor = (!self.trail.is_empty()).then(|| format!("Floor {}", self.trail.len()));
        let moment = match self.task() {
            _ if self.result.is_some() => self
                .result
                .iter()
                .map(|result| capitalised(&result.to_string()))
                .collect(),
            Some(Task::Fight { rank, .. }) => {
                let rank = (*rank != Rank::Normal).then(|| capitalised(&rank.to_string()));
                rank.into_iter()
                    .chain([self.site.clone(), format!("Turn {}", self.combat.turn())])
                    .collect()
            }
            _ if let Some(battle) = self.skirmish() => {
                vec![self.site.clone(), skirmish::view::turn(battle)]
            }
            Some(Task::Duel { .. }) => vec!["Duel".into()],
            None => vec!["Map".into()],
            Some(Task::Cards(_) | Task::Relics(_)) => vec!["Reward".into()],
            Some(Task::Rest) => vec!["Rest".into()],
            Some(Task::Shop { .. }) => vec!["Shop".into()],
            Some(Task::Alter(how)) => vec![capitalised(&how.to_string())],
            Some(_) => vec!["Story".into()],
        };
        [format!("Act {}", self.act)]
            .into_iter()
            .chain(floor)
            .chain::<Vec<String>>(moment)
            .collect()
    }

    pub(super) fn cause(&self, result: FightResult) -> String {
        match result {
            FightResult::Won => "You came through every act.".into(),
            FightResult::Lost => {
                format!(
                    "You fell at {}, on floor {} of act {}.",
                    self.site,
                    self.trail.len(),
                    self.act
                )
            }
        }
    }

    pub(super) fn player_view(&self) -> PlayerView {
        PlayerView {
            gold: Some(self.gold),
            hp: self.health(),
            ..PlayerView::of(&self.content.heroes()[self.origin.hero].named, &self.combat)
        }
    }

    /// A relic's name and what it does.
    pub(super) fn relic_entry(&self, relic: usize) -> (String, String) {
        let charm = self.content.relics()[relic].status;
        (
            self.content.definitions().status(charm).named().to_string(),
            self.tables().describe_status(charm, 1),
        )
    }

    pub(super) fn hero_view(&self) -> HeroView {
        let stage = match (self.result, self.task()) {
            (Some(result), _) => Stage::End(EndView {
                result,
                cause: self.cause(result),
                fights_won: self.fights_won,
                totals: self.totals,
                is_skirmish: false,
            }),
            (_, Some(Task::Fight { .. })) => Stage::Fight(Box::new(self.combat.view())),
            _ if let Some(battle) = self.skirmish() => {
                Stage::Skirmish(Box::new(SkirmishView::of(battle)))
            }
            (_, Some(_)) if let Some(duel) = &self.duel => {
                Stage::Duel(Box::new(DuelView::of(duel)))
            }
            (_, Some(_)) => Stage::Choice(self.choice_view()),
            (_, None) => Stage::Map(self.choice_view()),
        };
        let boss = self.content.encounters()[self.boss]
            .enemies()
            .map(|id| self.content.definitions().enemy(id))
            .max_by_key(|enemy| enemy.rank());
        let map = boss.map(|boss| MapView {
            floors: self.map.clone(),
            trail: self.trail.clone(),
            boss: boss.named().to_string(),
            boss_sprite: boss.variant().into(),
        });
        HeroView {
            place: self.place(),
            player: self.player_view(),
            map,
            stage,
        }
    }

    fn choice_view(&self) -> ChoiceView {
        let stories = self.content.stories();
        let in_story = self
            .agenda
            .iter()
            .any(|task| matches!(task, Task::Script { .. }));
        let reward = if in_story { &self.site } else { "Victory" };
        let (title, text, sprite): (String, &str, _) = match self.task() {
            Some(Task::Cards(_)) => (
                reward.into(),
                self.tables().word(
                    "Choose a card to add to your deck.",
                    "Choose a piece of gear. You can carry six.",
                ),
                None,
            ),
            Some(Task::Relics(_)) => (
                reward.into(),
                "A relic is yours for the rest of the run.",
                Some("scene_relic"),
            ),
            Some(Task::Rest) => (
                "A Dry Place".into(),
                "There is a fire, and time for one thing.",
                Some("scene_rest"),
            ),
            Some(Task::Shop { .. }) => (
                "The Chandler".into(),
                self.tables().word("", "You can carry six pieces of gear."),
                Some("scene_shop"),
            ),
            Some(Task::Alter(how)) => (
                format!(
                    "{} a {}",
                    capitalised(&how.to_string()),
                    self.tables().collection().noun
                ),
                if *how == Alteration::Abandon {
                    "You can carry six."
                } else {
                    ""
                },
                None,
            ),
            Some(Task::Story(story)) => (
                stories[*story].named.to_string(),
                &stories[*story].text,
                Some("scene_story"),
            ),
            Some(Task::Outcome { story, choice }) => (
                stories[*story].named.to_string(),
                &stories[*story].choices[*choice].text,
                Some("scene_story"),
            ),
            _ => (format!("Act {}", self.act), "Choose your way.", None),
        };
        let options = self.picks().into_iter().map(|pick| {
            let (price, sold) = self
                .price(pick)
                .filter(|_| !matches!(pick, Pick::Alter(..)))
                .unzip();
            Offer {
                price: price.filter(|_| sold == Some(false)),
                refusal: self.why_not(pick),
                ..self.offer(pick)
            }
        });
        ChoiceView {
            title,
            text: text.into(),
            news: self.news.clone(),
            sprite,
            options: options.collect(),
            owned: self.tables().word("deck", "gear"),
        }
    }

    fn why_not(&self, pick: Pick) -> Option<String> {
        let need = if let Pick::Answer(choice) = pick {
            self.unmet(choice)
        } else {
            None
        };
        Some(match (self.check_pick(pick).err()?, need) {
            (HeroReason::Sold, _) if pick == Pick::BuyRemoval => "Done for this shop.".into(),
            (HeroReason::NotEnoughGold, _) => {
                format!(
                    "It costs {} gold, and you have {}.",
                    self.price(pick)?.0,
                    self.gold
                )
            }
            (_, Some(Requirement::Gold(gold))) => format!("Needs {gold} gold."),
            (_, Some(Requirement::Health(hp))) => format!("Needs {hp} health."),
            (_, Some(Requirement::Relic(relic))) => {
                format!("Needs the relic {}.", self.relic_entry(relic).0)
            }
            (_, Some(Requirement::Card(card))) => {
                format!(
                    "Needs the card {}.",
                    self.content.card_rules().tables().face(card).named
                )
            }
            (reason, _) => format!("{}.", capitalised(&reason.to_string())),
        })
    }

    pub(super) fn offer(&self, pick: Pick) -> Offer {
        let tables = self.tables();
        let noun = self.tables().collection().noun;
        let relic = |relic: usize| {
            let (name, text) = self.relic_entry(relic);
            let lists = self
                .content
                .definitions()
                .status(self.content.relics()[relic].status)
                .lists();
            let mut glossary: Vec<_> = lists
                .flat_map(|effects| tables.glossary(effects))
                .filter(|(term, _)| text.contains(term))
                .collect();
            glossary.dedup();
            let mut trial = self.combat.clone();
            trial.pick_up(self.content.relics()[relic]);
            Offer {
                glossary,
                lethal: !trial.hero().stands(),
                ..Offer::new(name, text)
            }
        };
        match (pick, self.task()) {
            (Pick::Go { lane }, _) => self.path_offer(lane),
            (Pick::Card(card), _) => Offer::of_card(tables, card),
            (Pick::Relic(index), _) => relic(index),
            (Pick::BuyCard(lot), Some(Task::Shop { cards, .. })) => {
                Offer::of_card(tables, cards[lot].ware)
            }
            (Pick::BuyRelic(lot), Some(Task::Shop { relics, .. })) => relic(relics[lot].ware),
            (Pick::BuyRemoval, _) => Offer::new(
                tables.word("Remove a card", "Remove gear"),
                "Once in each shop; it costs more each time.",
            ),
            (Pick::Sleep, _) => {
                let mut slept = self.clone();
                let hero = self.combat.hero();
                slept.sleep();
                let changes = health_change((hero.hp(), hero.max_hp()), slept.combat.hero());
                let detail = format!(
                    "{}: {} → {}.",
                    capitalised(&listed(&changes, "and")),
                    hero.hp(),
                    slept.combat.hero().hp()
                );
                Offer {
                    lethal: !slept.combat.hero().stands(),
                    ..Offer::new(
                        "Sleep",
                        if changes.is_empty() {
                            "You have nothing to heal.".into()
                        } else {
                            detail
                        },
                    )
                }
            }
            (Pick::Hone, _) => Offer::new(
                "Practise",
                format!("Upgrade a {noun}. You see the difference first."),
            ),
            (Pick::Alter(how, card), _) => {
                let copies = self
                    .combat
                    .owned()
                    .iter()
                    .filter(|owned| **owned == card)
                    .count();
                let becomes = tables
                    .upgraded(card)
                    .filter(|_| how == Alteration::Upgrade)
                    .map(|better| tables.view(better));
                Offer {
                    becomes,
                    copies: Some(copies),
                    ..Offer::of_card(tables, card)
                }
            }
            (Pick::Answer(choice), Some(Task::Story(story))) => {
                self.foretell(&self.content.stories()[*story].choices[choice])
            }
            (Pick::Back, _) => Offer {
                goes_back: true,
                ..Offer::new("Go back", "")
            },
            (_, Some(Task::Cards(_))) => Offer::no_card(tables),
            (_, Some(Task::Relics(_))) => Offer::new("Take no relic", ""),
            _ => Offer::new("Walk on", ""),
        }
    }

    fn path_offer(&self, lane: usize) -> Offer {
        let floor = self.trail.len();
        let Some(room) = self.map.room(floor, lane) else {
            return Offer::default();
        };
        let after: Vec<String> = room
            .next
            .iter()
            .filter_map(|lane| self.map.room(floor + 1, *lane))
            .map(|next| next.kind.to_string())
            .collect();
        let then = if after.is_empty() {
            String::new()
        } else {
            format!(" Then: {}.", listed(&after, "or"))
        };
        Offer {
            lane: Some(lane),
            ..Offer::new(
                capitalised(&room.kind.to_string()),
                format!("{}{then}", room.kind.meaning(self.tables())),
            )
        }
    }
}
