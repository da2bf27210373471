//! Links an installed ringfx, static or shared. pkg-config finds it, unless RINGFX_LIBRARY_DIR names
//! the folder of the shared libraries.

use std::{env, process::Command};

fn pkg_config(option: &str, package: &str) -> Option<String> {
    let program = env::var_os("PKG_CONFIG").unwrap_or("pkg-config".into());
    let output = Command::new(program).args([option, package]).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// pkg-config puts a backslash before a space in a path.
fn split(flags: &str) -> Vec<String> {
    let flags = flags.replace("\\ ", "\0");
    flags.split_whitespace().map(|flag| flag.replace('\0', " ")).collect()
}

fn installed_flags() -> Result<Vec<String>, String> {
    let abi = concat!(env!("CARGO_PKG_VERSION_MAJOR"), ".", env!("CARGO_PKG_VERSION_MINOR"));
    let version = pkg_config("--modversion", "ringfx").ok_or(
        "pkg-config does not find ringfx. Install it, and name its lib/pkgconfig in PKG_CONFIG_PATH",
    )?;
    if !version.starts_with(&format!("{abi}.")) {
        return Err(format!("the library is ringfx {version}, but this crate needs {abi}"));
    }
    // Without ringfx-file, only a program that reads effect files fails to link.
    let flags = pkg_config("--libs", "ringfx-file").or_else(|| pkg_config("--libs", "ringfx"));
    Ok(split(&flags.unwrap_or_default()))
}

fn main() -> Result<(), String> {
    println!("cargo::rerun-if-changed=build.rs");
    for name in ["RINGFX_LIBRARY_DIR", "PKG_CONFIG", "PKG_CONFIG_PATH"] {
        println!("cargo::rerun-if-env-changed={name}");
    }
    let flags = match env::var("RINGFX_LIBRARY_DIR") {
        Ok(folder) => vec![format!("-L{folder}"), "-lringfx_file".into(), "-lringfx".into()],
        Err(_) => installed_flags()?,
    };
    for flag in flags {
        if let Some(folder) = flag.strip_prefix("-L") {
            println!("cargo::rustc-link-search=native={folder}");
        } else if let Some(library) = flag.strip_prefix("-l") {
            println!("cargo::rustc-link-lib={library}");
        }
    }
    Ok(())
}
