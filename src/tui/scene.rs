//! A still scene: a backdrop, and a few figures who stand in it.

use ratatui::layout::Rect;

use super::paint::{Canvas, Lights, Picture};
use super::stature::Zoom;
use crate::content::{Content, Scenery};

/// With fewer rows than this, there is no room for figures.
pub(super) const LEAST_SCENE_ROWS: u16 = 7;
/// Between two figures, at least.
const GAP: u16 = 2;
/// In a scene that is narrower than this, figures are smaller than its height would allow.
const COLUMNS_PER_ROW: u16 = 3;

#[derive(Clone)]
pub(super) struct Figure {
    pub picture: Picture,
    /// 1 for a hero.
    pub size: f64,
}

impl Figure {
    pub fn new(mut picture: Picture, size: f64) -> Self {
        picture.has_shadow = true;
        Self { picture, size }
    }
}

/// Where a screen takes place.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub content: &'a Content,
    pub scenery: Scenery,
}

impl Setting<'_> {
    /// Figures stand from left to right. Those at the end are left out if there is no room.
    pub fn draw(self, canvas: &mut Canvas<'_>, area: Rect, figures: &[Figure]) {
        let ground_rows = 1 + area.height / 12;
        let head_room = area.height.saturating_sub(ground_rows);
        let tallest = figures.iter().map(|it| it.size).fold(1.0, f64::max);
        let zoom = Zoom::for_a_scene(head_room.min(area.width / COLUMNS_PER_ROW), tallest);
        let most_before_lights = if zoom == Zoom::SMALL { 2 } else { 3 };
        let lights = Lights::dim_if(figures.len() > most_before_lights);
        canvas.backdrop(
            area,
            head_room.saturating_sub(1),
            lights,
            self.content,
            self.scenery,
        );
        let statures = figures
            .iter()
            .map(|it| zoom.stature(&it.picture, it.size, head_room + 1));
        let mut statures: Vec<_> = statures.collect();
        let mut columns: u16 = statures.iter().map(|it| it.columns() + GAP).sum();
        while columns > area.width
            && let Some(last) = statures.pop()
        {
            columns -= last.columns() + GAP;
        }

        let count = statures.len() as u16;
        let gap = (area.width - columns) / count.max(1);
        let mut x = area.x + (area.width - columns - gap * count.saturating_sub(1)) / 2;
        for (stature, figure) in statures.iter().zip(figures) {
            let y = (area.y + head_room).saturating_sub(stature.rows);
            let place = Rect::new(x, y, stature.columns() + GAP, stature.rows);
            canvas.clear_specks(place);
            canvas.picture(place, &figure.picture, stature.max_scale);
            x = place.right() + gap;
        }
    }

    /// With no figures, and dim enough to be written over.
    pub fn draw_behind(self, canvas: &mut Canvas<'_>, area: Rect) {
        canvas.backdrop(
            area,
            area.height * 3 / 5,
            Lights::Low,
            self.content,
            self.scenery,
        );
    }

    /// A scene in the top `scene_rows` of an area; if those are too few, a backdrop to all of it.
    pub fn draw_above(
        self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        scene_rows: u16,
        figures: &[Figure],
    ) {
        if scene_rows < LEAST_SCENE_ROWS {
            self.draw_behind(canvas, area);
        } else {
            self.draw(
                canvas,
                Rect {
                    height: scene_rows,
                    ..area
                },
                figures,
            );
        }
    }
}
