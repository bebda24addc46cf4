use std::fs;
use std::path::PathBuf;

use clap::{Args, CommandFactory, ValueEnum};
use clap_complete::Shell;

use crate::Cli;

#[derive(Debug, Args)]
pub(crate) struct Manuals {
    folder: PathBuf,
}

impl Manuals {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let [man, completions] = ["man/man1", "completions"].map(|name| self.folder.join(name));
        [&man, &completions].into_iter().try_for_each(fs::create_dir_all)?;
        // Completions would offer a hidden command too.
        let all = Cli::command();
        let shown = all.get_subcommands().filter(|command| !command.is_hide_set()).cloned();
        let mut bare =
            clap::Command::new("boardgames").version(env!("CARGO_PKG_VERSION")).subcommands(shown);
        for &shell in Shell::value_variants() {
            clap_complete::generate_to(shell, &mut bare, "boardgames", &completions)?;
        }
        Ok(clap_mangen::generate_to(all, man)?)
    }
}
