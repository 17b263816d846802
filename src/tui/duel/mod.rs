//! The duel's screen.
//! The pane shows a duel and the controls run it, in this mode or inside a campaign.

mod arena;
mod camera;
mod controls;
mod draw;
mod gauges;
mod labels;
mod pane;
mod present;
mod raster;
mod recent;
mod screen;

pub(super) use controls::Controls;
pub(super) use pane::DuelPane;
pub(super) use present::told;
