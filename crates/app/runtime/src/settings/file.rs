//! The settings file, in TOML.

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

use super::{ColourDepth, Part, PieceStyle, Settings, Theme, name_in};
use crate::home::NO_HOME;
use crate::{Disk, Home};
use gameplay::text::{printable, quote};

const VERSION: i64 = 1;
const MAX_BYTES: u64 = 1 << 20;
const COLOURS: [&str; 2] = ["colours", "colors"];

/// What is wrong with a settings file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{}{}: {}",
    printable(&.path.to_string_lossy()),
    .line.map(|line| format!(", line {line}")).unwrap_or_default(),
    printable(.cause),
)]
pub struct SettingsError {
    path: PathBuf,
    line: Option<usize>,
    cause: String,
}

/// A place in the text, and what is wrong there.
type Fault = (Option<Range<usize>>, String);

impl Settings {
    /// Every setting that can be read from the file, and the first fault in it. It need not exist.
    pub fn load(home: &Home) -> (Self, Option<SettingsError>) {
        let mut settings = Self::default();
        let fault = home.settings_file().and_then(|path| settings.read(home.disk, &path).err());
        (settings, fault)
    }

    /// Writes the settings, keeping the file's comments and order.
    ///
    /// # Errors
    /// If it can't be written, or has a fault. It is then left as it is.
    pub fn store(&self, home: &Home) -> Result<(), SettingsError> {
        let nowhere = || whole_file_error(Path::new("settings"), &io::Error::other(NO_HOME));
        let path = &home.settings_file().ok_or_else(nowhere)?;
        let mut document = Self::default().read(home.disk, path)?;
        self.write_into(&mut document);
        home.disk
            .replace(path, document.to_string().as_bytes())
            .map_err(|error| whole_file_error(path, &error))
    }

    fn read(&mut self, disk: &dyn Disk, path: &Path) -> Result<DocumentMut, SettingsError> {
        let text = read_text(disk, path).map_err(|error| whole_file_error(path, &error))?;
        let locate = |(span, cause): Fault| {
            let line_of = |at| text.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1;
            SettingsError { path: path.into(), line: span.map(|span| line_of(span.start)), cause }
        };
        let document = Document::parse(text.as_str())
            .map_err(|error| locate((error.span(), error.message().to_owned())))?;
        self.take_table("", document.as_table()).map_err(locate)?;
        Ok(document.into_mut())
    }

    /// Goes on after a fault, so that one slip doesn't cost the other settings.
    fn take_table(&mut self, name: &str, table: &dyn TableLike) -> Result<(), Fault> {
        let mut verdict = Ok(());
        for (key, item) in table.iter() {
            let is_section = name.is_empty() && (key == "terminal" || COLOURS.contains(&key));
            let taken = match item.as_table_like() {
                Some(section) if is_section => self.take_table(key, section),
                _ => self
                    .take(name, key, item)
                    .map_err(|cause| (table.key(key).and_then(|key| key.span()), cause)),
            };
            verdict = verdict.and(taken);
        }
        verdict
    }

    fn take(&mut self, section: &str, key: &str, item: &Item) -> Result<(), String> {
        let text = match item.as_value() {
            Some(Value::String(text)) => text.value().clone(),
            Some(Value::Integer(number)) => number.value().to_string(),
            Some(Value::Boolean(flag)) => flag.value().to_string(),
            _ => format!("<{}>", item.type_name()),
        };
        let part = Part::ALL.into_iter().find(|part| part.key() == key);
        match (section, key, part) {
            ("", "version", _) if text == VERSION.to_string() => {}
            ("", "version", _) => {
                return Err(format!("this program reads version {VERSION}, not {}", quote(&text)));
            }
            ("", "theme", _) => self.theme = choose(key, &text, &Theme::NAMED)?,
            ("terminal", "pieces", _) => self.pieces = choose(key, &text, &PieceStyle::NAMED)?,
            ("terminal", ..) if COLOURS.contains(&key) => {
                self.depth = choose(key, &text, &ColourDepth::NAMED)?;
            }
            (_, _, Some(part)) if COLOURS.contains(&section) => {
                self.colours[part as usize] = Some(text.parse()?);
            }
            _ => return Err(unknown_setting(section, key)),
        }
        Ok(())
    }

    fn write_into(&self, document: &mut DocumentMut) {
        let root = document.as_table_mut();
        root.entry("version").or_insert(toml_edit::value(VERSION));
        set(root, "theme", Some(name_in(&Theme::NAMED, &self.theme)));
        let key = colours_key(root);
        if let Some(colours) = section(root, key) {
            for part in Part::ALL {
                let colour = self.colours[part as usize].map(|colour| colour.to_string());
                set(colours, part.key(), colour.as_deref());
            }
        }
        if let Some(terminal) = section(root, "terminal") {
            set(terminal, "pieces", Some(name_in(&PieceStyle::NAMED, &self.pieces)));
            let key = colours_key(terminal);
            set(terminal, key, Some(name_in(&ColourDepth::NAMED, &self.depth)));
        }
    }
}

fn read_text(disk: &dyn Disk, path: &Path) -> io::Result<String> {
    use io::ErrorKind::{NotADirectory, NotFound};
    let bytes = match disk.read_at_most(path, MAX_BYTES) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Vec::new(),
        read => read?,
    };
    String::from_utf8(bytes).map_err(|_| io::Error::other("it is not text in UTF-8"))
}

fn whole_file_error(path: &Path, error: &io::Error) -> SettingsError {
    SettingsError { path: path.into(), line: None, cause: error.to_string() }
}

fn choose<T: Copy>(key: &str, text: &str, table: &[(&str, T)]) -> Result<T, String> {
    let found = table.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
    found.map(|&(_, value)| value).ok_or_else(|| {
        let names = Vec::from_iter(table.iter().map(|(name, _)| *name)).join(", ");
        format!("{key} can't be '{}'; choose {names}", quote(text))
    })
}

fn unknown_setting(section: &str, key: &str) -> String {
    let known = match section {
        "" => "version, theme, [colours], [terminal]".to_owned(),
        "terminal" => "pieces, colours".to_owned(),
        _ => Part::ALL.map(Part::key).join(", "),
    };
    format!("'{}' is no setting here; there are {known}", quote(key))
}

/// As the table spells it.
fn colours_key(table: &dyn TableLike) -> &'static str {
    COLOURS[usize::from(table.contains_key(COLOURS[1]))]
}

fn section<'a>(root: &'a mut dyn TableLike, name: &str) -> Option<&'a mut dyn TableLike> {
    root.entry(name).or_insert(toml_edit::table()).as_table_like_mut()
}

/// Keeps the comment that follows the old value.
fn set(table: &mut dyn TableLike, key: &str, text: Option<&str>) {
    match (table.get_mut(key).and_then(Item::as_value_mut), text) {
        (Some(value), Some(text)) => {
            let decor = value.decor().clone();
            *value = text.into();
            *value.decor_mut() = decor;
        }
        (None, Some(text)) => drop(table.insert(key, toml_edit::value(text))),
        (_, None) => drop(table.remove(key)),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::settings::Colour;

    fn file_with(text: &str) -> (tempfile::TempDir, Home, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        fs::write(&path, text).unwrap();
        let home = Home::at(folder.path());
        (folder, home, path)
    }

    #[test]
    fn stored_settings_read_back_and_comments_stay() {
        let (_folder, home, path) =
            file_with("\u{feff}# mine\r\ntheme = 'Wood' # warm\r\n[colors]\r\n");
        let settings = Settings {
            theme: Theme::Ocean,
            colours: [None, Some(Colour([1, 2, 3])), None, Some(Colour::hex(0))],
            pieces: PieceStyle::Ascii,
            depth: Some(ColourDepth::Basic),
        };
        settings.store(&home).unwrap();
        assert_eq!(Settings::load(&home), (settings, None));
        let text = fs::read_to_string(&path).unwrap();
        assert!(text.contains("# mine") && text.contains("theme = \"ocean\" # warm"), "{text}");
        assert!(!text.contains("[colours]"), "{text}");
    }

    #[test]
    fn a_fault_has_its_line_and_the_file_is_never_overwritten() {
        for (text, line, cause) in [
            ("\ntheme = wood", 2, "must be quoted"),
            ("theme = 'pink'", 1, "choose classic, wood"),
            ("version = 2", 1, "reads version 1, not 2"),
            ("[colours]\n\ndark_pieces = [1]", 3, "is not a colour"),
            ("\n[sound]\nloud = true", 2, "'sound' is no setting"),
            ("[terminal]\ntheme = 'wood'", 2, "there are pieces, colours"),
        ] {
            let (_folder, home, path) = file_with(text);
            let fault = Settings::load(&home).1.unwrap();
            assert_eq!(fault.line, Some(line), "{text}");
            assert!(fault.to_string().contains(cause), "{fault}");
            assert_eq!(Settings::default().store(&home), Err(fault));
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }

    #[test]
    fn one_slip_leaves_the_other_settings_in_force() {
        let (_folder, home, _) = file_with("thme = 1\n[terminal]\ncolours = 256");
        assert_eq!(Settings::load(&home).0.depth, Some(ColourDepth::Indexed));
    }

    #[test]
    fn a_missing_file_is_no_fault() {
        let (folder, ..) = file_with("");
        let home = Home::at(folder.path().join("new"));
        assert_eq!(Settings::load(&home), (Settings::default(), None));
        assert_eq!(Settings::default().store(&home), Ok(()));
    }
}
