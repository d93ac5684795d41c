//! The measurements.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/binary/home.rs"]
mod home;
#[path = "../../tests/binary/pty.rs"]
mod pty;

use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use home::{ADIT, Home};
use pty::Pty;

/// With tunnels, horrors and magma close the faces of a deep mine long before its century is up.
const NO_TUNNELS: &str = "--set breakthroughs=off";
const QUIET: &str = "--set encounters=off --set breakthroughs=off";

/// `mines` open iron mines with two teams each, worked for `years`.
fn campaign(mines: u32, years: u32, settings: &str, depth: u32) -> Home {
    let home = Home::new();
    home.ok(&format!("new crow --seed 1 --set path=wander {settings}"));
    let mine = |n: u32| {
        format!(
            "mine add m{n}x --hex 0101 --metal iron --quality 5 --depth {depth} --life 1000000\nteams m{n}x 2\n"
        )
    };
    let ground = if depth > 80 { "cash 50000 stake\nhex set 0101 cooled yes\n" } else { "" };
    fs::write(home.path().join("orders"), (0..mines).map(mine).collect::<String>() + ground)
        .unwrap();
    home.ok("do crow --judge --file orders");
    if years > 0 {
        home.ok(&format!("advance crow {years}y"));
        let status = home.json("status crow");
        let worked: u64 = status["mines"]
            .as_array()
            .unwrap()
            .iter()
            .map(|mine| mine["miner_weeks_worked"].as_u64().unwrap())
            .sum();
        assert!(worked * 100 >= u64::from(mines * years) * 48 * 2 * 99, "the mines stopped early");
    }
    home
}

fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<f64>().ok()? / 1000.0)
}

fn cpu_ticks(process: u32) -> u64 {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    stat.split_whitespace().skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum()
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

/// The cursor is hidden once every cell is drawn.
fn ends_a_frame(output: &[u8]) -> bool {
    String::from_utf8_lossy(output).contains("\x1b[?25l")
}

/// It opens at 80x24, and plays at 200x50.
fn dashboard(name: &str, home: &Home, weeks: u64) {
    let (first_week, size) = (home.week(), fs::metadata(home.save()).unwrap().len());
    let open = || {
        let mut pty = Pty::start(home.path(), &[ADIT, "play", "crow"]);
        pty.wait_for("? help");
        pty
    };
    let mut launches = [(); 5].map(|()| {
        let mut pty = None;
        let time = milliseconds(|| pty = Some(open()));
        pty.unwrap().send("q").child.wait().unwrap();
        time
    });
    launches.sort_by(f64::total_cmp);

    let mut pty = open();
    pty.resize(200, 50).wait_for("Cash, gp");
    let press = |week: u64| {
        // A fast key repeat.
        while pty.listen(Duration::from_millis(30)).is_some() {}
        milliseconds(|| {
            pty.send(" ");
            while !(ends_a_frame(&pty.listen(Duration::from_secs(9)).unwrap())
                && pty.text().contains(&format!("Week {week} ")))
            {}
        })
    };
    let mut frames: Vec<f64> = (first_week + 1..=first_week + weeks).map(press).collect();
    frames.sort_by(f64::total_cmp);

    let process = pty.child.process_id().unwrap();
    while pty.listen(Duration::from_secs(4)).is_some() {}
    let written = || fs::metadata(home.save()).unwrap().modified().unwrap();
    let before = written();
    let to_disk = milliseconds(|| {
        pty.send(" ");
        while written() == before {
            pty.listen(Duration::from_millis(1));
        }
    });
    while pty.listen(Duration::from_secs(2)).is_some() {}
    let ticks = cpu_ticks(process);
    let idle_bytes = pty.listen(Duration::from_secs(3)).map_or(0, |bytes| bytes.len());
    println!("{name} ({:.1} MB save)", size as f64 / 1e6);
    println!("  launch to first frame, median of 5: {:.0} ms", launches[2]);
    println!(
        "  Space to frame: median {:.1} ms, 99th percentile {:.1} ms",
        frames[frames.len() / 2],
        frames[frames.len() * 99 / 100 - 1]
    );
    println!("  Space to the save on disk: {to_disk:.0} ms");
    println!("  peak memory after {weeks} actions: {:.0} MB", peak_megabytes(process).unwrap());
    println!("  idle for 3 s: {} CPU ticks, {idle_bytes} bytes", cpu_ticks(process) - ticks);
    pty.send("q").child.wait().unwrap();
}

/// The best time of five, and the peak memory.
fn advance(mines: u32, years: u32, steward: &str) -> (f64, f64) {
    let run = |(): ()| {
        let home = campaign(mines, 0, NO_TUNNELS, 200);
        home.ok(&format!("do crow 'steward {steward}'"));
        watch(home.command(&format!("advance crow {years}y")))
    };
    [(); 5].map(run).into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

/// Trials a second, as printed by the command in `ADIT_BASELINE`.
fn baseline_rate() -> Option<f64> {
    let command = std::env::var("ADIT_BASELINE").ok()?;
    let said = Command::new("sh").args(["-c", &command]).output().unwrap().stdout;
    Some(String::from_utf8(said).unwrap().split_whitespace().rev().nth(3).unwrap().parse().unwrap())
}

/// The three take turns and each keeps its best, since a shared machine's speed drifts.
fn forecast() {
    let home = campaign(20, 0, QUIET, 80);
    let rate = |threads: &str| {
        let mut command = home.command("forecast crow 48 --judge --trials 15000");
        command.env("RAYON_NUM_THREADS", threads);
        15_000_000.0 / milliseconds(|| assert!(command.output().unwrap().status.success()))
    };
    let rounds = [(); 15].map(|()| [rate("1"), rate("2"), baseline_rate().unwrap_or_default()]);
    let [one, two, theirs] =
        [0, 1, 2].map(|runner| rounds.iter().map(|round| round[runner]).fold(0.0, f64::max));
    println!(
        "forecast: {one:.0} trials a second on one thread, {two:.0} on two: {:.2} times",
        two / one
    );
    if theirs > 0.0 {
        println!(
            "  baseline: {theirs:.0} trials a second; Adit is {:.1} times as fast",
            two / theirs
        );
    }
}

/// Whole scenarios, as a player forecasts them. `ADIT_OTHER` names another build to take turns with.
fn steward() {
    let other = std::env::var("ADIT_OTHER").ok();
    for scenario in ["inheritance", "debt", "deep-delve"] {
        let run = |program: &str| {
            let home = Home::new();
            let adit = |line: &str| {
                let mut command = Command::new(program);
                command.args(home::arguments(line)).env("ADIT_HOME", home.path());
                let output = command.output().unwrap();
                assert!(output.status.success(), "{line}");
                output.stdout
            };
            adit(&format!("new crow --scenario {scenario} --seed 1"));
            adit("do crow 'steward on'");
            let mut said = Vec::new();
            let time = milliseconds(|| said = adit("forecast crow 10y --trials 500"));
            (500_000.0 / time, said)
        };
        let mut ours: f64 = 0.0;
        let mut theirs: f64 = 0.0;
        let mut alike = true;
        for _ in 0..7 {
            let (rate, said) = run(ADIT);
            ours = ours.max(rate);
            if let Some(other) = &other {
                let (rate, they_said) = run(other);
                theirs = theirs.max(rate);
                alike &= said == they_said;
            }
        }
        println!("forecast of {scenario}, steward on: {ours:.0} trials a second");
        if other.is_some() {
            let results = if alike { "the same" } else { "different" };
            println!(
                "  {:.2} times the other build's {theirs:.0}, with {results} results",
                ours / theirs
            );
        }
    }
}

/// With its rival played too, which only the judge's forecast does. It takes turns with the baseline.
fn first_claim() {
    let home = Home::new();
    home.ok("new crow --scenario first-claim --seed 1");
    home.ok("do crow 'steward on'");
    let rate = |view: &str| {
        let line = format!("forecast crow 48 --trials 400 {view}");
        400_000.0 / milliseconds(|| drop(home.ok(&line)))
    };
    let rounds = [(); 5].map(|()| [rate("--judge"), rate(""), baseline_rate().unwrap_or_default()]);
    let [with_rival, alone, theirs] =
        [0, 1, 2].map(|runner| rounds.iter().map(|round| round[runner]).fold(0.0, f64::max));
    println!("forecast of first-claim: {with_rival:.0} trials a second; a player's, {alone:.0}");
    if theirs > 0.0 {
        println!(
            "  {:.2} and {:.2} times the baseline's {theirs:.0}",
            with_rival / theirs,
            alone / theirs
        );
    }
}

fn dashboards() {
    dashboard("usual: 20 mines, 5 years", &campaign(20, 5, "", 200), 200);
    dashboard("large: 200 mines, 100 years", &campaign(200, 100, QUIET, 200), 200);
    dashboard("large, with encounters", &campaign(200, 100, NO_TUNNELS, 200), 200);
}

fn advances() {
    for steward in ["off", "on"] {
        let (time, memory) = advance(20, 10, steward);
        println!(
            "advance, steward {steward}: 20 mines for 10 years in {time:.0} ms and {memory:.0} MB"
        );
        for (what, (more_time, more_memory)) in
            [("weeks", advance(20, 100, steward)), ("mines", advance(200, 10, steward))]
        {
            println!(
                "  ten times the {what}: {:.1} times the time, {:.1} times the memory",
                more_time / time,
                more_memory / memory
            );
        }
    }
}

/// Each owner has the mines of `advance`. The best time of five, and the peak memory.
fn advance_owners(owners: u32) -> (f64, f64) {
    let mut orders = String::from("title o0x\n");
    for owner in 0..owners {
        if owner > 0 {
            orders += &format!("owner add o{owner}x --cash 50000\n");
        }
        orders += &format!("as o{owner}x hex set 0101 cooled yes\n");
        for mine in 0..20 {
            orders += &format!(
                "as o{owner}x mine add m{owner}x{mine}x --hex 0101 --metal iron --quality 5 \
                 --depth 200 --life 1000000 --teams 2\n"
            );
        }
    }
    let run = |(): ()| {
        let home = campaign(0, 0, NO_TUNNELS, 200);
        fs::write(home.path().join("orders"), &orders).unwrap();
        home.ok("do crow --judge --file orders");
        watch(home.command("advance crow 10y --judge"))
    };
    [(); 5].map(run).into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

fn owners() {
    let (time, memory) = advance_owners(1);
    let (more_time, more_memory) = advance_owners(10);
    println!(
        "advance, ten owners: {:.1} times one's {time:.0} ms, {:.1} times one's {memory:.0} MB",
        more_time / time,
        more_memory / memory
    );
}

/// The best times of three to add `count` hexes, and to print their map. Half have no place.
fn new_map(count: u32) -> [f64; 2] {
    let order = |n: u32| match n % 2 {
        0 => format!("hex add {:02}{:02}\n", n / 2 % 100, n / 200),
        _ => format!("hex add Moor{n}\n"),
    };
    let mut best = [f64::MAX; 2];
    for _ in 0..3 {
        let home = Home::new();
        home.ok("new crow --scenario blank --seed 1");
        fs::write(home.path().join("orders"), (0..count).map(order).collect::<String>()).unwrap();
        for (best, command) in best.iter_mut().zip(["do crow --judge --file orders", "map crow"]) {
            *best = best.min(milliseconds(|| drop(home.ok(command))));
        }
    }
    best
}

fn hexes() {
    let times = new_map(1_000).into_iter().zip(new_map(10_000));
    for (what, (few, many)) in ["add", "map"].into_iter().zip(times) {
        println!("{what} 10,000 hexes: {many:.0} ms, {:.1} times as long as 1,000", many / few);
    }
}

/// `march`, on a map of this size.
fn march(columns: u32, rows: u32) -> Home {
    let home = Home::new();
    let scenario = include_str!("../../assets/scenarios/march.ron");
    let scenario = scenario.replace("country: (8, 5)", &format!("country: ({columns}, {rows})"));
    assert!(scenario.contains(&format!("({columns}, {rows})")));
    fs::write(home.path().join("march.ron"), scenario).unwrap();
    home.ok("new crow --scenario march.ron --seed 1");
    home
}

/// What a ruling on a road costs beyond one that moves no route. Each is the best of seven.
fn routes(columns: u32, rows: u32) -> f64 {
    const ROADS: u32 = 400;
    let home = march(columns, rows);
    // Each change to the map has every route found again, for the teams on `auto`.
    let orders = |what: &str| {
        (0..ROADS)
            .map(|n| format!("hex set 0101 {what} {}\n", ["yes", "no"][n as usize % 2]))
            .collect::<String>()
    };
    let time = |what: &str| {
        fs::write(home.path().join("orders"), orders(what)).unwrap();
        let times = [(); 7].map(|()| {
            let time = milliseconds(|| drop(home.ok("do crow --judge --file orders")));
            // Otherwise each run would have a longer save to read than the last.
            home.ok("undo crow --judge");
            time
        });
        times.into_iter().fold(f64::MAX, f64::min)
    };
    (time("road") - time("pacified")) / f64::from(ROADS)
}

fn living_country() {
    // The rivals' domains keep growing, and so does the cost of their week.
    for (weeks, years) in [(96, "two"), (240, "five")] {
        let home = march(20, 15);
        home.ok("do crow 'steward on'");
        dashboard(&format!("four stewards on 300 hexes, for {years} years"), &home, weeks);
    }
    let few = routes(30, 30);
    let many = routes(95, 95);
    println!("routes on 9,025 hexes: {many:.2} ms, {:.1} times as long as on 900", many / few);
}

/// The time that a command takes, and its peak memory.
fn watch(mut command: Command) -> (f64, f64) {
    let mut peak = 0.0;
    let time = milliseconds(|| {
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        while child.try_wait().unwrap().is_none() {
            peak = peak_megabytes(child.id()).unwrap_or(peak);
            std::thread::sleep(Duration::from_millis(1));
        }
        assert!(child.wait().unwrap().success());
    });
    (time, peak)
}

/// No report should need much more memory than `check`, which only reads the save.
fn reports() {
    let empty = campaign(0, 0, "", 80);
    for _ in 0..10 {
        empty.ok("advance crow 480000");
    }
    let busy = campaign(3, 3_000, &format!("{QUIET} --set path=off"), 80);
    let lines = [
        "check crow",
        "log crow --json",
        "ledger crow",
        "ledger crow --json",
        "ledger crow --csv",
        "handout crow --format html",
        "handout crow --json",
    ];
    for (name, home) in [("4,800,000 empty weeks", empty), ("3,000 years of work", busy)] {
        let size = fs::metadata(home.save()).unwrap().len() as f64 / 1e6;
        println!("{name} ({size:.1} MB save)");
        for line in lines {
            let (time, peak) = watch(home.command(line));
            println!("  {line}: {time:.0} ms, {peak:.0} MB");
        }
    }
}

/// All the parts, or those named on the command line.
pub fn measure() {
    let named: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    let parts: [(&str, fn()); 9] = [
        ("dashboard", dashboards),
        ("advance", advances),
        ("owners", owners),
        ("country", living_country),
        ("forecast", forecast),
        ("first-claim", first_claim),
        ("hexes", hexes),
        ("reports", reports),
        ("steward", steward),
    ];
    for (name, part) in parts {
        if named.is_empty() || named.iter().any(|it| it == name) {
            part();
        }
    }
}
