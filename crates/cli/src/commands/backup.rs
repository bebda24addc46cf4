use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, anyhow, ensure};
use clap::Args;
use games::GAMES;
use runtime::{Backup, Home, Saves, replace_file};

use super::print;

#[derive(Debug, Args)]
pub(crate) struct Export {
    /// A new file, such as boardgames.json
    file: PathBuf,
}

impl Export {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let name = self.file.display();
        ensure!(!self.file.is_file(), "{name} exists already");
        let text = Saves::new(&Home::find(), GAMES).back_up().and_then(|it| it.to_text());
        let text = text.map_err(|cause| anyhow!(cause))?;
        replace_file(&self.file, text.as_bytes()).with_context(|| format!("can't write {name}"))
    }
}

#[derive(Debug, Args)]
pub(crate) struct Import {
    /// What `export` wrote, or the page
    file: PathBuf,
}

impl Import {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let name = self.file.display();
        let mut file = File::open(&self.file).with_context(|| format!("can't read {name}"))?;
        let saves = Saves::new(&Home::find(), GAMES);
        let added = Backup::read(&mut file).and_then(|backup| saves.restore_backup(&backup));
        let added = added.map_err(|cause| anyhow!("{name}: {cause}"))?;
        ensure!(added.is_whole(), "{name}: {added}");
        Ok(print(added)?)
    }
}
