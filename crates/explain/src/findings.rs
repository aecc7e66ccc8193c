//! The sentences for what the VM finds out only when it is asked for reasons.

use crate::allocations::shape;
use crate::names::{bytes, class_name, grouped, loader_name, quoted, source_name};
use events::{Assignment, Census, Finding, Interning, Population, Root, Shortage, UnassignedField};

/// A class or a root is named if it has at least this share of what is alive.
const SHARE_WORTH_NAMING: u64 = 200;

/// `None` for a finding that the next event's sentence covers.
pub fn sentence(finding: &Finding) -> Option<String> {
    Some(match finding {
        Finding::Rejected { name, loader, source, error, message, wrong_magic } => {
            let name = name.as_deref().unwrap_or("a class");
            let place = source.as_deref().map(|source| file_in(source, name));
            let found = place.unwrap_or_else(|| format!("the bytes of {name}"));
            let why = match wrong_magic {
                Some(magic) => format!("the magic number is {magic:#010X}, not 0xCAFEBABE (JVMS 4.1)"),
                None => format!("{} (JVMS 5.3.5)", message.as_deref().unwrap_or("no class can be derived")),
            };
            format!("{} found {found}, but it is rejected with {error}: {why}", loader_name(loader))
        }
        Finding::VerifierNeeds { class, method, assignment, .. } => {
            let check = match assignment {
                Some(Assignment { from, to }) => {
                    format!("check that a value of type {} may be used as {}", class_name(from), class_name(to))
                }
                None => "compare two types".into(),
            };
            format!("{} is being verified: in {method}, the verifier must {check} (JVMS 4.10.1.2)", class.name)
        }
        Finding::UnusedEntry { class, named } => format!(
            "{named} is named in the class file of {}, but no code there uses it\n\
             javac does that when it copies a constant's value (JLS 13.1), which neither loads nor initializes {named}",
            class.name
        ),
        Finding::EarlyOverride { class, method, constructor_of, fields } => {
            let name = &class.name;
            let call = format!(
                "{constructor_of}'s constructor calls {method}, which selects {name}.{method} before {name}'s \
                 constructor has set any field (JLS 12.5)"
            );
            fields.iter().fold(call, |text, field| format!("{text}\n{}", unassigned(name, method, field)))
        }
        Finding::Interned { text, is_literal, outcome } => interned(&quoted(text), *is_literal, *outcome),
        Finding::Boxing { class, value, is_cached: true } => {
            format!("boxing {value} allocates nothing: {class}.valueOf takes the box from its cache (JLS 5.1.7)")
        }
        Finding::MethodAreaUse { used, limit } => format!("the method area holds {}", against(*used, *limit)),
        Finding::OutOfMemory(shortage) => out_of_memory(shortage)?,
        _ => return None,
    })
}

/// The class file in a folder, or the class in a jar.
fn file_in(source: &str, class: &str) -> String {
    match source_name(source) {
        folder if folder.ends_with(std::path::is_separator) => format!("{folder}{}.class", class.replace('.', "/")),
        archive => format!("{class} in {archive}"),
    }
}

fn unassigned(class: &str, method: &str, UnassignedField { name, value, line }: &UnassignedField) -> String {
    let later = line.map_or("later".into(), |line| format!("later, at line {line}"));
    format!("{class}.{method} reads {name}, which is still {value}: the constructor assigns it {later}")
}

fn interned(text: &str, is_literal: bool, outcome: Interning) -> String {
    match (is_literal, outcome) {
        (true, Interning::Added) => format!("the literal {text} is made once, and put into the string pool (JVMS 5.1)"),
        (true, _) => format!("the literal {text} is found in the string pool, so no String is made"),
        (false, Interning::Added) => {
            format!("intern() finds no {text} in the string pool, so this String is put there")
        }
        (false, Interning::FoundItself) => {
            format!("intern() returns this very {text}: it is the one in the string pool")
        }
        (false, _) => format!("intern() finds another {text} in the string pool, and returns that one"),
    }
}

fn against(used: u64, limit: Option<u64>) -> String {
    match limit {
        Some(limit) => format!("{} of its limit of {}", bytes(used), bytes(limit)),
        None => bytes(used),
    }
}

fn out_of_memory(shortage: &Shortage) -> Option<String> {
    Some(match shortage {
        Shortage::Heap { class, length, size, limit, census } => {
            let request = format!("OutOfMemoryError: {} needs {}, and is refused", shape(class, *length), bytes(*size));
            let limit = bytes(*limit);
            match census {
                None => format!("{request}: the whole heap may be only {limit}"),
                Some(census) if census.size < *size => {
                    format!("{request}: no space of a heap of {limit} has that much room\n{}", alive(census))
                }
                Some(census) => format!("{request}: the heap of {limit} is full\n{}", alive(census)),
            }
        }
        Shortage::ArrayLength { class, length, limit } => format!(
            "OutOfMemoryError: {} is refused: no array may have over {} elements, however large the heap",
            shape(class, Some(*length)),
            grouped((*limit).into())
        ),
        Shortage::MethodArea { size, used, limit, loaders } => format!(
            "OutOfMemoryError: a class of {} is refused: the method area holds {}\n\
             a class stays while its loader is reachable; loaders of the program's own that still are: {}",
            bytes(*size),
            against(*used, *limit),
            grouped(*loaders)
        ),
        _ => return None,
    })
}

fn alive(census: &Census) -> String {
    let is_worth_naming = |size: u64| size * SHARE_WORTH_NAMING >= census.size;
    let population = |Population { class, count, size, length }: &Population| {
        format!("{} {} ({})", grouped(*count), shape(class, *length), bytes(*size))
    };
    let classes: Vec<_> = census.classes.iter().filter(|it| is_worth_naming(it.size)).map(population).collect();
    let mut text = format!("{} is reachable, so no collection may free it: {}", bytes(census.size), classes.join(", "));
    for holder in census.holders.iter().filter(|holder| holder.size * 10 >= census.size) {
        text += &format!("\n{} keeps {} of it alive", root(&holder.root), bytes(holder.size));
    }
    text
}

pub fn root(root: &Root) -> String {
    match root {
        Root::Static(field) => format!("the static field {field}"),
        Root::Frame(method) => format!("a local variable of {method}"),
        Root::Thread(name) => format!("the thread \"{name}\""),
        _ => "a root of the VM".into(),
    }
}
