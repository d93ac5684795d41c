//! What the pictures show, in colour and in motion.

use std::time::{Duration, Instant};

use ratatui::prelude::*;

use super::Desk;
use crate::paint::{Atlas, Banner, Canvas, Cutaway, Hues, Subject};
use crate::report::map::Camera;
use crate::sim::{HexId, MineId};
use crate::tests::Game;
use crate::tests::random::seeds;

// As in `assets/art.ron`.
const GOLD: Color = Color::Indexed(220);
const TIN: Color = Color::Indexed(116);
const VOID: Color = Color::Indexed(16);
const LAMP: Color = Color::Indexed(230);
const FIRE: Color = Color::Indexed(202);

const ROOMY: Size = Size::new(118, 20);

fn shown(canvas: &Canvas, cells: Size, hues: Hues) -> Buffer {
    let mut buffer = Buffer::empty(cells.into());
    canvas.show(buffer.area, &mut buffer, hues);
    buffer
}

fn cutaway(game: &Game) -> Cutaway<'_> {
    let subject = Subject::Hex { selected: None };
    Cutaway { view: game.view(), hex: HexId(0), subject, motion: None }
}

fn dots_in(buffer: &Buffer, colour: Color) -> usize {
    let halves = buffer.content.iter().flat_map(|cell| match cell.symbol() {
        "▀" | "▄" => vec![cell.fg, cell.bg],
        " " => vec![cell.bg; 2],
        "█" => vec![cell.fg; 2],
        _ => Vec::new(),
    });
    halves.filter(|half| *half == colour).count()
}

fn dots_of(game: &Game, colour: Color) -> usize {
    dots_in(&shown(&cutaway(game).paint(ROOMY), ROOMY, Hues::Full), colour)
}

#[test]
fn a_vein_has_the_colour_of_its_report_until_it_is_struck() {
    let mut game = Game::with_mine("", "--metal tin --believed gold --dug 0");
    assert!(dots_of(&game, GOLD) > 0 && dots_of(&game, TIN) == 0);
    game.give("set crow dug 80");
    assert!(dots_of(&game, GOLD) == 0 && dots_of(&game, TIN) > 0);
}

#[test]
fn a_rich_strike_shows_far_more_ore_than_a_worthless_one() {
    let rich = Game::with_mine("", "--metal gold --quality 9");
    let poor = Game::with_mine("", "--metal tin --quality 1");
    assert!(dots_of(&rich, GOLD) >= 4 * dots_of(&poor, TIN));
    Desk::with(rich.0).shows("gold Q9 ★");
    Desk::with(poor.0).shows("tin Q1 poor");
}

#[test]
fn a_lamp_burns_at_each_worked_face_and_a_smelter_only_when_it_is_used() {
    let mut game = Game::with_mine("", "");
    game.give("build small; teams crow 0");
    assert_eq!([dots_of(&game, LAMP), dots_of(&game, FIRE)], [0, 0]);
    game.give("teams crow 6").weeks(1);
    assert!(dots_of(&game, LAMP) == 2 && dots_of(&game, FIRE) > 0);
}

#[test]
fn twelve_mines_in_a_hex_are_each_labelled() {
    let mut game = Game::quiet("");
    for pit in 1..=12 {
        let depth = 20 + pit * 37 % 90;
        game.give(&format!(
            "mine add pit{pit} --hex 0412 --metal iron --quality 5 --depth {depth}"
        ));
    }
    assert_eq!(cutaway(&game).paint(ROOMY).places(ROOMY.into()).count(), 12);
}

#[test]
fn zoomed_out_the_smallest_window_holds_three_hundred_hexes() {
    let mut game = Game::scenario("blank", 1, "");
    for place in 0..300 {
        game.give(&format!("hex add {:02}{:02} hills", 1 + place % 20, 1 + place / 20));
    }
    let cells = Size::new(50, 19);
    let canvas = Atlas { view: game.view(), selected: HexId(0), zoom: -4 }.paint(cells);
    assert_eq!(canvas.places(cells.into()).filter(|(cells, _)| !cells.is_empty()).count(), 300);
}

#[test]
fn the_console_is_sent_only_its_own_colours() {
    let mut game = Game::with_mine("", "--worked 30 --teams 2");
    game.give("breakthrough crow");
    let buffer = shown(&cutaway(&game).paint(ROOMY), ROOMY, Hues::Console);
    let dark = [
        Color::Black,
        Color::Red,
        Color::Green,
        Color::Yellow,
        Color::Blue,
        Color::Magenta,
        Color::Cyan,
        Color::Gray,
    ];
    assert!(buffer.content.iter().all(|cell| !matches!(cell.fg, Color::Indexed(_))));
    assert!(buffer.content.iter().all(|cell| dark.contains(&cell.bg)));
}

#[test]
fn a_gallery_lengthens_within_a_second_and_any_key_cuts_that_short() {
    let mut desk = Desk::with(Game::with_mine("", "--teams 6").0).in_colour();
    desk.size = (120, 40);
    desk.app.dashboard.look.has_motion = true;
    let before = dots_in(&desk.press("Space").buffer(), VOID);
    assert!(desk.app.is_moving());
    desk.app.move_to(Some(Instant::now() + Duration::from_secs(1)));
    assert!(!desk.app.is_moving() && dots_in(&desk.buffer(), VOID) > before);
    assert!(desk.press("Space").app.is_moving());
    assert!(!desk.press("Down").app.is_moving());
}

#[test]
fn every_picture_can_be_painted_at_any_size() {
    for (seed, mut random) in seeds(3) {
        let game = random.played(seed, 25, crate::tests::judge());
        let view = game.view();
        for _ in 0..40 {
            let cells = Size::new(1 + random.below(90) as u16, 1 + random.below(24) as u16);
            let mine = &view[MineId(random.below(view.mines.len()))];
            let subject =
                random.pick(&[Subject::Mine(mine.id), Subject::Hex { selected: Some(mine.id) }]);
            let zoom = random.below(9) as i32;
            for canvas in [
                Cutaway { view, hex: mine.hex, subject, motion: None }.paint(cells),
                Atlas { view, selected: mine.hex, zoom: zoom - 4 }.paint(cells),
                crate::paint::plan(
                    view,
                    mine,
                    &Default::default(),
                    Camera { zoom, pan: (0.1, 0.0) },
                    cells,
                ),
                crate::paint::yard(view, mine.hex, cells),
                crate::paint::title(cells),
                Banner::Ending(None).paint(cells),
            ] {
                let area = Rect::from(cells);
                shown(&canvas, cells, Hues::Full);
                assert!(canvas.places(area).all(|(it, _)| it.is_empty() || area.union(it) == area));
            }
        }
    }
}
