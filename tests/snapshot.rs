//! The snapshot of a booted JDK, as a cache. The conformance cases run from one too, and show that programs work.

use crate::support::{Library, Sandbox, Test, Vm, assert_same_text, project};
use std::fs;

/// Gives a script a home of its own. `run` shows what the VM logs of the snapshot, without paths, and `fate` runs
/// Hello and says in one word whether the snapshot was `used` or `made`, or that there was `none`.
const PRELUDE: &str = r#"
    unset XDG_CACHE_HOME; export HOME=$PWD/home; mkdir home; folder=$HOME/.cache/demitasse
    run() { RUST_LOG=demitasse_snapshot=info "$VM" "$@" 2>&1 | sed "s/^\[INFO[^]]*\] //; s# $HOME[^:]*##"; }
    fate() { run "$@" Hello > said; grep -qx 'Hello, world!' said || cat said; grep -xE 'used|made' said || echo none; }
    file() { echo "$folder"/*.snapshot; }
    overwrite() { printf "$2" | dd of="$(file)" bs=1 seek="$1" conv=notrunc status=none; }
"#;

/// Follows the prelude in the tests of a program's jars. `pack` builds the jar with this `Cup`, and `cafe` runs it.
const JARS: &str = r#"
    { echo 'class Many {'; for n in $(seq 800); do echo "static int m$n(int x) { return Math.abs(x) + $n; }"; done
      echo 'static int sum() { int x = 0;'; for n in $(seq 800); do echo "x = m$n(x);"; done; echo 'return x; } }'; } > Many.java
    echo 'class Cup extends java.util.concurrent.atomic.AtomicInteger {}' > Cup.java
    javac -d out Many.java Cup.java jars/Cafe.java
    pack() { echo "class Cup $1" > Cup.java; javac -d out Cup.java; (cd out; jar -cf ../cafe.jar .); }
    pack 'extends java.util.concurrent.atomic.AtomicInteger { Cup() { super(1); } }'
    cafe() { run "$@" | sed "s/^kept the jars' classes in.*/kept/" | grep -vE '^(used|made|extended|passed over)' || true; }
"#;

/// The same as `SCRIPTS`, for those.
const JAR_SCRIPTS: &[(&str, &str, &str)] = &[
    (
        "only_a_program_with_much_code_in_jars_gets_a_private_file_for_it_once",
        r#"cafe -cp out Cafe; jar -cf hello.jar Hello.class; cafe -cp hello.jar Hello
           cafe -Xshare:off -cp cafe.jar Cafe; cafe -Xverify:all -cp cafe.jar Cafe; ls "$folder" | grep -c jars || true
           cafe -cp cafe.jar Cafe; cafe -cp cafe.jar Cafe; stat -c %a "$folder"/jars-*"#,
        "320400 1\nHello, world!\n320400 1\n320400 1\n0\n320400 1\nkept\n320400 1\n600\n",
    ),
    (
        "a_class_that_changes_is_seen_and_so_is_what_it_does_to_anothers_proof",
        r#"cafe -cp cafe.jar Cafe
           pack 'extends java.util.concurrent.atomic.AtomicInteger { Cup() { super(2); } }'; cafe -cp cafe.jar Cafe
           pack '{}'; cafe -cp cafe.jar Cafe | grep -o 'VerifyError: Bad return type'"#,
        "320400 1\nkept\n320400 2\nVerifyError: Bad return type\n",
    ),
    (
        "kept_classes_load_in_the_same_order_and_hold_their_locks_in_the_same_frames",
        r#"for round in first second; do cafe -verbose:class -cp cafe.jar Cafe locks > $round; done
           own() { grep -E 'cafe.jar| in (inn|out)er' $1 | sed 's/.*\] //; s/ source.*//'; }
           diff <(own first) <(own second); own second; grep -cx kept first second || true"#,
        "Cafe\nCup\nMany\njava.lang.String in inner\njava.lang.Class in outer\nfirst:1\nsecond:0\n",
    ),
    (
        "a_file_for_jars_that_is_damaged_or_that_others_can_write_is_replaced",
        r#"cafe -cp cafe.jar Cafe; file() { echo "$folder"/jars-*; }
           for ((at = 20000; at < 120000; at += 3000)); do overwrite $at '\xde\xad\xbe\xef'; done; cafe -cp cafe.jar Cafe
           chmod 620 "$(file)"; cafe -cp cafe.jar Cafe; truncate -s -1 "$(file)"; cafe -cp cafe.jar Cafe"#,
        "320400 1\nkept\n320400 1\nkept\n320400 1\nkept\n320400 1\nkept\n",
    ),
];

/// Each test's name, its script, and what that must print.
const SCRIPTS: &[(&str, &str, &str)] = &[
    (
        "the_first_run_makes_it_in_private_and_later_ones_leave_it_alone",
        r#"fate; before=$(stat -c '%i %y' "$(file)"); run Hello; [[ $(stat -c '%i %y' "$(file)") == "$before" ]]
           stat -c %a "$folder" "$folder"/*"#,
        "made\nused\nHello, world!\n700\n600\n",
    ),
    (
        "the_users_choice_of_folder_is_kept_unless_it_is_relative",
        r#"XDG_CACHE_HOME="$HOME/my caches/é" fate; ls -A home "home/my caches/é"; XDG_CACHE_HOME=here fate; [[ ! -e here ]]"#,
        "made\nhome:\nmy caches\n\nhome/my caches/é:\ndemitasse\nmade\n",
    ),
    (
        "a_run_that_translates_much_extends_it_once",
        r#"run -version | grep -x made; run Hello; run Hello"#,
        "made\nused\nHello, world!\nextended\nused\nHello, world!\n",
    ),
    (
        "one_of_the_wrong_length_is_made_anew",
        r#"fate; for size in 0 10 300000 -1 +1; do truncate -s $size "$(file)"; fate; done; fate"#,
        "made\nmade\nmade\nmade\nmade\nmade\nused\n",
    ),
    (
        "one_with_a_damaged_head_or_graph_is_made_anew",
        r#"fate; for offset in 0 40 1000 100000 250000; do overwrite $offset '\xde\xad\xbe\xef'; fate; done; fate"#,
        "made\nmade\nmade\nmade\nmade\nmade\nused\n",
    ),
    (
        "damaged_first_forms_are_translated_again_and_replaced",
        r#"fate; size=$(stat -c %s "$(file)")
           for ((back = 100; back < 200000; back += 5000)); do overwrite $((size - back)) '\xde\xad\xbe\xef'; done
           run Hello; run Hello"#,
        "made\nused\nHello, world!\nextended\nused\nHello, world!\n",
    ),
    (
        "the_boots_classes_come_from_it_unless_they_are_damaged",
        r#"fate; at=$(grep -abo 'nanosecond timeout value' "$(file)" | head -1 | cut -d: -f1)
           overwrite $at XXXXXX; run Hello; grep -ac XXXXXXcond "$(file)" || true; run Hello"#,
        "made\nused\nHello, world!\nextended\n0\nused\nHello, world!\n",
    ),
    (
        "another_build_at_the_same_path_replaces_it",
        r#"cp "$BUILD" vm; VM=$PWD/vm; fate; fate; cp -p vm next; mv next vm; fate; fate; ls "$folder" | wc -l"#,
        "made\nused\nmade\nused\n1\n",
    ),
    (
        "a_jdk_whose_image_has_changed_replaces_it_whatever_its_size_and_date",
        r#"mkdir -p jdk/lib; ln -s "$JDK"/release "$JDK"/conf jdk; ln -s "$JDK"/lib/* jdk/lib
           rm jdk/lib/modules; cp -p "$JDK/lib/modules" jdk/lib; VM=$BUILD; fate --jdk jdk; fate --jdk jdk
           head -c 4 "$JDK/lib/modules" | dd of=jdk/lib/modules conv=notrunc status=none
           touch -r "$JDK/lib/modules" jdk/lib/modules; fate --jdk jdk; ls "$folder" | wc -l"#,
        "made\nused\nmade\n1\n",
    ),
    (
        "one_that_others_can_write_is_replaced",
        r#"fate; for mode in 620 602; do chmod $mode "$(file)"; fate; done; stat -c %a "$(file)"
           if chown 12345 "$(file)" 2> /dev/null; then [[ $(fate) == made ]]; fi"#,
        "made\nmade\nmade\n600\n",
    ),
    (
        "a_link_or_a_pipe_in_its_place_is_replaced",
        r#"fate; name=$(file); mv "$name" real; ln -s "$PWD/real" "$name"; fate; rm "$name"; mkfifo -m 600 "$name"; fate"#,
        "made\nmade\nmade\n",
    ),
    (
        "a_folder_that_others_can_write_is_neither_read_nor_written",
        r#"fate; chmod 770 "$folder"; fate; rm "$(file)"; chmod 1777 "$folder"; fate; ls -A "$folder""#,
        "made\nnone\nnone\n",
    ),
    (
        "many_may_make_it_at_once",
        r#"for n in 1 2 3 4 5 6; do "$VM" -Xshare:on Hello > $n.txt 2>&1 & done; wait
           sort ?.txt | uniq -c | sed 's/^ *//'; fate; ls "$folder" | wc -l"#,
        "6 Hello, world!\nused\n1\n",
    ),
    (
        "what_a_killed_writer_leaves_is_not_read_and_is_removed",
        r#"fate; name=$(file); head -c 5000 "$name" > "${name%.snapshot}-1-1.partial"; rm "$name"; fate; ls "$folder" | wc -l
           for delay in 0.01 0.02 0.04 0.08; do
               rm "$name"; (timeout --foreground -s KILL $delay "$BUILD" Hello || true) &> /dev/null; [[ $(fate) != none ]]
           done"#,
        "made\nmade\n1\n",
    ),
    (
        "without_a_place_to_write_a_program_runs_in_silence",
        r#"chmod 555 home; "$VM" Hello; HOME=$PWD/absent "$VM" Hello; env -u HOME "$VM" Hello; [[ ! -e absent ]]
           chmod 755 home; ls -A home; touch home/.cache; "$VM" Hello; rm home/.cache
           (ulimit -f 100; "$VM" Hello) | cat; ls -A "$folder""#,
        "Hello, world!\nHello, world!\nHello, world!\nHello, world!\nHello, world!\n",
    ),
    (
        "one_in_a_folder_that_is_read_only_is_used",
        r#"fate; chmod 500 "$folder"; chmod 400 "$(file)"; fate; chmod 700 "$folder""#,
        "made\nused\n",
    ),
    (
        "the_folder_keeps_the_newest_files_and_those_of_others",
        r#"mkdir -p -m 700 "$folder"; touch -d 2001-01-01 "$folder/notes"
           for day in {10..29}; do touch -d 2001-01-$day "$folder/jdk17-$day.snapshot"; done
           fate; ls "$folder" | grep -c snapshot; cd "$folder"; ls -d jdk17-1?.snapshot notes | xargs"#,
        "made\n16\njdk17-15.snapshot jdk17-16.snapshot jdk17-17.snapshot jdk17-18.snapshot jdk17-19.snapshot notes\n",
    ),
    (
        "flags_that_change_the_graph_neither_make_nor_use_it",
        r#"flags=(--add-modules=java.sql --limit-modules=java.base --add-opens=java.base/java.lang=ALL-UNNAMED
               --add-exports=java.base/sun.nio.ch=ALL-UNNAMED --add-reads=java.sql=ALL-UNNAMED --module-path=home
               --upgrade-module-path=home --patch-module=java.base=home --enable-native-access=ALL-UNNAMED
               --show-module-resolution -Xbootclasspath/a:home -Djdk.system.module.finder.disableFastPath=true)
           fate "${flags[0]}"; ls -A home; fate; for flag in "${flags[@]}"; do fate "$flag"; done | uniq"#,
        "none\nmade\nnone\n",
    ),
    (
        "a_tool_keeps_its_first_forms_but_neither_makes_nor_uses_the_graph",
        r#"tool() { run -m jdk.jartool/sun.tools.jar.Main --version | grep -xE 'used|made|extended' || echo none; }
           tool; tool; fate; tool; fate"#,
        "extended\nnone\nmade\nnone\nused\n",
    ),
    (
        "other_flags_share_one",
        r#"fate -XX:CompileThreshold=3
           for flag in -Xmx8m -esa -Xverify:all -Xverify:none -XX:-Optimize -XX:-UseTLAB -XX:StressGCInterval=500 \
               -XX:ActiveProcessorCount=1 -Dfile.encoding=ISO-8859-1 -Djava.security.manager --enable-preview
           do fate $flag; done | uniq"#,
        "made\nused\n",
    ),
    (
        "off_and_the_embedded_library_touch_nothing",
        r#"fate -Xshare:off; fate -XX:-UseSharedSpaces; "$BUILD" --embedded -Xshare:on Hello; ls -A home
           fate -Xshare:off -Xshare:auto; fate -Xshare:off"#,
        "none\nnone\nHello, world!\nmade\nnone\n",
    ),
    (
        "on_warns_where_there_is_none",
        r#""$VM" -Xshare:on Hello; "$VM" -Xshare:on Hello; "$VM" -Xshare:on --add-modules java.sql Hello
           env -u HOME "$VM" -Xshare:on Hello"#,
        "Hello, world!\nHello, world!\n\
         demitasse 64-Bit VM warning: -Xshare:on has no effect: an option changes the module graph (jdk.module.addmods.0)\n\
         Hello, world!\n\
         demitasse 64-Bit VM warning: -Xshare:on has no effect: the user has no cache folder\n\
         Hello, world!\n",
    ),
    (
        "an_explained_run_boots_in_full",
        r#"fate; fate --explain; fate --explain-json events.json; fate --step Hello.main; fate -verbose:class"#,
        "made\nnone\nnone\nnone\nused\n",
    ),
    (
        "the_log_of_classes_has_each_that_is_loaded_once_with_its_true_source",
        r#"cat > Count.java <<< 'class Count { public static void main(String[] args) {
               var bean = java.lang.management.ManagementFactory.getClassLoadingMXBean();
               for (int round = 0; round < 2; round++) System.out.println(bean.getTotalLoadedClassCount()); } }'
           javac Count.java; fate; "$VM" -Xlog:class+load::none Count > log
           sed -n '/^[0-9]*$/=' log | tail -1 | xargs -I LAST head -LAST log > counted
           [[ $(grep -c ' source: ' counted) == $(tail -1 counted) ]]; sort log | uniq -d | grep source || true
           grep -E '^java.lang.(Object|ModuleLayer) |SystemModules' log"#,
        "made\njava.lang.Object source: jrt:/java.base\njava.lang.ModuleLayer source: jrt:/java.base\n",
    ),
];

pub fn tests() -> Vec<Test> {
    let scripts = SCRIPTS.iter().map(|&(name, script, expected)| {
        Test::new(format!("snapshot::{name}"), move || assert_same_text(expected, &run(17, script)))
    });
    let of_jars = JAR_SCRIPTS.iter().map(|&(name, script, expected)| {
        Test::new(format!("snapshot::{name}"), move || assert_same_text(expected, &run(17, &format!("{JARS}{script}"))))
    });
    let probes = [17, 21, 25]
        .map(|jdk| Test::new(format!("snapshot::jdk{jdk}::a_program_cannot_tell"), move || a_program_cannot_tell(jdk)));
    scripts.chain(of_jars).chain(probes).collect()
}

/// `$BUILD` is the executable itself.
fn run(jdk: u32, script: &str) -> String {
    let mut sandbox = Sandbox::copy_of(&project().join("tests/snapshot"));
    sandbox.jdk = jdk;
    fs::copy(project().join("examples/Hello.class"), sandbox.path().join("Hello.class")).unwrap();
    let script = format!("BUILD={}\n{PRELUDE}\n{script}", Vm::plain().command());
    sandbox.succeed(&Vm::on(Library::Jdk(jdk)), &script)
}

/// The snapshot is made by a run with another folder, class path, locale and properties, and other assertions.
fn a_program_cannot_tell(jdk: u32) {
    let script = r#"
        javac --add-exports java.base/jdk.internal.misc=ALL-UNNAMED -d out Probe.java
        mkdir elsewhere; probe() { cd elsewhere; run "$@" -Dcolour=green -cp ../out Probe; cd ..; }
        probe -Xshare:off > without; probe > making; rm "$(file)"
        LC_ALL=C fate -ea -Dcolour=only-the-maker -cp only-the-maker:.; probe > with; probe > extended
        grep -x made making; grep -hx used with extended; grep -c only-the-maker "$(file)" || true
        for other in making with extended; do grep -vxE 'used|made|extended|passed over.*' $other | diff without -; done
        grep -E '^(java.class.path|colour|assertions|identities)' without; grep -c 'does not' without"#;
    let expected = "made\nmade\nused\nused\n0\njava.class.path=../out\ncolour=green\nassertions false\n\
                    identities true true true true true true true true\n2\n";
    assert_same_text(expected, &run(jdk, script));
}
