//! A story's actions: carrying them out, and saying beforehand what they will do.

use super::{Campaign, Task};
use crate::combat::{Context, Entrant, Fighter, Voice};
use crate::content::{Challenge, Choice, StoryAction};
use crate::data::text::{capitalised, listed};
use crate::kits::KitName;
use crate::kits::cards::Card;
use crate::modes::rewards::REWARDS;
use crate::modes::tables::PieceTables;
use crate::modes::view::{CardView, Offer};

/// `lose 5 health`, `gain 3 maximum health`: how a hero has changed since having this health and
/// maximum.
pub(super) fn health_change((hp, max_hp): (u32, u32), hero: Fighter<'_>) -> Vec<String> {
    let grown = hero.max_hp() - max_hp;
    let healed = i64::from(hero.hp()) - i64::from(hp + grown);
    let health = (healed != 0).then(|| {
        format!(
            "{} {} health",
            if healed > 0 { "regain" } else { "lose" },
            healed.abs()
        )
    });
    health
        .into_iter()
        .chain((grown > 0).then(|| format!("gain {grown} maximum health")))
        .collect()
}

fn context() -> Context<'static> {
    Context::default().with_origin("event").direct(false)
}

impl Campaign {
    /// Carries out the next action of the script that is the last task.
    pub(super) fn run_deed(&mut self) {
        let (
            Some(Task::Script {
                story,
                choice,
                deed,
            }),
            content,
        ) = (self.agenda.pop(), self.content.clone())
        else {
            return;
        };
        let Some(next) = content.stories()[story].choices[choice].actions.get(deed) else {
            return self.agenda.push(Task::Outcome { story, choice });
        };
        self.agenda.push(Task::Script {
            story,
            choice,
            deed: deed + 1,
        });
        let tables = PieceTables::of(&content, self.origin.hero);
        match *next {
            StoryAction::Effects(ref effects) => {
                self.noting_health(|game| drop(game.combat.apply(effects, context())))
            }
            StoryAction::Gold(change) => {
                self.change_gold(change);
                self.news.push(format!(
                    "You {} {} gold.",
                    if change < 0 { "pay" } else { "gain" },
                    change.abs()
                ));
            }
            StoryAction::AddCard(_) if tables.kit() == KitName::Dice => {}
            StoryAction::AddCard(card) => {
                self.add_card(card);
                self.news
                    .push(format!("{} joins your deck.", tables.named(card)));
            }
            StoryAction::AddRelic(relic) => self.give_relic(relic),
            StoryAction::RandomRelic(wanted) => {
                for relic in self.draw_relics(1, |rarity| (rarity == wanted).into()) {
                    self.give_relic(relic);
                }
            }
            StoryAction::ChooseCard(rarity) => {
                let mut cards: Vec<Card> = self
                    .origin
                    .pool
                    .iter()
                    .copied()
                    .filter(|card| tables.rarity(*card) == rarity)
                    .collect();
                self.combat.streams_mut().shuffle(REWARDS, &mut cards);
                cards.truncate(3);
                self.agenda.push(Task::Cards(cards));
            }
            StoryAction::Alter(how, count) => {
                self.agenda.extend((0..count).map(|_| Task::Alter(how)))
            }
            StoryAction::Duel(challenge) => self.accept(challenge),
            StoryAction::Fight(ref start) => {
                self.start_fight(start, start.kind.unwrap_or_default(), false)
            }
        }
    }

    fn give_relic(&mut self, relic: usize) {
        if !self.has_relic(relic) {
            let (name, text) = self.relic_entry(relic);
            self.news.push(format!("You gain {name}: {text}"));
            self.noting_health(|game| game.add_relic(relic));
        }
    }

    /// A choice with its consequences. Those before any fight are found by trying them on a copy.
    pub(super) fn foretell(&self, choice: &Choice) -> Offer {
        let tables = self.tables();
        let mut trial = self.combat.clone();
        let mut fought = false;
        let mut sentences = Vec::new();
        let mut glossary = Vec::new();
        trial.blind(crate::rng::Seed(0));
        for deed in &choice.actions {
            let sentence = match *deed {
                StoryAction::Effects(ref effects) if fought => tables
                    .describe(effects, Voice::You)
                    .trim_end_matches('.')
                    .to_owned(),
                StoryAction::Effects(ref effects) => {
                    let before = (trial.hero().hp(), trial.hero().max_hp());
                    trial.apply(effects, context()).ok();
                    let changes = health_change(before, trial.hero());
                    if changes.is_empty() {
                        "your health stays as it is".into()
                    } else {
                        listed(&changes, "and")
                    }
                }
                StoryAction::Gold(change) => format!(
                    "{} {} gold",
                    if change < 0 { "pay" } else { "gain" },
                    change.abs()
                ),
                StoryAction::AddCard(card) => {
                    let card = CardView::of(self.content.card_rules(), card);
                    glossary.push((card.name.clone(), card.text));
                    format!("gain the {} card {}", card.kind, card.name)
                }
                StoryAction::AddRelic(relic) => {
                    if !fought {
                        trial.pick_up(self.content.relics()[relic]);
                    }
                    glossary.push(self.relic_entry(relic));
                    format!("gain the relic {}", self.relic_entry(relic).0)
                }
                StoryAction::RandomRelic(rarity) => format!("gain a random {rarity} relic"),
                StoryAction::ChooseCard(rarity) => {
                    format!(
                        "choose one of three {rarity} {}",
                        tables.word("cards", "pieces of gear")
                    )
                }
                StoryAction::Alter(how, count) => format!("{how} {}", tables.counted(count)),
                StoryAction::Duel(Challenge {
                    weapon,
                    level,
                    stake,
                }) => {
                    let foe = self.content.move_sets()[weapon]
                        .named()
                        .name()
                        .to_lowercase();
                    let hp = trial.hero().hp();
                    let loss = if stake >= hp {
                        format!("{stake} health, which KILLS you")
                    } else {
                        format!("{stake} health")
                    };
                    fought = true;
                    format!(
                        "a duel in real time, against the {foe}, on {level}. Losing costs {loss}. If you win:"
                    )
                }
                StoryAction::Fight(ref start) => {
                    fought = true;
                    let name = |entrant: &Entrant| {
                        if let Entrant::Known(id) = entrant {
                            Some(self.content.definitions().enemy(*id).named().name())
                        } else {
                            None
                        }
                    };
                    format!(
                        "fight {}",
                        listed(
                            &start.enemies.iter().filter_map(name).collect::<Vec<_>>(),
                            "and"
                        )
                    )
                }
            };
            sentences.push(format!("{}.", capitalised(&sentence)).replace(":.", ":"));
        }
        glossary.dedup();
        let once = |same: &[String]| match same.len() {
            1 => same[0].clone(),
            count => format!("{}, {count} times.", same[0].trim_end_matches('.')),
        };
        let sentences: Vec<String> = sentences.chunk_by(PartialEq::eq).map(once).collect();
        let detail = if sentences.is_empty() {
            "Nothing changes.".into()
        } else {
            sentences.join(" ")
        };
        Offer {
            glossary,
            lethal: !trial.hero().stands(),
            ..Offer::new(&choice.label, detail)
        }
    }
}
