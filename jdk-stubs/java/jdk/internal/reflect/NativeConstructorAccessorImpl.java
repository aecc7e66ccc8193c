package jdk.internal.reflect;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;

/** The VM's side of Constructor.newInstance. */
public final class NativeConstructorAccessorImpl {
    private NativeConstructorAccessorImpl() {}

    public static native Object newInstance0(Constructor<?> constructor, Object[] arguments)
            throws InstantiationException, InvocationTargetException;
}
