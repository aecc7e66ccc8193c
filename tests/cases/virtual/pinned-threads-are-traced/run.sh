"$VM" -Djdk.tracePinnedThreads=short -cp out Main | sed "s/^.*] reason/reason/; s/^.*worker-[0-9]* reason/reason/"
