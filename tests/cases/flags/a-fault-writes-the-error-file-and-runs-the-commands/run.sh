ulimit -c 0
# The shell reports the abort as soon as it notices, which may be before `wait`.
exec 2> /dev/null
"$VM" -XX:ErrorFile=fault-%p-100%%.log '-XX:OnError=grep -q Main.main fault-%p-*.log && echo saved >> notes; echo second >> notes' \
    '-XX:OnError=echo third >> notes' -cp out Main > said.txt 2>&1 &
wait $!
echo "status $?"
exec 2>&1
cat notes
[ -s "fault-$!-100%.log" ] && echo "named after the process"
