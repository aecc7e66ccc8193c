//! The page of `--explain-html` works in a browser, however the run ended.

use crate::support::{Library, Sandbox, Test, Vm, project};
use std::fs;

/// Sends Ctrl-C's signal once the program says `done`. Job control keeps a background job's SIGINT from being ignored.
const INTERRUPT: &str = r#"set -m; mkfifo said; "$VM" -cp out Tour wait > said & set +m
    sed /^done/q said; kill -INT $!; wait $!"#;

const BROWSE: &str = r#"((EUID == 0)) && as_root=--no-sandbox
    chromium --headless $as_root --disable-gpu --disable-quic --no-first-run --disable-background-networking \
        --disable-component-update --disable-sync --user-data-dir=profile --dump-dom "file://$PWD/driven.html" 2> /dev/null |
        sed -n 's|^<title>\(.*\)</title>|\1|p'"#;

pub fn tests() -> Vec<Test> {
    let runs = [
        ("after_a_normal_end", Library::Embedded, r#""$VM" -cp out Tour end"#, 0, "whole"),
        ("on_a_jdk", Library::Jdk(17), r#""$VM" -cp out Tour exit"#, 3, "whole"),
        ("after_an_uncaught_exception", Library::Embedded, r#""$VM" -cp out Tour throw"#, 1, "whole"),
        ("after_system_exit", Library::Embedded, r#""$VM" -cp out Tour exit"#, 3, "whole"),
        ("after_ctrl_c", Library::Embedded, INTERRUPT, 130, "whole"),
        ("for_a_long_run", Library::Embedded, r#""$VM" --step Tour.twice -cp out Tour long"#, 0, "capped"),
    ];
    let test = |(name, library, script, status, size)| {
        Test::new(format!("page::{name}"), move || check(library, script, status, size))
    };
    runs.into_iter().map(test).collect()
}

fn check(library: Library, script: &str, status: u8, size: &str) {
    let (sandbox, vm) =
        (Sandbox::copy_of(&project().join("tests/page")), Vm::on(library).with(&["--explain-html", "run.html"]));
    sandbox.succeed(&vm, "javac -encoding UTF-8 -d out Tour.java");
    let said = sandbox.run(&vm, script);
    assert!(said.ends_with(&format!("[exit {status}]\n")), "{said}");

    let [page, driver] = ["run.html", "drive.js"].map(|file| fs::read_to_string(sandbox.path().join(file)).unwrap());
    assert!(page.len() < 5 << 20, "the page has {} bytes", page.len());
    // The driver's own text holds markup, which must not end its element either.
    fs::write(
        sandbox.path().join("driven.html"),
        format!("{page}<script>{}</script>", driver.replace("</script><!--", r"<\/script><\!--")),
    )
    .unwrap();
    assert_eq!(sandbox.run(&vm, BROWSE), format!("passed, {size}\n[exit 0]\n"));
}
