javac -g -cp /usr/share/java/asm.jar -d out *.java
jar cf tally.jar -C out Tally.class
rm out/Tally.class
printf '%s\n' 'Main-Class: Main' 'Launcher-Agent-Class: Main' 'Can-Retransform-Classes: true' 'Boot-Class-Path: tally.jar' \
    'Class-Path: /usr/share/java/asm.jar' > manifest.txt
jar cfm app.jar manifest.txt -C out .
