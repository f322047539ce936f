//! Landlock's rules: the system's own files, and those that an [`AllowedPaths`] adds.

use std::os::fd::OwnedFd;
use std::path::PathBuf;
use std::sync::LazyLock;

use landlock::{
    ABI, Access as _, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    Scope, make_bitflags, path_beneath_rules,
};

use super::AllowedPaths;

/// Installed software, and what runtimes ask of the machine. `/proc` is left out, as it shows every
/// process's command line.
const SYSTEM: &str = "/bin /lib /lib64 /usr/bin /usr/include /usr/lib /usr/lib64 /usr/libexec /usr/share \
    /usr/local/bin /usr/local/include /usr/local/lib /usr/local/lib64 /usr/local/libexec \
    /etc/ld.so.cache /etc/localtime /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf /etc/crypto-policies \
    /dev/random /dev/urandom /dev/zero /sys/devices/system/cpu /sys/kernel/mm/transparent_hugepage";
/// Distributions keep a part of these toolchains in `/etc`, in folders such as `java-17-openjdk`.
const IN_ETC: [&str; 4] = ["java", "python3", "pypy3", "clang"];

static SYSTEM_PATHS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let etc = std::fs::read_dir("/etc").into_iter().flatten().flatten();
    let settings = etc.filter(|entry| {
        let name = entry.file_name();
        (IN_ETC.iter()).any(|start| name.as_encoded_bytes().starts_with(start.as_bytes()))
    });
    let fixed = SYSTEM.split_whitespace().map(PathBuf::from);
    fixed.chain(settings.map(|entry| entry.path())).collect()
});

/// `None` if the kernel has no Landlock. A path that does not exist is passed over.
pub fn ruleset(version: ABI, access: &AllowedPaths) -> Result<Option<OwnedFd>, RulesetError> {
    let (all, reading) = (AccessFs::from_all(version), AccessFs::from_read(version));
    // kolo itself writes in a run's folder, so no link or special file there may lead it elsewhere.
    let special = make_bitflags!(AccessFs::{MakeSym | MakeFifo | MakeSock | MakeChar | MakeBlock});
    let mut ruleset = Ruleset::default().handle_access(all)?;
    if version >= ABI::V6 {
        ruleset = ruleset
            .handle_access(AccessNet::from_all(version))?
            .scope(Scope::from_all(version))?;
    }
    let readable = SYSTEM_PATHS.iter().chain(&access.readable);
    let ruleset = ruleset
        .create()?
        .add_rules(path_beneath_rules(readable, reading))?
        .add_rules(path_beneath_rules(&access.writable, all & !special))?
        .add_rules(path_beneath_rules(["/dev/null"], all))?;
    Ok(ruleset.into())
}
