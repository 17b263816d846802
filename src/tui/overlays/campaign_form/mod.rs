//! What a campaign asks before it begins: the hero, the tier, the seed, or else the daily game.

mod draw;

use std::sync::Arc;

use crossterm::event::{KeyCode, KeyEvent};

use crate::content::{Content, HeroDef};
use crate::data::text::{clean, sentence};
use crate::modes::{CampaignSetup, Daily};
use crate::rng::Seed;
use crate::save::Progress;
use crate::tui::keys::{Action, is_chord};
use crate::tui::navigate::{Cycle, navigate};
use crate::tui::paint::Canvas;
use crate::tui::screen::{Flow, Input, Screen, Setup};
use crate::tui::ui::Ui;

const MOST_SEED_LETTERS: usize = 28;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Hero,
    Tier,
    Seed,
    Daily,
}

pub struct CampaignForm {
    /// With the player's packs.
    content: Arc<Content>,
    progress: Progress,
    today: Daily,
    rows: Vec<Row>,
    selected: usize,
    hero: usize,
    tier: u32,
    seed: String,
    /// Why the seed was refused.
    error: Option<String>,
    /// There while the daily game is chosen. The other choices are kept for when it no longer is.
    daily: Option<DailyChoice>,
}

struct DailyChoice {
    /// With no packs.
    content: Arc<Content>,
    hero: usize,
}

impl CampaignForm {
    pub(in crate::tui) fn new(ui: &Ui, seed: Option<Seed>, today: Daily) -> Self {
        let mut form = Self {
            content: ui.content.clone(),
            progress: ui.store.progress(),
            today,
            rows: vec![Row::Hero, Row::Tier, Row::Seed, Row::Daily],
            selected: 0,
            hero: ui.content.default_hero().map_or(0, |(index, _)| index),
            tier: 0,
            seed: seed.map(|seed| seed.to_string()).unwrap_or_default(),
            error: None,
            daily: None,
        };
        form.tier = form.highest_tier();
        // Nobody hears of tiers before their first win.
        if ui
            .content
            .heroes()
            .iter()
            .all(|hero| form.highest_tier_of(hero) == 0)
        {
            form.rows.retain(|row| *row != Row::Tier);
        }
        form
    }

    /// At its highest open tier. An id that the content lacks changes nothing.
    pub fn select_hero(&mut self, id: &str) {
        let found = self
            .content
            .heroes_in_play()
            .find(|(_, it)| it.named.id() == id);
        if let Some((hero, _)) = found {
            self.hero = hero;
            self.tier = self.highest_tier();
        }
    }

    /// That of the game as it is set up.
    fn content(&self) -> &Arc<Content> {
        self.daily
            .as_ref()
            .map_or(&self.content, |daily| &daily.content)
    }

    fn hero_index(&self) -> usize {
        self.daily.as_ref().map_or(self.hero, |daily| daily.hero)
    }

    /// `None` if the packs have no hero.
    fn hero(&self) -> Option<&HeroDef> {
        self.content().heroes().get(self.hero_index())
    }

    fn highest_tier_of(&self, hero: &HeroDef) -> u32 {
        let open = self.progress.highest_open_tier(hero.named.id());
        open.min(self.content.highest_tier())
    }

    fn highest_tier(&self) -> u32 {
        self.hero().map_or(0, |hero| self.highest_tier_of(hero))
    }

    fn row(&self) -> Row {
        self.rows[self.selected]
    }

    fn next_hero(&self, cycle: Cycle) -> usize {
        let heroes: Vec<usize> = self.content().heroes_in_play().map(|(it, _)| it).collect();
        let place = heroes.iter().position(|hero| *hero == self.hero_index());
        place.map_or(0, |place| heroes[cycle.step(place, heroes.len())])
    }

    fn change(&mut self, cycle: Cycle) {
        let next_hero = self.next_hero(cycle);
        match (self.row(), &mut self.daily) {
            (Row::Hero, Some(daily)) => daily.hero = next_hero,
            (Row::Hero, None) => {
                self.hero = next_hero;
                self.tier = self.highest_tier();
            }
            (Row::Tier, None) => {
                let tiers = self.highest_tier() as usize + 1;
                self.tier = cycle.step(self.tier as usize, tiers) as u32;
            }
            (Row::Daily, Some(_)) => self.daily = None,
            (Row::Daily, None) => {
                let content = Arc::new(Content::shipped());
                let hero = self.today.hero(&content);
                self.daily = Some(DailyChoice { content, hero });
            }
            (Row::Tier | Row::Seed, _) => {}
        }
    }

    fn append(&mut self, text: &str) {
        let room = MOST_SEED_LETTERS.saturating_sub(self.seed.chars().count());
        self.seed.extend(clean(text).chars().take(room));
    }

    /// Edits the seed. A key that does not is given its usual meaning.
    fn type_key(&mut self, key: KeyEvent, ui: &mut Ui) -> Flow {
        match key.code {
            KeyCode::Backspace => drop(self.seed.pop()),
            KeyCode::Char(letter) if !is_chord(key) => self.append(&letter.to_string()),
            _ if let Some(action) = ui.config.keymap.action(key) => {
                return self.input(Input::Action(action), ui);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn typed_seed(&self) -> Result<Option<Seed>, String> {
        match self.seed.trim() {
            "" => Ok(None),
            typed => Seed::typed(typed).map(Some),
        }
    }

    fn setup(&self) -> Result<Setup, String> {
        let content = self.content().clone();
        let hero = self.hero().map(|hero| hero.named.id());
        let (setup, seed) = if self.daily.is_some() {
            (self.today.setup(&content, hero), Some(self.today.seed()))
        } else {
            let setup = CampaignSetup {
                hero: hero.map(str::to_owned),
                tier: self.tier,
                ..CampaignSetup::default()
            };
            (setup, self.typed_seed()?)
        };
        Ok(Setup::Campaign {
            setup,
            seed,
            content,
        })
    }

    fn begin(&mut self) -> Flow {
        self.setup().map(Flow::Begin).unwrap_or_else(|cause| {
            self.error = Some(sentence(&cause));
            self.selected = self
                .rows
                .iter()
                .position(|row| *row == Row::Seed)
                .unwrap_or(0);
            Flow::Stay
        })
    }
}

impl Screen for CampaignForm {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        self.draw_form(canvas, ui);
    }

    fn input(&mut self, input: Input, ui: &mut Ui) -> Flow {
        self.error = None;
        match input {
            Input::Key(key) if self.takes_text() => return self.type_key(key, ui),
            Input::Paste(text) => self.append(text.trim()),
            Input::Action(Action::Back) => return Flow::Close,
            Input::Action(Action::Quit) => return Flow::Quit,
            Input::Action(Action::Confirm) => return self.begin(),
            Input::Action(Action::Left) => self.change(Cycle::Backward),
            Input::Action(Action::Right) => self.change(Cycle::Forward),
            _ if navigate(&mut self.selected, self.rows.len(), &input) => {
                self.change(Cycle::Forward)
            }
            _ => {}
        }
        Flow::Stay
    }

    fn takes_text(&self) -> bool {
        self.row() == Row::Seed && self.daily.is_none()
    }
}
