//! What happens to the page, and what it asks the browser to do.

use check::marking::File;

use crate::{
    command::Command,
    download::Download,
    examine::Progress,
    jobs::{Job, JobResult},
    route::Link,
    store::{Note, Snapshot, Write},
};

#[derive(Clone, Debug)]
pub enum Event {
    /// A person has pressed, tapped or typed.
    Pressed(Command),
    /// The page has been loaded at this link. As much of it opens as is right.
    Started(Link),
    /// A link has been followed, or the address edited. If anything in it is wrong, the board stays.
    Opened(Link),
    /// The same by the browser's Back or Forward.
    Returned(Link),
    /// The time of `Effect::WakeAt` has come.
    Tick,
    JobProgress(Progress),
    JobDone(JobResult),
    /// The database has been read, as when another tab has changed it.
    Stored(Snapshot),
    /// These two have the number of a write.
    Saved(u64),
    NotSaved(u64),
    NotDownloaded,
    Dropped(Vec<File>),
    LeftFullScreen,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The fragment, with its `#`.
    SetAddress(String, Entry),
    /// The address is right as it is, so a change that still waits is dropped.
    KeepAddress,
    Save(Write),
    ReadStore,
    Note(Note),
    /// In place of any that is running.
    StartJob(Job),
    StopJob,
    Download(Download),
    /// In place of any earlier time.
    WakeAt(Option<f64>),
    FillScreen(bool),
}

/// Where in the browser's history an address goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    New,
    Current,
    /// These two go in the current entry too. More will follow, so they can wait.
    Dragging,
    Playing,
}
