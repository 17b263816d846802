//! Showing a hero's game at whichever stage it is. Play and replay both draw through this.

use std::time::Instant;

use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;

use super::fight::{Focus, Frame, Playback, deck_reader, inspect_reader, log_reader};
use super::keys::Action;
use super::map::MapOverlay;
use super::paint::{Canvas, Picture, plain, row, styled, theme, width};
use super::screen::{Flow, Ui};
use super::{choice, end, map};
use crate::combat::Event;
use crate::content::Content;
use crate::kits::cards::CardEvent;
use crate::modes::view::Stage;
use crate::modes::{HeroCommand, HeroMode, HeroView};
use crate::rng::Seed;
use crate::turns::Match;

pub(super) struct Presenter {
    /// Worked out once for each state, since it holds every forecast.
    pub view: HeroView,
    pub focus: Focus,
    pub option: usize,
    /// With the place that the header shows meanwhile.
    pub playback: Option<(Playback, Vec<String>)>,
}

/// What a frame shows beyond the view.
pub(super) struct Surround<'a> {
    pub content: &'a Content,
    pub seed: Seed,
    /// The end of the header.
    pub state: Span<'static>,
    pub teaching: bool,
    pub can_undo: bool,
}

impl Presenter {
    pub fn new<G: HeroMode>(play: &Match<G>) -> Self {
        let mut presenter = Self { view: play.view(None), focus: Focus::default(), option: 0, playback: None };
        presenter.settle();
        presenter
    }

    fn settle(&mut self) {
        match &self.view.stage {
            Stage::Fight(fight) => self.focus.settle(fight),
            Stage::Choice(choice) | Stage::Map(choice) => {
                let safe = choice.options.iter().position(|offer| offer.refusal.is_none() && !offer.lethal);
                (self.option, self.focus) = (safe.unwrap_or(0), Focus::default());
            }
            Stage::End(_) => {}
        }
    }

    /// Shows another state at once, and gives the view as it was.
    pub fn refresh<G: HeroMode>(&mut self, play: &Match<G>) -> HeroView {
        let before = std::mem::replace(&mut self.view, play.view(None));
        self.playback = None;
        self.settle();
        before
    }

    /// Shows the state after a command, by way of what it did.
    pub fn follow<G: HeroMode>(
        &mut self,
        play: &Match<G>,
        command: HeroCommand,
        events: Vec<Event<CardEvent>>,
        ui: &Ui,
    ) {
        let (before, beat) = (self.refresh(play), ui.config.settings.speed.beat());
        let (Stage::Fight(fight), false) = (before.stage, beat.is_zero()) else { return };
        let after = if let Stage::Fight(after) = &self.view.stage { Some(&**after) } else { None };
        let (lines, plays_out) = (play.game().word(&events), command == HeroCommand::EndTurn || after.is_none());
        let playback =
            Playback::new(plays_out.then_some(*fight), after, events.into_iter().zip(lines).collect(), beat, ui.now);
        self.playback = Some((playback, before.place));
    }

    /// Selects what a command would play or choose, and words it.
    pub fn point_at(&mut self, command: HeroCommand) -> String {
        match (command, &self.view.stage) {
            (HeroCommand::Choose { option }, Stage::Choice(choice) | Stage::Map(choice)) => {
                self.option = option;
                format!("choose {}, {}", option + 1, choice.options[option].label)
            }
            (HeroCommand::Play { card, target }, Stage::Fight(fight)) => {
                self.focus.point_at(fight.aiming.unwrap_or(card), target);
                format!(
                    "play {}{}",
                    fight.hand[card].card.name,
                    target.map_or_else(String::new, |id| format!(" at {}", fight.call(id)))
                )
            }
            (HeroCommand::Aim { card }, Stage::Fight(fight)) => format!("aim {}", fight.hand[card].card.name),
            (HeroCommand::Pick { target }, Stage::Fight(fight)) => {
                self.focus.point_at(self.focus.card, Some(target));
                format!("pick {}", fight.call(target))
            }
            (HeroCommand::Cancel, _) => "put the card back".into(),
            _ => "end the turn".into(),
        }
    }

    /// The overlay that an action opens, if it only looks.
    pub fn look<G: HeroMode>(&self, action: Action, game: &G, content: &Content) -> Option<Flow> {
        let combat = game.combat();
        Some(match (action, &self.view.stage) {
            (Action::Help, _) => Flow::Help,
            (Action::Log, _) => Flow::Reader(log_reader(combat)),
            (Action::Inspect, Stage::Fight(fight)) => {
                Flow::Reader(inspect_reader(combat, content, fight, &self.view.player, self.focus.subject()))
            }
            (Action::Deck, _) => Flow::Reader(deck_reader(combat, &self.view.player, false)),
            (Action::Inspect, _) => Flow::Reader(deck_reader(combat, &self.view.player, true)),
            (Action::Map, _) => self
                .view
                .map
                .clone()
                .map(|map| Flow::Map(MapOverlay { boss: Picture::of(content, &map.boss_sprite), map }))?,
            _ => return None,
        })
    }

    pub fn animate(&mut self, content: &Content, ui: &Ui) -> Option<Instant> {
        let due = self.playback.as_mut()?.0.advance(ui.now, content.definitions());
        self.playback.take_if(|_| due.is_none());
        due
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>, around: Surround<'_>, ui: &Ui) {
        let (area, player, Surround { content, seed, teaching, can_undo, .. }) =
            (canvas.area(), &self.view.player, &around);
        // At the least height the relics give up their row; they can still be inspected.
        let above = 1 + u16::from(!player.relics.is_empty() && area.height > 22);
        let body = Rect { y: area.y + above, height: area.height - above, ..area };
        if above > 1 {
            relics(canvas, row(area, 1).inner(Margin::new(1, 0)), player);
        }
        let playback = self.playback.as_ref().map(|(playback, _)| playback);
        let played_out = self.playback.as_ref().and_then(|(playback, place)| Some((playback.shown()?, place)));
        let fight = played_out.map(|(fight, _)| fight).or(if let Stage::Fight(fight) = &self.view.stage {
            Some(fight)
        } else {
            None
        });
        let place = played_out.map_or(&self.view.place, |(_, place)| place);
        self.header(canvas, row(area, 0).inner(Margin::new(1, 0)), place, &around, fight.is_some());
        match (fight, &self.view.stage) {
            (Some(fight), _) => self.focus.draw(
                canvas,
                body,
                &Frame { fight, player, content, playback, teaching: *teaching, can_undo: *can_undo },
                ui,
            ),
            (_, Stage::Choice(choice)) => {
                let picture =
                    choice.sprite.filter(|id| content.sprite(id).is_some()).map(|id| Picture::of(content, id));
                choice::draw(canvas, body, choice, picture, self.option, ui);
            }
            (_, Stage::Map(choice)) => {
                if let Some(view) = &self.view.map {
                    map::draw(canvas, body, view, &Picture::of(content, &view.boss_sprite), choice, self.option, ui);
                }
            }
            (_, Stage::End(end)) => {
                end::draw(canvas, body, end, player, Picture::of(content, player.hero.id()), *seed, ui)
            }
            (None, Stage::Fight(_)) => {}
        }
    }

    fn header(&self, canvas: &mut Canvas<'_>, area: Rect, place: &[String], around: &Surround<'_>, in_fight: bool) {
        let player = &self.view.player;
        let health = (!in_fight)
            .then(|| styled(format!("Health {}/{}  ", player.hp, player.max_hp), theme::GOOD.patch(theme::STRONG)));
        let right: Vec<Span<'_>> = health
            .into_iter()
            .chain(player.gold.map(|gold| styled(format!("{gold} gold  "), theme::STRONG)))
            .chain([styled(format!("seed {} · ", around.seed), theme::QUIET), around.state.clone()])
            .collect();
        let taken = canvas.right(area, right).width;
        let room = Rect { width: area.width.saturating_sub(taken + 2), ..area };
        let mut parts: Vec<&str> = place.iter().map(String::as_str).collect();
        // The last part is the turn, which matters more than the name before it.
        while parts.len() > 2 && width(&parts.join(" · ")) > room.width {
            parts.remove(parts.len() - 2);
        }
        let (last, rest) = parts.split_last().unwrap_or((&"", &[]));
        canvas.left(
            room,
            vec![plain(rest.iter().map(|part| format!("{part} · ")).collect::<String>()), styled(*last, theme::STRONG)],
        );
    }
}

/// Their names, cut as short as it takes to fit one row.
fn relics(canvas: &mut Canvas<'_>, area: Rect, player: &crate::modes::view::PlayerView) {
    let line = |letters: usize| -> ratatui::text::Line<'static> {
        let badge = |relic: &crate::modes::fight::StatusView| {
            let counter = relic.counter.map_or_else(String::new, |(count, every)| format!(" {count}/{every}"));
            [
                styled("◆", theme::ENERGY),
                plain(format!("{}{counter} ", relic.name.chars().take(letters).collect::<String>().trim_end())),
            ]
        };
        player.relics.iter().flat_map(badge).collect()
    };
    let fitting = [40, 10, 7, 5].into_iter().map(line).find(|line| line.width() <= usize::from(area.width) + 1);
    canvas.left(Rect { width: area.width + 1, ..area }, fitting.unwrap_or_else(|| line(3)));
    canvas.spot(area, super::screen::Spot::Action(Action::Deck));
}
