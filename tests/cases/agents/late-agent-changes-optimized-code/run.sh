"$VM" -XX:+EnableDynamicAgentLoading -cp out Main "$JDK/bin/jcmd"
