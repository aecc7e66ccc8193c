for release in 8 9 11 99; do
    folder=out/META-INF/versions/$release
    [ $release = 8 ] && folder=out
    echo "class Release { static String name() { return \"$release\"; } }" > Release.java
    javac -d $folder Release.java
    [ $release = 11 ] || echo $release > $folder/note.txt
done
javac -cp out -sourcepath none -d out Main.java
for says in true false; do
    printf 'Main-Class: Main\nMulti-Release: %s\n' $says > out/META-INF/MANIFEST.MF
    jar cfM $says.jar -C out .
done
