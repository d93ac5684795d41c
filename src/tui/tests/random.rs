//! Whatever is pressed, clicked or pasted, at whatever size, nothing panics.

use crossterm::event::{Event, MouseEventKind};

use super::Desk;
use super::keys::{CLICK, mouse};
use crate::tests::random::{ODD_WORDS, Random, seeds};
use crate::tests::{Game, judge};
use crate::tui::action::Action;
use crate::tui::key;
use crate::tui::scene::Figures;

/// Some come twice, to be drawn more often.
const MORE_KEYS: &str = "Enter Enter Enter Enter Esc Esc Down Down Right Backspace \
    1 2 3 4 5 6 7 8 9 0 N г ν";
const SIZES: [(u16, u16); 10] = [
    (0, 0),
    (1, 1),
    (79, 23),
    (80, 24),
    (80, 24),
    (81, 60),
    (116, 24),
    (120, 36),
    (120, 36),
    (400, 200),
];

/// The campaign menu leads to real folders, so its key is left out, and these are closed at once.
const NEAR_FILES: [&str; 2] = ["Briefing and house rules", "Write to a file"];

fn keys() -> Vec<&'static str> {
    let actions = Action::ALL.iter().filter(|it| !matches!(it, Action::Menu | Action::Quit));
    actions.map(|action| action.usual_keys()[0]).chain(MORE_KEYS.split(' ')).collect()
}

fn any_event(random: &mut Random, keys: &[&str]) -> Event {
    match random.below(24) {
        0 => {
            let (columns, rows) = random.pick(&SIZES);
            Event::Resize(columns, rows)
        }
        1 | 2 => {
            let kind = random.pick(&[CLICK, MouseEventKind::ScrollUp]);
            mouse(kind, random.below(90) as u16, random.below(26) as u16)
        }
        3 => Event::Paste(random.pick(&ODD_WORDS).into()),
        _ => Event::Key(key::named(random.pick(keys)).unwrap()),
    }
}

fn with_more_owners(mut game: Game) -> Game {
    game.give("title Thora; owner add Wren; owner add Baron; as Baron steward on");
    game.give("as Wren mine add Rook --hex 0101; as Wren partner Marcus 2; as Wren loan 900");
    game.weeks(3);
    game
}

#[test]
fn random_keys_clicks_and_sizes_never_panic() {
    let keys = keys();
    for (seed, mut random) in seeds(6) {
        let game = match seed % 6 {
            0 => Game::scenario("blank", seed, ""),
            4 | 5 => with_more_owners(random.played(seed, 12, judge())),
            _ => random.played(seed, 12, judge()),
        };
        let mut desk = Desk::with(game.0);
        if seed % 2 == 0 {
            desk = desk.in_colour();
            desk.app.dashboard.look.has_motion = true;
        }
        desk.press(if seed % 2 == 1 { "J Down Enter" } else { "Esc" });
        for _ in 0..250 {
            let event = any_event(&mut random, &keys);
            if let Event::Resize(columns, rows) = event {
                desk.size = (columns, rows);
            }
            desk.send(event);
            let screen = desk.screen();
            if screen.contains("Who is playing?") {
                desk.press("Esc").press(random.pick(&["Enter", "End Enter", "J Down Enter"]));
            }
            if NEAR_FILES.iter().any(|title| screen.contains(title)) {
                desk.press("Esc");
            }
            assert!(!matches!(desk.scene().outlook.figures, Figures::Lost), "seed {seed}");
        }
    }
}
