# A VM that borrows a JDK's library may need a home of its own, and makes one when asked in this way.
home=$JDK
"$VM" --make-java-home home > /dev/null 2>&1 && home=$PWD/home
# This program is linked to the library, and is not position-independent.
gcc -O1 -Wall -no-pie -pthread -I"$JDK/include" -I"$JDK/include/linux" -o host host.c \
    -L"$home/lib/server" -Wl,-rpath,"$home/lib/server" -ljvm
for way in destroy exit unknown invalid; do
    ./host $way
    echo "$way: status $?"
done
./host abort > /dev/null
echo "abort: status $?"
