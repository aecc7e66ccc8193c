javac -g -d out Main.java
cp out/Main.class out/Wrong.class
