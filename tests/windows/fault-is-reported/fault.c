#include <jni.h>

JNIEXPORT void JNICALL Java_Main_descend(JNIEnv *env, jclass main, jint levels) {
    if (levels == 0) *(volatile int *)8 = 0;
    (*env)->CallStaticVoidMethod(env, main, (*env)->GetStaticMethodID(env, main, "descend", "(I)V"), levels - 1);
}
