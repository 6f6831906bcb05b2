//! Documents on their way into and out of the library, with their pictures.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::files::{self, ReadError, Source, WriteError};
use super::jobs::Job;
use super::pictures::{self, Backdrop, Origin, PictureError, Pictures};
use super::tasks::{Done, Task};
use super::{Handle, Library, News, Shelved, Store, Ticket, file_name};
use crate::adventure::{Adventure, AdventureId, BeatId, Exhibit, Handout};
use crate::fault;
use crate::rules::{Character, CharacterId};

/// How a picture starts that is held in the document itself.
pub(super) const EMBEDDED: &str = "data:";

/// A document from outside, whose pictures are now in the store. It is on no shelf yet.
#[derive(Clone, Debug)]
pub struct Import<D> {
    pub document: D,
    pub warnings: Vec<String>,
}

impl Library {
    pub fn read<D: Shelved>(&self, path: &Path) -> Result<Import<D>, ReadError> {
        Ok(self.unpack(self.parse(Source::open(path)?)?, path))
    }

    /// Stores the pictures that a document read from `path` has brought with it.
    pub fn unpack<D: Shelved>(&self, mut document: D, path: &Path) -> Import<D> {
        let mut warnings = fault::sentences(&document.warnings());
        for name in document.pictures().into_iter().filter(|name| !self.pictures.contains(name)) {
            match take_picture(name, path, &self.pictures, &mut warnings) {
                Ok(stored) => *name = stored,
                Err(error) => {
                    warnings.push(format!("A picture is left out ({error})"));
                    *name = error.name;
                }
            }
        }
        Import { document, warnings }
    }

    /// Writes one file that holds its pictures too, each once and without its tags. One that is lost stays a name.
    pub fn export<D: Shelved>(&self, document: &D, path: &Path) -> Result<(), WriteError> {
        files::write(path, &self.packed(document))
    }

    /// A sentence for each picture that an export would have to go without.
    pub fn lost_pictures<D: Shelved>(&self, document: &D) -> Vec<String> {
        let mut whole = document.clone();
        whole.gather(self);
        let lost = whole.pictures().into_iter().filter_map(|name| self.pictures.bytes(name).err());
        lost.map(|error| format!("A picture is left out ({error})")).collect()
    }

    pub fn packed<D: Shelved>(&self, document: &D) -> D {
        let mut whole = document.clone();
        whole.gather(self);
        // A later use goes by the name that any store gives to the picture's content.
        let mut embedded = HashMap::<String, String>::new();
        for name in whole.pictures() {
            if let Some(stored) = embedded.get(name.as_str()) {
                name.clone_from(stored);
            } else if let Ok(Ok(bytes)) = self.pictures.bytes(name).map(|bytes| pictures::without_tags(&bytes)) {
                embedded.extend(Pictures::name_for(&bytes).map(|stored| (name.clone(), stored)));
                *name = pictures::embedded(&bytes);
            }
        }
        whole
    }
}

type Admit = Box<dyn FnOnce(&mut Store, Admission) + Send>;

/// An imported document that is in the library already.
pub struct Twin {
    /// As in "character".
    pub kind: String,
    /// The name of the one that is here.
    pub old: String,
    pub new: String,
    pub is_bundled: bool,
    admit: Admit,
}

#[derive(Clone, Copy)]
pub enum Admission {
    Replace,
    KeepBoth,
}

pub struct DroppedFile {
    pub path: PathBuf,
    /// Or a map, by its name or by how it starts.
    pub is_picture: bool,
}

impl Store {
    pub fn sort_dropped(&self, paths: Vec<PathBuf>) -> Job<Vec<DroppedFile>> {
        let sort = |path: PathBuf| DroppedFile { is_picture: Backdrop::is_meant(&path), path };
        self.jobs.run(move || paths.into_iter().map(sort).collect())
    }

    /// Imports a file that must be of this kind.
    pub fn import<D: Shelved>(&mut self, path: PathBuf) -> Ticket {
        self.task(format!("Importing {}", file_name(&path)), move |task| task.import::<D>(Source::open(&path)?, &path))
    }

    pub fn admit(&mut self, twin: Twin, admission: Admission) {
        (twin.admit)(self, admission);
    }

    pub(super) fn take_in<D: Shelved>(&mut self, Import { mut document, mut warnings }: Import<D>) {
        let Some(twin) = D::shelf(&self.library).twin(&document) else {
            warnings.extend(document.lodge(&mut self.library));
            let id = D::shelf_mut(&mut self.library).add(document);
            return self.imported::<D>(id, &warnings);
        };
        let (mut id, is_bundled) = (twin.document().id().to_owned(), twin.is_bundled());
        let (old, new) = (twin.document().name().into(), document.name().into());
        let admit = Box::new(move |store: &mut Self, admission| {
            warnings.extend(document.lodge(&mut store.library));
            match admission {
                Admission::KeepBoth => id = D::shelf_mut(&mut store.library).add_copy(document),
                Admission::Replace => {
                    document.set_id(&id);
                    store.edit("import", document);
                }
            }
            store.imported::<D>(id, &warnings);
        });
        self.news.push(News::Twin(Twin { kind: D::KIND.to_lowercase(), old, new, is_bundled, admit }));
    }

    fn imported<D: Shelved>(&mut self, id: String, warnings: &[String]) {
        let name = D::shelf(&self.library).document(&id).map_or("", |document| document.name());
        let said = News::Said(format!("{name} is in the library.{}", sentences(warnings)));
        self.news.extend([News::Show(Handle { kind: D::SHELF, id }), said]);
    }

    /// Stores a picture, and makes it the portrait of one of the user's characters.
    pub fn set_portrait(&mut self, id: CharacterId, origin: Origin) -> Ticket {
        self.task(format!("Reading {}", origin.name()), move |task| {
            let portrait = Some(task.keep_picture(&origin)?);
            task.then(move |store| {
                let Some(sheet) = store.library.character(id.as_str()) else { return };
                let mut sheet = Character::clone(sheet);
                (sheet.portrait, sheet.crop) = (portrait, None);
                store.edit("Portrait", sheet);
            });
            Ok(())
        })
    }

    /// Stores a picture, and makes it a handout of an adventure's beat.
    pub fn add_handout(&mut self, adventure: AdventureId, beat: BeatId, origin: Origin) -> Ticket {
        self.task(format!("Reading {}", origin.name()), move |task| {
            let handout = Handout { title: origin.title(), shows: Exhibit::Picture(task.keep_picture(&origin)?) };
            task.then(move |store| {
                let Some(mut adventure) = store.library.adventure(adventure.as_str()).map(|it| Adventure::clone(it))
                else {
                    return;
                };
                if let Some(mut beat) = adventure.beat(&beat).cloned() {
                    beat.handouts.push(handout);
                    adventure.rewrite(beat);
                    store.edit("Handout", adventure);
                }
            });
            Ok(())
        })
    }
}

impl Task {
    /// Stores a picture, and gives its name there.
    pub(super) fn keep_picture(&mut self, origin: &Origin) -> Result<String, PictureError> {
        let bytes = origin.read()?;
        let name = self.library.pictures.add(&bytes).map_err(|fault| origin.blame(fault))?;
        pictures::undrawn(&origin.name(), &bytes).into_iter().for_each(|warning| self.say(warning + "."));
        Ok(name)
    }

    pub(super) fn import<D: Shelved>(&mut self, source: Source, path: &Path) -> Done {
        self.progress.reach("reading it")?;
        let document: D = self.library.parse(source)?;
        self.progress.reach("storing its pictures")?;
        let mut import = self.library.unpack(document, path);
        import.warnings.extend(fault::sentences(&import.document.strangers(&self.library)));
        // A file that has come into the folder unnoticed may have the name that its id would give.
        let shelf = D::shelf(&self.library);
        if shelf.get(import.document.id()).is_none() && shelf.path_for(import.document.id()).exists() {
            import.document.set_id("");
        }
        self.then(|store| store.take_in(import));
        Ok(())
    }
}

/// Each warning as a sentence, with a space before it.
pub(super) fn sentences(warnings: &[String]) -> String {
    warnings.iter().flat_map(|warning| [" ", warning, "."]).collect()
}

fn take_picture(name: &str, path: &Path, store: &Pictures, warnings: &mut Vec<String>) -> Result<String, PictureError> {
    let (name, bytes) = match name.starts_with(EMBEDDED) {
        true => ("embedded picture", pictures::from_base64(name)),
        false => (name, Pictures::beside(path).bytes(name).map_err(|error| error.fault)),
    };
    let bytes = bytes.map_err(|fault| fault.of(name))?;
    let stored = store.add_in_passing(&bytes).map_err(|fault| fault.of(name))?;
    warnings.extend(pictures::undrawn(name, &bytes));
    Ok(stored)
}
