"$VM" -Xbootclasspath/a:out/boot -cp out/app Main
