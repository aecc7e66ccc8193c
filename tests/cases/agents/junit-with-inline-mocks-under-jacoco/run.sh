classes=out
classes+=:/usr/share/java/junit4.jar
classes+=:/usr/share/java/hamcrest.jar
classes+=:/usr/share/java/mockito-core.jar
classes+=:/usr/share/java/byte-buddy.jar
classes+=:/usr/share/java/byte-buddy-agent.jar
classes+=:/usr/share/java/objenesis.jar
# With class data sharing, adding to the boot class path causes a warning.
"$VM" -Xshare:off '-javaagent:jacocoagent.jar=includes=Till*:Prices' -javaagent:/usr/share/java/byte-buddy-agent.jar \
    -cp $classes org.junit.runner.JUnitCore TillTest | grep -v '^Time'
"$VM" -cp out:/usr/share/java/org.jacoco.core.jar:/usr/share/java/asm-all.jar Report Prices Till TillTest
