//! The picture on a card, and any dice that sit in it.

use ratatui::layout::Rect;

use super::face::CardFace;
use crate::content::Content;
use crate::kits::CardType;
use crate::tui::paint::{Canvas, DIE_ROWS, DieSize, Picture, centred};

/// Dice are drawn small if that leaves room for a small emblem and a gap.
const EMBLEM_COLUMNS: u16 = 11;
const MOST_SCALE: u16 = 2;

/// Draws at the top of the area, if there is room. Gives the rows that it takes.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    face: &CardFace<'_>,
    content: &Content,
) -> u16 {
    let dice_rows = draw_dice(canvas, &mut area, face);
    let own = face
        .card
        .art
        .as_ref()
        .and_then(|id| Picture::find(content, id));
    let picture = own.or_else(|| Picture::find(content, default_for(face.card.kind)));
    let Some(mut picture) = picture.filter(|it| it.fits(area.width, area.height)) else {
        return dice_rows;
    };
    // An emblem is too small to be made out in ASCII.
    if canvas.look.is_ascii() {
        return dice_rows;
    }
    if !face.usable {
        picture.tint = Some(canvas.theme.sprites.fallen);
    }
    let Some(pixels) = picture.pixels(area.width, area.height * 2, MOST_SCALE, canvas.theme) else {
        return dice_rows;
    };
    let rows = pixels.height().div_ceil(2);
    let top = Rect {
        height: rows,
        ..area
    };
    if let Some(ground) = canvas.theme.behind_emblems() {
        canvas.fill(top, ' ', ground);
    }
    canvas.stand(centred(top, pixels.width(), rows), &pixels);
    rows.max(dice_rows)
}

/// At the right of the area, which is left with the rest. Gives the rows that they take.
fn draw_dice(canvas: &mut Canvas<'_>, area: &mut Rect, face: &CardFace<'_>) -> u16 {
    let count = face.sockets.len() as u16;
    let size = DieSize::largest_for(
        count,
        area.width.saturating_sub(EMBLEM_COLUMNS).max(6 * count),
    );
    let columns = size.row_columns(count);
    if count == 0 || area.height < DIE_ROWS || columns > area.width {
        return 0;
    }
    area.width -= columns;
    let style = if face.selected {
        canvas.theme.accent
    } else {
        canvas.theme.quiet
    };
    for (place, pips) in (0..).zip(&face.sockets) {
        let x = area.right() + place * (size.columns + 1);
        canvas.die(
            Rect::new(x, area.y, size.columns, DIE_ROWS),
            size,
            *pips,
            style,
        );
    }
    area.width = area.width.saturating_sub(1);
    DIE_ROWS
}

fn default_for(kind: CardType) -> &'static str {
    match kind {
        CardType::Attack => "emblem_attack",
        CardType::Skill => "emblem_skill",
        CardType::Power => "emblem_power",
        CardType::Status | CardType::Curse => "emblem_curse",
    }
}
