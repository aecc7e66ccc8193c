for flag in -Xrs -Xint; do
    mkfifo pipe$flag
    "$VM" $flag -cp out Main > pipe$flag &
    { read -r line; echo "$flag $line"; kill -TERM $!; cat; } < pipe$flag
    wait $! 2> /dev/null
    echo "status $?"
done
