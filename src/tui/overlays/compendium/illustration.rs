//! What an entry looks like: its card, its emblem, or the enemy where it lives.

use ratatui::layout::{Rect, Size};

use crate::content::Content;
use crate::modes::compendium::{Art, Entry};
use crate::modes::view::CardView;
use crate::tui::card::CardFace;
use crate::tui::paint::{Border, Canvas, Picture, centred};
use crate::tui::scene::{Figure, Setting};

const CARD: Size = Size::new(26, 12);
/// Its emblem is enlarged.
const LARGE_CARD: Size = Size::new(32, 19);
const SCENE: Size = Size::new(60, 20);
const EMBLEM: Size = Size::new(32, 14);
const EMBLEM_SCALE: u16 = 2;

#[derive(Clone, Copy, Default)]
pub(super) struct Drawn {
    pub size: Size,
    /// How many card faces have their whole text: 1 for the card, and 2 with its upgrade.
    pub faces: usize,
}

/// At the top left of the room.
pub(super) fn draw(canvas: &mut Canvas<'_>, room: Rect, entry: &Entry, content: &Content) -> Drawn {
    let size = match &entry.art {
        Art::None => Size::ZERO,
        Art::Card { .. } => return draw_cards(canvas, room, &entry.faces(), content),
        Art::Emblem(id) => draw_emblem(canvas, within(room, EMBLEM), id, content),
        Art::Creature {
            sprite,
            size,
            scenery,
        } => {
            let area = within(room, SCENE);
            let setting = Setting {
                content,
                scenery: *scenery,
            };
            let figure = Figure::new(Picture::of(content, sprite), *size);
            setting.draw(canvas, area, &[figure]);
            area.as_size()
        }
    };
    Drawn { size, faces: 0 }
}

fn within(room: Rect, most: Size) -> Rect {
    Rect {
        width: room.width.min(most.width),
        height: room.height.min(most.height),
        ..room
    }
}

/// As many as there is room for. One whose text would be cut is left to the words below.
fn draw_cards(
    canvas: &mut Canvas<'_>,
    room: Rect,
    cards: &[&CardView],
    content: &Content,
) -> Drawn {
    let is_roomy = room.width > 2 * LARGE_CARD.width && room.height >= LARGE_CARD.height;
    let mut area = within(room, if is_roomy { LARGE_CARD } else { CARD });
    let mut drawn = Drawn::default();
    for card in cards {
        let face = CardFace {
            printed: &cards[0].text,
            ..CardFace::of(card)
        };
        let is_whole = face.columns_needed(area.height, area.width + 1) <= area.width;
        if !is_whole || area.right() > room.right() {
            break;
        }
        face.draw(canvas, area, content);
        drawn.faces += 1;
        drawn.size = Size::new(area.right() - room.x, area.height);
        area.x = area.right() + 1;
    }
    drawn
}

fn draw_emblem(canvas: &mut Canvas<'_>, room: Rect, id: &str, content: &Content) -> Size {
    // An emblem is too small to be made out in ASCII.
    let Some(picture) = Picture::find(content, id).filter(|_| !canvas.look.is_ascii()) else {
        return Size::ZERO;
    };
    let theme = canvas.theme;
    let ground = theme.behind_emblems().unwrap_or(theme.panel);
    let inside = canvas.frame_on(ground, room, Border::Round, theme.frame);
    let size = picture.size_within(inside.width, inside.height, EMBLEM_SCALE);
    canvas.picture(
        centred(inside, size.width, size.height),
        &picture,
        EMBLEM_SCALE,
    );
    room.as_size()
}
