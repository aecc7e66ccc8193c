for depth in 5 0; do "$VM" -XX:MaxJavaStackTraceDepth=$depth -cp out Main depth; done
"$VM" -XX:ActiveProcessorCount=7 -cp out Main processors
for sign in + -; do "$VM" -XX:${sign}DisableExplicitGC -cp out Main gc; done
"$VM" $'-Dline.separator=;\n' -cp out Main lines
"$VM" --dry-run -cp out Main lines
"$VM" --dry-run -cp out Absent
for sign in - +; do "$VM" -Xmx0x1000000 -XX:${sign}ExitOnOutOfMemoryError -cp out Main memory; done
