use std::io::{self, IsTerminal};

use anyhow::bail;
use clap::Args;
use gameplay::text::{printable, quote};
use gameplay::{AnyRecord, FormatInfo, Kind};

use super::record_file::RecordFile;

#[derive(Debug, Args)]
pub(crate) struct Convert {
    #[arg(long, value_name = "FORMAT", help = format_help())]
    to: String,
    #[command(flatten)]
    file: RecordFile,
}

impl Convert {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let kind = self.file.kind();
        let wanted = self.to.trim_start_matches('.').to_ascii_lowercase();
        let is_wanted = |format: &FormatInfo| format.name == wanted || format.extension == wanted;
        let Some(format) = writable(&kind).find(is_wanted) else {
            let (game, wanted) = (kind.info().name, quote(&self.to));
            bail!("{game} can't be written as '{wanted}'; choose {}", names(&kind));
        };
        let on_terminal = io::stdout().is_terminal();
        let render = |_, record: &dyn AnyRecord| {
            let text = record.to_text(format.name)?;
            Ok(if on_terminal {
                text.lines().map(|line| printable(line) + "\n").collect()
            } else {
                text
            })
        };
        self.file.print_each(render, |_, _| String::new())
    }
}

fn writable(kind: &Kind) -> impl Iterator<Item = FormatInfo> {
    kind.records().list().into_iter().filter(|format| format.is_writable)
}

fn names(kind: &Kind) -> String {
    Vec::from_iter(writable(kind).map(|format| format.name)).join(", ")
}

fn format_help() -> String {
    let lists = games::GAMES.iter().map(|kind| format!("\n{}: {}", kind.info().name, names(kind)));
    format!("The format to write to standard output{}", String::from_iter(lists))
}
