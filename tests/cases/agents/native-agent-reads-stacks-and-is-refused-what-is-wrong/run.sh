"$VM" "-agentpath:$PWD/libprobe.so" -cp out Main
