#include <jni.h>

JNIEXPORT jint Java_Main_00024Plugin_twice(JNIEnv *env, jclass plugin, jint n) { return 2 * n; }

JNIEXPORT void JNI_OnUnload(JavaVM *vm, void *reserved) {
    JNIEnv *env;
    (*vm)->GetEnv(vm, (void **) &env, JNI_VERSION_1_2);
    jclass system = (*env)->FindClass(env, "java/lang/System");
    jmethodID set = (*env)->GetStaticMethodID(env, system, "setProperty", "(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String;");
    (*env)->CallStaticObjectMethod(env, system, set, (*env)->NewStringUTF(env, "unloaded"), (*env)->NewStringUTF(env, "yes"));
}
