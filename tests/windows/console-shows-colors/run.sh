wine at-console none "${JAVA[@]}" --explain=load -cp out Main > screen
grep -q '\[34m.*学生' screen && echo blue
tail -1 screen
NO_COLOR=1 wine at-console none "${JAVA[@]}" --explain=load -cp out Main | grep -c '\[34m\|colors on'
