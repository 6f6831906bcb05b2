//! Sets up a copy of the data folder that the first release wrote. The window's tests use this too.

use std::fs;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

/// Where the folder was when the release wrote it.
const WRITTEN_IN: &str = "/home/narrator/jeddak";

pub fn sample() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("saves/format-1/data-folder")
}

/// Leaves `home` as if the release had been run there: it kept whole paths in its settings, and named undo files by them.
pub fn install(home: &Path) {
    let home = home.canonicalize().unwrap();
    copy_all(&sample(), &home);
    let undo_file = |document: &[u8]| home.join("history").join(format!("{:.32x}.undo", Sha256::digest(document)));
    let mut settings = fs::read_to_string(home.join("settings.ron")).unwrap();
    for shelf in ["games", "characters", "encounters", "other-games"] {
        for file in fs::read_dir(home.join(shelf)).unwrap().map(Result::unwrap) {
            let (was, now) = (format!("{WRITTEN_IN}/{shelf}/{}", file.file_name().display()), file.path());
            fs::rename(undo_file(was.as_bytes()), undo_file(now.as_os_str().as_encoded_bytes())).unwrap();
            settings = settings.replace(&format!("{was:?}"), &format!("{now:?}"));
        }
    }
    fs::write(home.join("settings.ron"), settings).unwrap();
}

pub fn copy_all(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy_all(&from, &to);
        } else {
            fs::copy(from, to).unwrap();
        }
    }
}
