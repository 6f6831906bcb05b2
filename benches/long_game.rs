//! What a long log costs in time and in memory. `docs/performance.md` has the method and the figures.

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use eframe::App as _;
use egui::{Context, RawInput, Rect, pos2, vec2};
use jeddak::game::Game;
use jeddak::store::{DataFolder, files};
use jeddak::table::{Action, Counter};
use jeddak::ui::{App, Launch};

type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

const ACTIONS: u8 = 30;
const PATIENCE: Duration = Duration::from_mins(5);

/// The sample fight, with its own entries over and over.
fn game(entries: usize) -> Outcome<Game> {
    let mut game: Game = files::Source::from_bytes("", include_bytes!("../saves/format-1/mid-fight.ron"))?.parse()?;
    let sample: Vec<_> = game.log.iter().cloned().collect();
    game.log = sample.into_iter().cycle().take(entries).collect();
    Ok(game)
}

fn frame(ctx: &Context, app: &mut App) {
    let screen_rect = Some(Rect::from_min_size(pos2(0.0, 0.0), vec2(1366.0, 690.0)));
    let input = RawInput { screen_rect, ..RawInput::default() };
    ctx.run_ui(input, |ui| app.ui(ui, &mut eframe::Frame::_new_kittest())).textures_delta.clear();
}

/// Until the game's file and its undo file are on the disk.
fn action(app: &mut App, threat: u8) -> Duration {
    let start = Instant::now();
    app.send(Action::Correct(Counter::Threat, threat));
    app.store().flush();
    start.elapsed()
}

/// Opens a game, plays and quits, in a process of its own so that the memory is that game's alone.
fn play(file: &Path) -> Outcome {
    let (ctx, start) = (Context::default(), Instant::now());
    let folder = DataFolder::new(file.parent())?;
    let history = folder.history();
    let mut app = App::new(&ctx, Launch { folder, file: Some(file.into()), seed: Some(1), system_dialogs: false })?;
    while app.game().is_none() {
        if start.elapsed() > PATIENCE {
            return Err("the game did not open".into());
        }
        thread::sleep(Duration::from_millis(10));
        frame(&ctx, &mut app);
    }
    let (opening, first) = (start.elapsed(), action(&mut app, 40));
    let mean = (41..41 + ACTIONS).map(|threat| action(&mut app, threat)).sum::<Duration>() / ACTIONS.into();
    fs::read_dir(history)?.next().ok_or("no undo file was written")??;
    frame(&ctx, &mut app);
    let start = Instant::now();
    app.on_exit(None);
    let quitting = start.elapsed();
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
    let peak = peak.map_or("not measured".into(), |kilobytes: u64| format!("{} MB", kilobytes * 1024 / 1_000_000));
    println!(
        "an action {mean:.1?}, the first {first:.0?}, opening {opening:.0?}, quitting {quitting:.0?}, peak memory {peak}"
    );
    Ok(())
}

fn main() -> Outcome {
    if let [flag, file] = &env::args().skip(1).collect::<Vec<_>>()[..]
        && flag == "--child"
    {
        return play(file.as_ref());
    }
    for entries in [10, 60, 200, 1000, 100_000] {
        let folder = tempfile::tempdir()?;
        let file = folder.path().join("night.ron");
        files::write(&file, &game(entries)?)?;
        let output = Command::new(env::current_exe()?).arg("--child").arg(&file).output()?;
        if !output.status.success() {
            return Err(String::from_utf8_lossy(&output.stderr).into());
        }
        print!("{entries} entries, {} kB: {}", file.metadata()?.len() / 1000, String::from_utf8_lossy(&output.stdout));
    }
    Ok(())
}
