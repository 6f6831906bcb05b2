//! What packages install beside the program, made from the same description as `--help`.

use std::io;

use clap::CommandFactory as _;
use clap_complete::Shell;
use serde_json::json;

use super::{Arguments, Report};

fn report(bytes: &[u8]) -> Report {
    let text = String::from_utf8_lossy(bytes).into_owned();
    Report { json: json!({ "text": text }), text }
}

pub(super) fn completions(shell: Shell) -> Report {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "jeddak", &mut script);
    report(&script)
}

/// One page, with a section for each command's options.
pub(super) fn page() -> io::Result<Report> {
    let (mut command, mut page) = (Arguments::command().disable_help_subcommand(true), Vec::new());
    command.build();
    let whole = clap_mangen::Man::new(command.clone());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    for task in command.get_subcommands() {
        let mut options = Vec::new();
        clap_mangen::Man::new(task.clone()).render_options_section(&mut options)?;
        let about = task.get_about().map(ToString::to_string).unwrap_or_default();
        let heading = format!(".SH \"JEDDAK {}\"\n{about}.", task.get_name().to_uppercase());
        page.extend(String::from_utf8_lossy(&options).replace(".SH OPTIONS", &heading).bytes());
    }
    Ok(report(&page))
}
