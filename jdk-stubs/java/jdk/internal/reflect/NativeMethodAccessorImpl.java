package jdk.internal.reflect;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** The VM's side of Method.invoke. */
public final class NativeMethodAccessorImpl {
    private NativeMethodAccessorImpl() {}

    /** Checks and unboxes the arguments, selects the method for the receiver, and boxes the result. */
    public static native Object invoke0(Method method, Object receiver, Object[] arguments)
            throws InvocationTargetException;
}
