//! Ctrl-C and the other requests to stop.

use std::io::{IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use super::status::Status;

static STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// A request to stop sets the flag, so that the games so far can be saved. Only a second Ctrl-C ends the program.
pub fn catch_interrupts() -> &'static AtomicBool {
    let mut is_first = true;
    // If a signal cannot be caught, it just ends the program, and the checkpoint is still there.
    let _ = ctrlc::set_handler(move || {
        if !std::mem::take(&mut is_first) {
            std::process::exit(Status::Interrupted as i32);
        }
        stop_and_say_so();
    });
    #[cfg(unix)]
    catch_termination();
    &STOP
}

/// For a command that the workbench started, which closes its input to cancel it, or by ending.
pub fn stop_at_the_end_of_input() {
    std::thread::spawn(|| {
        let _ = std::io::copy(&mut std::io::stdin(), &mut std::io::sink());
        STOP.store(true, Ordering::Relaxed);
        // Time enough to save the games so far. A command that does not look at the flag has nothing to save.
        std::thread::sleep(std::time::Duration::from_secs(120));
        std::process::exit(Status::Interrupted as i32);
    });
}

fn stop_and_say_so() {
    // Locked first, so that this line comes before whatever the stop leads to.
    let mut err = std::io::stderr().lock();
    STOP.store(true, Ordering::Relaxed);
    let past_the_bar = if err.is_terminal() { "\n" } else { "" };
    let _ = writeln!(err, "{past_the_bar}Stopping. Press Ctrl-C again to quit at once.");
}

/// These often come twice, as from both the terminal and its shell, so a second one changes nothing.
#[cfg(unix)]
fn catch_termination() {
    for signal in [libc::SIGTERM, libc::SIGHUP].into_iter().filter(|&signal| !is_ignored(signal)) {
        let _ = signal_hook::flag::register(signal, Arc::clone(&STOP));
    }
}

/// `nohup` starts a program with SIGHUP ignored, so that it plays on after its terminal has gone.
#[cfg(unix)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}
