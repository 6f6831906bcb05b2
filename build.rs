//! Stamps the version, gives the Windows program its icon, and rebuilds when the bundle changes.

use std::env;
use std::path::Path;
use std::process::Command;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // `include_dir!` notices a changed file, but not a new one.
    println!("cargo::rerun-if-changed=assets");
    let version = version(Path::new(&env::var("CARGO_MANIFEST_DIR")?), &env::var("CARGO_PKG_VERSION")?);
    println!("cargo::rustc-env=JEDDAK_VERSION={version}");
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        println!("cargo::rerun-if-changed=packaging/jeddak.ico");
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon("packaging/jeddak.ico").set("ProductName", "Jeddak").set("FileDescription", "Jeddak");
        resource.compile()?;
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
