LD_LIBRARY_PATH=. JAVA_TOOL_OPTIONS=-agentlib:asker=green "$VM" -Dcolour=red -cp out Main
