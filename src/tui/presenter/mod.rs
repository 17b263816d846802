//! Showing a hero's game at whichever stage it is. Play and replay both draw through this.

mod animation;
mod belongings;
mod describe;
mod draw;

use std::time::Instant;

use self::animation::HeroAnimation;
use super::duel::DuelPane;
use super::end::{Aftermath, RunEnding};
use super::fight::{HandChange, deck_reader, inspect_reader};
use super::focus::Focus;
use super::keys::Action;
use super::kits::kit_panes;
use super::map::{self, MapOverlay, Place};
use super::overlays::Reader;
use super::paint::Canvas;
use super::playback::{Playback, with_lines};
use super::present::{FrameContext, Present};
use super::screen::{Flow, Topic};
use super::skirmish::Cursor;
use super::ui::Ui;
use crate::combat::Side;
use crate::content::Content;
use crate::modes::view::{ChoiceView, Stage};
use crate::modes::{HeroCommand, HeroMode, HeroView};
use crate::turns::{Entry, Match};

pub(super) struct Presenter {
    /// Worked out once for each state, since it holds every forecast.
    pub view: HeroView,
    /// The selection in a fight.
    pub focus: Focus,
    /// The selection in a choice, or on the map.
    pub option: usize,
    /// On the map, a room beyond the options that is being looked at.
    pub further: Option<Place>,
    /// The selection in a skirmish.
    pub cursor: Cursor,
    /// There while the stage is a duel.
    pub duel: Option<DuelPane>,
    pub playback: Playback<HeroAnimation>,
    /// There once a campaign has been played to its end.
    pub aftermath: Option<Aftermath>,
    /// The sprite and size of each enemy in the fight that has just ended.
    last_foes: Vec<(String, f64)>,
}

impl Presenter {
    /// `moment` is the number of commands so far. Says how the hand has changed, if there is one.
    fn clamp_selection(&mut self, moment: usize) -> HandChange {
        match &mut self.view.stage {
            Stage::Fight(fight) => return self.focus.follow(fight, moment),
            Stage::Choice(choice) | Stage::Map(choice) => {
                self.option = first_safe_option(choice).unwrap_or(0);
                self.further = None;
                self.focus = Focus::default();
                self.cursor = Cursor::default();
            }
            Stage::Skirmish(view) => self.cursor.clamp_selection(view),
            Stage::Duel(_) | Stage::End(_) => {
                self.focus.item = None;
                self.cursor = Cursor::default();
            }
        }
        HandChange::default()
    }

    /// Plays the start of the stage that it is at.
    pub fn open_stage(&mut self, ui: &Ui) {
        if let Some(opening) = HeroAnimation::opening(&self.view) {
            let beat = ui.config.settings.speed.beat();
            self.playback.start(opening, Vec::new(), beat, ui.now);
        }
    }

    /// Shows another state at once, and gives the view as it was and how the hand has changed.
    pub fn refresh<G: HeroMode>(&mut self, play: &Match<G>) -> (HeroView, HandChange) {
        let before = std::mem::replace(&mut self.view, play.view(None));
        self.last_foes = match &before.stage {
            Stage::Fight(fight) => {
                let foes = fight.targets().into_iter();
                foes.map(|foe| (foe.sprite.clone(), foe.size)).collect()
            }
            Stage::Skirmish(view) => {
                let foes = view.side(Side::Enemy);
                foes.map(|foe| (foe.sprite.clone(), 1.0)).collect()
            }
            _ => Vec::new(),
        };
        self.playback.skip();
        self.duel = play.game().challenge().map(DuelPane::of);
        (before, self.clamp_selection(play.journal().len()))
    }

    /// `None` unless the stage is the map.
    fn room_in_focus(&self) -> Option<Place> {
        let Stage::Map(choice) = &self.view.stage else {
            return None;
        };
        let map = self.view.map.as_ref()?;
        Some(Place::in_focus(self.further, map, choice, self.option))
    }
}

/// The first option that can be taken, and doesn't kill the hero.
fn first_safe_option(choice: &ChoiceView) -> Option<usize> {
    choice
        .options
        .iter()
        .position(|offer| offer.refusal.is_none() && !offer.lethal)
}

impl<G: HeroMode> Present<G> for Presenter {
    fn new(play: &Match<G>) -> Self {
        let mut presenter = Self {
            view: play.view(None),
            focus: Focus::default(),
            option: 0,
            further: None,
            cursor: Cursor::default(),
            duel: play.game().challenge().map(DuelPane::of),
            playback: Playback::idle(),
            aftermath: None,
            last_foes: Vec::new(),
        };
        presenter.clamp_selection(play.journal().len());
        presenter
    }

    fn topic(&self) -> Option<Topic> {
        match &self.view.stage {
            Stage::Duel(_) => Some(Topic::Duel),
            Stage::Skirmish(_) => Some(Topic::Skirmish),
            Stage::Fight(fight) => kit_panes(fight.kit).topic(),
            _ => self.view.map.is_some().then_some(Topic::Campaign),
        }
    }

    fn is_busy(&self) -> bool {
        self.playback.holds_the_screen()
    }

    fn follow(&mut self, play: &Match<G>, command: &HeroCommand, events: &[G::Event], ui: &Ui) {
        if let Some(pane) = &mut self.duel
            && let Some(after) = play.game().challenge()
            && let Some(command) = command.in_duel()
        {
            pane.rerun(after, command, ui.now);
            return;
        }
        let (before, hand) = self.refresh(play);
        if let Some(animation) = HeroAnimation::of(*command, events, before, &self.view, hand) {
            let events = with_lines(events, play.game().log_lines(events));
            let beat = ui.config.settings.speed.beat();
            self.playback.start(animation, events, beat, ui.now);
        } else {
            self.open_stage(ui);
        }
    }

    fn point_at(&mut self, entry: &Entry<HeroCommand>) -> String {
        self.point_at_command(entry.command)
    }

    fn look(&self, action: Action, game: &G, content: &Content, ui: &Ui) -> Option<Flow> {
        let theme = &ui.theme;
        if action == Action::Log {
            let whole_log = game.log_tail(usize::MAX);
            return Some(Flow::open(Reader::of_log(whole_log, theme)));
        }
        if action == Action::Inspect
            && let Stage::Skirmish(view) = &self.view.stage
        {
            return Some(Flow::open(self.cursor.inspect(view, content, theme)));
        }
        if action == Action::Inspect
            && let Some(place) = self.room_in_focus()
            && let Some(reader) = map::reader(game, place, content, theme)
        {
            return Some(Flow::open(reader));
        }
        if action == Action::Inspect
            && let Some(ending) = RunEnding::of(&self.view, self.aftermath.as_ref())
        {
            return Some(Flow::open(ending.details(theme)));
        }
        let combat = game.hero_combat()?;
        let player = &self.view.player;
        let reader = match (action, &self.view.stage) {
            (Action::Inspect, Stage::Fight(fight)) => {
                inspect_reader(combat, content, fight, &self.view, self.focus.subject(), ui)
            }
            (Action::Inspect, _) => deck_reader(combat, player, true, theme),
            (Action::Deck, _) => deck_reader(combat, player, false, theme),
            (Action::Map, _) => {
                let map = self.view.map.as_ref()?;
                return Some(Flow::open(MapOverlay::new(game, map, content, theme)));
            }
            _ => return None,
        };
        Some(Flow::open(reader))
    }

    fn animate(&mut self, content: &Content, ui: &Ui) -> Option<Instant> {
        match &mut self.duel {
            Some(pane) => pane.catch_up(ui.now),
            None => self.playback.advance(ui.now, content.definitions()),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, around: &FrameContext<'_>, ui: &Ui) {
        self.draw_game(canvas, around, ui);
    }
}
