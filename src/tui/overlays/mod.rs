//! What opens on top of a screen.

mod campaign_form;
mod compendium;
mod dialog;
mod form;
mod guides;
mod help;
mod history;
mod name;
mod new_game;
mod page;
mod reader;
mod saves;
mod settings;

pub(super) use campaign_form::CampaignForm;
pub(super) use compendium::Compendium;
pub(super) use dialog::Dialog;
pub(super) use help::help;
pub(super) use history::History;
pub(super) use name::NamePrompt;
pub(super) use new_game::new_game_form;
pub(super) use page::Page;
pub(super) use reader::Reader;
pub(super) use saves::SaveList;
pub(super) use settings::SettingsMenu;
