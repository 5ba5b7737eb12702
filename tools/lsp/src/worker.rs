//! The thread that compiles. Of a run of changes it checks only the last.

use std::collections::{HashMap, VecDeque};
use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use lsp_server::{ErrorCode, Notification, RequestId};
use menuet_schema::Compiler;
use serde_json::{Value, json};

use crate::analysis::Analysis;
use crate::answers::{OfProject, diagnostics};
use crate::client::{Client, Failure, guarded, log};
use crate::project::Project;

pub struct Question {
    pub id: RequestId,
    /// The file that it is about.
    pub path: String,
    pub params: Value,
    pub answer: OfProject,
}

pub enum Job {
    /// Publishes the project's diagnostics.
    Check(Project),
    /// Answers for the project as it was when the editor asked.
    Answer(Project, Question),
    Cancel(RequestId),
    /// Replies with nothing, once all earlier requests have their answers.
    Acknowledge(RequestId),
}

pub struct Worker {
    jobs: Sender<Job>,
    thread: JoinHandle<()>,
}

impl Worker {
    pub fn start(client: Client) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || work(&queue, &client))?;
        Ok(Self { jobs, thread })
    }

    pub fn give(&self, job: Job) {
        drop(self.jobs.send(job));
    }

    /// Waits for the jobs that it has been given.
    pub fn finish(self) {
        drop(self.jobs);
        drop(self.thread.join());
    }
}

fn work(queue: &Receiver<Job>, client: &Client) {
    let (mut projects, mut waiting) = (HashMap::<PathBuf, Checked>::new(), VecDeque::new());
    while let Some(job) = waiting.pop_front().or_else(|| queue.recv().ok()) {
        waiting.extend(queue.try_iter());
        match job {
            Job::Check(project) => {
                let is_later = |job: &Job| matches!(job, Job::Check(it) if it.root == project.root);
                if !waiting.iter().any(is_later) {
                    let checked = projects.entry(project.root.clone()).or_default();
                    let published = guarded(|| {
                        checked.publish(project, client);
                        Ok(())
                    });
                    if let Err(Failure(_, reason)) = published {
                        client.send(log(format!("the project was not checked: {reason}")));
                    }
                }
            }
            Job::Answer(project, Question { id, path, params, answer }) => {
                let checked = projects.entry(project.root.clone()).or_default();
                let reply =
                    match waiting.iter().any(|it| matches!(it, Job::Cancel(it) if *it == id)) {
                        true => Err(Failure(ErrorCode::RequestCanceled, "cancelled".into())),
                        false => guarded(|| answer(checked.analyse(project), &path, &params)),
                    };
                client.reply(id, reply);
            }
            Job::Cancel(_) => {}
            Job::Acknowledge(id) => client.reply(id, Ok(Value::Null)),
        }
    }
}

/// What is kept of a project between jobs.
#[derive(Default)]
struct Checked {
    compiler: Compiler,
    analysis: Option<Analysis>,
    /// The last notification for each URI that was open or had faults.
    published: HashMap<String, Value>,
}

impl Checked {
    fn analyse(&mut self, project: Project) -> &Analysis {
        let current = self.analysis.take().filter(|it| it.project.revision == project.revision);
        self.analysis.insert(current.unwrap_or_else(|| Analysis::new(project, &mut self.compiler)))
    }

    fn publish(&mut self, project: Project, client: &Client) {
        let now = diagnostics::by_uri(self.analyse(project));
        let earlier = std::mem::replace(&mut self.published, now);
        let cleared = earlier.keys().filter(|uri| !self.published.contains_key(*uri));
        let changed = self.published.iter().filter(|(uri, now)| earlier.get(*uri) != Some(now));
        let cleared = cleared.map(|uri| json!({ "uri": uri, "diagnostics": [] }));
        for params in cleared.chain(changed.map(|(_, params)| params.clone())) {
            client.send(Notification { method: "textDocument/publishDiagnostics".into(), params });
        }
    }
}
