javac -d out Main.java
mkdir -p lib "作业 1/类"
jar cf lib/part.jar -C out Part.class
mv out/Part.class "作业 1/类"
echo "Class-Path: lib/part.jar" > manifest
jar cfme "作业 1.jar" manifest Main -C out .
