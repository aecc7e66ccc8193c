for jar in crlf cr spaces unicode cut unended late empty; do
    echo "$jar: $("$VM" -jar $jar.jar 2>&1 | head -1)"
done
for jar in marked tight utf16 none; do
    "$VM" -jar $jar.jar 2>stderr.txt
    echo "$jar: status $?, named $(grep -c -m1 $jar.jar stderr.txt), on the class path $("$VM" -cp $jar.jar Main)"
done
