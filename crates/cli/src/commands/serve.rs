use std::io::{self, IsTerminal, Write};

use anyhow::Context;
use clap::Args;
use gameplay::view::RuleChoice;
use protocols::EngineConfig;
use web::Server;

use super::print;
use crate::args::EngineArgs;
use crate::book::EncodedBookArgs;
use crate::seats::launch;

#[derive(Debug, Args)]
pub(crate) struct Serve {
    /// The port on this machine, or 0 for any that is free
    #[arg(long, value_name = "N", default_value_t = 8642)]
    port: u16,
    /// Only print the address, and start no browser
    #[arg(long)]
    no_open: bool,
    /// No undo, hints or evaluation, as in a club or a class
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    book: EncodedBookArgs,
}

impl Serve {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let terms =
            EngineConfig { resources: self.engine.options(None)?, ..EngineConfig::default() };
        let mut launch = launch(terms, self.strict);
        launch.config.book = self.book.open(None, RuleChoice::default())?;
        let server = Server::bind(self.port, launch)?;
        ctrlc::set_handler(server.stopper()).context("can't listen for Ctrl-C")?;
        // The page is still wanted if nobody reads this.
        let _ = print(server.url());
        if io::stdout().is_terminal() {
            let is_open = !self.no_open && server.open_in_browser();
            let advice = if is_open {
                "The board opens in your browser."
            } else {
                "Open that address in a browser."
            };
            let _ =
                writeln!(io::stderr(), "{advice} Every move is saved; Ctrl-C stops the server.");
        }
        Ok(server.run()?)
    }
}
