//! The files in a zip, and in any zips within it.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::encoding::text_of;

/// In bytes, for the zip itself and for all that it holds.
pub const MOST_UNPACKED: u64 = 64 << 20;
pub const MOST_FILES: usize = 3000;
/// A class's zip may hold each student's own.
const DEEPEST: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    TooLarge,
    /// Or locked with a password, or packed in a way that is not known here.
    Damaged,
}

/// A path with `/` between its folders, and the file's bytes.
pub type Entry = (String, Result<Vec<u8>, Refusal>);

pub fn is_zip(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".zip")
}

/// The limits are held against the zip's own list, before anything is unpacked. `region` is as in `text_of`.
pub fn unpack(bytes: &[u8], region: Option<&str>) -> Result<Vec<Entry>, Refusal> {
    unpack_within(bytes, region, &mut Room { bytes: MOST_UNPACKED, files: MOST_FILES }, 1)
}

struct Room {
    bytes: u64,
    files: usize,
}

fn unpack_within(bytes: &[u8], region: Option<&str>, room: &mut Room, depth: usize) -> Result<Vec<Entry>, Refusal> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Refusal::Damaged)?;
    let files_left = room.files.checked_sub(archive.len()).ok_or(Refusal::TooLarge)?;
    let (mut names, mut sizes) = (Vec::new(), Vec::new());
    for index in 0..archive.len() {
        let file = archive.by_index_raw(index).map_err(|_| Refusal::Damaged)?;
        names.push(file.name_raw().to_vec());
        sizes.push(file.size());
    }
    let total = sizes.iter().fold(0_u64, |total, &size| total.saturating_add(size));
    *room = Room { bytes: room.bytes.checked_sub(total).ok_or(Refusal::TooLarge)?, files: files_left };

    // Windows writes names in its own encoding, which all of them together show best.
    let paths = text_of(&names.join(&0), region).replace('\\', "/");
    let mut entries = Vec::new();
    for ((index, path), size) in paths.split('\0').enumerate().zip(sizes).filter(|((_, path), _)| !path.ends_with('/'))
    {
        let mut content = Vec::new();
        // A list may understate a size.
        let is_whole = archive.by_index(index).is_ok_and(|file| file.take(size + 1).read_to_end(&mut content).is_ok());
        match (is_whole && content.len() as u64 == size, is_zip(path)) {
            (true, true) if depth < DEEPEST => match unpack_within(&content, region, room, depth + 1) {
                Ok(inner) => entries.extend(inner.into_iter().map(|(name, bytes)| (format!("{path}/{name}"), bytes))),
                Err(refusal) => entries.push((path.into(), Err(refusal))),
            },
            (true, _) => entries.push((path.into(), Ok(content))),
            (false, _) => entries.push((path.into(), Err(Refusal::Damaged))),
        }
    }
    Ok(entries)
}
