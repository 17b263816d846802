//! Drawing a hero's game: the header, the relics and the items, and below them the stage's own screen.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Span;

use super::Presenter;
use super::animation::HeroAnimation;
use super::belongings::{LEAST_ROWS_FOR_RELICS, has_relics_or_omens};
use crate::combat::FightResult;
use crate::content::Content;
use crate::data::text::counted;
use crate::modes::view::{PlayerView, PressureView, Stage, Stars, TourView};
use crate::tui::duel::Cast;
use crate::tui::end::{Ending, RunEnding};
use crate::tui::fight::{FightAnimation, Frame};
use crate::tui::paint::{Canvas, Picture, Pose, styled};
use crate::tui::present::FrameContext;
use crate::tui::scene::{Figure, Setting};
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;
use crate::tui::{choice, items, map, skirmish};

impl Presenter {
    pub(super) fn draw_game(
        &mut self,
        canvas: &mut Canvas<'_>,
        around: &FrameContext<'_>,
        ui: &Ui,
    ) {
        let animation = self.playback.animation();
        let caption = self.playback.caption();
        let held = animation.filter(|_| self.playback.holds_the_screen());
        let place = held.map_or(&self.view.place, |held| &held.place);
        let scenery = held.map_or(self.view.scenery, |held| held.scenery);
        let setting = Setting {
            content: around.content,
            scenery,
        };
        let pressure = Vec::from_iter(self.view.pressure.map(|it| pressure(it, canvas.theme)));
        if let Some(skirmish) = held.and_then(HeroAnimation::of_skirmish) {
            let body = around.header(canvas, place, pressure);
            let body = self.draw_belongings_over_a_board(canvas, body, ui);
            skirmish.draw(canvas, body, setting, caption, ui);
            return;
        }
        if let Stage::Skirmish(view) = &self.view.stage {
            let body = around.header(canvas, place, pressure);
            let body = self.draw_belongings_over_a_board(canvas, body, ui);
            let frame = skirmish::Frame {
                view,
                setting,
                animation: animation.and_then(HeroAnimation::of_skirmish),
            };
            self.cursor.draw(canvas, body, &frame, around, ui);
            self.draw_item_hints(canvas, ui);
            return;
        }

        let player = &self.view.player;
        let shows_relics =
            has_relics_or_omens(player) && canvas.area().height >= LEAST_ROWS_FOR_RELICS;
        let has_belongings = (shows_relics || !player.items.is_empty()) && self.duel.is_none();
        let [_header, belongings, body] = Layout::vertical([
            Constraint::Length(1),
            Constraint::Length(has_belongings.into()),
            Constraint::Fill(1),
        ])
        .areas(canvas.area());
        if has_belongings {
            self.draw_belongings(
                canvas,
                belongings.inner(Margin::new(1, 0)),
                &player.omens,
                ui,
            );
        }

        let animation = animation.and_then(HeroAnimation::of_fight);
        let true_fight = match &self.view.stage {
            Stage::Fight(fight) => Some(&**fight),
            _ => None,
        };
        let fight = animation.and_then(FightAnimation::shown).or(true_fight);
        let mut facts = pressure;
        // A fight has a pane for the hero's health.
        if let Some(tour) = &self.view.tour {
            facts.extend(stars(tour, canvas.theme));
        } else if fight.is_none() {
            facts.push(health(player, canvas.theme));
        }
        if let Some(gold) = player.gold {
            facts.push(styled(format!("{gold} gold  "), canvas.theme.strong));
        }
        around.header(canvas, place, facts);

        let Some(fight) = fight else {
            self.draw_other_stage(canvas, body, around, ui);
            self.draw_item_hints(canvas, ui);
            return;
        };
        let frame = Frame {
            fight,
            player,
            content: around.content,
            scenery,
            animation,
            caption,
            teaching: around.teaching,
            can_undo: around.can_undo,
        };
        self.focus.draw(canvas, body, &frame, ui);
    }

    /// In place of the stage's own, while an item is selected.
    fn draw_item_hints(&self, canvas: &mut Canvas<'_>, ui: &Ui) {
        if let Some(item) = self.focus.selected_item(&self.view.player.items) {
            canvas.footer(ui, &items::hints(item));
        }
    }

    /// `None` outside a tour.
    fn squad(&self, content: &Content) -> Option<Vec<Picture>> {
        let members = self.view.tour.as_ref()?.squad.iter();
        Some(
            members
                .map(|it| Picture::of_a_friend(content, &it.sprite))
                .collect(),
        )
    }

    /// The hero's company in triumph, or else grey, before those who are left.
    fn last_figures(
        &self,
        company: Vec<Picture>,
        result: FightResult,
        content: &Content,
        theme: &Theme,
    ) -> Vec<Figure> {
        let is_won = result == FightResult::Won;
        let friend = |mut picture: Picture| {
            picture.pose = if is_won { Pose::WindUp } else { Pose::Hurt };
            picture.tint = (!is_won).then_some(theme.sprites.fallen);
            Figure::new(picture, 1.0)
        };
        let foe = |(sprite, size): &(String, f64)| Figure::new(Picture::of(content, sprite), *size);
        let foes = self.last_foes.iter().filter(|_| !is_won).map(foe);
        company.into_iter().map(friend).chain(foes).collect()
    }

    /// Draws any stage but a fight or a skirmish.
    fn draw_other_stage(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        around: &FrameContext<'_>,
        ui: &Ui,
    ) {
        let setting = Setting {
            content: around.content,
            scenery: self.view.scenery,
        };
        let player = &self.view.player;
        let hero = Picture::of(around.content, player.hero.id());
        match &self.view.stage {
            Stage::Choice(choice) => {
                let company = self.squad(around.content).unwrap_or(vec![hero]);
                choice::draw(canvas, area, choice, self.option, setting, company, ui)
            }
            Stage::Map(choice) => {
                if let Some((view, focus)) = self.view.map.as_ref().zip(self.room_in_focus()) {
                    map::draw(canvas, area, (view, choice), focus, setting, hero, ui);
                }
            }
            Stage::End(end) => {
                let company = self.squad(around.content).unwrap_or(vec![hero]);
                let figures = self.last_figures(company, end.result, around.content, canvas.theme);
                if let Some(ending) = RunEnding::of(&self.view, self.aftermath.as_ref()) {
                    ending.draw(canvas, area, setting, &figures, ui);
                    return;
                }
                setting.draw(canvas, Ending::scene(area), &figures);
                Ending::of_hero(end, &self.view).draw(canvas, area, around.seed, ui);
            }
            Stage::Duel(duel) => {
                if let Some(pane) = &self.duel {
                    let cast = Cast {
                        content: around.content,
                        hero: player.hero.id(),
                        hero_name: &player.name,
                        foe_name: &duel.challenger,
                        foe_clothes: Default::default(),
                    };
                    pane.draw_in(canvas, area, &cast, ui);
                }
            }
            Stage::Fight(_) | Stage::Skirmish(_) => {}
        }
    }
}

fn health(player: &PlayerView, theme: &Theme) -> Span<'static> {
    let text = format!("Health {}/{}  ", player.hp, player.max_hp);
    let is_low = player.hp <= player.max_hp / 4;
    let style = if is_low { theme.harm } else { theme.good };
    styled(text, style.patch(theme.strong))
}

/// Three marks for each map.
fn stars(tour: &TourView, theme: &Theme) -> Vec<Span<'static>> {
    let mut spans = Vec::new();
    for leg in &tour.maps {
        let earned = leg.won.map_or(0, Stars::count) as usize;
        let rest = if leg.won.is_some() { "◇" } else { "·" };
        spans.push(styled("◆".repeat(earned), theme.energy));
        spans.push(styled(
            rest.repeat(Stars::MOST as usize - earned) + " ",
            theme.quiet,
        ));
    }
    spans
}

fn pressure(pressure: PressureView, theme: &Theme) -> Span<'static> {
    let text = match pressure.amount {
        0 => format!("Pressure in {}  ", counted(pressure.grows_in, "turn")),
        amount => format!("Pressure {amount}  "),
    };
    styled(text, theme.harm.patch(theme.strong))
}
