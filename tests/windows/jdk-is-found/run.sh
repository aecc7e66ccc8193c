# With no option that names a library, the launcher looks at JAVA_HOME, then for java.exe on the PATH.
library() { wine "$EXE" -version 2>&1 | sed -n 's/^Class library: \(embedded\|JDK\).*/\1/p'; }
library
JAVA_HOME=$JDK library
WINEPATH=$JDK\\bin library

# Oracle's installer puts a folder on the PATH that is no part of the JDK, and names the JDK in the registry.
mkdir javapath
touch javapath/java.exe
wine reg add 'HKLM\SOFTWARE\JavaSoft\JDK' /f /v CurrentVersion /d 17 > /dev/null
wine reg add 'HKLM\SOFTWARE\JavaSoft\JDK\17' /f /v JavaHome /d "$JDK" > /dev/null
WINEPATH=$HERE\\javapath library

# A JDK may lie in a folder with a space and Chinese characters.
home=${JDK#Z:}
cp -as "${home//\\//}" '工具 17'
"$VM" --jdk "$HERE\\工具 17" -cp out Main
