"$VM" -Xmx24m -Djdk.trackAllThreads=false -cp out Main 2> /dev/null
