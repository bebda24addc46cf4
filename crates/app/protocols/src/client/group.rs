//! An engine and all that it starts, to be killed together.

use std::process::{Child, Command};

/// A process group whose leader is a shell that kills the group when its input ends.
///
/// That happens when this is dropped, and also when we die, even by a signal that can't be caught.
/// Ctrl-C at our terminal doesn't reach the group, so an engine never seems to crash from it.
pub(super) struct Group {
    leader: Child,
}

impl Group {
    /// A new group, which `command` will join. Without one, only the engine itself can be killed.
    #[cfg(unix)]
    pub(super) fn around(command: &mut Command) -> Option<Self> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "read -r line; kill -s KILL 0"]).process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let group = Self { leader: shell.spawn().ok()? };
        command.process_group(group.leader.id().try_into().ok()?);
        Some(group)
    }

    #[cfg(not(unix))]
    pub(super) fn around(_command: &mut Command) -> Option<Self> {
        None
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // Waiting closes the leader's input first.
        let _ = self.leader.wait();
    }
}
