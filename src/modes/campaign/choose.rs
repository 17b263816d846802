//! Taking an option between fights.

use super::{Campaign, Pick, Task};
use crate::combat::Payload;
use crate::content::Alteration;
use crate::content::campaign_signals as signal;
use crate::kits::Piece;

impl Campaign {
    /// Takes an option that passed [`Campaign::check_pick`].
    pub(super) fn choose(&mut self, pick: Pick) {
        self.battle = None;
        // A story's news is gathered until its outcome is shown.
        if !self.is_in_a_script() {
            self.news.clear();
        }
        self.pay_for(pick);
        if self.is_asking() {
            return;
        }
        self.record_offering(pick);
        match pick {
            Pick::Go { lane } => self.enter(lane),
            Pick::Card(piece) => {
                self.agenda.pop();
                self.gain_piece(piece);
            }
            Pick::Relic(relic) => {
                self.agenda.pop();
                self.add_relic(relic);
            }
            Pick::Omen(omen) | Pick::Bane(omen) => self.choose_omen(omen),
            Pick::Swap(place) => self.combat.drop_item(place),
            Pick::Gold(gold) => {
                self.agenda.pop();
                self.find_gold(gold);
            }
            Pick::Forage => {
                self.agenda.pop();
                let items = self.items_to_forage().to_vec();
                self.agenda.extend(items.into_iter().rev().map(Task::Item));
            }
            Pick::BuyItem(lot) => {
                if let Some(Task::Shop { items, .. }) = self.agenda.last_mut() {
                    items[lot].sold = true;
                    let item = items[lot].ware;
                    self.agenda.push(Task::Item(item));
                }
            }
            Pick::Sleep => {
                self.agenda.pop();
                self.reporting(Self::sleep);
            }
            Pick::Practise => self.agenda.push(Task::Alter(Alteration::Upgrade)),
            Pick::BuyCard(lot) => {
                if let Some(Task::Shop { cards, .. }) = self.agenda.last_mut() {
                    cards[lot].sold = true;
                    let piece = cards[lot].ware;
                    self.gain_piece(piece);
                }
            }
            Pick::BuyRelic(lot) => {
                if let Some(Task::Shop { relics, .. }) = self.agenda.last_mut() {
                    relics[lot].sold = true;
                    let relic = relics[lot].ware;
                    self.add_relic(relic);
                }
            }
            Pick::BuyRemoval => self.agenda.push(Task::Alter(Alteration::Remove)),
            Pick::Alter(how, piece) => {
                self.agenda.pop();
                self.use_up_service(how);
                self.alter(how, piece);
            }
            Pick::Answer(choice) => {
                if let Some(Task::Story(story)) = self.agenda.pop() {
                    self.agenda.push(Task::Script {
                        story,
                        choice,
                        next_action: 0,
                    });
                }
            }
            Pick::Back | Pick::Leave => {
                self.agenda.pop();
            }
        }
    }

    fn choose_omen(&mut self, omen: usize) {
        let others = |omens: Vec<usize>| omens.into_iter().filter(|it| *it != omen).collect();
        match self.agenda.pop() {
            Some(Task::Omens(omens)) => self.take_omen(omen, others(omens)),
            Some(Task::Banes { omens, left }) => self.take_bane(omen, others(omens), left),
            _ => {}
        }
    }

    /// A removal is paid for only once its piece is picked.
    fn pay_for(&mut self, pick: Pick) {
        if let Some(tag) = self.price_tag(pick)
            && pick != Pick::BuyRemoval
        {
            let facts = Payload::new().with(signal::WARE, tag.ware.key());
            let price = self.through_hooks(signal::PRICE_HOOK, tag.before_hooks, facts);
            self.spend_gold(price);
        }
    }

    /// A shop has one removal, and a rest has time for one thing.
    fn use_up_service(&mut self, how: Alteration) {
        match self.agenda.last_mut() {
            Some(Task::Shop { removed, .. }) if how == Alteration::Remove => {
                *removed = true;
                self.removals = self.removals.saturating_add(1);
            }
            Some(Task::Rest) => {
                self.agenda.pop();
            }
            _ => {}
        }
    }

    fn alter(&mut self, how: Alteration, piece: Piece) {
        let Some(place) = self.combat.owned().iter().position(|owned| *owned == piece) else {
            return;
        };
        self.news
            .push(format!("You {how} {}.", self.tables().named(piece)));
        match how {
            Alteration::Remove | Alteration::Abandon => {
                self.combat.owned_mut().remove(place);
            }
            Alteration::Upgrade => {
                let upgraded = self.tables().upgraded(piece).unwrap_or(piece);
                self.combat.owned_mut()[place] = upgraded;
            }
            Alteration::Copy => self.gain_piece(piece),
        }
    }
}
