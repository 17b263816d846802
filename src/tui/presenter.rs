//! Showing a hero's game at whichever stage it is. Play and replay both draw through this.

use std::time::Instant;

use ratatui::layout::{Margin, Rect};

use super::duel::DuelPane;
use super::end::Ending;
use super::fight::{Focus, Frame, Playback, deck_reader, inspect_reader};
use super::keys::Action;
use super::map::MapOverlay;
use super::overlays::{Reader, Topic};
use super::paint::{Canvas, Picture, line_width, plain, prefix, row, styled, theme};
use super::present::{FrameContext, Present};
use super::screen::{Flow, Ui};
use super::{choice, map, skirmish};
use crate::content::Content;
use crate::modes::view::Stage;
use crate::modes::{HeroCommand, HeroMode, HeroView};
use crate::text::words;
use crate::turns::{Entry, Match};

pub(super) struct Presenter {
    /// Worked out once for each state, since it holds every forecast.
    pub view: HeroView,
    pub focus: Focus,
    pub option: usize,
    pub cursor: skirmish::Cursor,
    /// A skirmish's enemy turn, or its last blow.
    pub field_playback: Option<skirmish::Playback>,
    /// There while the stage is a duel.
    pub duel: Option<DuelPane>,
    /// With the place that the header shows meanwhile.
    pub playback: Option<(Playback, Vec<String>)>,
}

impl Presenter {
    fn settle(&mut self) {
        match &mut self.view.stage {
            Stage::Fight(fight) => self.focus.settle(fight),
            Stage::Choice(choice) | Stage::Map(choice) => {
                let safe = choice
                    .options
                    .iter()
                    .position(|offer| offer.refusal.is_none() && !offer.lethal);
                self.option = safe.unwrap_or(0);
                self.focus = Focus::default();
                self.cursor = Default::default();
            }
            Stage::Skirmish(view) => self.cursor.settle(view),
            Stage::Duel(_) | Stage::End(_) => self.cursor = Default::default(),
        }
    }

    /// Shows another state at once, and gives the view as it was.
    pub fn refresh<G: HeroMode>(&mut self, play: &Match<G>) -> HeroView {
        let before = std::mem::replace(&mut self.view, play.view(None));
        self.playback = None;
        self.field_playback = None;
        self.duel = play.game().challenge().map(DuelPane::of);
        self.settle();
        before
    }
}

impl<G: HeroMode> Present<G> for Presenter {
    fn new(play: &Match<G>) -> Self {
        let mut presenter = Self {
            view: play.view(None),
            focus: Focus::default(),
            option: 0,
            cursor: Default::default(),
            field_playback: None,
            duel: play.game().challenge().map(DuelPane::of),
            playback: None,
        };
        presenter.settle();
        presenter
    }

    fn topic(&self) -> Option<Topic> {
        match &self.view.stage {
            Stage::Duel(_) => Some(Topic::Duel),
            Stage::Skirmish(_) => Some(Topic::Skirmish),
            Stage::Fight(fight) if fight.dice.is_some() => Some(Topic::Dice),
            _ => None,
        }
    }

    fn is_busy(&self) -> bool {
        self.field_playback.is_some()
            || self
                .playback
                .as_ref()
                .is_some_and(|(playback, _)| playback.holds_the_screen())
    }

    fn follow(&mut self, play: &Match<G>, command: &HeroCommand, events: &[G::Event], ui: &Ui) {
        if let (Some(pane), Some(after), Some(command)) =
            (&mut self.duel, play.game().challenge(), command.in_duel())
        {
            return pane.rerun(after, command, ui.now);
        }
        let before = self.refresh(play);
        let beat = ui.config.settings.speed.beat();
        let told = || {
            events
                .iter()
                .cloned()
                .zip(play.game().log_lines(events))
                .collect()
        };
        let fight = match before.stage {
            _ if beat.is_zero() => return,
            Stage::Fight(fight) => fight,
            Stage::Skirmish(view)
                if *command == HeroCommand::EndTurn
                    || !matches!(self.view.stage, Stage::Skirmish(_)) =>
            {
                return self.field_playback = Some(skirmish::Playback::new(
                    *view,
                    before.place,
                    told(),
                    beat,
                    ui.now,
                ));
            }
            _ => return,
        };
        let after = if let Stage::Fight(after) = &self.view.stage {
            Some(&**after)
        } else {
            None
        };
        let plays_out = *command == HeroCommand::EndTurn || after.is_none();
        let playback = Playback::new(plays_out.then_some(*fight), after, told(), beat, ui.now);
        self.playback = Some((playback, before.place));
    }

    fn point_at(&mut self, entry: &Entry<HeroCommand>) -> String {
        match (entry.command, &mut self.view.stage) {
            (
                HeroCommand::Use { gear, dice, .. } | HeroCommand::AimGear { gear, dice },
                Stage::Fight(fight),
            ) => {
                let target = if let HeroCommand::Use { target, .. } = entry.command {
                    target
                } else {
                    None
                };
                self.focus
                    .select_die(dice.places().last().unwrap_or(0), fight);
                self.focus.point_at(fight.aiming.unwrap_or(gear), target);
                let at = target.map_or_else(String::new, |id| format!(" at {}", fight.call(id)));
                format!(
                    "put {} into {}{at}",
                    words::pips(fight, dice),
                    fight.gear[gear].card.name
                )
            }
            (HeroCommand::Reroll { die }, Stage::Fight(fight)) => {
                self.focus.select_die(die, fight);
                format!(
                    "reroll the {}",
                    fight.dice.iter().flatten().nth(die).unwrap_or(&0)
                )
            }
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
            (HeroCommand::Aim { card }, Stage::Fight(fight)) => {
                format!("aim {}", fight.hand[card].card.name)
            }
            (HeroCommand::Pick { target }, Stage::Fight(fight)) => {
                self.focus.point_at(self.focus.card, Some(target));
                format!("pick {}", fight.call(target))
            }
            (command, _) if let Some(command) = command.in_duel() => super::duel::told(command),
            (command, Stage::Skirmish(view)) if let Some(order) = command.as_order() => {
                self.cursor.point_at(order, view);
                crate::text::skirmish::order(view, order, |_| "the marked tile".into())
            }
            (HeroCommand::Cancel, _) => "put it back".into(),
            _ => "end the turn".into(),
        }
    }

    fn look(&self, action: Action, game: &G, content: &Content) -> Option<Flow> {
        if action == Action::Log {
            return Some(Flow::Reader(Reader::of_log(game.log_tail(usize::MAX))));
        }
        if let (Action::Inspect, Stage::Skirmish(view)) = (action, &self.view.stage) {
            return Some(Flow::Reader(self.cursor.inspect(view, content)));
        }
        let combat = game.hero_combat()?;
        Some(match (action, &self.view.stage) {
            (Action::Inspect, Stage::Fight(fight)) => Flow::Reader(inspect_reader(
                combat,
                content,
                fight,
                &self.view.player,
                self.focus.subject(),
            )),
            (Action::Deck, _) => Flow::Reader(deck_reader(combat, &self.view.player, false)),
            (Action::Inspect, _) => Flow::Reader(deck_reader(combat, &self.view.player, true)),
            (Action::Map, _) => self.view.map.clone().map(|map| {
                Flow::Map(MapOverlay {
                    boss: Picture::of(content, &map.boss_sprite),
                    map,
                })
            })?,
            _ => return None,
        })
    }

    fn animate(&mut self, content: &Content, ui: &Ui) -> Option<Instant> {
        if let Some(pane) = &mut self.duel {
            return pane.catch_up(ui.now);
        }
        if let Some(playback) = &mut self.field_playback {
            let due = playback.advance(ui.now);
            self.field_playback.take_if(|_| due.is_none());
            return due;
        }
        let due = self
            .playback
            .as_mut()?
            .0
            .advance(ui.now, content.definitions());
        self.playback.take_if(|_| due.is_none());
        due
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, around: &FrameContext<'_>, ui: &Ui) {
        let area = canvas.area();
        let player = &self.view.player;
        let FrameContext {
            content,
            seed,
            teaching,
            can_undo,
            ..
        } = around;
        if let Some(playback) = &self.field_playback {
            let body = around.header(canvas, &playback.place, Vec::new());
            return playback.draw(canvas, body, ui);
        }
        if let Stage::Skirmish(view) = &self.view.stage {
            let body = around.header(canvas, &self.view.place, Vec::new());
            return self.cursor.draw(canvas, body, view, around, ui);
        }
        // At the least height the relics give up their row; they can still be inspected.
        let above =
            1 + u16::from(!player.relics.is_empty() && area.height > 22 && self.duel.is_none());
        let body = Rect {
            y: area.y + above,
            height: area.height - above,
            ..area
        };
        if above > 1 {
            relics(canvas, row(area, 1).inner(Margin::new(1, 0)), player);
        }
        let playback = self.playback.as_ref().map(|(playback, _)| playback);
        let played_out = self
            .playback
            .as_ref()
            .and_then(|(playback, place)| Some((playback.shown()?, place)));
        let fight =
            played_out
                .map(|(fight, _)| fight)
                .or(if let Stage::Fight(fight) = &self.view.stage {
                    Some(fight)
                } else {
                    None
                });
        let place = played_out.map_or(&self.view.place, |(_, place)| place);
        let health = styled(
            format!("Health {}/{}  ", player.hp, player.max_hp),
            theme::GOOD.patch(theme::STRONG),
        );
        let gold = player
            .gold
            .map(|gold| styled(format!("{gold} gold  "), theme::STRONG));
        around.header(
            canvas,
            place,
            fight
                .is_none()
                .then_some(health)
                .into_iter()
                .chain(gold)
                .collect(),
        );
        match (fight, &self.view.stage) {
            (Some(fight), _) => self.focus.draw(
                canvas,
                body,
                &Frame {
                    fight,
                    player,
                    content,
                    playback,
                    teaching: *teaching,
                    can_undo: *can_undo,
                },
                ui,
            ),
            (_, Stage::Choice(choice)) => {
                let picture = choice
                    .sprite
                    .filter(|id| content.sprite(id).is_some())
                    .map(|id| Picture::of(content, id));
                choice::draw(canvas, body, choice, picture, self.option, ui);
            }
            (_, Stage::Map(choice)) => {
                if let Some(view) = &self.view.map {
                    map::draw(
                        canvas,
                        body,
                        view,
                        &Picture::of(content, &view.boss_sprite),
                        choice,
                        self.option,
                        ui,
                    );
                }
            }
            (_, Stage::End(end)) => {
                Ending::of_hero(end, player, Picture::of(content, player.hero.id()))
                    .draw(canvas, body, *seed, ui)
            }
            (_, Stage::Duel(_)) => self
                .duel
                .iter()
                .for_each(|pane| pane.draw_in(canvas, body, ui)),
            (None, Stage::Fight(_) | Stage::Skirmish(_)) => {}
        }
    }
}

/// Their names, cut as short as it takes to fit one row.
fn relics(canvas: &mut Canvas<'_>, area: Rect, player: &crate::modes::view::PlayerView) {
    let line = |columns: u16| -> ratatui::text::Line<'static> {
        let badge = |relic: &crate::modes::fight::StatusView| {
            let counter = relic
                .counter
                .map_or_else(String::new, |(count, every)| format!(" {count}/{every}"));
            [
                styled("◆", theme::ENERGY),
                plain(format!(
                    "{}{counter} ",
                    prefix(&relic.name, columns).trim_end()
                )),
            ]
        };
        player.relics.iter().flat_map(badge).collect()
    };
    let fitting = [40, 10, 7, 5]
        .into_iter()
        .map(line)
        .find(|line| line_width(line) <= area.width + 1);
    canvas.left(
        Rect {
            width: area.width + 1,
            ..area
        },
        fitting.unwrap_or_else(|| line(3)),
    );
    canvas.spot(area, super::screen::Spot::Action(Action::Deck));
}
