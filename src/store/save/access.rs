//! Whether one file could take another's place without changing who has access.

#[cfg(target_os = "linux")]
pub use linux::can_stand_in;

/// Other systems do not show a file's ACL to this program, so the answer has to be no.
#[cfg(not(target_os = "linux"))]
pub fn can_stand_in(_new: &std::fs::File, _old: &std::fs::File) -> bool {
    false
}

#[cfg(target_os = "linux")]
mod linux {
    use std::collections::BTreeMap;
    use std::fs::File;
    use std::io;
    use std::os::unix::fs::MetadataExt;

    use rustix::fs::{fgetxattr, flistxattr};
    use rustix::io::Errno;

    /// Linux allows this many bytes for an attribute's value, and for the list of their names.
    const MAX_ATTRIBUTE_BYTES: usize = 65_536;

    /// When either file cannot be examined, the answer is no.
    pub fn can_stand_in(new: &File, old: &File) -> bool {
        match (Access::of(new), Access::of(old)) {
            (Ok(new), Ok(old)) => new == old,
            _ => false,
        }
    }

    /// Everything besides its contents that a file loses when another is renamed over it.
    #[derive(PartialEq)]
    struct Access {
        owner: u32,
        group: u32,
        mode: u32,
        /// A file's other names would go on leading to the old contents.
        hard_links: u64,
        /// An ACL is stored as one of these, and so is an SELinux label.
        extended_attributes: BTreeMap<Vec<u8>, Vec<u8>>,
    }

    impl Access {
        fn of(file: &File) -> io::Result<Self> {
            let metadata = file.metadata()?;
            Ok(Self {
                owner: metadata.uid(),
                group: metadata.gid(),
                mode: metadata.mode(),
                hard_links: metadata.nlink(),
                extended_attributes: extended_attributes(file)?,
            })
        }
    }

    fn extended_attributes(file: &File) -> io::Result<BTreeMap<Vec<u8>, Vec<u8>>> {
        let mut names = vec![0; MAX_ATTRIBUTE_BYTES];
        let length = match flistxattr(file, &mut names[..]) {
            // Some file systems have no extended attributes at all.
            Err(Errno::NOTSUP) => 0,
            result => result?,
        };
        let mut attributes = BTreeMap::new();
        let mut value = vec![0; MAX_ATTRIBUTE_BYTES];
        // Each name in the list ends with a zero byte.
        for name in names[..length].split(|&byte| byte == 0) {
            if !name.is_empty() {
                let length = fgetxattr(file, name, &mut value[..])?;
                attributes.insert(name.to_vec(), value[..length].to_vec());
            }
        }
        Ok(attributes)
    }
}
