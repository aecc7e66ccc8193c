wine at-console ^Break "${JAVA[@]}" -cp out Main > screen
grep -o '^Full thread dump\|^"main"\|at Main.main\|^status.*' screen | sort
