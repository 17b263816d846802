//! Drawing a whole frame: the screen, the top overlay, and any note.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Margin, Size};

use super::App;
use crate::tui::paint::{Canvas, Colours, centred, split_footer, styled};

const SMALLEST_SCREEN: Size = Size::new(80, 22);
/// About how long the message of [`draw_too_small`] is.
const TOO_SMALL_COLUMNS: u16 = 52;

impl App {
    pub(in crate::tui) fn draw(&mut self, buffer: &mut Buffer) {
        let area = buffer.area;
        self.too_small = area.width < SMALLEST_SCREEN.width || area.height < SMALLEST_SCREEN.height;
        if self.too_small {
            self.interrupt();
        }
        let look = self.ui.look();
        let mut canvas = Canvas::new(buffer, look, &self.ui.theme);
        canvas.digits = self.ui.config.keymap.digits();
        canvas.backdrops = std::mem::take(&mut self.backdrops);
        if self.too_small {
            draw_too_small(&mut canvas);
        } else {
            self.screens[0].draw(&mut canvas, &self.ui);
            // The top overlay hides those beneath it.
            if let Some(overlay) = self.screens[1..].last_mut() {
                overlay.draw(&mut canvas, &self.ui);
            }
            if let Some(note) = &self.note {
                draw_note(&mut canvas, note);
            }
        }
        self.spots = canvas.spots;
        self.backdrops = canvas.backdrops;
        look.apply(buffer);
        if self.ui.theme.is_painted() && look.colours < Colours::True {
            self.reducer.apply(buffer);
        }
    }
}

fn draw_too_small(canvas: &mut Canvas<'_>) {
    let area = canvas.area();
    let text = format!(
        "terminal too small: it is {}×{}, and {}×{} is needed",
        area.width, area.height, SMALLEST_SCREEN.width, SMALLEST_SCREEN.height
    );
    let rows = TOO_SMALL_COLUMNS.div_ceil(area.width.max(1)) + 1;
    canvas.paragraph(centred(area, area.width, rows), text, Alignment::Center);
}

/// Replaces the footer, and its buttons with it.
fn draw_note(canvas: &mut Canvas<'_>, note: &str) {
    let theme = canvas.theme;
    let [_, footer] = split_footer(canvas.area());
    canvas.fill(footer, ' ', theme.plain);
    canvas.spots.retain(|(spot, _)| spot.y != footer.y);
    canvas.left(footer.inner(Margin::new(1, 0)), styled(note, theme.accent));
}
