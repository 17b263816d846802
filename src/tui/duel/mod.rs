//! The duel's screen.
//! The pane shows a duel and the controls run it, in this mode or inside a campaign.

mod arena;
mod camera;
mod cast;
mod commentary;
mod controls;
mod draw;
mod figure;
mod flourish;
mod gauges;
mod hands;
mod labels;
mod pane;
mod present;
mod raster;
mod recent;
mod screen;

pub(super) use cast::{Cast, foe_name};
pub(super) use controls::Controls;
pub(super) use pane::DuelPane;
pub(super) use present::told;
