javac -g -d out Main.java
mkdir -p out/META-INF/services
printf '%s\n' 'Main$Tea' 'Main$Coffee' > out/META-INF/services/java.lang.Runnable
