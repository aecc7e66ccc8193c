//! The one pass over the bytes of a class file that finds its parts.

use crate::attribute_table::next_attribute;
use crate::class::MAGIC;
use crate::{Attributes, ClassFile, FormatError, Member, Reader, Truncated, access, check, constant, reader::rows};
use std::{borrow::Cow, sync::OnceLock};

const PREVIEW_MINOR_VERSION: u16 = 65535;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Skips the format checks, as HotSpot does for boot classes.
    pub trusted: bool,
    /// The newest major version that the class library can run.
    pub max_major: u16,
    /// Whether `--enable-preview` was given.
    pub preview: bool,
}

impl Default for Options {
    /// Every check, and every version that this crate knows.
    fn default() -> Self {
        Self { trusted: false, max_major: 69, preview: false }
    }
}

impl ClassFile {
    /// Parses a class of whatever name.
    pub fn parse(bytes: Cow<'static, [u8]>, options: Options) -> Result<ClassFile, FormatError> {
        Self::parse_named(bytes, None, options)
    }

    /// Parses the class that a loader was asked for. Errors name it, and a file that holds another class is a
    /// `NoClassDefFoundError` (JVMS 5.3.5).
    pub fn parse_named(
        bytes: Cow<'static, [u8]>,
        expected_name: Option<&str>,
        options: Options,
    ) -> Result<ClassFile, FormatError> {
        let name = expected_name.unwrap_or("<Unknown>");
        // Offsets are 32 bits wide, and no Java array is longer than this.
        if bytes.len() > i32::MAX as usize {
            return Err(FormatError::malformed(format!("Class file {name} is larger than 2 GB")));
        }
        let mut reader = Reader::new(&bytes);
        let (magic, minor_version, major_version) = (reader.u4()?, reader.u2()?, reader.u2()?);
        if magic != MAGIC {
            return Err(FormatError::malformed(format!("Incompatible magic value {magic} in class file {name}")));
        }
        check_version(name, major_version, minor_version, options).map_err(FormatError::unsupported_version)?;
        let constants = constant::locate(&mut reader, name)?;
        let (flags, this_class, super_class) = (reader.u2()?, reader.u2()?, reader.u2()?);
        let interfaces_offset = reader.position();
        let mut class = ClassFile {
            major_version,
            minor_version,
            access_flags: access::of_class(flags & access::CLASS_FLAGS, major_version),
            this_class,
            super_class,
            interfaces: Vec::new(),
            fields: Vec::new(),
            methods: Vec::new(),
            attributes: Attributes::NONE,
            cache_key: None,
            bytes,
            constants,
            converted: OnceLock::new(),
        };
        if options.trusted {
            class.check_name(expected_name)?;
        } else {
            check::format(&class, expected_name, flags, interfaces_offset)?;
        }
        class.locate_members(interfaces_offset)?;
        Ok(class)
    }

    fn locate_members(&mut self, interfaces_offset: usize) -> Result<(), Truncated> {
        let mut reader = Reader::at(&self.bytes, interfaces_offset);
        let interfaces = rows(reader.table(2)?).map(|[index]| index).collect();
        let fields = self.members(&mut reader, access::FIELD_FLAGS)?;
        let mut methods = self.members(&mut reader, access::METHOD_FLAGS)?;
        for method in &mut methods {
            let name = self.modified_utf8(method.name_index);
            method.name_hash = Member::hash_name(name);
            if name == b"<clinit>" {
                method.access_flags = access::STATIC;
            }
        }
        self.attributes = Attributes::skip(&mut reader)?;
        (self.interfaces, self.fields, self.methods) = (interfaces, fields, methods);
        Ok(())
    }

    fn members(&self, reader: &mut Reader<'_>, assigned_flags: u16) -> Result<Vec<Member>, Truncated> {
        let count = reader.u2()?;
        let mut members = Vec::with_capacity(count.into());
        // A compiler puts each name in the pool once, so its text need be compared only once.
        let mut code_name = None;
        for _ in 0..count {
            let (flags, name_index, descriptor_index) = (reader.u2()?, reader.u2()?, reader.u2()?);
            let attributes = Attributes::at(reader);
            let mut code_offset = 0;
            for _ in 0..reader.u2()? {
                let (name, info) = next_attribute(reader)?;
                if code_offset == 0 && (code_name == Some(name) || self.modified_utf8(name) == b"Code") {
                    code_name = Some(name);
                    code_offset = (reader.position() - info.len()) as u32;
                }
            }
            let access_flags = flags & assigned_flags;
            members.push(Member { access_flags, name_index, descriptor_index, attributes, code_offset, name_hash: 0 });
        }
        Ok(members)
    }
}

fn check_version(name: &str, major: u16, minor: u16, options: Options) -> Result<(), String> {
    let newest = options.max_major;
    Err(if major < 45 {
        format!("{name} (class file version {major}.{minor}) was compiled with an invalid major version")
    } else if major > newest {
        format!(
            "{name} has been compiled by a more recent version of the Java Runtime (class file version \
             {major}.{minor}), this version of the Java Runtime only recognizes class file versions up to {newest}.0"
        )
    } else if major < 56 || minor == 0 {
        return Ok(());
    } else if minor != PREVIEW_MINOR_VERSION {
        format!("{name} (class file version {major}.{minor}) was compiled with an invalid non-zero minor version")
    } else if major != newest {
        format!(
            "{name} (class file version {major}.{minor}) was compiled with preview features that are unsupported. \
             This version of the Java Runtime only recognizes preview features for class file version {newest}.{minor}"
        )
    } else if !options.preview {
        format!(
            "Preview features are not enabled for {name} (class file version {major}.{minor}). \
             Try running with '--enable-preview'"
        )
    } else {
        return Ok(());
    })
}
