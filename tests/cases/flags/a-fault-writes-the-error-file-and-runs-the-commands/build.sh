javac -g -d out Main.java 2> /dev/null
