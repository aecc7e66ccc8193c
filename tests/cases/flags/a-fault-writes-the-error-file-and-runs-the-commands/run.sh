ulimit -c 0
"$VM" -XX:ErrorFile=fault-%p-100%%.log '-XX:OnError=grep -q Main.main fault-%p-*.log && echo saved >> notes; echo second >> notes' \
    '-XX:OnError=echo third >> notes' -cp out Main > said.txt 2>&1 &
wait $! 2> /dev/null
echo "status $?"
cat notes
[ -s "fault-$!-100%.log" ] && echo "named after the process"
