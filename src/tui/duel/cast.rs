//! Who fights a duel, as it is shown. The rules know only weapons and a level.

use crate::content::Content;
use crate::melee::{Duellist, Level};
use crate::tui::paint::Picture;
use crate::tui::theme::{Outfit, Theme};

pub(in crate::tui) struct Cast<'a> {
    pub content: &'a Content,
    /// The id of the hero's sprite.
    pub hero: &'a str,
    pub hero_name: &'a str,
    pub foe_name: &'a str,
}

impl<'a> Cast<'a> {
    /// Outside a campaign the first hero fights, against the regular at that level.
    pub(super) fn of_practice(content: &'a Content, level: Level) -> Self {
        let hero = content.default_hero().map(|(_, hero)| &hero.named);
        Self {
            content,
            hero: hero.map_or("", |hero| hero.id()),
            hero_name: hero.map_or("Hero", |hero| hero.name()),
            foe_name: foe_name(level),
        }
    }

    /// The hero's is taken from its picture, from the top down.
    pub(super) fn outfit(&self, who: Duellist, theme: &Theme) -> Outfit {
        let plain = match who {
            Duellist::First => theme.duel.you,
            Duellist::Second => return theme.duel.foe,
        };
        let picture = Picture::find(self.content, self.hero).filter(|_| theme.is_painted());
        let pixels = picture.and_then(|it| it.pixels(u16::MAX, u16::MAX, 1, theme));
        let colour_in = |band| {
            let is_clothing = |colour| colour != plain.skin && !theme.is_outline(colour);
            pixels.as_ref()?.commonest(band, is_clothing)
        };
        Outfit {
            hat: colour_in(0.0..0.25).unwrap_or(plain.hat),
            skin: plain.skin,
            scarf: colour_in(0.5..0.6).unwrap_or(plain.scarf),
            coat: colour_in(0.6..0.85).unwrap_or(plain.coat),
            boots: colour_in(0.9..1.0).unwrap_or(plain.boots),
        }
    }
}

pub(in crate::tui) fn foe_name(level: Level) -> &'static str {
    match level {
        Level::Easy => "Squire Dither",
        Level::Normal => "Sergeant Thole",
        Level::Hard => "Dame Quillon",
    }
}
