//! How long printing takes, and the peak memory of printing the largest things that a file may hold. Each of those jobs
//! runs in a process of its own.

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use image::{Rgb, RgbImage};
use jeddak::adventure::Adventure;
use jeddak::print::booklet::booklet;
use jeddak::print::kit::{Kit, Part};
use jeddak::print::needs::Needs;
use jeddak::print::{Paper, Printout, sheet};
use jeddak::rules::Character;
use jeddak::store::pictures::{Pictures, without_tags};
use jeddak::store::{Library, save_pdf};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;
type Job = fn(&Path) -> Outcome;

const LETTERS: usize = 100_000;
const SIDE: u32 = 10_000;
/// An Exif segment that says the pixels lie on their side, as a phone's do.
const ON_ITS_SIDE: &[u8] = b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";

const JOBS: [(&str, Job); 5] = [
    ("a booklet with a passage of 100,000 characters", |folder| passage(folder, "The Iss runs on. ")),
    ("the same as one word", |folder| passage(folder, "W")),
    ("the same as 50,000 lines", |folder| passage(folder, "a\n")),
    ("a sheet with a 100-megapixel portrait, of which one decoded copy is 300 MB", portrait),
    ("exporting that portrait upright", |folder| Ok(without_tags(&fs::read(folder.join("photo.jpg"))?).map(drop)?)),
];

fn passage(folder: &Path, repeated: &str) -> Outcome {
    let library = Library::bundled()?;
    let mut adventure = Adventure::clone(library.adventures().next().ok_or("no adventure")?);
    std::sync::Arc::make_mut(&mut adventure.scenes[0].beats[0]).read[0].text =
        repeated.chars().cycle().take(LETTERS).collect();
    Ok(save_pdf(&booklet(&adventure, &library, Paper::A4), &folder.join("booklet.pdf"))?)
}

fn portrait(folder: &Path) -> Outcome {
    let (pictures, mut character) = (Pictures::new(folder.join("pictures")), Character::new("Zala", [5; 6].into()));
    character.portrait = Some(pictures.add_file(&folder.join("photo.jpg"))?);
    let printout = sheet::fresh(&character, &pictures, Paper::A4);
    assert_eq!(printout.warnings, [""; 0]);
    Ok(save_pdf(&printout, &folder.join("sheet.pdf"))?)
}

/// From the documents to the PDF's bytes. The first run also reads the fonts and the art.
fn time(name: &str, aim: &str, print: impl Fn() -> Printout) -> Outcome {
    let (mut times, mut size) = (Vec::new(), (0, 0));
    for _ in 0..9 {
        let start = Instant::now();
        let printout = print();
        size = (printout.pages.len(), printout.to_pdf(name)?.len() / 1000);
        times.push(start.elapsed());
    }
    let (first, (pages, kilobytes)) = (times[0], size);
    times.sort();
    println!(
        "{name} ({pages} pages, {kilobytes} kB): {:.0?}, and {first:.0?} the first time (aim: {aim})",
        times[times.len() / 2]
    );
    Ok(())
}

fn times() -> Outcome {
    let (library, paper) = (Library::bundled()?, Paper::A4);
    let (party, pictures) = (library.usual_party(), library.pictures());
    let adventure = library.adventures().next().ok_or("no adventure")?;
    time("a party's sheets", "200ms", || party.iter().map(|hero| sheet::fresh(hero, pictures, paper)).collect())?;
    time("the Quickstart's whole kit and booklet", "1s", || {
        let cast = &Needs::of_adventure(adventure, &party).cast;
        let kit = Kit { cast, adventure: Some(adventure), table: None, present_state: false, pictures, paper };
        [kit.print(Part::Kit), booklet(adventure, &library, paper)].into_iter().collect()
    })
}

fn child(job: usize, folder: &Path) -> Outcome {
    let (name, run) = JOBS[job];
    run(folder)?;
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    match status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<u64>().ok()) {
        Some(kibibytes) => println!("peak memory of {name}: {} MB", kibibytes * 1024 / 1_000_000),
        None => println!("peak memory of {name}: this system does not tell it"),
    }
    Ok(())
}

fn main() -> Outcome {
    if let [_, flag, job, folder] = &env::args().collect::<Vec<_>>()[..]
        && flag == "--child"
    {
        return child(job.parse()?, Path::new(folder));
    }
    times()?;
    let folder = tempfile::tempdir()?;
    let photo = folder.path().join("photo.jpg");
    RgbImage::from_fn(SIDE, SIDE, |x, y| Rgb([(x / 40) as u8, (y / 40) as u8, 90])).save(&photo)?;
    let jpeg = fs::read(&photo)?;
    fs::write(&photo, [&jpeg[..2], ON_ITS_SIDE, &jpeg[2..]].concat())?;
    for (job, (name, _)) in JOBS.iter().enumerate() {
        let status =
            Command::new(env::current_exe()?).args(["--child", &job.to_string()]).arg(folder.path()).status()?;
        status.success().then_some(()).ok_or(format!("{name} failed"))?;
    }
    Ok(())
}
