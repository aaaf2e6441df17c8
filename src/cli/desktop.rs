//! A game that is started from its icon, with no terminal to tell of an error.

use rfd::{MessageDialog, MessageLevel};

use super::Failure;

/// Runs a command that opens the window. If nobody would see its failure printed, that gets a dialog.
pub(super) fn launch(play: impl FnOnce() -> Result<(), Failure>) -> Result<(), Failure> {
    let is_from_icon = is_from_icon();
    #[cfg(windows)]
    if is_from_icon {
        close_console();
    }
    let outcome = play();
    if let Some(failure) = outcome.as_ref().err().filter(|_| is_from_icon) {
        MessageDialog::new()
            .set_level(MessageLevel::Error)
            .set_title("Bread & Circuses")
            .set_description(failure.to_string())
            .show();
    }
    outcome
}

/// A shell shares its console with the game, and a program may take its output. An icon gives it a console of its own, or none.
#[cfg(windows)]
fn is_from_icon() -> bool {
    use std::{
        io::{IsTerminal, stderr},
        os::windows::io::AsRawHandle,
    };

    if !stderr().is_terminal() && !stderr().as_raw_handle().is_null() {
        return false;
    }
    let mut ids = [0; 2];
    // SAFETY: it writes no more ids than it is told that there is room for.
    unsafe { windows_sys::Win32::System::Console::GetConsoleProcessList(ids.as_mut_ptr(), 2) < 2 }
}

/// The desktop says what it has started: macOS by the bundle's id, and GLib by the process's.
#[cfg(not(windows))]
fn is_from_icon() -> bool {
    let says = |name: &str, value: &str| std::env::var(name).is_ok_and(|own| own == value);
    says("__CFBundleIdentifier", "circenses.game")
        || says("GIO_LAUNCHED_DESKTOP_FILE_PID", &std::process::id().to_string())
}

/// The binary is a console program, so that a shell waits for its commands and has their output.
#[cfg(windows)]
fn close_console() {
    use std::io::{IsTerminal, stderr, stdin, stdout};

    use windows_sys::Win32::System::Console::{
        FreeConsole, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
    };

    let streams = [
        (STD_INPUT_HANDLE, stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, stdout().is_terminal()),
        (STD_ERROR_HANDLE, stderr().is_terminal()),
    ];
    // A closed handle's number could be given to a file, which the log would then be written into.
    for (stream, _) in streams.into_iter().filter(|&(_, is_console)| is_console) {
        // SAFETY: the standard library looks each stream up afresh, and takes null for none.
        unsafe { SetStdHandle(stream, std::ptr::null_mut()) };
    }
    // SAFETY: nothing refers to the console any more.
    unsafe { FreeConsole() };
}
