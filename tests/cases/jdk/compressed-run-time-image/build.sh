javac -g -d out Main.java
for level in 1 2; do
    jlink --add-modules java.base --compress $level --output image$level
done
