//! The title screen.

use ratatui::layout::Flex;
use ratatui::prelude::*;

use crate::tui::dialogs::Menu;
use crate::tui::keymap::Keymap;
use crate::tui::theme;
use crate::tui::widgets::Surface;

const BANNER: &str = r"
           /\
      /\  /  \/\         ▄▀▀▄  █▀▀▄  ▀█▀  ▀▀█▀▀
     /  \/    \ \        █▄▄█  █  █   █     █
    /   ╔═══╗    \       █  █  █▄▄▀  ▄█▄    █
   /    ║▓▓▓║     \
__/_____║▓▓▓╠═╪═╪═╪═╪═╪═╪═╪═╪═╪═╪═╪═╪═╪═╪═╪═╪═╪═  ";

pub fn draw(menu: &Menu, keymap: &Keymap, surface: &mut Surface, area: Rect) {
    let heights = [7, 1, 5, 2].map(Constraint::Length);
    let [banner, motto, offers, credit] =
        area.layout(&Layout::vertical(heights).flex(Flex::Center).spacing(1));
    surface.put(
        Text::styled(BANNER, theme::CHART),
        banner.centered_horizontally(Constraint::Length(48)),
    );
    surface.put(Line::from("Survey, dig, smelt and sell, a week at a time.").centered(), motto);
    menu.draw_offers(keymap, surface, offers.centered_horizontally(Constraint::Length(44)));
    let credits = "By the rules of Aryx's Mining and Talysman's Connecting Tunnels II.\nUnofficial. ACKS is a trademark of Autarch.";
    surface.put(Text::styled(credits, theme::FAINT).centered(), credit);
}
