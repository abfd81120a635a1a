//! Starts, follows and cancels one command at a time.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::errand::{self, Progress};
use super::folder::{inside, spelt};
use super::runs;
use crate::archive::{as_word, for_this_system, fresh_path};
use crate::error::{At, Error};
use crate::study::Kind;

/// Those that the form may give. None of them names a place to write.
const WITH_VALUES: [&str; 9] = ["reading", "set", "vary", "players", "games", "seed", "max-turns", "claims", "csv"];
const SWITCHES: [&str; 7] = ["profile", "traffic", "per-game", "png", "pdf", "bare", "grey"];

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Order {
    Simulate { command: Kind, variants: Vec<String>, options: Vec<(String, String)>, switches: Vec<String> },
    Reproduce { reproduce: String },
}

#[derive(Clone, Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Status {
    command: String,
    folder: String,
    is_running: bool,
    is_cancelled: bool,
    progress: Option<Progress>,
    /// Its standard error and its standard output.
    remarks: String,
    summary: String,
    exit: Option<i32>,
}

#[derive(Default)]
struct Job {
    status: Status,
    /// Closing it cancels the command.
    input: Option<ChildStdin>,
}

#[derive(Default)]
pub struct Runner(Arc<Mutex<Job>>);

fn locked(job: &Mutex<Job>) -> MutexGuard<'_, Job> {
    job.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Order {
    fn words(&self) -> Result<Vec<String>, Error> {
        let unknown = |name: &str| Error::new(format!("the form has no `{name}`"), "reload the page");
        let Self::Simulate { command, variants, options, switches } = self else {
            return Ok(vec!["reproduce".into(), as_word(&self.folder()?)]);
        };
        let mut words = vec![command.name().to_string()];
        for name in variants {
            words.push(inside(name).map(|_| as_word(name))?);
        }
        for (name, value) in options {
            WITH_VALUES.iter().find(|known| *known == name).ok_or_else(|| unknown(name))?;
            words.extend(if value.starts_with('-') {
                vec![format!("--{name}={value}")]
            } else {
                vec![format!("--{name}"), value.clone()]
            });
        }
        for name in switches {
            words.push(format!("--{}", SWITCHES.iter().find(|known| *known == name).ok_or_else(|| unknown(name))?));
        }
        Ok(words)
    }

    /// The one that it reads, or a new one for it to write.
    fn folder(&self) -> Result<String, Error> {
        let name = match self {
            Self::Reproduce { reproduce } => reproduce.clone(),
            Self::Simulate { command, variants, options, .. } => {
                let kind = if *command == Kind::Run { "" } else { command.name() };
                let stem =
                    variants.first().and_then(|name| Path::new(name).file_stem()).unwrap_or_default().to_string_lossy();
                let seed = options.iter().find(|(name, _)| name == "seed").map_or("", |(_, seed)| seed);
                spelt(&fresh_path(&format!("{kind} {stem} {seed}")))
            }
        };
        inside(&name)?;
        Ok(name)
    }

    fn line(&self) -> Result<String, Error> {
        Ok(for_this_system(&[vec!["liubo".into()], self.words()?].concat()))
    }
}

impl Runner {
    pub fn show(order: &Order) -> Result<Value, Error> {
        Ok(json!({ "command": order.line()? }))
    }

    pub fn start(&self, order: &Order) -> Result<Value, Error> {
        let (mut job, folder) = (locked(&self.0), order.folder()?);
        if job.status.is_running {
            return Err(Error::new("a simulation is already running", "wait for it, or cancel it"));
        }
        let program = std::env::current_exe().reading("liubo".as_ref())?;
        let mut command = Command::new(&program);
        command.args(order.words()?).env(errand::VARIABLE, "1").env("NO_COLOR", "1");
        if let Order::Simulate { .. } = order {
            command.args(["--out", &folder]);
        } else {
            runs::stored(&folder)?;
        }
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().reading(&program)?;
        *job = Job {
            input: child.stdin.take(),
            status: Status { command: order.line()?, folder, is_running: true, ..Status::default() },
        };
        let shared = Arc::clone(&self.0);
        std::thread::spawn(move || follow(child, &shared));
        Ok(json!(job.status))
    }

    pub fn status(&self) -> Value {
        json!(locked(&self.0).status)
    }

    pub fn cancel(&self) -> Value {
        let mut job = locked(&self.0);
        job.status.is_cancelled |= job.input.take().is_some();
        json!(job.status)
    }
}

fn follow(mut child: Child, job: &Mutex<Job>) {
    let output = child.stdout.take();
    let summary =
        std::thread::spawn(|| output.and_then(|output| std::io::read_to_string(output).ok()).unwrap_or_default());
    for line in child.stderr.take().into_iter().flat_map(|errors| BufReader::new(errors).lines()).map_while(Result::ok)
    {
        let status = &mut locked(job).status;
        match Progress::from_line(&line) {
            Some(progress) => status.progress = Some(progress),
            None => status.remarks += &format!("{line}\n"),
        }
    }
    let (exit, summary) = (child.wait().ok().and_then(|status| status.code()), summary.join().unwrap_or_default());
    let mut job = locked(job);
    job.input = None;
    job.status = Status { is_running: false, exit, summary, ..job.status.clone() };
}
