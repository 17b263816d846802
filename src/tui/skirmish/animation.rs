//! How a skirmish's events are shown: a strike at a time, and then everyone's walk at once.

use ratatui::layout::Rect;

use super::arrows::Arrow;
use super::grid::Grid;
use super::route;
use super::token::{Health, Token};
use crate::combat::{Definitions, Event, FighterId, Line, Tone};
use crate::content::Content;
use crate::kits::tactics::{Order, Shape, TacticsEvent, Tile};
use crate::modes::HeroEvent;
use crate::modes::view::skirmish::{SkirmishView, UnitView};
use crate::tui::paint::Canvas;
use crate::tui::playback::{
    Animation, Beats, FRAMES_PER_BEAT, Facing, LoggedEvent, Marks, Progress, Step, polarity_of,
};
use crate::tui::theme::Theme;

/// The share of what follows a blow in which its tiles are lit, and its victims slide.
const AFTERMATH: f32 = 0.4;
/// The share of a step that a walk takes.
const WALK_TIME: f32 = 0.7;

pub(in crate::tui) struct SkirmishAnimation {
    /// The skirmish as it is at the end of this step.
    pub(super) shown: SkirmishView,
    /// If not, the player can go on while it plays.
    holds_the_screen: bool,
    /// The index of the move that the player has ordered.
    ordered_move: Option<usize>,
    /// The reinforcements that the command brings in, as they end up.
    newcomers: Vec<UnitView>,
    progress: Progress,
    strike: Option<Strike>,
    /// The tiles through which each unit that moves in this step goes.
    routes: Vec<(FighterId, Vec<Tile>)>,
    marks: Marks,
}

struct Strike {
    attacker: FighterId,
    from: Tile,
    shape: Shape,
    tiles: Vec<Tile>,
}

impl SkirmishAnimation {
    /// The player's own order plays over the view that follows it, unless it is the last blow.
    pub fn new(before: SkirmishView, order: Option<Order>, after: Option<&SkirmishView>) -> Self {
        let units = after.iter().flat_map(|after| &after.units);
        let newcomers = units.filter(|unit| before.unit(unit.id).is_none());
        Self {
            newcomers: newcomers.cloned().collect(),
            shown: before,
            holds_the_screen: after.is_none() || order == Some(Order::EndTurn),
            ordered_move: match order {
                Some(Order::Strike { index, .. }) => Some(index),
                _ => None,
            },
            progress: Progress::default(),
            strike: None,
            routes: Vec::new(),
            marks: Marks::default(),
        }
    }

    pub(super) fn attacker(&self) -> Option<&UnitView> {
        self.shown.unit(self.strike.as_ref()?.attacker)
    }

    /// How far the step has got since its blow landed or its walks ended; `None` until then.
    fn since_impact(&self) -> Option<Progress> {
        match self.strike {
            Some(_) => self.progress.since(Progress::IMPACT),
            None if self.routes.is_empty() => Some(self.progress),
            None => self.progress.since(Progress(WALK_TIME)),
        }
    }

    pub(super) fn is_hitting(&self, tile: Tile) -> bool {
        let is_lit = self.since_impact().is_none_or(|it| it.0 < AFTERMATH);
        is_lit && self.strike.iter().any(|it| it.tiles.contains(&tile))
    }

    fn area_of(&self, unit: &UnitView, grid: Grid) -> Rect {
        let Some((_, route)) = self.routes.iter().find(|(id, _)| *id == unit.id) else {
            return grid.rect(unit.at);
        };
        let travelled = match self.strike {
            Some(_) => self
                .since_impact()
                .unwrap_or_default()
                .between(0.0, AFTERMATH),
            None => self.progress.between(0.0, WALK_TIME),
        };
        grid.along(route, travelled)
    }

    pub(super) fn tokens(&self, grid: Grid, content: &Content, theme: &Theme) -> Vec<Token<'_>> {
        let since_impact = self.since_impact();
        let mut tokens = Vec::new();
        for unit in &self.shown.units {
            let mut token = Token::new(unit, &self.shown, self.area_of(unit, grid), content);
            let lost = self.marks.on(unit.id).map_or(0, |mark| mark.health_lost);
            token.health = match since_impact {
                Some(_) => Health::steady(unit.hp),
                None => Health::steady(unit.hp.saturating_add(lost).min(unit.max_hp)),
            };
            if let Some(strike) = self.strike.as_ref().filter(|it| it.attacker == unit.id) {
                let across = strike.tiles.first().map_or(0, |to| to.0 - strike.from.0);
                let reach = i16::from(across.signum()) * (grid.tile.width / 4) as i16;
                token.picture.lunge(since_impact, Facing::Right, reach);
            }
            if let Some(since_impact) = since_impact.filter(|_| lost > 0) {
                let facing = Facing::of(unit.id.side());
                token.picture.recoil(since_impact, facing, theme);
                if unit.hp == 0 {
                    token.picture.dissolve(since_impact);
                }
            }
            tokens.push(token);
        }
        tokens
    }

    /// A shot in flight, or the numbers that rise from those whom it has hit.
    pub(super) fn draw_over(&self, canvas: &mut Canvas<'_>, grid: Grid) {
        let Some(since_impact) = self.since_impact() else {
            self.draw_shot(canvas, grid);
            return;
        };
        for unit in &self.shown.units {
            if let Some(mark) = self.marks.on(unit.id) {
                mark.float(canvas, self.area_of(unit, grid), since_impact);
            }
        }
    }

    fn draw_shot(&self, canvas: &mut Canvas<'_>, grid: Grid) {
        let Some(strike) = &self.strike else {
            return;
        };
        let style = canvas.theme.energy;
        for arrow in Arrow::of_strike(strike.from, strike.shape, &strike.tiles, style) {
            let flown = self.progress.between(-0.1, Progress::IMPACT.0);
            canvas.inlay(arrow.point(grid, flown), '●', style);
        }
    }

    fn unit_mut(&mut self, id: FighterId) -> Option<&mut UnitView> {
        self.shown.units.iter_mut().find(|unit| unit.id == id)
    }

    fn travel(&mut self, id: FighterId, route: Vec<Tile>) {
        if let Some(unit) = self.unit_mut(id)
            && let Some(end) = route.last()
        {
            unit.at = *end;
        }
        match self.routes.iter_mut().find(|(other, _)| *other == id) {
            Some((_, so_far)) => so_far.extend(&route[1..]),
            None => self.routes.push((id, route)),
        }
    }

    fn show_on_the_board(&mut self, event: &TacticsEvent) {
        match *event {
            TacticsEvent::Struck { id, ref tiles } => {
                let ordered_move = self.ordered_move;
                let Some(unit) = self.unit_mut(id) else {
                    return;
                };
                let index = unit.threat.take().map(|it| it.r#move).or(ordered_move);
                let unit_move = index.and_then(|index| unit.moves.get(index));
                self.strike = Some(Strike {
                    attacker: id,
                    from: unit.at,
                    shape: unit_move.map_or(Shape::Tile, |it| it.shape),
                    tiles: tiles.clone(),
                });
            }
            TacticsEvent::Walked { id, to, .. } => {
                if let Some(unit) = self.shown.unit(id) {
                    self.travel(id, route::walk(&self.shown, unit, to));
                }
            }
            TacticsEvent::Arrived { id, at, .. } => {
                self.shown.arrivals.retain(|arrival| arrival.at != at);
                let newcomers = self.newcomers.extract_if(.., |unit| unit.id == id);
                self.shown.units.extend(newcomers.map(|unit| UnitView {
                    at,
                    threat: None,
                    ..unit
                }));
            }
            TacticsEvent::Pushed { id, from, to, .. } => self.travel(id, vec![from, to]),
            _ => {}
        }
    }
}

impl Animation for SkirmishAnimation {
    type KitEvent = HeroEvent;
    type Context = Definitions;

    fn starts_step(
        &self,
        event: &Event<HeroEvent>,
        current: &[LoggedEvent<HeroEvent>],
        earlier: &[Step<HeroEvent>],
    ) -> bool {
        let stands_alone = matches!(
            tactics_event(event),
            Some(
                TacticsEvent::Struck { .. }
                    | TacticsEvent::Arrived { .. }
                    | TacticsEvent::Barred { .. }
            )
        );
        let mut so_far = earlier.iter().flatten().chain(current);
        let is_first_walk = is_walk(event) && !so_far.any(|logged| is_walk(&logged.event));
        // What comes before anything happens on the board gets no step of its own.
        let is_on_the_board =
            |logged: &LoggedEvent<HeroEvent>| matches!(logged.event, Event::Kit(_));
        (stands_alone || is_first_walk) && current.iter().any(is_on_the_board)
    }

    fn clear_step(&mut self) {
        self.shown.units.retain(|unit| unit.hp > 0);
        self.strike = None;
        self.routes.clear();
        self.marks.clear();
    }

    fn show(&mut self, LoggedEvent { event, .. }: LoggedEvent<HeroEvent>, defs: &Definitions) {
        self.marks.add_for(&event, |id| polarity_of(id, defs));
        if let Event::Damaged { target, hp, .. } | Event::HpChanged { target, hp, .. } = event
            && let Some(unit) = self.unit_mut(target)
        {
            unit.hp = hp;
        }
        if let Some(event) = tactics_event(&event) {
            self.show_on_the_board(event);
        }
    }

    fn is_captioned(&self, _: &Event<HeroEvent>, line: &Line) -> bool {
        line.tone != Tone::Heading
    }

    fn beats(&self, caption: &[Line]) -> Beats {
        if caption.len() > 1 && self.holds_the_screen {
            Beats::OneAndAHalf
        } else {
            Beats::One
        }
    }

    fn frames_per_step(&self) -> u32 {
        FRAMES_PER_BEAT
    }

    fn move_to(&mut self, progress: Progress) {
        self.progress = progress;
    }

    fn holds_the_screen(&self) -> bool {
        self.holds_the_screen
    }
}

fn tactics_event(event: &Event<HeroEvent>) -> Option<&TacticsEvent> {
    match event {
        Event::Kit(HeroEvent::Tactics(event)) => Some(event),
        _ => None,
    }
}

fn is_walk(event: &Event<HeroEvent>) -> bool {
    matches!(tactics_event(event), Some(TacticsEvent::Walked { .. }))
}
