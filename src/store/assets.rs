//! Everything under `assets/`, embedded so that new content needs no code.

use include_dir::{Dir, include_dir};

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// One embedded file.
#[derive(Clone, Copy, Debug)]
pub struct Asset {
    /// From `assets/`, with forward slashes: `cast/john-carter.ron`.
    pub path: &'static str,
    pub bytes: &'static [u8],
}

impl Asset {
    /// The file's name without its folder, its extension, or a leading number that only sets the order.
    pub fn stem(&self) -> &'static str {
        let name = self.path.rsplit_once('/').map_or(self.path, |(_, name)| name);
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        stem.split_once('-').filter(|(order, _)| order.parse::<u8>().is_ok()).map_or(stem, |(_, stem)| stem)
    }
}

/// The files directly in `assets/<folder>/`, in order of name.
pub fn in_folder(folder: &str) -> impl Iterator<Item = Asset> {
    let files = ASSETS.get_dir(folder).into_iter().flat_map(Dir::files);
    let assets = files.filter_map(|file| Some(Asset { path: file.path().to_str()?, bytes: file.contents() }));
    // Editors and file managers leave hidden files behind.
    assets.filter(|asset| !asset.path.contains("/."))
}
