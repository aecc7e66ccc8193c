package java.lang.reflect;

import java.io.Serializable;
import java.util.Objects;
import jdk.internal.reflect.NativeConstructorAccessorImpl;
import jdk.internal.reflect.ProxyClasses;

/** The superclass of classes that are made at run time, to implement interfaces by calling a handler. */
public class Proxy implements Serializable {
    protected InvocationHandler h;

    protected Proxy(InvocationHandler handler) { h = Objects.requireNonNull(handler); }

    public static Object newProxyInstance(ClassLoader loader, Class<?>[] interfaces, InvocationHandler handler) {
        Objects.requireNonNull(handler);
        Constructor<?> constructor = ProxyClasses.of(loader, interfaces.clone()).getConstructors()[0];
        try {
            return NativeConstructorAccessorImpl.newInstance0(constructor, new Object[] {handler});
        } catch (ReflectiveOperationException impossible) {
            throw new InternalError(impossible);
        }
    }

    @Deprecated
    public static Class<?> getProxyClass(ClassLoader loader, Class<?>... interfaces) {
        return ProxyClasses.of(loader, interfaces.clone());
    }

    public static boolean isProxyClass(Class<?> type) { return ProxyClasses.isProxyClass(type); }

    public static InvocationHandler getInvocationHandler(Object proxy) {
        if (!isProxyClass(proxy.getClass())) throw new IllegalArgumentException("not a proxy instance");
        return ((Proxy) proxy).h;
    }
}
