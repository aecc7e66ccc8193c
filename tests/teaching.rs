//! Every line of `--explain` is true. Each program of `tests/teaching` sets a trap for it, and its first comment says
//! what is to be told.

use crate::support::{Library, Sandbox, Test, Vm, copy_folder, project};
use std::path::PathBuf;
use std::sync::OnceLock;

struct Row {
    /// The options and the main class.
    command: &'static str,
    /// Each is a part of a line, and they come in this order.
    says: &'static [&'static str],
    never_says: &'static [&'static str],
}

const ROWS: &[Row] = &[
    Row {
        command: "--explain=alloc NewString",
        says: &["new java.lang.String: 24 bytes", "the literal \"a\" is ", "new java.lang.String: 24 bytes", "false"],
        never_says: &["new byte["],
    },
    Row {
        command: "--explain=alloc,gc -Xmx16m OutOfMemoryRequest",
        says: &[
            "long[8000000] needs 61.0 MiB, and is refused: the whole heap may be only 16.0 MiB  @ OutOfMemoryRequest.java:7",
        ],
        never_says: &["TLAB  @ OutOfMemoryRequest.java:7", "used up"],
    },
    Row {
        command: "--explain=load VerifierLoads",
        says: &[
            "[load]  VerifierLoads is being verified: in adopt, the verifier must check that a value of type Dog may be used as Animal",
            "[load]    the verifier needs Animal",
            "[load]    the verifier needs Dog",
            "[load]  VerifierLoads is verified",
        ],
        never_says: &["Animal is needed", "Dog is needed"],
    },
    Row { command: "--explain=init FalseEarlyRead", says: &["Ticket is initialized", "1 2"], never_says: &["issued"] },
    Row {
        command: "--explain=init SingletonOverwrite",
        says: &[
            "Singleton.b loses its value: b = 0 at line 13 overwrites the 1 that Singleton's constructor stored at line 17",
        ],
        never_says: &["Singleton.a is read before", "Singleton.a loses"],
    },
    Row {
        command: "--explain=init EnumOverwrite",
        says: &["count = 0 at line 13 overwrites the 3 that Light.register stored", "Light is initialized"],
        never_says: &[],
    },
    Row {
        command: "--explain=init PrivateInterfaceMethod",
        says: &["Host implements it, and it has a method that is neither abstract nor static, the private helper"],
        never_says: &["default method"],
    },
    Row {
        command: "--explain=alloc FirstTlab",
        says: &["the thread has no TLAB yet, so it takes its first"],
        never_says: &["more of Eden  @ FirstTlab.java:13"],
    },
    Row {
        command: "--explain=init,alloc --step SyntheticNames.call SyntheticNames",
        says: &["the lambda at line 7", "javac's table for the switch on Size is read"],
        never_says: &["$1", "$SwitchMap", "$$Lambda", "lambda$"],
    },
    Row {
        command: "--explain=init FailedInitLine",
        says: &[
            "NumberFormatException was thrown under line 19",
            "For input string: \"eighty\"",
            "wrapped in ExceptionInInitializerError",
            "this use gets NoClassDefFoundError",
        ],
        never_says: &[],
    },
    Row {
        command: "--explain Interning",
        says: &[
            "the literal \"java\" is ",
            "the literal \"java\" is found in the string pool, so no String is made  @ Interning.java:7",
            "for the result of a concatenation, outside the string pool  @ Interning.java:9",
            "intern() finds another \"java\" in the string pool, and returns that one  @ Interning.java:10",
        ],
        never_says: &["literal \"va\""],
    },
    Row {
        command: "--explain=load,gc -XX:MaxMetaspaceSize=8m MethodAreaSize",
        says: &["app defines Recipe", " bytes of the method area", "System.gc() was called", "of its limit of 8.0 MiB"],
        never_says: &[],
    },
    Row {
        command: "--explain=alloc ArrayLayout",
        says: &[
            "an array int[3] takes 32 bytes",
            "12..16  length",
            "16..28  elements: 3 of 4 bytes each",
            "28..32  (padding)",
            "16..24  elements: 2 of 4 bytes each, which are references",
            "new int[2][]: 24 bytes",
            "new int[3]: 32 bytes in the thread's TLAB, as one row",
            "new int[3]: 32 bytes in the thread's TLAB, as one row",
        ],
        never_says: &[],
    },
    Row {
        command: "--explain=gc -Xmx16m WhyMemoryRanOut",
        says: &["the heap of 16.0 MiB is full", " int[1000] (", "the static field WhyMemoryRanOut.history keeps 1"],
        never_says: &["large object", "\"main\" [gc]"],
    },
    Row {
        command: "--explain=alloc HiddenAllocations",
        says: &[
            "boxing 100 allocates nothing: java.lang.Integer.valueOf takes the box from its cache (JLS 5.1.7)  @ HiddenAllocations.java:6",
            "new java.lang.Integer: 16 bytes in the thread's TLAB, to box 1000  @ HiddenAllocations.java:7",
            "to hold the varargs of HiddenAllocations.sum  @ HiddenAllocations.java:8",
            "new byte[10]: 32 bytes in the thread's TLAB, for the characters of a concatenation  @ HiddenAllocations.java:9",
            "for the result of a concatenation",
        ],
        never_says: &["byte[6]", "to box 100 ", "to box a value"],
    },
    Row {
        command: "--explain=alloc,gc -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 EdenOverflow",
        says: &[
            "new byte[2097152]: 2.0 MiB in shared Eden",
            "of 8.0 MiB, and has no room for 4.0 MiB more",
            "promoted to the old space: 6.",
            "new byte[4194304]: 4.0 MiB in shared Eden",
        ],
        never_says: &["large", "full"],
    },
    Row {
        command: "--explain OverrideInConstructor",
        says: &[
            "Shape's constructor calls draw, which selects Circle.draw",
            "Circle.draw reads radius, which is still 0: the constructor assigns it later, at line 17",
            "radius 0",
        ],
        never_says: &[],
    },
    Row {
        command: "--explain=load,init FoldedConstant",
        says: &["Limits is named in the class file of FoldedConstant, but no code there uses it", "copies a constant"],
        never_says: &["Limits is needed", "Limits must"],
    },
    Row {
        command: "--explain Lookalikes",
        says: &[
            "new int[2]: 24 bytes in the thread's TLAB  @ Lookalikes.java:8",
            "to hold the varargs of Lookalikes.many  @ Lookalikes.java:9",
            "intern() finds no \"ristretto\"",
            "intern() returns this very \"ristretto\"",
            "the anonymous java.lang.Runnable at line 13",
        ],
        never_says: &["loses its value", "read before", "selects", "no code there uses it"],
    },
];

const BAD_MAGIC: Row = Row {
    command: "--explain=load BadMagic",
    says: &[
        "app found out/Damaged.class, but it is rejected with java.lang.ClassFormatError: the magic number is 0x4A554E4B, not 0xCAFEBABE",
    ],
    never_says: &["none has Damaged", "could not be loaded"],
};

/// The embedded library has neither method handles nor a compiler.
const ROWS_FOR_A_JDK: &[Row] = &[
    Row {
        command: "--explain=init MethodHandleTrigger",
        says: &["looked up", "Target must be initialized: a method handle to one of its members is invoked"],
        never_says: &["reflection"],
    },
    Row {
        command: "--explain -Xmn4m SourceLauncher.java",
        says: &[
            "SourceLauncher.java was compiled in memory",
            "SourceLauncher must be initialized: it is the main class",
        ],
        never_says: &["reflection", "Annotate.java"],
    },
];

pub fn tests() -> Vec<Test> {
    let mut tests = Vec::new();
    for library in [Library::Embedded, Library::Jdk(17), Library::Jdk(25)] {
        let for_a_jdk = if library == Library::Embedded { &[] } else { ROWS_FOR_A_JDK };
        for row in ROWS.iter().chain(for_a_jdk) {
            tests.push(test(row, library, ""));
        }
        tests.push(test(&BAD_MAGIC, library, "printf JUNK | dd of=out/Damaged.class conv=notrunc status=none"));
    }
    tests
}

fn test(row: &'static Row, library: Library, preparation: &'static str) -> Test {
    let program = row.command.rsplit(' ').next().unwrap();
    Test::new(format!("explain::teaching::{library}::{program}"), move || {
        let script = format!("{preparation}\n\"$VM\" -cp out {}", row.command);
        let said = without_object_names(&Sandbox::copy_of(compiled()).run(&Vm::on(library), &script));
        let mut lines = said.lines();
        for part in row.says {
            assert!(lines.any(|line| line.contains(part)), "`{part}` is missing, or out of order, in:\n{said}");
        }
        for part in row.never_says {
            assert!(!said.contains(part), "`{part}` is in:\n{said}");
        }
        if program == "NewString" {
            assert_eq!(said.matches("new java.lang.String").count(), 2, "{said}");
        }
    })
}

/// `new Cup is Cup#1: ...` as `new Cup: ...`. The numbers differ between libraries.
fn without_object_names(said: &str) -> String {
    let without_name = |line: &str| {
        let (head, rest) = line.split_once(": ")?;
        let (object, name) = head.rsplit_once(" is ")?;
        name.contains('#').then(|| format!("{object}: {rest}"))
    };
    said.lines().map(|line| without_name(line).unwrap_or_else(|| line.into()) + "\n").collect()
}

/// A folder with the programs and their classes. One run of `javac` serves every test.
fn compiled() -> &'static PathBuf {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    FOLDER.get_or_init(|| {
        let sandbox = Sandbox::copy_of(&project().join("tests/teaching"));
        sandbox.succeed(&Vm::plain(), "javac -g -d out *.java");
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("teaching");
        copy_folder(sandbox.path(), &folder);
        folder
    })
}
