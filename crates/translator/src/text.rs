//! Graphs as text, so that a test can show what goes into a pass and what comes out.
//!
//! ```text
//! parameters r0:ref r1          a register is an `int` unless it says otherwise
//! pinned r0
//! b0 catch b2:                  a block may be `cold` or `looping`, and have handlers
//!     r2 = GetFieldInt r0 @12   the payload and the seen classes follow the inputs
//!     IfIntEq r2 0 -> b1 b3     taken, then not taken
//! ```

use classfile::Kind;

use crate::graph::{Block, BlockId, BytecodeSite, Graph, Handler, Instruction, Operand, Reg, Scope, Typed};
use crate::isa::Op;
use crate::payload::{Payload, SeenClasses};

const KINDS: [(&str, Kind); 4] =
    [("", Kind::Int), (":ref", Kind::Reference), (":long", Kind::Long), (":double", Kind::Double)];

/// Runs a pass on a graph, and compares what it leaves with `expected`.
#[track_caller]
pub fn check<T>(pass: impl FnOnce(&mut Graph) -> T, input: &str, expected: &str) -> T {
    let mut graph = parse(input);
    let outcome = pass(&mut graph);
    assert_shows(&graph, expected);
    outcome
}

/// Runs a pass on a graph that it must leave alone.
#[track_caller]
pub fn check_unchanged<T>(pass: impl FnOnce(&mut Graph) -> T, input: &str) -> T {
    check(pass, input, &show(&parse(input)))
}

#[track_caller]
pub fn assert_shows(graph: &Graph, expected: &str) {
    let actual = show(graph);
    assert!(lines(&actual).eq(lines(expected)), "the graph is:\n{actual}");
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// The blocks must be numbered from zero, in the order in which they stand.
pub fn parse(text: &str) -> Graph {
    let mut graph = Graph { scopes: vec![Scope { method: 8, caller: None }], ..Graph::default() };
    for line in lines(text) {
        let words: Vec<&str> = line.trim_end_matches(':').split(' ').collect();
        match words[0] {
            "parameters" => graph.parameters = words[1..].iter().map(|word| typed(word)).collect(),
            "pinned" => graph.pinned = words[1..].iter().map(|word| typed(word).reg).collect(),
            _ if line.ends_with(':') => {
                let id = graph.add_block(parse_header(&words[1..]));
                assert_eq!(id, block_id(words[0]));
                graph.order.push(id);
            }
            _ => parse_instruction(&words, graph.blocks.last_mut().expect("a block has begun")),
        }
    }
    let mut registers = 0;
    graph.rename(|reg| {
        registers = registers.max(reg + 1);
        reg
    });
    graph.registers = registers;
    graph
}

fn typed(word: &str) -> Typed {
    let (number, suffix) = word.split_at(word.find(':').unwrap_or(word.len()));
    let (_, kind) = KINDS.into_iter().find(|(name, _)| *name == suffix).unwrap();
    Typed { reg: number[1..].parse().unwrap(), kind }
}

fn block_id(word: &str) -> BlockId {
    word[1..].parse().unwrap()
}

fn parse_header(words: &[&str]) -> Block {
    let handlers = words.iter().filter(|word| word.starts_with('b')).map(|word| Handler::of_everything(block_id(word)));
    Block {
        handlers: handlers.collect(),
        cold: words.contains(&"cold"),
        looping: words.contains(&"looping"),
        ..Block::default()
    }
}

fn parse_instruction(words: &[&str], block: &mut Block) {
    let (result, words) = match words {
        [result, "=", rest @ ..] => (Some(typed(result)), rest),
        _ => (None, words),
    };
    let op = *Op::ALL.iter().find(|op| format!("{op:?}") == words[0]).expect("an operation");
    let mut instruction = Instruction::new(op, &[], BytecodeSite { scope: 0, bci: block.code.len() as u16 });
    if let Some(Typed { reg, kind }) = result {
        instruction = instruction.giving(Some(reg), kind);
    }
    for &word in words[1..].iter().filter(|&&word| word != "->") {
        if let Some(classes) = word.strip_prefix("seen=") {
            let mut classes = classes.split(',').map(|class| class.parse().unwrap());
            instruction.seen = SeenClasses::new([classes.next(), classes.next()]);
        } else if word.contains(['@', '=']) {
            instruction.payload = parse_payload(word);
        } else if word.starts_with('b') {
            block.targets.push(block_id(word));
        } else if word.starts_with('r') {
            instruction.inputs.push(Operand::Reg(typed(word).reg));
        } else {
            instruction.inputs.push(Operand::Const(word.parse().unwrap()));
        }
    }
    block.code.push(instruction);
}

fn parse_payload(word: &str) -> Payload {
    let (name, number) = word.split_once(['@', '=']).unwrap();
    let number: u32 = number.parse().unwrap();
    match name {
        "" | "volatile" => Payload::Field { offset: number, kind: Kind::Int, volatile: name == "volatile" },
        "static" => Payload::Static { address: number.into(), kind: Kind::Int, volatile: false },
        "class" => Payload::Class(number),
        "method" => Payload::Method(number),
        "resolved" => Payload::Dispatch { method: number, index: 0 },
        _ => panic!("no payload is called {name}"),
    }
}

pub fn show(graph: &Graph) -> String {
    let mut lines = Vec::new();
    if !graph.parameters.is_empty() {
        let parameters: Vec<_> = graph.parameters.iter().map(|it| show_register(it.reg, it.kind)).collect();
        lines.push(format!("parameters {}", parameters.join(" ")));
    }
    if !graph.pinned.is_empty() {
        let pinned: Vec<_> = graph.pinned.iter().map(|reg| format!("r{reg}")).collect();
        lines.push(format!("pinned {}", pinned.join(" ")));
    }
    for &id in &graph.order {
        let block = &graph[id];
        let mut header = vec![format!("b{id}")];
        header.extend(block.cold.then(|| "cold".to_owned()));
        header.extend(block.looping.then(|| "looping".to_owned()));
        header.extend(block.handlers.iter().map(|handler| format!("catch b{}", handler.block)));
        lines.push(format!("{}:", header.join(" ")));
        lines.extend(block.code.iter().map(|instruction| format!("    {}", show_instruction(instruction))));
        if !block.targets.is_empty() {
            let targets: Vec<_> = block.targets.iter().map(|target| format!("b{target}")).collect();
            *lines.last_mut().unwrap() += &format!(" -> {}", targets.join(" "));
        }
    }
    lines.join("\n")
}

fn show_register(reg: Reg, kind: Kind) -> String {
    let suffix = KINDS.iter().find(|(_, named)| *named == kind).map_or("", |(suffix, _)| suffix);
    format!("r{reg}{suffix}")
}

fn show_instruction(instruction: &Instruction) -> String {
    let mut words = Vec::new();
    words.extend(instruction.result.map(|reg| format!("{} =", show_register(reg, instruction.kind))));
    words.push(format!("{:?}", instruction.op));
    words.extend(instruction.inputs.iter().map(|input| match input {
        Operand::Reg(reg) => format!("r{reg}"),
        Operand::Const(bits) => bits.to_string(),
    }));
    words.extend(match instruction.payload {
        Payload::None => None,
        Payload::Field { offset, volatile: false, .. } => Some(format!("@{offset}")),
        Payload::Field { offset, volatile: true, .. } => Some(format!("volatile@{offset}")),
        Payload::Static { address, .. } => Some(format!("static@{address}")),
        Payload::Class(class) => Some(format!("class={class}")),
        Payload::Method(method) | Payload::Expected { method, .. } => Some(format!("method={method}")),
        Payload::Dispatch { method, .. } => Some(format!("resolved={method}")),
        other => Some(format!("{other:?}")),
    });
    let seen: Vec<_> = instruction.seen.iter().map(|class| class.to_string()).collect();
    if !seen.is_empty() {
        words.push(format!("seen={}", seen.join(",")));
    }
    words.join(" ")
}
