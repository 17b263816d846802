//! A theme with all of its colours replaced, by which tests find colours that bypass the theme.

use ratatui::style::{Color, Style};

use super::{
    DuelColours, DuellistColours, InkColours, SceneryStyles, SkirmishStyles, SpriteColours, Theme,
};

impl Theme {
    /// The same theme, with each colour passed through `colour`.
    pub fn recoloured(self, colour: fn(Color) -> Color) -> Self {
        let style = |style: Style| Style {
            fg: style.fg.map(colour),
            bg: style.bg.map(colour),
            ..style
        };
        Self {
            plain: style(self.plain),
            strong: style(self.strong),
            quiet: style(self.quiet),
            selected: style(self.selected),
            changed: style(self.changed),
            frame: style(self.frame),
            accent: style(self.accent),
            harm: style(self.harm),
            good: style(self.good),
            block: style(self.block),
            energy: style(self.energy),
            debuff: style(self.debuff),
            special: style(self.special),
            alarm: style(self.alarm),
            sprites: SpriteColours {
                inks: InkColours {
                    red: colour(self.sprites.inks.red),
                    green: colour(self.sprites.inks.green),
                    yellow: colour(self.sprites.inks.yellow),
                    blue: colour(self.sprites.inks.blue),
                    magenta: colour(self.sprites.inks.magenta),
                    cyan: colour(self.sprites.inks.cyan),
                    bright_red: colour(self.sprites.inks.bright_red),
                    bright_green: colour(self.sprites.inks.bright_green),
                    bright_yellow: colour(self.sprites.inks.bright_yellow),
                    bright_blue: colour(self.sprites.inks.bright_blue),
                    bright_magenta: colour(self.sprites.inks.bright_magenta),
                    bright_cyan: colour(self.sprites.inks.bright_cyan),
                    light_grey: colour(self.sprites.inks.light_grey),
                    grey: colour(self.sprites.inks.grey),
                },
                hit: colour(self.sprites.hit),
                fallen: colour(self.sprites.fallen),
            },
            banners: self.banners,
            scenery: SceneryStyles {
                stars: style(self.scenery.stars),
                reeds: style(self.scenery.reeds),
                water: style(self.scenery.water),
            },
            skirmish: SkirmishStyles {
                floor: style(self.skirmish.floor),
                wall: style(self.skirmish.wall),
                hazard: style(self.skirmish.hazard),
                cover: style(self.skirmish.cover),
                hero: style(self.skirmish.hero),
                ally: style(self.skirmish.ally),
                enemy: style(self.skirmish.enemy),
            },
            duel: DuelColours {
                you: DuellistColours {
                    near: colour(self.duel.you.near),
                    far: colour(self.duel.you.far),
                },
                foe: DuellistColours {
                    near: colour(self.duel.foe.near),
                    far: colour(self.duel.foe.far),
                },
                head: colour(self.duel.head),
                dead: colour(self.duel.dead),
                floor: colour(self.duel.floor),
                flame_base: colour(self.duel.flame_base),
                flame_tip: colour(self.duel.flame_tip),
                grip: colour(self.duel.grip),
                steel: colour(self.duel.steel),
                light_wind_up: colour(self.duel.light_wind_up),
                heavy_wind_up: colour(self.duel.heavy_wind_up),
                hit: colour(self.duel.hit),
                block: colour(self.duel.block),
                parry: colour(self.duel.parry),
                hurtbox: colour(self.duel.hurtbox),
            },
        }
    }
}
