//! The members of each [`Event`].

use super::parts::{Parts, of_class, of_heap, of_loader, of_request};
use crate::names::{gc_cause, gc_kind, lock_state, space_name, type_name, zero};
use crate::prose;
use crate::story::Scene;
use events::{Event, LockReason, PassiveUse, ReferenceKind};
use serde_json::{Value, json};

pub fn parts<'a>(scene: &Scene, event: &'a Event) -> Parts<'a> {
    let (name, class, members) = match event {
        Event::LoaderCreated { loader, .. } => ("loader", None, of_loader(loader)),
        Event::LoadRequested { name, loader } => ("request", None, of_request(name, loader)),
        Event::LoaderAsked { name, loader, found } => {
            let mut details = of_request(name, loader);
            details["found"] = json!(found);
            ("ask", None, details)
        }
        Event::Loaded { class, source, .. } => ("load", Some(class), json!({ "source": source })),
        Event::LoadFinished { name, defined_by } => {
            ("request-end", None, json!({ "class": name, "found": defined_by.is_some() }))
        }
        Event::Verified { class, error } => ("verify", Some(class), json!({ "error": error })),
        Event::Prepared { class, statics } => {
            let statics = statics.iter().map(|field| {
                let value = field.constant.as_deref().unwrap_or(zero(&field.descriptor));
                json!({ "name": field.name, "type": type_name(&field.descriptor), "value": value })
            });
            ("prepare", Some(class), json!({ "statics": Value::from_iter(statics) }))
        }
        Event::Resolved { from, kind, target, member } => {
            let kind = match kind {
                ReferenceKind::Class => "class",
                ReferenceKind::Field => "field",
                ReferenceKind::Method => "method",
            };
            ("resolve", Some(target), json!({ "from": from.name, "kind": kind, "member": member }))
        }
        Event::Unloaded { class } => ("unload", Some(class), json!({})),
        Event::NameClash { first, second } => {
            let mut other = of_class(second);
            other["source"] = json!(scene.sources[1]);
            ("clash", Some(first), json!({ "source": scene.sources[0], "other": other }))
        }
        Event::InitStarted { class, trigger } => (
            "init-start",
            Some(class),
            json!({ "cause": prose::reason(class, trigger, scene.background.reason.as_ref()) }),
        ),
        Event::InitRunning { class, has_initializer } => {
            let cause =
                scene.initialization.as_ref().map(|begun| prose::reason(class, &begun.trigger, begun.reason.as_ref()));
            ("init", Some(class), json!({ "cause": cause, "has_initializer": has_initializer }))
        }
        Event::InitFinished { class, error } => ("init-end", Some(class), json!({ "error": error })),
        Event::InitRecursive { class, trigger } => {
            ("init-recursive", Some(class), json!({ "cause": prose::reason(class, trigger, None) }))
        }
        Event::InitWaiting { class, owner } => ("init-wait", Some(class), json!({ "owner": owner })),
        Event::InitRefused { class } => ("init-refused", Some(class), json!({})),
        Event::NotInitialized { class, by } => {
            let by = match by {
                PassiveUse::InheritedStatic { .. } => "inherited-static",
                PassiveUse::Array => "array",
                PassiveUse::ClassLiteral => "class-literal",
                PassiveUse::LoadClass => "load-class",
            };
            ("passive-use", Some(class), json!({ "use": by }))
        }
        Event::StaticAccess { class, field, write: true } => {
            let stored_at = scene.earlier_store.as_ref().map(|at| at.to_string());
            ("overwrite", Some(class), json!({ "field": field, "stored_at": stored_at }))
        }
        Event::StaticAccess { class, field, .. } => ("early-read", Some(class), json!({ "field": field })),
        Event::Layout { class, header, fields, size } => {
            let fields = fields.iter().map(|slot| {
                json!({ "name": slot.name, "type": type_name(&slot.descriptor), "offset": slot.offset, "size": slot.size })
            });
            ("layout", Some(class), json!({ "size": size, "header": header, "fields": Value::from_iter(fields) }))
        }
        Event::Allocated { class, size, length, space, .. } => {
            ("alloc", Some(class), json!({ "where": space_name(*space), "size": size, "length": length }))
        }
        Event::TlabRefilled { size, heap } => ("tlab", None, json!({ "size": size, "heap": of_heap(heap) })),
        Event::Collected(collection) => {
            let details = json!({
                "number": collection.number,
                "kind": gc_kind(collection),
                "cause": gc_cause(collection),
                "before": of_heap(&collection.before),
                "after": of_heap(&collection.after),
                "ages": collection.ages,
                "tenuring_threshold": collection.tenuring_threshold,
                "promoted": collection.promoted,
                "pause_ms": collection.pause.as_secs_f64() * 1e3,
            });
            ("gc", None, details)
        }
        Event::Lock { class, object, from, to, reason, other_thread, mark_before, mark_after } => {
            // A word goes as text, because many readers of JSON keep only 53 bits of a number.
            let details = json!({
                "object": format!("{object:#x}"),
                "from": lock_state(*from),
                "to": lock_state(*to),
                "cause": lock_reason(*reason),
                "other_thread": other_thread,
                "mark_before": format!("{mark_before:#018x}"),
                "mark_after": format!("{mark_after:#018x}"),
            });
            ("lock", Some(class), details)
        }
        Event::BiasingDisabled { class } => ("bias-off", Some(class), json!({})),
        Event::Escape { method, class, site, escapes, locks_removed } => {
            let site = site.to_string();
            let details = json!({ "class": class, "method": method, "site": site, "escapes": escapes, "locks_removed": locks_removed });
            ("escape", None, details)
        }
        Event::Step(step) => {
            let pc = scene.cause.at.as_ref().map(|at| at.bci);
            (
                "step",
                None,
                json!({ "pc": pc, "instruction": step.instruction, "locals": step.locals, "stack": step.stack }),
            )
        }
        Event::Output { bytes, .. } => ("output", None, json!({ "text": String::from_utf8_lossy(bytes) })),
    };
    Parts { name, class, members }
}

fn lock_reason(reason: LockReason) -> &'static str {
    match reason {
        LockReason::Enter => "enter",
        LockReason::Exit => "exit",
        LockReason::Revocation => "revocation",
        LockReason::Contention => "contention",
        LockReason::Wait => "wait",
        LockReason::Recursion => "recursion",
        LockReason::Deflation => "deflation",
    }
}
