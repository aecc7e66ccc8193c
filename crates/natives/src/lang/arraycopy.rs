//! `System.arraycopy`, with HotSpot's messages.

use runtime::{ClassRef, Form, Handle, Kind, Object, Result, Thread, Thrown, errors};

#[inline]
pub fn arraycopy(thread: &mut Thread, source: Handle, from: i32, target: Handle, to: i32, count: i32) -> Result<()> {
    let (source_class, target_class) = (source.class(), target.class());
    let kind = match source_class.form {
        Form::Array(kind) if source_class.form == target_class.form => kind,
        _ => return Err(throw_wrong_types(thread, source_class, target_class)),
    };
    let fits = |array: Handle, start: i32| start as usize + count as usize <= array.length();
    if from | to | count < 0 || !fits(source, from) || !fits(target, to) {
        return Err(throw_out_of_bounds(thread, kind, [(source, from), (target, to)], count));
    }
    let (from, to, count) = (from as usize, to as usize, count as usize);
    if source_class != target_class && !source_class.is_subtype_of(target_class) {
        // The elements before a misfit are copied.
        let all_fit = runtime::copy_fitting_references(source, from, target, to, count) == count;
        return if all_fit { Ok(()) } else { Err(throw_misfit(thread, source_class, target_class)) };
    }
    runtime::copy_elements(thread, source, from, target, to, count);
    Ok(())
}

#[cold]
fn throw_misfit(thread: &mut Thread, source: ClassRef, target: ClassRef) -> Thrown {
    let [held, wanted] = [source, target].map(|array| array.component.expect("both are arrays"));
    let (from, to) = (held.binary_name(), wanted.binary_name());
    let message = if wanted.is_subtype_of(held) {
        format!(
            "arraycopy: element type mismatch: can not cast one of the elements of {from}[] to the type of \
             the destination array, {to}"
        )
    } else {
        format!("arraycopy: type mismatch: can not copy {from}[] into {to}[]")
    };
    thread.throw(errors::ARRAY_STORE, message)
}

fn element_name(kind: Kind) -> &'static str {
    if kind == Kind::Reference { "object array" } else { kind.name() }
}

#[cold]
fn throw_wrong_types(thread: &mut Thread, source: ClassRef, target: ClassRef) -> Thrown {
    let problem = match (source.form, target.form) {
        (Form::Array(from), Form::Array(to)) => {
            format!("type mismatch: can not copy {}[] into {}[]", element_name(from), element_name(to))
        }
        (Form::Array(_), _) => format!("destination type {} is not an array", target.binary_name()),
        _ => format!("source type {} is not an array", source.binary_name()),
    };
    thread.throw(errors::ARRAY_STORE, format!("arraycopy: {problem}"))
}

#[cold]
fn throw_out_of_bounds(thread: &mut Thread, kind: Kind, ends: [(Handle, i32); 2], count: i32) -> Thrown {
    let ends = || ["source", "destination"].into_iter().zip(ends);
    let outside = |role: &str, index: i64, array: Handle| {
        format!("{role} index {index} out of bounds for {}[{}]", element_name(kind), array.length())
    };
    let before = ends().find_map(|(role, (array, start))| (start < 0).then(|| outside(role, start.into(), array)));
    let after = ends().find_map(|(role, (array, start))| {
        let end = i64::from(start) + i64::from(count);
        (count >= 0 && end > array.length() as i64).then(|| format!("last {}", outside(role, end, array)))
    });
    let problem = before.or(after).unwrap_or_else(|| format!("length {count} is negative"));
    thread.throw(errors::ARRAY_INDEX, format!("arraycopy: {problem}"))
}
