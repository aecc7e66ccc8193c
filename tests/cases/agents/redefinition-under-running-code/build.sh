javac -g -d out *.java
javac -g -cp out -d second second/Shop.java
printf 'Premain-Class: Main\nCan-Redefine-Classes: true\n' > manifest.txt
jar cfm agent.jar manifest.txt

# Each variant is in a package of its own, so that one javac builds them all. The package is then cut out of the file.
variant() { mkdir -p variants/$1; { echo "package $1;"; sed "/@Label/d; $2" Shop.java; } > variants/$1/Shop.java; }
variant field 's/static int made;/& int extra;/'
variant method 's/static int made;/& void extra() {}/'
variant fewer '/Throwable failure/d'
variant modifier 's/public int price/public final int price/'
variant supertype 's/class Shop/& implements Cloneable/'
variant sealedup 's/class Shop/final &/'
variant nest 's/static int made;/& class Inner {}/'
javac -g -d built variants/*/Shop.java
python3 - <<'END'
import os
def save(name, data):
    os.makedirs(f"refused/{name}")
    open(f"refused/{name}/Shop.class", "wb").write(data)
for name in os.listdir("built"):
    full = f"{name}/Shop".encode()
    data = open(f"built/{name}/Shop.class", "rb").read()
    save(name.replace("sealedup", "final"), data.replace(bytes([1, 0, len(full)]) + full, b"\1\0\4Shop"))
first = open("out/Shop.class", "rb").read()
save("name", open("out/Label.class", "rb").read())
save("cut", first[:-20])
# bipush 10, ireturn becomes bipush 10, areturn.
save("wrong", first.replace(b"\x10\x0a\xac", b"\x10\x0a\xb0"))
END
