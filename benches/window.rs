//! What the window costs, beside an empty one. `docs/performance.md` has the method and the figures.

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use eframe::App as _;
use egui::{Context, Event, RawInput, Rect, pos2, vec2};
use jeddak::dice::Dice;
use jeddak::game::notebook::{NotebookMove, PageKind};
use jeddak::game::{Game, Move};
use jeddak::rules::Rank;
use jeddak::rules::starting_point;
use jeddak::store::{DataFolder, Library, files};
use jeddak::table::map::{Background, Distance, Link, Map, Point, Terrain, Zone, ZoneId};
use jeddak::table::{Action, Card, Count, Counter, Encounter};
use jeddak::ui::{App, Launch, Startup};

type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

const STARTS: usize = 11;
const FRAMES: usize = 301;
const IDLE: Duration = Duration::from_secs(2);

fn median<T: Ord + Copy>(mut values: Vec<T>) -> T {
    values.sort();
    values[values.len() / 2]
}

fn launch(folder: &Path, file: Option<&Path>) -> Outcome<Launch> {
    Ok(Launch {
        folder: DataFolder::new(Some(folder))?,
        file: file.map(Into::into),
        seed: Some(1),
        system_dialogs: false,
    })
}

fn game(change: impl FnOnce(&mut Encounter)) -> Outcome<Game> {
    let library = Library::bundled()?;
    let mut encounter = Encounter::clone(library.encounter("boarding").ok_or("no boarding fight")?);
    change(&mut encounter);
    Ok(Game::new("Bench", &library.heroes().cloned().collect::<Vec<_>>(), &encounter, Dice::seeded(1)))
}

/// 200 tokens in 50 zones.
fn crowd(encounter: &mut Encounter) {
    let zone = |id: u16| {
        let (x, y) = (f32::from(id % 10) * 200.0, f32::from(id / 10) * 200.0);
        let outline = vec![Point(x, y), Point(x + 200.0, y), Point(x + 200.0, y + 200.0), Point(x, y + 200.0)];
        Zone { id: ZoneId(id), name: format!("Room {id}"), outline, terrain: Terrain::default() }
    };
    let links =
        (1..50).map(|id| Link { between: (ZoneId(id - 1), ZoneId(id)), distance: Distance::Away, obstacle: false });
    let map = Map {
        size: Point(2000.0, 1000.0),
        background: Background::Plain,
        zones: (0..50).map(zone).collect(),
        links: links.collect(),
        layers: Vec::new(),
    };
    encounter.map = Some(Arc::new(map));
    encounter.foes.truncate(1);
    (encounter.foes[0].count, encounter.foes[0].zones) = (Count::Exactly(195), (0..50).map(ZoneId).collect());
}

fn with_log(mut game: Game, entries: usize) -> Game {
    (game.log.len()..entries)
        .for_each(|entry| _ = game.apply(Move::Note(format!("Something happens, for time {entry}."))));
    game
}

/// The real app, with no window.
struct Headless {
    ctx: Context,
    app: App,
    _folder: tempfile::TempDir,
}

impl Headless {
    fn new(folder: tempfile::TempDir) -> Outcome<Self> {
        let ctx = Context::default();
        Ok(Self { app: App::new(&ctx, launch(folder.path(), None)?)?, ctx, _folder: folder })
    }

    /// With an attack on the card.
    fn playing(game: Game) -> Outcome<Self> {
        let (mut window, [actor, target]) =
            (Self::new(tempfile::tempdir()?)?, [1, 5].map(|at| game.table.combatants[at].id));
        window.app.start(game);
        window.app.send(Card::attack(actor, Some(target)));
        window.app.store().flush();
        Ok(window)
    }

    /// Layout and tessellation.
    fn frame(&mut self, events: Vec<Event>) -> Duration {
        self.draw(events).0
    }

    /// By its accessible name.
    fn click(&mut self, label: &str) -> Outcome {
        self.frame(Vec::new());
        let nodes = self.draw(Vec::new()).1.platform_output.accesskit_update.ok_or("no tree")?.nodes;
        let bounds = nodes.iter().find(|(_, node)| node.label() == Some(label)).and_then(|(_, node)| node.bounds());
        let pos = bounds.map(|it| pos2(it.x0 as f32 + 30.0, it.y0 as f32 + 10.0)).ok_or("nothing to click")?;
        for pressed in [true, false] {
            let (button, modifiers) = (egui::PointerButton::Primary, Default::default());
            self.frame(vec![Event::PointerMoved(pos), Event::PointerButton { pos, button, pressed, modifiers }]);
        }
        self.frame(Vec::new());
        Ok(())
    }

    fn draw(&mut self, events: Vec<Event>) -> (Duration, egui::FullOutput) {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(pos2(0.0, 0.0), vec2(1366.0, 690.0))),
            events,
            ..RawInput::default()
        };
        let start = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| self.app.ui(ui, &mut eframe::Frame::_new_kittest()));
        std::hint::black_box(self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        output.textures_delta.clear();
        (start.elapsed(), output)
    }

    fn frames(&mut self, events: impl Fn(usize) -> Vec<Event>) -> Duration {
        median((0..FRAMES).map(|frame| self.frame(events(frame))).collect())
    }

    fn action(&mut self) -> Duration {
        let timed = (0..101).map(|threat| {
            let start = Instant::now();
            self.app.send(Action::Correct(Counter::Threat, threat));
            start.elapsed()
        });
        median(timed.collect())
    }
}

fn frames() -> Outcome {
    let pointer = |frame: usize| vec![Event::PointerMoved(pos2(400.0 + frame as f32, 200.0))];
    println!("a frame of the boarding fight: {:.2?}", Headless::playing(game(|_| {})?)?.frames(pointer));
    let huge = with_log(game(crowd)?, 20_000);
    println!("a frame with 200 tokens, 50 zones and 20,000 entries: {:.2?}", Headless::playing(huge)?.frames(pointer));
    for entries in [10, 20_000] {
        println!(
            "an action with {entries} entries: {:.1?}",
            Headless::playing(with_log(game(|_| {})?, entries))?.action()
        );
    }

    let (folder, mut dice) = (tempfile::tempdir()?, Dice::seeded(1));
    fs::create_dir(folder.path().join("characters"))?;
    for (number, rank) in Rank::ALL.into_iter().cycle().take(1000).enumerate() {
        fs::write(
            folder.path().join(format!("characters/{number}.ron")),
            files::to_text(&starting_point(rank, &mut dice))?,
        )?;
    }
    let start = Instant::now();
    let mut window = Headless::new(folder)?;
    println!("starting with 1,000 characters: {:.0?}", start.elapsed());
    window.frame(Vec::new());
    let start = Instant::now();
    window.app.command(jeddak::ui::message::Command::Characters);
    window.frame(Vec::new());
    println!("opening their list: {:.0?}", start.elapsed());
    let wheel = Event::MouseWheel {
        unit: egui::MouseWheelUnit::Point,
        delta: vec2(0.0, -120.0),
        phase: egui::TouchPhase::Move,
        source: egui::MouseWheelSource::Trackpad,
        modifiers: Default::default(),
    };
    println!(
        "a frame while it scrolls: {:.2?}",
        window.frames(|_| vec![Event::PointerMoved(pos2(140.0, 400.0)), wheel.clone()])
    );
    Ok(())
}

/// Pages of 300 words, beside the Quickstart and a long log. Every frame has a keystroke that changes the search.
fn notebook() -> Outcome {
    let library = Library::bundled()?;
    let adventure = Arc::clone(library.adventure("quickstart").ok_or("no Quickstart")?);
    let mut game = with_log(Game::with_adventure("Bench", &library.usual_party(), adventure, Dice::seeded(1)), 20_000);
    for (number, kind) in PageKind::ALL.into_iter().cycle().take(1000).enumerate() {
        let text = format!("Some old tale is told in [[Page {}]] at night. ", number / 2).repeat(30);
        game.apply(Move::Notebook(NotebookMove::Add { kind, title: format!("Page {number}"), text }));
    }
    let mut window = Headless::new(tempfile::tempdir()?)?;
    window.app.start(game);
    window.app.store().flush();
    window.frame(Vec::new());
    window.app.command(jeddak::ui::message::Command::SearchNotebook);
    println!("opening a 1,000-page notebook: {:.0?}", window.frame(Vec::new()));
    window.frame(Vec::new());
    let (key, modifiers) = (egui::Key::Backspace, Default::default());
    let erase = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
    window.frame(vec![Event::Text("s".into())]);
    let words = "ome time";
    let keystroke = |frame: usize| match words.chars().nth(frame % (2 * words.len())) {
        Some(letter) => vec![Event::Text(letter.into())],
        None => vec![erase(true), erase(false)],
    };
    println!("searching a 1,000-page notebook: {:.2?}", window.frames(keystroke));
    Ok(())
}

/// Beats of 150 words and two links, in scenes of 20. Every frame has a keystroke, which is saved.
fn writing() -> Outcome {
    let prose = "The road runs on between the dead cities of the sea. ".repeat(7);
    let beat = |number: usize| {
        let scene = if number.is_multiple_of(20) { format!("## Scene {}\n\n", number / 20) } else { String::new() };
        let [next, other] = [1, 2].map(|step| (number + step).min(1999));
        format!("{scene}### Beat {number}\n\n> {prose}\n\n{prose} [[Beat {next}]] or [[Beat {other}]]\n\n")
    };
    let mut window = Headless::new(tempfile::tempdir()?)?;
    window.ctx.enable_accesskit();
    window.app.command(jeddak::ui::message::Command::Adventures);
    window.frame(vec![Event::Paste(format!("# A long road\n\n{}", (0..2000).map(beat).collect::<String>()))]);
    while window.app.library().adventure("A long road").is_none() {
        window.frame(Vec::new());
    }
    // A title holds 300 letters.
    for (label, what, letters) in [("Notes for the narrator", "notes", FRAMES), ("Beat title", "title", 101)] {
        window.click(label)?;
        let before = window.app.library().adventure("A long road").cloned();
        let letter = |at: usize| vec![Event::Text(if at.is_multiple_of(6) { " " } else { "a" }.into())];
        let frame = median((0..letters).map(|at| window.frame(letter(at))).collect());
        if window.app.library().adventure("A long road") == before.as_ref() {
            return Err("the typing did not reach the adventure".into());
        }
        println!("typing a beat's {what} in a 2,000-beat adventure: {frame:.2?}");
    }
    Ok(())
}

/// A real window, empty or not, that reports to its parent: a line once its first frame is on the screen, and later
/// its memory and the frames that it drew while left alone.
struct Reporter(Option<App>);

impl eframe::App for Reporter {
    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        match (ctx.cumulative_frame_nr(), ctx.current_pass_index()) {
            (0, _) => ctx.request_repaint(),
            (1, 0) => _ = thread::spawn(move || report(&ctx)),
            _ => {}
        }
        match &mut self.0 {
            Some(app) => app.ui(ui, frame),
            None => _ = ui.label("Empty"),
        }
    }
}

fn report(ctx: &Context) {
    println!("painted");
    thread::sleep(Duration::from_secs(1));
    let settled = ctx.cumulative_frame_nr();
    thread::sleep(IDLE);
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next());
    println!("{}\n{}", resident.unwrap_or("0"), ctx.cumulative_frame_nr() - settled);
    std::process::exit(0);
}

fn child(save: Option<&Path>) -> Outcome {
    let launch = save.map(|save| launch(save.parent().unwrap_or(save), Some(save))).transpose()?.map(Startup::from);
    let options = eframe::NativeOptions {
        viewport: egui::ViewportBuilder::default().with_inner_size([1366.0, 690.0]),
        ..Default::default()
    };
    let create = |creation: &eframe::CreationContext| {
        let app = launch.map(|launch| App::new(&creation.egui_ctx, launch)).transpose()?;
        Ok(Box::new(Reporter(app)) as Box<dyn eframe::App>)
    };
    Ok(eframe::run_native("Bench", options, Box::new(create)).map_err(|error| error.to_string())?)
}

/// Microseconds to the first frame, resident kilobytes, and idle frames.
fn start(save: Option<&Path>) -> Outcome<[u64; 3]> {
    let start = Instant::now();
    let mut child = Command::new(env::current_exe()?).arg("--child").args(save).stdout(Stdio::piped()).spawn()?;
    let mut lines = BufReader::new(child.stdout.take().ok_or("no output")?).lines();
    let mut line = || -> Outcome<String> { Ok(lines.next().ok_or("no window opened; this part needs a display")??) };
    line()?;
    let figures = [start.elapsed().as_micros().try_into()?, line()?.parse()?, line()?.parse()?];
    child.wait()?;
    Ok(figures)
}

fn starts() -> Outcome {
    let folder = tempfile::tempdir()?;
    let save = folder.path().join("boarding.ron");
    files::write(&save, &game(|_| {})?)?;
    let pairs = (0..STARTS).map(|_| Ok([start(None)?, start(Some(&save))?])).collect::<Outcome<Vec<_>>>()?;
    let figure =
        |which: usize| [0, 1].map(|window| median(pairs.iter().map(|pair| pair[window][which]).collect()) as f64);
    for (name, unit, scale, [empty, ours]) in
        [("first frame", "ms", 1000.0, figure(0)), ("memory", "MiB", 1024.0, figure(1))]
    {
        println!(
            "{name}: {:.0} {unit} against {:.0} {unit} when empty, {:.2} times",
            ours / scale,
            empty / scale,
            ours / empty
        );
    }
    println!("frames drawn in {IDLE:?} idle: {}", figure(2)[1]);
    Ok(())
}

fn main() -> Outcome {
    let arguments: Vec<_> = env::args().skip(1).collect();
    if arguments.first().is_some_and(|first| first == "--child") {
        return child(arguments.get(1).map(Path::new));
    }
    frames()?;
    notebook()?;
    writing()?;
    starts().or_else(|error| {
        println!("start-up was not measured: {error}");
        Ok(())
    })
}
