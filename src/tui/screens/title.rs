//! The title screen.

use ratatui::layout::Constraint::Length;
use ratatui::layout::Flex;
use ratatui::prelude::*;

use crate::tui::keymap::Keymap;
use crate::tui::theme;
use crate::tui::widgets::{OfferList, Surface};

const BANNER: &str = r"
           /\
      /\  /  \/\         ▄▀▀▄  █▀▀▄  ▀█▀  ▀▀█▀▀
     /  \/    \ \        █▄▄█  █  █   █     █
    /   ╔═══╗    \       █  █  █▄▄▀  ▄█▄    █
   /    ║▓▓▓║     \
__/_____║▓▓▓╠═╪═╪═╪═╪═╪═╪═╪═╪═╪═╪═╪═╪═╪═╪═╪═╪═╪═  ";

const MOTTO: &str = "Survey, dig, smelt and sell, a week at a time.";

const CREDITS: &str = "\
By the rules of Aryx's Mining and Talysman's Connecting Tunnels II.
Unofficial. ACKS is a trademark of Autarch.";

pub fn draw(offers: &OfferList, keymap: &Keymap, surface: &mut Surface, area: Rect) {
    let layout = Layout::vertical([7, 1, 5, 2].map(Length)).flex(Flex::Center).spacing(1);
    let [banner, motto, menu, credits] = area.layout(&layout);
    surface.put(Text::styled(BANNER, theme::CHART), banner.centered_horizontally(Length(48)));
    surface.put(Line::from(MOTTO).centered(), motto);
    offers.draw(keymap, surface, menu.centered_horizontally(Length(44)));
    surface.put(Text::styled(CREDITS, theme::FAINT).centered(), credits);
}
