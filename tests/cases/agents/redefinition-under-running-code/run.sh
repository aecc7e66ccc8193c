"$VM" -javaagent:agent.jar -cp out Main
