//! Writing a file where the narrator says, over nothing but a file of its own kind, and only once that is agreed.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::{self, Document as _, Output, Reason, WriteError};
use super::folder::canonical;
use super::jobs::Job;
use super::tasks::{Done, Task};
use super::{Refusal, Settings, Shelved, Store, Ticket, file_name};
use crate::game::Game;
use crate::page::Printout;

type Write = Box<dyn FnOnce(&mut Task, &Path) -> Done + Send>;

/// Something to write, which has no place yet.
pub struct Export {
    output: Output,
    write: Write,
    /// What the narrator is told, on either side of the path.
    told: Option<[String; 2]>,
}

impl Export {
    /// Nothing is touched until the bytes are `made`, so that until then the work can be cancelled.
    fn of_bytes(output: Output, made: impl FnOnce(&Task, &Path) -> Result<Vec<u8>, String> + Send + 'static) -> Self {
        let write = move |task: &mut Task, path: &Path| {
            task.progress.reach("putting it together")?;
            let bytes = made(task, path).map_err(|cause| WriteError { path: path.into(), cause })?;
            task.make_way(output, path)?;
            Ok(files::replace(path, &bytes)?)
        };
        Self { output, write: Box::new(write), told: None }
    }

    /// One file, which holds the document's pictures too.
    pub fn document<D: Shelved>(document: Arc<D>) -> Self {
        let told = format!("{} was exported to", document.name());
        let export = Self::of_bytes(Output::Document(document.first_word()), move |task, path| {
            if task.library.games.at(&canonical(path)).is_some() {
                return Err("it holds the game itself".into());
            }
            files::to_text(&task.library.packed(&*document)).map(Into::into).map_err(|error| error.to_string())
        });
        export.told(told, "")
    }

    /// `what` is as in "The log was exported".
    pub fn markdown(what: &str, text: impl FnOnce() -> String + Send + 'static) -> Self {
        Self::of_bytes(Output::Markdown, |_, _| Ok(text().into())).told(format!("The {what} was exported to"), "")
    }

    pub fn pdf(printout: Arc<Printout>) -> Self {
        let export = Self::of_bytes(Output::Pdf, move |_, path| {
            printout.to_pdf(&path.file_stem().unwrap_or_default().to_string_lossy())
        });
        export.told("The PDF was saved to", "")
    }

    /// The open game, which is saved there from then on.
    pub fn new_home() -> Self {
        let output = Output::Document(Game::KIND);
        let write = move |task: &mut Task, path: &Path| task.make_way(output, path).and_then(|()| task.move_game(path));
        Self { output, write: Box::new(write), told: None }
    }

    #[must_use]
    pub fn told(self, before: impl Into<String>, after: impl Into<String>) -> Self {
        Self { told: Some([before.into(), after.into()]), ..self }
    }
}

impl Store {
    /// A file that is there is replaced only if it is the one `agreed` on. A new name is given its kind's ending.
    pub fn export(&mut self, export: Export, mut path: PathBuf, agreed: Option<PathBuf>) -> Ticket {
        self.task(format!("Writing {}", file_name(&path)), move |task| {
            let Export { output, write, told } = export;
            if !output.is_ending_of(&path) && !path.is_dir() && (path.extension().is_none() || !path.exists()) {
                path.add_extension(output.extension());
            }
            task.writer.flush();
            if path.parent().is_some_and(|folder| canonical(folder).starts_with(task.folder.backups().folder())) {
                return Err(WriteError { path, cause: "that folder is for backups alone".into() }.into());
            }
            output.check(&path)?;
            if path.is_file() && agreed.as_ref() != Some(&path) {
                return Err(Refusal::WouldReplace(path));
            }
            write(task, &path)?;
            told.into_iter().for_each(|[before, after]| task.say(format!("{before} {}{after}", path.display())));
            Ok(())
        })
    }

    /// The newest version of a file that cannot be written.
    pub fn copy_of(&self, from: PathBuf) -> Export {
        let Export { output, write, .. } =
            self.library.entry_at(&from).and_then(|entry| entry.export()).unwrap_or_else(|| {
                let from = from.clone();
                let output =
                    Output::Document(if from == self.folder.settings_path() { Settings::KIND } else { Game::KIND });
                let write = move |task: &mut Task, to: &Path| {
                    task.make_way(output, to)?;
                    Ok(task.writer.copy(&from, to)?)
                };
                Export { output, write: Box::new(write), told: None }
            });
        let write = move |task: &mut Task, to: &Path| write(task, to).inspect(|()| task.writer.excuse(&from));
        Export { output, write: Box::new(write), told: None }
            .told("A copy is safe in", ". Open it to carry on from there.")
    }

    /// Puts the pages in the data folder, for `view` to open. It returns what to tell the narrator.
    pub fn print(
        &mut self,
        printout: Arc<Printout>,
        stem: String,
        view: impl FnOnce(&Path) -> String + Send + 'static,
    ) {
        self.task("Making the PDF".into(), move |task| {
            let folder = task.folder.printouts();
            // An earlier one may still be open in the viewer.
            let names = std::iter::once(format!("{stem}.pdf")).chain((2..).map(|copy| format!("{stem}-{copy}.pdf")));
            let path = names.map(|name| folder.join(name)).find(|path| !path.exists()).unwrap_or_default();
            let made = task.folder.root().make(&folder).map_err(|error| WriteError::new(&folder, &error));
            let made = made.and_then(|()| Output::Pdf.check(&path)).map_err(Refusal::from);
            let words = match made.and_then(|()| (Export::pdf(printout).write)(task, &path)) {
                Ok(()) => view(&path),
                Err(error) => format!("Nothing was printed. {error}. Save PDF can put the pages elsewhere."),
            };
            task.say(words);
            Ok(())
        });
    }

    /// Finds the first of these folders that is not on a disk that has been taken out.
    pub fn first_present(&self, folders: Vec<PathBuf>) -> Job<Option<PathBuf>> {
        self.jobs.run(|| folders.into_iter().find(|folder| files::is_present(folder)))
    }
}

impl Task {
    fn make_way(&self, output: Output, path: &Path) -> Done {
        self.progress.reach("saving it")?;
        self.progress.commit()?;
        if let Output::Document(_) = output {
            // The narrator has agreed to replace it, and the backups may be on the disk that is full.
            self.folder.backups().keep_file(&canonical(path), Reason::Replaced).ok();
        }
        Ok(())
    }
}
