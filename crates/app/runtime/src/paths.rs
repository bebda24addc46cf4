//! Paths as a person types them.

use std::fs;
use std::path::{MAIN_SEPARATOR_STR, PathBuf, is_separator};

use gameplay::text::printable;

/// A path as a shell would take it, or as a terminal types a file that is dropped on it.
pub fn typed_path(typed: &str) -> PathBuf {
    let text = unquoted(typed.trim());
    match text.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => text.into(),
    }
}

/// A typed path made longer by as much as is certain, and the names that it may still lead to.
pub fn complete_path(typed: &str) -> (String, Vec<String>) {
    let text = if typed == "~" { "~/".to_owned() } else { unquoted(typed.trim_start()) };
    let (folder, begun) = text.split_at(text.rfind(is_separator).map_or(0, |last| last + 1));
    let mut names = Vec::new();
    for entry in fs::read_dir(typed_path(&format!("{folder}."))).into_iter().flatten().flatten() {
        if let Some(name) = entry.file_name().to_str()
            && name.to_lowercase().starts_with(&begun.to_lowercase())
            && (!begun.is_empty() || !name.starts_with('.'))
            && name == printable(name)
        {
            let end = if entry.path().is_dir() { MAIN_SEPARATOR_STR } else { "" };
            names.push(format!("{name}{end}"));
        }
    }
    // The letter case counts only where it tells names apart.
    if names.iter().any(|name| name.starts_with(begun)) {
        names.retain(|name| name.starts_with(begun));
    }
    names.sort_unstable();
    let (Some(first), Some(last)) = (names.first(), names.last()) else { return (text, names) };
    let shared = first.chars().zip(last.chars()).take_while(|(a, b)| a == b);
    let shared = String::from_iter(shared.map(|(letter, _)| letter));
    let longer = if shared.len() < begun.len() { begun } else { &shared };
    (format!("{folder}{longer}"), names)
}

fn unquoted(typed: &str) -> String {
    let text = typed.trim_matches(['\'', '"']);
    if cfg!(unix) { text.replace("\\ ", " ") } else { text.to_owned() }
}
