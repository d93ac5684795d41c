//! The title screen.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Flex;
use ratatui::prelude::*;

use crate::paint;
use crate::tui::keymap::Keymap;
use crate::tui::theme;
use crate::tui::widgets::layout::stack;
use crate::tui::widgets::{OfferList, Surface};

const MOTTO: &str = "Adit: survey, dig, smelt and sell, a week at a time.";

const CREDITS: &str = "\
By the rules of Aryx's Mining and Talysman's Connecting Tunnels II.
Unofficial. ACKS is a trademark of Autarch.";

pub fn draw(offers: &OfferList, keymap: &Keymap, surface: &mut Surface, area: Rect) {
    let [picture, below] = stack(area, [Fill(1), Length(11)]);
    surface.picture(picture, paint::title);
    let layout = Layout::vertical([1, 5, 2].map(Length)).flex(Flex::End).spacing(1);
    let [motto, menu, credits] = below.layout(&layout);
    surface.put(Line::from(MOTTO).centered(), motto);
    offers.draw(keymap, surface, menu.centered_horizontally(Length(44)));
    surface.put(Text::styled(CREDITS, theme::FAINT).centered(), credits);
}
