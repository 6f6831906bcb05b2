//! Fonts ready to shape and to embed: ours, and the system's for what ours lack.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use rustybuzz::ttf_parser;

use super::{Face, fonts};

pub(super) struct Typeface {
    pub shaper: rustybuzz::Face<'static>,
    pub embedded: krilla::text::Font,
}

impl Typeface {
    fn new(data: &'static [u8], index: u32) -> Option<Self> {
        let embedded = krilla::text::Font::new(data.into(), index)?;
        Some(Self { shaper: rustybuzz::Face::from_slice(data, index)?, embedded })
    }

    pub fn bundled(face: Face) -> Option<&'static Self> {
        static BUNDLED: LazyLock<[Option<Typeface>; 4]> = LazyLock::new(|| {
            [fonts::REGULAR, fonts::BOLD, fonts::ITALIC, fonts::HEADING].map(|data| Typeface::new(data, 0))
        });
        BUNDLED[face as usize].as_ref()
    }

    /// The system's fonts are not looked at until a character needs one.
    pub fn system(letter: char) -> Option<&'static Self> {
        static SYSTEM: LazyLock<Mutex<System>> = LazyLock::new(|| Mutex::new(System::new()));
        SYSTEM.lock().unwrap_or_else(PoisonError::into_inner).find(letter)
    }

    pub fn has(&self, letter: char) -> bool {
        self.shaper.glyph_index(letter).is_some()
    }
}

struct System {
    database: fontdb::Database,
    /// The plainest first.
    faces: Vec<fontdb::ID>,
    loaded: Vec<&'static Typeface>,
    found: HashMap<char, Option<&'static Typeface>>,
}

impl System {
    fn new() -> Self {
        let mut database = fontdb::Database::new();
        database.load_system_fonts();
        // A font of last resort claims every character, and draws a box.
        let mut faces: Vec<_> = database.faces().filter(|face| !face.post_script_name.contains("LastResort")).collect();
        faces.sort_by_key(|&face| {
            let name = &face.post_script_name;
            let slanted = face.style != fontdb::Style::Normal;
            (slanted, face.weight.0.abs_diff(400), face.monospaced, !name.contains("Sans"), name)
        });
        let faces = faces.iter().map(|face| face.id).collect();
        Self { database, faces, loaded: Vec::new(), found: HashMap::new() }
    }

    fn find(&mut self, letter: char) -> Option<&'static Typeface> {
        if let Some(&known) = self.found.get(&letter) {
            return known;
        }
        let found = self.loaded.iter().copied().find(|typeface| typeface.has(letter)).or_else(|| self.load(letter));
        self.found.insert(letter, found);
        found
    }

    /// Each font is loaded once, and kept until the program ends.
    fn load(&mut self, letter: char) -> Option<&'static Typeface> {
        let open = |data: &[u8], index| {
            let face = ttf_parser::Face::parse(data, index).ok()?;
            // Without an outline there is nothing to embed.
            face.glyph_bounding_box(face.glyph_index(letter)?)?;
            Typeface::new(data.to_vec().leak(), index)
        };
        let typeface = self.faces.iter().find_map(|&id| self.database.with_face_data(id, open).flatten())?;
        self.loaded.push(Box::leak(Box::new(typeface)));
        self.loaded.last().copied()
    }
}
