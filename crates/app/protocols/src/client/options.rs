//! The options that an engine declares.

use gameplay::text::{printable, quote};
use gameplay::{Forfeit, Unready};

/// Real engines have a few dozen, and builds for tuning a few hundred.
const MAX_OPTIONS: usize = 4096;
const MAX_NAME_BYTES: usize = 256;

/// The names of an engine's options, which take bounded memory whatever it prints.
#[derive(Default)]
pub(crate) struct DeclaredOptions(Vec<String>);

impl DeclaredOptions {
    pub(crate) fn add(&mut self, name: &str) -> Result<(), Forfeit> {
        if self.0.len() == MAX_OPTIONS {
            return Err(Forfeit::Failure(format!("listed more than {MAX_OPTIONS} options")));
        }
        if name.len() > MAX_NAME_BYTES {
            let reason = format!("listed an option whose name is over {MAX_NAME_BYTES} bytes");
            return Err(Forfeit::Failure(reason));
        }
        self.0.push(name.to_owned());
        Ok(())
    }

    /// The name as the engine spells it.
    pub(crate) fn find(&self, name: &str) -> Option<&str> {
        self.0.iter().map(String::as_str).find(|known| known.eq_ignore_ascii_case(name))
    }

    /// The refusal of an option that is not among these.
    pub(crate) fn refusal(&self, name: &str) -> Unready {
        let known = printable(&self.0.join(", "));
        let known = if known.is_empty() { "none" } else { &known };
        Unready::Unfit(format!("the engine has no option '{}'; it has {known}", quote(name)))
    }
}
