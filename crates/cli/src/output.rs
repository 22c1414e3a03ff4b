//! Where results go: standard output, or a file that appears only once it is whole.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use crate::failure::Failure;

pub enum Output {
    /// Standard output, a device or a pipe.
    Stream(Box<dyn Write>),
    /// A nameless file, so that nothing is left behind if the command is killed.
    Draft { draft: File, path: PathBuf },
}

impl Output {
    /// Fails at once, not after the work, if the file cannot be written.
    pub fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|&path| path != "-") else {
            return Ok(Self::Stream(Box::new(io::stdout())));
        };
        let open = || {
            if let Ok(metadata) = fs::metadata(path) {
                let file = File::options().write(true).open(path)?;
                if !metadata.is_file() {
                    return Ok(Self::Stream(Box::new(file)));
                }
            }
            // Through any symbolic link, so that it is the link's target that gets replaced.
            let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
            Ok(Self::Draft { draft: tempfile::tempfile_in(directory(&path))?, path })
        };
        open().map_err(|error| cannot_write(path, &error))
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        match self {
            Self::Stream(stream) => Ok(stream.write_all(bytes).and_then(|()| stream.flush())?),
            Self::Draft { draft, path } => draft.write_all(bytes).map_err(|error| cannot_write(path, &error)),
        }
    }

    /// Puts the file in place.
    pub fn finish(self) -> Result<(), Failure> {
        match self {
            Self::Stream(_) => Ok(()),
            Self::Draft { draft, path } => replace(&path, draft).map_err(|error| cannot_write(&path, &error)),
        }
    }
}

fn replace(path: &Path, mut draft: File) -> io::Result<()> {
    // Unlike the usual temporary file, one made this way has the permissions of any new file.
    let mut whole =
        tempfile::Builder::new().prefix(".sudoku").make_in(directory(path), |path| File::create_new(path))?;
    draft.rewind()?;
    io::copy(&mut draft, whole.as_file_mut())?;
    if let Ok(old) = fs::metadata(path) {
        whole.as_file().set_permissions(old.permissions())?;
    }
    whole.as_file().sync_all()?;
    whole.persist(path)?;
    Ok(())
}

fn directory(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::Usage(format!("cannot write {}: {error}", path.display()))
}
