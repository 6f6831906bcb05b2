//! The command line.

mod booklet;
mod check;
#[cfg(windows)]
mod console;
mod export;
mod forecast;
mod import;
mod manual;
mod map;
mod odds;
mod output;
mod party;
mod playtest;
mod roll;
mod sheet;
mod terminal;

use std::io::{self, IsTerminal as _, Write as _};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use serde_json::{Value, json};

use crate::game::{Game, Readers};
use crate::history::markdown;
use crate::other_games::OtherGame;
use crate::store::files::{self, ReadError};
use crate::store::{DataFolder, FindError};
use crate::ui::{self, Launch};

/// A narrator's companion for the John Carter of Mars role-playing game. With no command, it opens the window.
#[derive(Debug, Parser)]
#[command(name = "jeddak", version = env!("JEDDAK_VERSION"))]
#[command(override_usage = "jeddak [FILE] [--data-dir DIR]\n       jeddak <COMMAND> [--json]")]
struct Arguments {
    /// A saved game to open
    file: Option<PathBuf>,
    /// Keep games and settings here, instead of in the usual data folder
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Print a command's result as one JSON object
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Debug, Subcommand)]
enum Task {
    /// Roll a test, or score the faces that were rolled at the table
    Roll(roll::Roll),
    /// Work out the exact odds of a test, or of an opposed test
    Odds(odds::Odds),
    /// Play an encounter thousands of times, and say how it tends to go
    Forecast(forecast::Options),
    /// Play whole nights of an adventure, and say what is never reached and where a night gets stuck
    Playtest(playtest::Options),
    /// Read any of Jeddak's files, and say what is wrong or unusual in it
    Check { file: PathBuf },
    /// Write character sheets as a PDF
    Sheet(sheet::Sheet),
    /// Write an adventure as a narrator's booklet, in a PDF
    Booklet(booklet::Booklet),
    /// Write an encounter's map as a PDF, over several sheets at a size for one-inch figures
    Map(map::Map),
    /// Make an adventure from Markdown notes, or an encounter from a picture or a Universal VTT file
    Import(import::Import),
    /// Write an adventure as one file, with its fights, heroes and pictures
    Export(export::Export),
    /// Print what the players saw of a game's log, as Markdown
    Log {
        game: PathBuf,
        /// Print the narrator's full log, secrets and all
        #[arg(long)]
        full: bool,
    },
    /// Print a script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, for man
    Manual,
}

/// A command's result, for people and for programs.
struct Report {
    text: String,
    json: Value,
}

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Write(#[from] files::WriteError),
    #[error(transparent)]
    Picture(#[from] crate::store::pictures::PictureError),
    #[error(transparent)]
    Find(#[from] FindError),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Window(#[from] ui::WindowError),
}

/// Does what the process's arguments ask.
pub fn run() -> ExitCode {
    match Arguments::try_parse().unwrap_or_else(|error| terminal::refuse(&error)).run() {
        Ok(()) => ExitCode::SUCCESS,
        // The reader, such as `head`, has all that it wants.
        Err(Error::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}", files::printable(&error.to_string()));
            ExitCode::FAILURE
        }
    }
}

impl Arguments {
    fn run(self) -> Result<(), Error> {
        let report = match (self.task, self.file) {
            (None, _) if self.json => return Err(Error::Usage("--json needs a command; see --help".into())),
            (None, file) => return open_window(file, self.data_dir.as_deref()),
            (Some(_), Some(file)) => return Err(Error::Usage(format!("put {} after the command", file.display()))),
            (Some(Task::Roll(roll)), None) => roll.run()?,
            (Some(Task::Odds(odds)), None) => odds.run()?,
            (Some(Task::Forecast(forecast)), None) => forecast.run(self.data_dir.as_deref())?,
            (Some(Task::Playtest(playtest)), None) => playtest.run(self.data_dir.as_deref())?,
            (Some(Task::Check { file }), None) => check::run(&file, self.data_dir.as_deref())?,
            (Some(Task::Sheet(sheet)), None) => sheet.run(self.data_dir.as_deref())?,
            (Some(Task::Booklet(booklet)), None) => booklet.run(self.data_dir.as_deref())?,
            (Some(Task::Map(map)), None) => map.run(self.data_dir.as_deref())?,
            (Some(Task::Import(import)), None) => import.run(self.data_dir.as_deref())?,
            (Some(Task::Export(export)), None) => export.run(self.data_dir.as_deref())?,
            (Some(Task::Completions { shell }), None) => manual::completions(shell),
            (Some(Task::Manual), None) => manual::page()?,
            (Some(Task::Log { game, full }), None) => {
                log(&game, if full { Readers::Narrator } else { Readers::Players })?
            }
        };
        let output = if self.json { report.as_json() } else { report.as_text() };
        Ok(writeln!(io::stdout(), "{}", output.trim_end())?)
    }
}

fn open_window(file: Option<PathBuf>, data_dir: Option<&Path>) -> Result<(), Error> {
    // A bare word that is no file is more likely a mistyped command.
    if let Some(word) = file.as_ref().filter(|file| file.extension().is_none() && !file.exists()) {
        return Err(Error::Usage(format!("{} is neither a command nor a file; see --help", word.display())));
    }
    #[cfg(windows)]
    if console::handed_over() {
        return Ok(());
    }
    let start = || Ok(ui::run(Launch { folder: DataFolder::new(data_dir)?, file, seed: None, system_dialogs: true })?);
    // Started from an icon on Windows or a Mac, it has nowhere to print.
    let is_unheard = cfg!(any(windows, target_os = "macos")) && !io::stderr().is_terminal();
    start().inspect_err(|error: &Error| {
        if is_unheard {
            ui::alert(&sentence(&error.to_string()));
        }
    })
}

fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn log(path: &Path, readers: Readers) -> Result<Report, Error> {
    let source = files::Source::open(path)?;
    let text = if source.is::<OtherGame>() {
        let game: OtherGame = source.parse()?;
        markdown::log(&game.name, &game.log)
    } else {
        source.parse::<Game>()?.markdown(readers)
    };
    Ok(Report { json: json!({ "markdown": text }), text })
}
