classes=out
for jar in junit4 hamcrest mockito-core byte-buddy byte-buddy-agent objenesis; do classes+=:/usr/share/java/$jar.jar; done
# With class data sharing, adding to the boot class path causes a warning.
"$VM" -Xshare:off '-javaagent:jacocoagent.jar=includes=Till*:Prices' -javaagent:/usr/share/java/byte-buddy-agent.jar \
    -cp $classes org.junit.runner.JUnitCore TillTest | grep -v '^Time'
"$VM" -cp out:/usr/share/java/org.jacoco.core.jar:/usr/share/java/asm-all.jar Report Prices Till TillTest
