for flag in -XX:+ClassUnloading -Xnoclassgc --finalization=disabled; do "$VM" $flag -cp out Main; done
