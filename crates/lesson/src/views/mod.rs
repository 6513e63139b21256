//! The list of views. Each is a folder with a `State`, a `Command` and a `Route`. None imports another.

pub mod about;
pub mod check;
pub mod checker;
pub mod explore;
pub mod gallery;
pub mod lessons;
pub mod practise;
pub mod program;
pub mod solve;
pub mod watch;
pub mod worksheets;

use crate::{part::Tab, setup::Outcome};

macro_rules! views {
    ($($view:ident: $folder:ident = $id:literal),+) => {
        model::choice! {
            /// A part of the page, with a route of its own.
            View, "view": $($view = $id),+
        }

        /// Every view keeps its state while another is showing.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Views {
            $(pub $folder: $folder::State),+
        }

        #[derive(Clone, Debug, PartialEq)]
        pub enum ViewCommand {
            $($view($folder::Command)),+
        }

        $(impl From<$folder::Command> for ViewCommand {
            fn from(command: $folder::Command) -> Self {
                Self::$view(command)
            }
        })+

        impl Views {
            pub(crate) fn get(&self, view: View) -> &dyn Tab {
                match view {
                    $(View::$view => &self.$folder),+
                }
            }

            pub(crate) fn get_mut(&mut self, view: View) -> &mut dyn Tab {
                match view {
                    $(View::$view => &mut self.$folder),+
                }
            }

            pub(crate) fn apply(&mut self, command: ViewCommand) -> Outcome {
                match command {
                    $(ViewCommand::$view(command) => self.$folder.apply(command)),+
                }
            }
        }
    };
}

views! {
    Watch: watch = "watch",
    Practise: practise = "practise",
    Check: check = "check",
    Gallery: gallery = "gallery",
    Lessons: lessons = "lessons",
    Worksheets: worksheets = "worksheets",
    Solve: solve = "solve",
    Checker: checker = "checker",
    Program: program = "run",
    Explore: explore = "explore",
    About: about = "about"
}

impl View {
    /// The view under whose tab it shows.
    pub fn tab(self) -> Self {
        match self {
            Self::Solve | Self::Checker | Self::Program => Self::Check,
            Self::Explore => Self::Gallery,
            _ => self,
        }
    }
}
