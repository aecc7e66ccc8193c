wine at-console 张三 "${JAVA[@]}" -cp out Main 世界
