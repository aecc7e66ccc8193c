# Starts Target with these flags and arguments, as the process $pid.
start() {
    rm -f ready stop
    "$VM" -cp out "$@" > said 2>&1 &
    pid=$!
    await ready
}
await() { until [ -e "$1" ]; do kill -0 $pid || { cat said; exit 1; }; sleep 0.02; done; }
finish() { touch stop; wait $pid; echo "status $?"; cat said; }
tool() { python3 tool.py $pid "$@"; }
listings=/tmp/hsperfdata_$(id -un)
files() { echo "listed $([ -e $listings/$pid ] && echo yes || echo no), socket $([ -e /tmp/.java_pid$pid ] && echo yes || echo no)"; }
