//! Puts the site together: `pack MODULES FOLDER`. `cargo xtask site` runs this.
//!
//! All but a few files go into a folder that is named by their hash, so no cache can mix two versions.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use wasm_bindgen_cli_support::Bindgen;

/// The browser finds these by their addresses, which therefore never change.
const AT_THE_TOP: [&str; 4] = ["index.html", "icon.svg", "manifest.json", "service-worker.js"];
/// A web host may send no header, so the page itself says what the server's do.
const HEAD: &str = r#"    <meta http-equiv="Content-Security-Policy" content="default-src 'self'; connect-src 'self' blob:; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'">
    <link rel="manifest" href="manifest.json">
    <title>"#;

type Files = BTreeMap<String, Vec<u8>>;

fn main() -> Result<()> {
    let Ok([modules, site]) = <[_; 2]>::try_from(Vec::from_iter(env::args_os().skip(1))) else {
        bail!("usage: pack MODULES FOLDER");
    };
    let (own, site) = (Path::new(env!("CARGO_MANIFEST_DIR")), PathBuf::from(site));
    let mut files =
        Files::from_iter(web::page_files().map(|(name, text)| (name.into(), text.into())));
    // The site's own `line.js` takes the place of the server's.
    add(&mut files, &own.join("page"), "", &["js", "json"])?;
    for game in ["checkers", "chess", "gomoku", "othello"] {
        let folder = own.join(format!("../../{game}/src/engine"));
        add(&mut files, &folder, &format!("{game}-"), &["bin"])?;
    }
    for name in ["engine", "host", "unpacker"] {
        let mut bindings = Bindgen::new();
        bindings.input_path(Path::new(&modules).join(format!("{name}.wasm"))).web(true)?;
        bindings.typescript(true).remove_name_section(true).remove_producers_section(true);
        let mut bindings = bindings.generate_output()?;
        let types = bindings.ts().context("there are no types")?;
        fs::write(own.join(format!("page/{name}-module.d.ts")), types)?;
        files.insert(format!("{name}-module.js"), bindings.js().into());
        match (name, bindings.wasm_mut().emit_wasm()) {
            ("unpacker", module) => files.insert(format!("{name}.wasm"), module),
            (_, module) => files.insert(format!("{name}.lzma"), packed(&module)?),
        };
    }
    write(files, &site)
}

fn packed(module: &[u8]) -> Result<Vec<u8>> {
    // WebAssembly's instructions are not aligned, so a byte's place says nothing about it.
    let options = LzmaOptions { lc: 4, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(6) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(module.len() as u64))?;
    writer.write_all(module)?;
    Ok(writer.finish()?)
}

fn add(files: &mut Files, folder: &Path, prefix: &str, extensions: &[&str]) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.path().extension().is_some_and(|found| extensions.iter().any(|it| found == *it)) {
            files.insert(
                format!("{prefix}{}", entry.file_name().display()),
                fs::read(entry.path())?,
            );
        }
    }
    Ok(())
}

fn write(files: Files, site: &Path) -> Result<()> {
    let mut hasher = DefaultHasher::new();
    (&files, HEAD).hash(&mut hasher);
    let version = format!("{:016x}", hasher.finish());
    let address = |name: &str| match AT_THE_TOP.contains(&name) {
        true => name.to_owned(),
        false => format!("{version}/{name}"),
    };
    fs::create_dir_all(site.join(&version))?;
    for (name, bytes) in &files {
        let text = || String::from_utf8_lossy(bytes);
        let filled = match name.as_str() {
            "index.html" => files.keys().fold(text().replace("    <title>", HEAD), |page, name| {
                page.replace(&format!("\"{name}\""), &format!("\"{}\"", address(name)))
            }),
            "service-worker.js" => {
                let kept = files.keys().filter(|it| !["index.html", name].contains(&it.as_str()));
                let kept = format!("{:?}", Vec::from_iter(kept.map(|it| address(it))));
                text().replace("[\"FILES\"]", &kept).replace("\"VERSION\"", &format!("{version:?}"))
            }
            _ => String::new(),
        };
        fs::write(
            site.join(address(name)),
            if filled.is_empty() { bytes } else { filled.as_bytes() },
        )?;
    }
    Ok(())
}
