#include <jni.h>

JNIEXPORT void JNICALL Java_Main_fail(JNIEnv *env, jclass main) { (*env)->FatalError(env, "all is lost"); }
