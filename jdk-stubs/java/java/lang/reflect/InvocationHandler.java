package java.lang.reflect;

import jdk.internal.reflect.ProxyClasses;
import jdk.internal.reflect.Reflection;

/** Receives every call that is made on a proxy. */
public interface InvocationHandler {
    Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable;

    static Object invokeDefault(Object proxy, Method method, Object... arguments) throws Throwable {
        Proxy.getInvocationHandler(proxy);
        if (!method.isDefault()) throw new IllegalArgumentException("\"" + method + "\" is not a default method");
        Reflection.checkAccess(Reflection.getCallerClass(), method, proxy.getClass());
        return ProxyClasses.invokeDefault(proxy, method, arguments == null ? new Object[0] : arguments);
    }
}
