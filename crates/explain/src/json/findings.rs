//! The members of each [`Finding`], and those that a [`Reason`] adds to an event's.

use super::parts::{Parts, extend, of_loader};
use super::state;
use crate::findings::root;
use crate::threads::{pinning, unmounting};
use events::{Census, Finding, Interning, Purpose, Reason, Shortage};
use serde_json::{Value, json};

pub fn parts(finding: &Finding) -> Option<Parts<'_>> {
    let (name, class, members) = match finding {
        Finding::Rejected { name, loader, source, error, message, .. } => {
            let mut members = json!({ "class": name, "source": source, "error": error, "message": message });
            extend(&mut members, of_loader(loader));
            ("reject", None, members)
        }
        Finding::VerifierNeeds { class, method, needed, assignment } => {
            let (from, to) = assignment.as_ref().map(|it| (&it.from, &it.to)).unzip();
            ("verify-needs", Some(class), json!({ "method": method, "needed": needed, "from": from, "to": to }))
        }
        Finding::UnusedEntry { class, named } => ("unused-entry", Some(class), json!({ "named": named })),
        Finding::EarlyOverride { class, method, constructor_of, fields } => {
            let fields = Value::from_iter(fields.iter().map(|field| field.name.as_str()));
            let members = json!({ "method": method, "constructor_of": constructor_of, "fields": fields });
            ("early-override", Some(class), members)
        }
        Finding::Interned { text, is_literal, outcome } => {
            ("intern", None, json!({ "text": text, "literal": is_literal, "added": *outcome == Interning::Added }))
        }
        Finding::Boxing { class, value, is_cached: true } => {
            ("cached-box", None, json!({ "class": class, "value": state::value(value) }))
        }
        Finding::MethodAreaUse { used, limit } => ("method-area", None, json!({ "used": used, "limit": limit })),
        Finding::OutOfMemory(shortage) => ("out-of-memory", None, of_shortage(shortage)?),
        Finding::Mounted { carrier, is_start, frames } => {
            ("mount", None, json!({ "carrier": carrier, "start": is_start, "frames": frames }))
        }
        Finding::Unmounted { carrier, cause, frames, size } => {
            let cause = unmounting(*cause).name;
            ("unmount", None, json!({ "carrier": carrier, "cause": cause, "frames": frames, "size": size }))
        }
        Finding::Pinned { carrier, cause } => {
            ("pin", None, json!({ "carrier": carrier, "cause": pinning(cause).name }))
        }
        _ => return None,
    };
    Some(Parts { name, class, members })
}

fn of_shortage(shortage: &Shortage) -> Option<Value> {
    Some(match shortage {
        Shortage::Heap { class, length, size, limit, census } => {
            let live = census.as_ref().map(of_census);
            json!({ "kind": "heap", "class": class, "length": length, "size": size, "limit": limit, "live": live })
        }
        Shortage::ArrayLength { class, length, limit } => {
            json!({ "kind": "array-length", "class": class, "length": length, "limit": limit })
        }
        Shortage::MethodArea { size, used, limit, .. } => {
            json!({ "kind": "method-area", "size": size, "used": used, "limit": limit })
        }
        _ => return None,
    })
}

fn of_census(census: &Census) -> Value {
    let classes = census.classes.iter().map(|it| json!({ "class": it.class, "count": it.count, "size": it.size }));
    let holders = census.holders.iter().map(|it| json!({ "root": root(&it.root), "size": it.size }));
    json!({ "size": census.size, "classes": Value::from_iter(classes), "holders": Value::from_iter(holders) })
}

pub fn of_reason(reason: &Reason) -> Value {
    match reason {
        Reason::Allocation { purpose, .. } => json!({ "purpose": purpose_name(purpose) }),
        Reason::NoRoom { size, .. } => json!({ "needed": size }),
        Reason::Definition { size, .. } => json!({ "size": size }),
        Reason::InitFailure { message, line, .. } => json!({ "message": message, "line": line }),
        _ => json!({}),
    }
}

fn purpose_name(purpose: &Purpose) -> &'static str {
    match purpose {
        Purpose::Boxing => "boxing",
        Purpose::Concatenation => "concatenation",
        Purpose::Varargs(_) => "varargs",
        Purpose::LastArgument(_) => "argument",
        Purpose::Row => "row",
        Purpose::Lambda => "lambda",
        _ => "library",
    }
}
