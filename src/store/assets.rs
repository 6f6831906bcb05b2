//! Everything under `assets/`, embedded by the build script.

static ASSETS: &[Asset] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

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
pub fn in_folder(folder: &str) -> impl Iterator<Item = &'static Asset> {
    ASSETS.iter().filter(move |asset| asset.path.rsplit_once('/').is_some_and(|(parent, _)| parent == folder))
}
