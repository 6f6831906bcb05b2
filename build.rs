//! Embeds everything under `assets/`, so that new content needs no code, and stamps the version.

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    println!("cargo::rerun-if-changed=assets");
    fs::write(Path::new(&env::var("OUT_DIR")?).join("assets.rs"), asset_table(&root.join("assets"))?)?;
    println!("cargo::rustc-env=JEDDAK_VERSION={}", version(&root, &env::var("CARGO_PKG_VERSION")?));
    Ok(())
}

/// A Rust expression that lists every asset, in order of path.
fn asset_table(assets: &Path) -> Result<String, Box<dyn std::error::Error>> {
    let mut files = Vec::new();
    collect(assets, &mut files)?;
    files.sort();
    let mut table = String::from("&[\n");
    for file in files {
        let parts: Vec<_> = file.strip_prefix(assets)?.iter().map(|part| part.to_string_lossy()).collect();
        let path = parts.join("/");
        let source = format!("/assets/{path}");
        writeln!(
            table,
            "Asset {{ path: {path:?}, bytes: include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {source:?})) }},"
        )?;
    }
    Ok(table + "]")
}

fn collect(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        // Editors and file managers leave hidden files behind.
        if entry.file_name().to_string_lossy().starts_with('.') {
            continue;
        }
        match entry.path() {
            path if path.is_dir() => collect(&path, files)?,
            path => files.push(path),
        }
    }
    Ok(())
}

/// The package's version, with the commit when built from a clone.
fn version(root: &Path, package: &str) -> String {
    let git = |arguments: &[&str]| {
        let output = Command::new("git").current_dir(root).args(arguments).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    };
    // Without this, a source archive unpacked inside another repository would take that one's commit.
    if !root.join(".git").exists() {
        return package.into();
    }
    if let Some(moves) = git(&["rev-parse", "--git-path", "logs/HEAD"]).filter(|path| root.join(path).exists()) {
        println!("cargo::rerun-if-changed={moves}");
    }
    git(&["rev-parse", "--short", "HEAD"]).map_or_else(|| package.into(), |commit| format!("{package} ({commit})"))
}
