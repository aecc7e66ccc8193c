use demitasse_classfile::builder::ClassBuilder;
use demitasse_classfile::bytecode::{self, Bytecode, DecodeError, decode, opcode::*};
use demitasse_classfile::{ClassFile, Kind, Options, access};

/// The decoder finds kinds and operators by arithmetic on opcodes; the table of mnemonics is its independent check.
#[test]
fn each_opcode_decodes_to_what_its_mnemonic_says() {
    for opcode in (0..=JSR_W).filter(|opcode| ![BIPUSH, SIPUSH, NEWARRAY, WIDE].contains(opcode)) {
        let mut code = [0; 24];
        code[0] = opcode;
        let text = decode(&code, 0).unwrap().0.to_string();
        let mnemonic = bytecode::mnemonic(opcode);
        let general = mnemonic.replace("m1", "-1").replace('_', " ");
        let text = text.replace('_', " ");
        assert!(text.starts_with(general.trim_end_matches(" w")), "{mnemonic} decodes as {text}");
    }
    assert_eq!(decode(&[JSR_W + 1], 0), Err(DecodeError::IllegalOpcode));
}

#[test]
fn wide_forms_fold_and_targets_are_absolute() {
    assert_eq!(decode(&[WIDE, DLOAD, 1, 0], 0), Ok((Bytecode::Load(Kind::Double, 256), 4)));
    assert_eq!(decode(&[WIDE, IINC, 0, 1, 0xFF, 0], 0), Ok((Bytecode::Increment(1, -256), 6)));
    assert_eq!(decode(&[NOP, NOP, GOTO, 0xFF, 0xFF], 2), Ok((Bytecode::Goto(1), 5)));
    assert_eq!(decode(&[GOTO_W, 0, 1, 0, 0], 0), Err(DecodeError::TargetOutsideCode));
}

#[test]
fn switches_survive_every_alignment_and_extreme_keys() {
    for padding in 0..4 {
        let mut class = ClassBuilder::new(0, "Switches", "java/lang/Object");
        class.method(access::STATIC, "run", "()V", |code| {
            let (start, end) = (code.here(), code.label());
            code.raw(&[NOP; 3][..padding]).table_switch(i32::MAX - 1, &[start, end], end);
            code.lookup_switch(&[(i32::MIN, end)], start).bind(end).op(RETURN);
        });
        let class = ClassFile::parse(class.finish().into(), Options::default()).unwrap();
        let code = class.code(&class.methods[0]).unwrap().bytes;
        let listing =
            bytecode::instructions(code).skip(padding).map(|(bci, _)| bytecode::describe(&class, code, bci.into()));
        let expected = [
            "tableswitch { 2147483646: 0, 2147483647: 44, default: 44 }",
            "lookupswitch { -2147483648: 44, default: 0 }",
            "return",
        ];
        assert_eq!(listing.collect::<Vec<_>>(), expected);
    }
}
