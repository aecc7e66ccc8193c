use runtime::thread::LiveFrame;
use runtime::{Handle, Obj, Object, Thread};

pub fn is_virtual(object: impl Object) -> bool {
    object.class().name == "java/lang/VirtualThread"
}
pub fn status_of(_: &Thread, _: Handle) -> i32 {
    0
}
pub fn carrier_of<'s>(_: &Thread<'s>, _: Handle) -> Option<Handle<'s>> {
    None
}
pub fn own_frames<'t>(_: &'t Thread, _: impl Object, all: Vec<LiveFrame<'t>>) -> (Vec<LiveFrame<'t>>, bool) {
    let _: Option<Obj> = None;
    (all, true)
}
pub fn carrier_frames(all: Vec<LiveFrame<'_>>) -> Vec<LiveFrame<'_>> {
    all
}
