package jdk.internal.reflect;

/** The VM's side of reading a class's constants. Each method is given the class, and throws for a wrong index. */
final class ConstantPool {
    native int getIntAt0(Object owner, int index);
    native long getLongAt0(Object owner, int index);
    native float getFloatAt0(Object owner, int index);
    native double getDoubleAt0(Object owner, int index);
    native String getUTF8At0(Object owner, int index);
}
