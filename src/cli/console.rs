//! Windows gives a program that prints a console window, even when it is started from a shortcut. So that the
//! commands can print and the app still has no console beside it, the app starts itself again without one.

use std::os::windows::process::CommandExt as _;
use std::process::{Command, Stdio};
use std::{env, io};

const DETACHED_PROCESS: u32 = 0x8;
/// Set for the second process. Set it yourself to keep the console.
const MARK: &str = "JEDDAK_DETACHED";

/// Whether another process has taken over, so that this one should end.
pub(super) fn handed_over() -> bool {
    let start = || -> io::Result<_> {
        let mut command = Command::new(env::current_exe()?);
        command.args(env::args_os().skip(1)).env(MARK, "1").creation_flags(DETACHED_PROCESS);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    };
    env::var_os(MARK).is_none() && start().is_ok()
}
