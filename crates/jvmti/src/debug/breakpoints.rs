//! Breakpoints. Each is a mark on a step of the method's code, and ends when the class is redefined.

use classfile::bytecode;
use parking_lot::Mutex;
use runtime::{Activation, CodeRef, EditionRef, MethodRef, State, Thread};

use super::kept::Kept;
use super::steps;
use crate::environment::Env;
use crate::error::{Error, Result};
use crate::event::{self, Event};
use crate::table::{Table, functions};

struct Breakpoint {
    env: &'static Env,
    code: CodeRef,
    bci: u16,
    /// The edition of the class that was in force when it was set.
    during: EditionRef,
    /// The class's mirror, so that the code is not unloaded.
    _class: Kept,
}

impl Breakpoint {
    fn is_at(&self, code: CodeRef, bci: u16) -> bool {
        self.code == code && self.bci == bci
    }

    fn has_ended(&self) -> bool {
        self.env.is_disposed() || self.during.is_replaced()
    }
}

static BREAKPOINTS: Mutex<Vec<Breakpoint>> = Mutex::new(Vec::new());

pub fn add_functions(table: &mut Table) {
    functions! { table;
        38 LIVE GENERATE_BREAKPOINT_EVENTS => set;
        39 LIVE GENERATE_BREAKPOINT_EVENTS => clear;
    }
}

/// The method's code, and the location as the index of one of its bytecodes.
fn find(method: MethodRef, location: i64) -> Result<(CodeRef, u16)> {
    let bytes = method.code().ok_or(Error::InvalidLocation)?.bytes;
    let next = |&start: &usize| Some(bytecode::decode(bytes, start).ok()?.1).filter(|&next| next < bytes.len());
    if !std::iter::successors(Some(0), next).any(|start| start as i64 == location) {
        return Err(Error::InvalidLocation);
    }
    // Only verified code can be translated.
    let code = if method.class.state() >= State::Linked { interpreter::debugged_code(method) } else { None };
    Ok((code.ok_or(Error::InvalidMethodId)?, location as u16))
}

/// That code, and the code of earlier editions that does the same. A frame may still be running any of them.
fn with_equivalents(code: CodeRef) -> Vec<CodeRef> {
    let method = code.method;
    let earlier = method.class.editions().skip(1).map(|edition| &edition.get().methods[usize::from(method.index)]);
    let equivalent = earlier.filter(|twin| !twin.is_obsolete() && !method.is_obsolete());
    equivalent.filter_map(|twin| twin.first_form()).chain([code]).collect()
}

/// Removes some breakpoints and those that have ended, and says whether `is_meant` chose any.
fn remove(breakpoints: &mut Vec<Breakpoint>, is_meant: impl Fn(&Breakpoint) -> bool) -> bool {
    let removed: Vec<_> = breakpoints.extract_if(.., |it| it.has_ended() || is_meant(it)).collect();
    for &Breakpoint { code, bci, .. } in &removed {
        let is_still_wanted = breakpoints.iter().any(|other| other.is_at(code, bci));
        interpreter::set_breakpoint(code, bci, is_still_wanted);
    }
    removed.iter().any(is_meant)
}

fn set(thread: &mut Thread, env: &'static Env, method: MethodRef, location: i64) -> Result<()> {
    let mirror = method.class.mirror(thread)?;
    let (code, bci) = find(method, location)?;
    let mut breakpoints = BREAKPOINTS.lock();
    remove(&mut breakpoints, |_| false);
    if breakpoints.iter().any(|it| it.env.number == env.number && it.is_at(code, bci)) {
        return Err(Error::Duplicate);
    }
    for code in with_equivalents(code) {
        breakpoints.push(Breakpoint {
            env,
            code,
            bci,
            during: method.newest().edition,
            _class: Kept::new(Some(mirror)),
        });
        interpreter::set_breakpoint(code, bci, true);
    }
    super::reconsider_points();
    Ok(())
}

fn clear(_: &mut Thread, env: &Env, method: MethodRef, location: i64) -> Result<()> {
    let (code, bci) = find(method, location)?;
    let codes = with_equivalents(code);
    let is_meant = |it: &Breakpoint| it.env.number == env.number && it.bci == bci && codes.contains(&it.code);
    let was_set = remove(&mut BREAKPOINTS.lock(), is_meant);
    super::reconsider_points();
    if was_set { Ok(()) } else { Err(Error::NotFound) }
}

/// Whether there is one in a class of the boot loader, whose methods a replacement may do without.
pub fn exist_in_library() -> bool {
    BREAKPOINTS.lock().iter().any(|it| it.code.method.class.loader.is_boot())
}

/// Tells each environment that has a breakpoint where the top frame is, and says whether any has.
pub fn report(thread: &mut Thread, at: Activation) -> bool {
    let Some(code) = thread.frames().next().map(|frame| frame.code()) else { return false };
    let is_here = |it: &&Breakpoint| it.is_at(code, at.bci) && !it.has_ended();
    let envs: Vec<&Env> = BREAKPOINTS.lock().iter().filter(is_here).map(|it| it.env).collect();
    for env in &envs {
        event::post_to(thread, env, Event::Breakpoint, &steps::place(at));
        thread.poll();
    }
    !envs.is_empty()
}
