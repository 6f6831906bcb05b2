//! The bundled map art, and the app's icon.

use std::sync::{Arc, LazyLock, OnceLock};

use super::assets::{self, Asset};
use crate::page::Drawing;

/// The window's icon, 256 pixels square.
pub const ICON_PNG: &[u8] = include_bytes!("../../assets/icon.png");

/// A drawing that is read when it is first wanted.
struct Art {
    file: Asset,
    drawing: OnceLock<Option<Arc<Drawing>>>,
}

static ART: LazyLock<Vec<Art>> =
    LazyLock::new(|| assets::in_folder("art").map(|file| Art { file, drawing: OnceLock::new() }).collect());

/// The drawing in `assets/art/<name>.ron`.
pub fn drawing(name: &str) -> Option<Arc<Drawing>> {
    let art = ART.iter().find(|art| art.file.stem() == name)?;
    art.drawing.get_or_init(|| ron::de::from_bytes(art.file.bytes).ok().map(Arc::new)).clone()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_bundled_art_reads() {
        assert!(ART.len() >= 3);
        for Art { file, .. } in ART.iter() {
            let read = ron::de::from_bytes(file.bytes).unwrap_or_else(|error| panic!("{}: {error}", file.path));
            assert_eq!(drawing(file.stem()), Some(Arc::new(read)));
        }
        assert_eq!(drawing("no-such-art"), None);
    }

    #[test]
    fn the_icon_is_a_square_picture() {
        assert_eq!(image::load_from_memory(ICON_PNG).unwrap().to_rgba8().dimensions(), (256, 256));
    }
}
