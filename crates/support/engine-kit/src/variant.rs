//! The names of a game's variants.

use board_core::internal::text::quote;
use board_core::{SetupError, SetupErrorKind};

/// The place of a name, in either case, among those of a game's variants.
///
/// # Errors
/// If it is not there.
pub fn find(game: &str, names: &[&str], name: &str) -> Result<usize, SetupError> {
    names.iter().position(|known| known.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let (name, known) = (quote(name), names.join(", "));
        let message = format_args!("{game} has no variant '{name}'; it has {known}");
        SetupError::new(SetupErrorKind::Unsupported, message)
    })
}

/// Gives a game's `Variant` its list and its names, in the order of its declaration.
#[macro_export]
macro_rules! name_variants {
    ($game:literal: $($variant:ident = $name:literal),+) => {
        impl Variant {
            /// Every variant, the default first. A later release may have more.
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            pub(crate) const NAMES: &[&str] = &[$($name),+];
        }

        /// Writes the name that the command line uses, in lower case.
        impl core::fmt::Display for Variant {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(Self::NAMES[*self as usize])
            }
        }

        /// Reads that name, in either case.
        impl core::str::FromStr for Variant {
            type Err = board_core::SetupError;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                $crate::variant::find($game, Self::NAMES, name).map(|at| Self::ALL[at])
            }
        }
    };
}
