//! Who fights a duel, as it is shown.

use crate::content::{Clothes, Content, Paint, Rgb};
use crate::melee::{Duellist, Level};
use crate::modes::DuelView;
use crate::modes::duel::player_name;
use crate::tui::paint::Picture;
use crate::tui::theme::{Outfit, Theme};

pub(in crate::tui) struct Cast<'a> {
    pub content: &'a Content,
    /// The id of the hero's sprite.
    pub hero: &'a str,
    pub hero_name: &'a str,
    pub foe_name: &'a str,
    pub foe_clothes: Clothes,
}

impl<'a> Cast<'a> {
    /// Outside a campaign the first hero fights. A foe with no name is the regular at its level.
    pub(super) fn of_practice(content: &'a Content, view: &'a DuelView) -> Self {
        let hero = content.default_hero().map(|(_, hero)| &hero.named);
        let mut cast = Self {
            content,
            hero: hero.map_or("", |hero| hero.id()),
            hero_name: hero.map_or("Hero", |hero| hero.name()),
            foe_name: foe_name(view.level),
            foe_clothes: Clothes::default(),
        };
        if let Some(foe) = &view.named_foe {
            cast.foe_name = &foe.name;
            cast.foe_clothes = foe.clothes;
        } else if view.two_players {
            [cast.hero_name, cast.foe_name] = Duellist::BOTH.map(player_name);
        }
        cast
    }

    /// With sixteen colours or fewer a foe keeps the usual ones, which tell it from the hero.
    fn foe_outfit(&self, theme: &Theme) -> Outfit {
        let usual = theme.duel.foe;
        let own = self.foe_clothes;
        let paint = |colour: Option<Rgb>| {
            let colour = colour.filter(|_| theme.is_painted())?;
            theme.paint(Paint::Own(colour))
        };
        Outfit {
            hat: paint(own.hat).unwrap_or(usual.hat),
            skin: paint(own.skin).unwrap_or(usual.skin),
            scarf: paint(own.scarf).unwrap_or(usual.scarf),
            coat: paint(own.coat).unwrap_or(usual.coat),
            boots: paint(own.boots).unwrap_or(usual.boots),
        }
    }

    /// The hero's is taken from its picture, from the top down.
    pub(super) fn outfit(&self, who: Duellist, theme: &Theme) -> Outfit {
        let plain = match who {
            Duellist::First => theme.duel.you,
            Duellist::Second => return self.foe_outfit(theme),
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
