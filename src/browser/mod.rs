//! The browser's services, each behind a few plain functions.

pub mod address;
pub mod boot;
pub mod clock;
pub mod keys;
pub mod language;
pub mod size;
pub mod storage;
