#define _GNU_SOURCE
#include <fcntl.h>
#include <jni.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static __thread volatile char own[20000];
static JavaVM *vm;
static pthread_barrier_t created;

static void fill(void) {
    for (size_t i = 0; i < sizeof own; i++) own[i] = 42;
}

static const char *state(void) {
    for (size_t i = 0; i < sizeof own; i++) if (own[i] != 42) return "damaged";
    return "intact";
}

static void on_exit_of_vm(jint status) { printf("exit hook: %d\n", status); }

static void on_abort(void) { _exit(9); }

static jint on_print(FILE *stream, const char *format, va_list arguments) {
    char text[1000];
    int length = vsnprintf(text, sizeof text, format, arguments);
    if (strstr(text, "option") || strstr(text, "Invalid")) printf("print hook: %.*s\n", (int) strcspn(text, "\n"), text);
    return length;
}

static int count(void) {
    JavaVM *found;
    jsize count = -1;
    JNI_GetCreatedJavaVMs(&found, 1, &count);
    return count;
}

static void *visit(void *name) {
    int is_early = strcmp(name, "early") == 0;
    JNIEnv *env;
    fill();
    if (is_early) pthread_barrier_wait(&created);
    int before = (*vm)->GetEnv(vm, (void **) &env, JNI_VERSION_1_8);
    JavaVMAttachArgs arguments = {JNI_VERSION_1_8, name, NULL};
    (is_early ? (*vm)->AttachCurrentThread : (*vm)->AttachCurrentThreadAsDaemon)(vm, (void **) &env, &arguments);
    jclass class = (*env)->FindClass(env, "Main");
    jstring who = (*env)->CallStaticObjectMethod(env, class, (*env)->GetStaticMethodID(env, class, "who", "()Ljava/lang/String;"));
    printf("GetEnv %d, then attached as %s", before, (*env)->GetStringUTFChars(env, who, NULL));
    int detached = (*vm)->DetachCurrentThread(vm);
    printf(", detached %d, variables %s\n", detached, state());
    return NULL;
}

static void *destroy(void *unused) {
    printf("DestroyJavaVM %d\n", (*vm)->DestroyJavaVM(vm));
    return NULL;
}

/* Whether more comes from a pipe, once a write that was under way has had its time. */
static int goes_on(int pipe) {
    char bytes[65536];
    usleep(100000);
    while (read(pipe, bytes, sizeof bytes) > 0) {}
    usleep(100000);
    return read(pipe, bytes, sizeof bytes) > 1;
}

int main(int argc, char **argv) {
    setvbuf(stdout, NULL, _IONBF, 0);
    fill();
    pthread_t early, late;
    pthread_barrier_init(&created, NULL, 2);
    pthread_create(&early, NULL, visit, "early");

    JavaVMOption options[] = {{"vfprintf", on_print}, {"exit", on_exit_of_vm}, {"abort", on_abort}, {"-Djava.class.path=out"},
                              {strcmp(argv[1], "invalid") == 0 ? "-Xmxlots" : "-Xnonsense"}};
    JavaVMInitArgs arguments = {JNI_VERSION_1_8, 5, options, strcmp(argv[1], "unknown") != 0};
    JNIEnv *env;
    int before = count(), status = JNI_CreateJavaVM(&vm, (void **) &env, &arguments);
    printf("%d VMs, JNI_CreateJavaVM %d, %d VMs\n", before, status, count());
    if (status != JNI_OK) return 1;

    if (strcmp(argv[1], "abort") == 0) (*env)->FatalError(env, "as asked");
    if (strcmp(argv[1], "exit") == 0) {
        jclass system = (*env)->FindClass(env, "java/lang/System");
        (*env)->CallStaticVoidMethod(env, system, (*env)->GetStaticMethodID(env, system, "exit", "(I)V"), 7);
    }
    JavaVM *second;
    JNIEnv *other;
    JavaVMInitArgs known = {JNI_VERSION_10}, future = {0x7f0000};
    printf("versions %d %d, ", JNI_GetDefaultJavaVMInitArgs(&known), JNI_GetDefaultJavaVMInitArgs(&future));
    printf("a second VM %d\n", JNI_CreateJavaVM(&second, (void **) &other, &arguments));

    pthread_barrier_wait(&created);
    pthread_join(early, NULL);
    pthread_create(&late, NULL, visit, "late");
    pthread_join(late, NULL);

    int ticks[2];
    if (pipe2(ticks, O_NONBLOCK) != 0) return 1;
    jclass class = (*env)->FindClass(env, "Main");
    (*env)->CallStaticVoidMethod(env, class, (*env)->GetStaticMethodID(env, class, "start", "(I)V"), ticks[1]);
    (*vm)->DetachCurrentThread(vm);
    pthread_create(&late, NULL, destroy, NULL);
    pthread_join(late, NULL);

    printf("%d VMs, the daemon %s, variables %s\n", count(), goes_on(ticks[0]) ? "goes on" : "has stopped", state());
    printf("GetEnv %d, ", (*vm)->GetEnv(vm, (void **) &env, JNI_VERSION_1_8));
    printf("AttachCurrentThread %d, ", (*vm)->AttachCurrentThread(vm, (void **) &env, NULL));
    printf("JNI_CreateJavaVM %d\n", JNI_CreateJavaVM(&second, (void **) &other, &arguments));
    return 0;
}
