//! What demitasse itself says of a class that an agent has redefined. What a program sees is in `tests/cases/agents`.

use crate::support::{Case, Library, Test, Vm, assert_same_text, project};

pub fn tests() -> Vec<Test> {
    let test = Test::new("redefinition::jdk17::the_verifier_is_explained_by_the_new_file".to_owned(), || {
        let script = r#""$VM" --explain=load -javaagent:agent.jar -cp out:second Main 2> explained
                        grep -o -m1 'Shape is being verified: in [^,]*,' explained"#;
        let output = Case::at(project().join("tests/redefinition")).sandbox().run(&Vm::on(Library::Jdk(17)), script);
        assert_same_text("first\ncircle of 2\nShape is being verified: in draw,\n[exit 0]\n", &output);
    });
    if platform::tools::ARE_SUPPORTED { vec![test] } else { Vec::new() }
}
