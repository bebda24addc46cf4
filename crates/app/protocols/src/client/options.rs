//! The options that an engine declares.

use gameplay::text::{printable, quote};
use gameplay::{AgentOptions, Forfeit, Unready};

use super::Process;

/// Real engines have a few dozen, and builds for tuning a few hundred.
const MAX_OPTIONS: usize = 4096;
const MAX_NAME_BYTES: usize = 256;

/// The names of an engine's options, which take bounded memory whatever it prints.
pub(crate) struct DeclaredOptions {
    names: Vec<String>,
    /// The protocol's line that gives an option a value.
    command: fn(name: &str, value: &str) -> String,
}

impl DeclaredOptions {
    pub(crate) fn new(command: fn(&str, &str) -> String) -> Self {
        Self { names: Vec::new(), command }
    }

    pub(crate) fn add(&mut self, name: &str) -> Result<(), Forfeit> {
        if self.names.len() == MAX_OPTIONS {
            return Err(Forfeit::Failure(format!("listed more than {MAX_OPTIONS} options")));
        }
        if name.len() > MAX_NAME_BYTES {
            let reason = format!("listed an option whose name is over {MAX_NAME_BYTES} bytes");
            return Err(Forfeit::Failure(reason));
        }
        self.names.push(name.to_owned());
        Ok(())
    }

    /// Sets an option, spelt as the engine spells it. Says whether the engine has it.
    pub(crate) fn set(&self, engine: &mut Process, name: &str, value: &str) -> bool {
        let found = self.names.iter().find(|known| known.eq_ignore_ascii_case(name));
        if let Some(name) = found {
            engine.send((self.command)(name, value));
        }
        found.is_some()
    }

    pub(crate) fn set_resources(&self, engine: &mut Process, resources: AgentOptions) {
        for (name, value) in [("threads", resources.threads), ("hash", resources.hash_mb)] {
            if let Some(value) = value {
                self.set(engine, name, &value.to_string());
            }
        }
    }

    /// Sets the user's options, and refuses one that is not among these.
    pub(crate) fn set_all(
        &self,
        engine: &mut Process,
        options: &[(String, String)],
    ) -> Result<(), Unready> {
        let unknown = options.iter().find(|(name, value)| !self.set(engine, name, value));
        let Some((name, _)) = unknown else { return Ok(()) };
        let known = printable(&self.names.join(", "));
        let known = if known.is_empty() { "none" } else { &known };
        Err(Unready::Unfit(format!("the engine has no option '{}'; it has {known}", quote(name))))
    }
}
